using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Pantin
{
    /// <summary>A .pchar file: immutable, and shared by its actors.</summary>
    public sealed unsafe partial class Character : SafeHandle
    {
        internal static readonly Character None = new();
        Character() : base(IntPtr.Zero, false) { }

        /// <param name="pchar">The file's bytes, which are not kept.</param>
        /// <param name="allocator">By default, the C library's.</param>
        public Character(ReadOnlySpan<byte> pchar, PantinAllocator allocator = default) : base(IntPtr.Zero, true)
        {
            PantinError error;
            fixed (byte* bytes = pchar) SetHandle(Native.pantin_character_load_with(bytes, (nuint)pchar.Length, &allocator, &error));
            PantinException.Check(!IsInvalid, &error);
            Info = *Native.pantin_character_info(this);
            ActorSize = (int)Native.pantin_actor_size(this);
            Actions = Names(Info.ActionCount, i => Action(i)!.Value.Name);
            Layers = Names(Info.LayerCount, i => Layer(i)!.Value.Name);
            Outfits = Names(Info.OutfitCount, i => Outfit(i)!.Value.Name);
            Pages = Names(Info.PageCount, i => Page(i)!.Value.File);
        }

        static string[] Names(int count, Func<int, PantinText> name) => Enumerable.Range(0, count).Select(i => name(i).ToString()).ToArray();

        public PantinCharacterInfo Info { get; }
        public int ActorSize { get; }
        public IReadOnlyList<string> Actions { get; } = Array.Empty<string>();
        public IReadOnlyList<string> Layers { get; } = Array.Empty<string>();
        public IReadOnlyList<string> Outfits { get; } = Array.Empty<string>();
        /// <summary>The PNG files of the atlas, which lie beside the .pchar.</summary>
        public IReadOnlyList<string> Pages { get; } = Array.Empty<string>();
        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.pantin_character_free(handle);
            return true;
        }

        /// <summary>Where a point of the world is drawn.</summary>
        public PantinPair Project(PantinPoint point)
        {
            PantinPair screen;
            Native.pantin_project(Info.Perspective, &point, &screen);
            return screen;
        }

        /// <summary>The point at height z that is drawn there.</summary>
        public PantinPoint Unproject(PantinPair screen, double z = 0)
        {
            PantinPoint point;
            Native.pantin_unproject(Info.Perspective, &screen, z, &point);
            return point;
        }

        /// <summary>The angle to steer to so as to move along (x, y) on the screen.</summary>
        public double StickAngle(double x, double y) => Native.pantin_stick_angle(Info.Perspective, x, y);

        /// <summary>For palettes as tables: swaps a page's colours in the red, green, blue and alpha bytes of its file.</summary>
        public void Recolour(int page, Span<byte> pixels)
        {
            PantinPageInfo info = Page(page) ?? throw new ArgumentOutOfRangeException(nameof(page));
            fixed (byte* at = pixels) Native.pantin_page_recolour(&info, at, (nuint)pixels.Length / 4);
            GC.KeepAlive(this);
        }

        /// <summary>The action that an event spawns, or Native.None.</summary>
        public int Effect(PantinEvent heard) => Native.pantin_event_effect(this, &heard);

        /// <summary>What restoring a saved actor would lose.</summary>
        public PantinMismatch CheckSave(ReadOnlySpan<byte> saved)
        {
            PantinError error;
            int bits;
            fixed (byte* bytes = saved) bits = Native.pantin_check_save(this, bytes, (nuint)saved.Length, &error);
            PantinException.Check(bits >= 0, &error);
            return (PantinMismatch)bits;
        }

        /// <summary>A section of the file that the runtime does not read; empty if there is none.</summary>
        public ReadOnlySpan<byte> Section(string tag)
        {
            nuint size = 0;
            void* bytes = tag.Length == 4 ? Native.pantin_character_section(this, tag, &size) : null;
            return new(bytes, (int)size);
        }
    }
}
