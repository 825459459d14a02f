using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Pantin
{
    /// <summary>The game's part in a step. Each handler may read the world, which shows the previous state.</summary>
    public sealed class WorldHandlers
    {
        public delegate void Thinker(ulong id, Turn turn);
        public delegate int PathFinder(PantinPathQuery query, Span<PantinPair> points);
        public delegate string? Clipper(ulong id, PantinPoint from, ref PantinPoint to);

        /// <summary>For an object that Thinks, or whose brain is in a custom state.</summary>
        public Thinker? Think { get; set; }
        /// <summary>Writes points on the way to the goal, and gives how many; 0 leaves it to the local sidestep.</summary>
        public PathFinder? FindPath { get; set; }
        /// <summary>May change where a move ends. Gives the kind of collision to raise, or null.</summary>
        public Clipper? Clip { get; set; }
    }

    /// <summary>One object's share of a step.</summary>
    public readonly unsafe ref struct Turn
    {
        readonly IntPtr turn;
        internal Turn(IntPtr turn) => this.turn = turn;
        public void Change(PantinChange change) => PantinException.Check(Native.pantin_turn_change(turn, &change));
    }

    /// <summary>Where actors meet: they avoid, collide, hit, carry, follow directives and run their brains.</summary>
    public sealed unsafe partial class World : SafeHandle
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate void Thinker(IntPtr world, ulong id, IntPtr turn, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate uint PathFinder(IntPtr world, PantinPathQuery* query, PantinPair* points, uint capacity, IntPtr user);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate IntPtr Clipper(ulong id, PantinPoint* from, PantinPoint* to, IntPtr user);
        static readonly Thinker thinker = OnThink;
        static readonly PathFinder pathFinder = OnFindPath;
        static readonly Clipper clipper = OnClip;

        readonly WorldHandlers handlers;
        readonly Dictionary<IntPtr, Character> characters = new();
        // What the world points to: names; each actor's path, and as nobody's the solids; and what only snapshots still need.
        readonly Dictionary<string, IntPtr> names = new();
        readonly Dictionary<ulong, (IntPtr Copy, long Snapshots)> lent = new();
        readonly List<IntPtr> retired = new();
        long snapshots;
        int solidCount = -1;
        GCHandle self;
        PantinReport[] reports = new PantinReport[256];
        ExceptionDispatchInfo? failure;

        /// <summary>Settings to change and give to the constructor.</summary>
        public static PantinWorldDef Defaults()
        {
            PantinWorldDef def;
            Native.pantin_world_defaults(&def, (nuint)sizeof(PantinWorldDef));
            return def;
        }

        /// <summary>An object to change and give to Add or Define.</summary>
        public static PantinObjectDef ObjectDefaults()
        {
            PantinObjectDef def;
            Native.pantin_object_defaults(&def, (nuint)sizeof(PantinObjectDef));
            return def;
        }

        public World(PantinWorldDef? settings = null, WorldHandlers? handlers = null) : base(IntPtr.Zero, true)
        {
            this.handlers = handlers ??= new WorldHandlers();
            PantinWorldDef def = settings ?? Defaults();
            self = GCHandle.Alloc(this, GCHandleType.Weak);
            def.User = (void*)GCHandle.ToIntPtr(self);
            if (handlers.Think != null) def.Think = (void*)Marshal.GetFunctionPointerForDelegate(thinker);
            if (handlers.FindPath != null) def.FindPath = (void*)Marshal.GetFunctionPointerForDelegate(pathFinder);
            if (handlers.Clip != null) def.Clip = (void*)Marshal.GetFunctionPointerForDelegate(clipper);
            SetHandle(Native.pantin_world_new(&def));
            if (!IsInvalid) return;
            self.Free();
            throw new PantinException(PantinResult.ErrorArgument, "a setting of the world is out of range, or there is no memory");
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.pantin_world_free(handle);
            self.Free();
            foreach (Character character in characters.Values) character.DangerousRelease();
            foreach (IntPtr name in names.Values) Marshal.FreeCoTaskMem(name);
            foreach (var (copy, _) in lent.Values) Marshal.FreeHGlobal(copy);
            retired.ForEach(Marshal.FreeHGlobal);
            return true;
        }

        IntPtr Hold(Character? character)
        {
            if (character == null) return IntPtr.Zero;
            bool held = !character.IsClosed && characters.ContainsKey(character.DangerousGetHandle());
            if (!held) character.DangerousAddRef(ref held);
            characters[character.DangerousGetHandle()] = character;
            return character.DangerousGetHandle();
        }

        IntPtr Intern(string name)
        {
            lock (names) return names.TryGetValue(name, out IntPtr text) ? text : names[name] = Marshal.StringToCoTaskMemUTF8(name);
        }

        /// <summary>Keeps a copy if the call that was given it succeeded, and lets go of those that are done with.</summary>
        void Lent(ulong owner, IntPtr copy, PantinResult result)
        {
            if (result < 0) Marshal.FreeHGlobal(copy);
            PantinException.Check(result);
            foreach (ulong id in lent.Keys.Where(id => id == owner || (id != Native.Nobody && Object(id) == null)).ToArray())
            {
                lent.Remove(id, out var old);
                if (old.Snapshots == snapshots) Marshal.FreeHGlobal(old.Copy);
                else retired.Add(old.Copy);
            }
            lent[owner] = (copy, snapshots);
        }

        /// <summary>A text for the Name of a change, which lasts as long as the world.</summary>
        public PantinText Name(string name) => new(Intern(name));

        /// <summary>Adds an actor, or with null a bare shape, and gives its id.</summary>
        public ulong Add(Character? character, PantinObjectDef? settings = null)
        {
            PantinError error;
            PantinObjectDef def = settings ?? ObjectDefaults();
            def.Character = Hold(character);
            ulong id = Native.pantin_world_add(this, &def, &error);
            PantinException.Check(id != Native.Nobody, &error);
            return id;
        }

        /// <summary>Says what an Add change, or an event's spawn, makes for a name.</summary>
        public void Define(string name, Character? character, PantinObjectDef def)
        {
            PantinError error;
            def.Character = Hold(character);
            PantinException.Check(Native.pantin_world_define(this, name, &def, &error) >= 0, &error);
        }

        /// <summary>Hot reload. Take the waiting reports first.</summary>
        public void Rebind(Character old, Character character)
        {
            PantinError error;
            Hold(character);
            PantinException.Check(Native.pantin_world_rebind(this, old, character, &error) >= 0, &error);
        }

        /// <summary>Where actors watch for neighbours. No areas means everywhere.</summary>
        public void SetActiveAreas(ReadOnlySpan<PantinArea> areas)
        {
            fixed (PantinArea* first = areas) PantinException.Check(Native.pantin_world_set_active_areas(this, first, (uint)areas.Length));
        }

        /// <summary>Takes a copy. With no floor and no solids, there is no level.</summary>
        public void SetLevel(double? floor, ReadOnlySpan<PantinSolid> solids = default)
        {
            bool fits = solids.Length == solidCount && !IsClosed;
            IntPtr copy = fits ? lent[Native.Nobody].Copy : Unmanaged.Clone(solids);
            var level = new PantinLevel(floor, (PantinSolid*)copy, solids.Length);
            PantinResult result = Native.pantin_world_set_level(this, floor == null && solids.IsEmpty ? null : &level);
            if (fits) PantinException.Check(result);
            else Lent(Native.Nobody, copy, result);
            solids.CopyTo(new((void*)copy, solidCount = solids.Length));
        }

        /// <summary>Sends an actor along a copy of a path.</summary>
        public void Follow(ulong id, ReadOnlySpan<PantinPair> points, bool loop = false)
        {
            IntPtr copy = Unmanaged.Clone(points);
            Lent(id, copy, Native.pantin_world_follow(this, id, (double*)copy, (uint)points.Length, loop));
        }

        /// <summary>Moves the world on by its step, and gives what did not fit.</summary>
        public PantinOverflow Step()
        {
            var overflow = (PantinOverflow)Native.pantin_world_step(this);
            Rethrow();
            return overflow;
        }

        /// <summary>Applies a change at once, between steps.</summary>
        public PantinResult Apply(PantinChange change)
        {
            PantinResult result = Native.pantin_world_apply(this, &change);
            Rethrow();
            return PantinException.Check(result);
        }

        /// <summary>Takes all the waiting reports. The span lasts until the next call.</summary>
        public ReadOnlySpan<PantinReport> TakeReports()
        {
            for (int count = 0; ; Array.Resize(ref reports, 2 * count))
            {
                fixed (PantinReport* first = reports)
                    count += (int)Native.pantin_world_take_reports(this, first + count, (nuint)(reports.Length - count));
                if (count < reports.Length) return reports.AsSpan(0, count);
            }
        }

        /// <summary>Null for a dead id.</summary>
        public PantinObjectInfo? Object(ulong id)
        {
            PantinObjectInfo info;
            return Native.pantin_world_object(this, id, &info, (nuint)sizeof(PantinObjectInfo)) ? info : null;
        }

        /// <summary>An object's actor, for input, dressing and drawing. It may be kept for as long as the object is there.</summary>
        public Actor Actor(ulong id)
        {
            WithActor(id);
            return new Actor(this, id);
        }

        static PantinException NoActor() => new(PantinResult.ErrorArgument, "that object has gone, has no actor, or is in the middle of a step");
        internal PantinObjectInfo WithActor(ulong id) => Object(id) is { } info && info.Actor != IntPtr.Zero ? info : throw NoActor();
        internal Character CharacterOf(ulong id) => characters[WithActor(id).Character];

        internal IntPtr Control(ulong id, out PantinContext* context)
        {
            PantinContext* found;
            IntPtr actor = Native.pantin_world_control(this, id, &found);
            context = found;
            return actor != IntPtr.Zero ? actor : throw NoActor();
        }

        /// <summary>Writes the objects that reach into a circle, as far as they fit, and gives how many there are.</summary>
        public int Find(double x, double y, double radius, Span<ulong> ids, int region = 0)
        {
            fixed (ulong* first = ids) return (int)Native.pantin_world_find(this, region, x, y, radius, first, (nuint)ids.Length);
        }

        /// <summary>Writes the points that an actor means to pass, as far as they fit, and gives how many there are.</summary>
        public int Route(ulong id, Span<PantinPair> points)
        {
            fixed (PantinPair* first = points) return (int)Native.pantin_world_route(this, id, (double*)first, (nuint)points.Length);
        }

        /// <summary>Writes a snapshot for this world alone, if it fits, and gives its size.</summary>
        public int Save(Span<byte> snapshot)
        {
            snapshots++;
            fixed (byte* bytes = snapshot) return (int)Native.pantin_world_save(this, bytes, (nuint)snapshot.Length);
        }

        public void Restore(ReadOnlySpan<byte> snapshot)
        {
            PantinError error;
            fixed (byte* bytes = snapshot)
                PantinException.Check(Native.pantin_world_restore(this, bytes, (nuint)snapshot.Length, &error) >= 0, &error);
        }

        // Nothing may be thrown through the runtime, so a handler's exception waits for the call to end.

        static World Of(IntPtr user) => (World)GCHandle.FromIntPtr(user).Target;
        void Fail(Exception error) => failure ??= ExceptionDispatchInfo.Capture(error);
        void Rethrow() => System.Threading.Interlocked.Exchange(ref failure, null)?.Throw();

        [MonoPInvokeCallback(typeof(Thinker))]
        static void OnThink(IntPtr world, ulong id, IntPtr turn, IntPtr user)
        {
            try { Of(user).handlers.Think?.Invoke(id, new Turn(turn)); }
            catch (Exception error) { Of(user).Fail(error); }
        }

        [MonoPInvokeCallback(typeof(PathFinder))]
        static uint OnFindPath(IntPtr world, PantinPathQuery* query, PantinPair* points, uint capacity, IntPtr user)
        {
            try { return (uint)Math.Clamp(Of(user).handlers.FindPath?.Invoke(*query, new(points, (int)capacity)) ?? 0, 0, capacity); }
            catch (Exception error) { Of(user).Fail(error); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Clipper))]
        static IntPtr OnClip(ulong id, PantinPoint* from, PantinPoint* to, IntPtr user)
        {
            try { return Of(user).handlers.Clip?.Invoke(id, *from, ref *to) is { } kind ? Of(user).Intern(kind) : IntPtr.Zero; }
            catch (Exception error) { Of(user).Fail(error); }
            return IntPtr.Zero;
        }
    }
}
