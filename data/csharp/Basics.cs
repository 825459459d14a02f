using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Pantin
{
    /// <summary>In the world: x runs right, y down the screen and z up, in pixels.</summary>
    public struct PantinPoint
    {
        public double X, Y, Z;
        public PantinPoint(double x, double y, double z = 0) => (X, Y, Z) = (x, y, z);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public struct PantinPair
    {
        public double X, Y;
        public PantinPair(double x, double y) => (X, Y) = (x, y);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A text of a character's or a world's, or none. It lasts until that is disposed of. Comparing it with a
    /// string allocates nothing.</summary>
    public readonly unsafe struct PantinText
    {
        readonly IntPtr bytes;
        internal PantinText(IntPtr bytes) => this.bytes = bytes;

        public static implicit operator string?(PantinText text) => Marshal.PtrToStringUTF8(text.bytes);
        public static bool operator ==(PantinText text, string? other) => text.Equals(other);
        public static bool operator !=(PantinText text, string? other) => !text.Equals(other);
        public override string ToString() => (string?)this ?? "";
        public override int GetHashCode() => ToString().GetHashCode();

        public override bool Equals(object? obj)
        {
            if (obj is PantinText text) obj = (string?)text;
            if (obj is not string other || bytes == IntPtr.Zero) return obj == null && bytes == IntPtr.Zero;
            int size = Encoding.UTF8.GetByteCount(other), length = 0;
            while (((byte*)bytes)[length] != 0) length++;
            Span<byte> encoded = size <= 1024 ? stackalloc byte[size] : new byte[size];
            Encoding.UTF8.GetBytes(other, encoded);
            return encoded.SequenceEqual(new ReadOnlySpan<byte>((void*)bytes, length));
        }
    }

    /// <summary>A call that was refused as wrong, and has changed nothing.</summary>
    public sealed class PantinException : Exception
    {
        public PantinResult Result { get; }
        internal PantinException(PantinResult result, string message) : base(message) => Result = result;

        internal static PantinResult Check(PantinResult result) =>
            result >= 0 ? result : throw new PantinException(result, Native.pantin_result_text(result).ToString());

        internal static unsafe void Check(bool succeeded, PantinError* error)
        {
            if (!succeeded) throw new PantinException(error->Code, new PantinText((IntPtr)error->Message).ToString());
        }

        internal static int Found(int index, string kind, string name) =>
            index >= 0 ? index : throw new PantinException(PantinResult.ErrorArgument, $"there is no {kind} “{name}”");
    }

    /// <summary>Time, space and chance, with the same bits on every machine.</summary>
    public static unsafe class PantinMath
    {
        public static int Version => Native.pantin_version();
        public static long Ticks(double seconds) => Native.pantin_ticks_from_ms(seconds * 1000);
        public static double Sin(double degrees) => Native.pantin_sin(degrees);
        public static double Cos(double degrees) => Native.pantin_cos(degrees);
        public static double Angle(double x, double y) => Native.pantin_angle(x, y);
        public static double Curve(PantinCurve curve, double share) => Native.pantin_curve(curve, share);
        public static PantinText Name(PantinProperty property) => Native.pantin_property_name(property);

        /// <summary>The next number from 0 up to 1. Any state is a good seed.</summary>
        public static double Random(ref ulong state)
        {
            fixed (ulong* at = &state) return Native.pantin_random(at);
        }

        /// <summary>For a clip handler: stops a move that comes down to a height, and says whether it did.</summary>
        public static bool ClipFloor(double height, PantinPoint from, ref PantinPoint to)
        {
            fixed (PantinPoint* at = &to) return Native.pantin_clip_floor(height, &from, at);
        }

        /// <summary>Stops a box that stands on the middle of its base at what it meets.</summary>
        public static PantinContact ClipLevel(double? floor, ReadOnlySpan<PantinSolid> solids, double width, double height,
                                              PantinPoint from, ref PantinPoint to)
        {
            fixed (PantinSolid* first = solids)
            fixed (PantinPoint* at = &to)
            {
                var level = new PantinLevel(floor, first, solids.Length);
                return (PantinContact)Native.pantin_level_clip(&level, width, height, &from, at);
            }
        }
    }

    /// <summary>Drives a number of the game's own.</summary>
    public sealed unsafe class Tween
    {
        PantinTween state;
        public double Value { get; set; }

        public Tween(double value = 0)
        {
            Value = value;
            fixed (PantinTween* at = &state) Native.pantin_tween_defaults(at, (nuint)sizeof(PantinTween));
        }

        public void Start(double to, long ticks, PantinCurve curve = PantinCurve.Slide)
        {
            var (next, value) = (state, Value);
            next.Curve = curve;
            next.Variable = &value;
            PantinException.Check(Native.pantin_tween_start(&next, to, ticks));
            state = next;
        }

        /// <summary>Gives whether it is still running.</summary>
        public bool Update(long ticks)
        {
            var (next, value) = (state, Value);
            next.Variable = &value;
            bool running = Native.pantin_tween_update(&next, ticks);
            (state, Value) = (next, value);
            return running;
        }
    }

    public unsafe partial struct PantinLevel
    {
        internal PantinLevel(double? floor, PantinSolid* solids, int count)
        {
            SolidsPointer = solids;
            (SolidCount, HasFloor, Floor) = ((uint)count, floor.HasValue ? 1 : 0, floor ?? 0);
        }
    }

    public unsafe partial struct PantinKeys
    {
        public PantinKey? Find(string name)
        {
            fixed (PantinKeys* keys = &this) return Unmanaged.Copy(Native.pantin_find_key(keys, name));
        }
    }

    static unsafe class Unmanaged
    {
        public static T? Copy<T>(T* at) where T : unmanaged => at == null ? null : *at;

        /// <summary>For Marshal.FreeHGlobal to free.</summary>
        public static IntPtr Clone<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            IntPtr copy = Marshal.AllocHGlobal(checked(items.Length * sizeof(T) + 1));
            items.CopyTo(new Span<T>((void*)copy, items.Length));
            return copy;
        }
    }

    /// <summary>Ahead-of-time compilers look for an attribute of this name on what C may call.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => _ = type;
    }
}
