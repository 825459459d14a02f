using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Pantin
{
    public delegate void HeardHandler(Actor actor, PantinEvent heard);
    public delegate void ClipHandler(Actor actor, PantinMoveKind kind, PantinPoint from, ref PantinPoint to);

    /// <summary>Actors of one character, side by side in memory, to update and draw in one call. They share a level and a
    /// clip handler. Use a crowd on one thread at a time.</summary>
    public sealed unsafe class Crowd : SafeHandle
    {
        struct Header
        {
            public PantinContext Context;
            public PantinLevel Level;
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate void Listener(PantinContext* context, byte* actor, PantinEvent* heard);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] delegate void Clipper(PantinContext* context, byte* actor, PantinPoint* from, PantinPoint* to);
        static readonly Listener listener = OnEvent;
        static readonly Clipper clipper = OnClip;

        readonly Actor[] actors;
        readonly Queue<(Actor, PantinEvent)> waiting = new();
        PantinQuad[] quads = Array.Empty<PantinQuad>();
        uint[] flashes = Array.Empty<uint>();
        ClipHandler? clip;
        bool clipping;
        ExceptionDispatchInfo? failure; // nothing may be thrown through the runtime

        /// <summary>Each actor starts at (0, 0, 0), playing the first action.</summary>
        public Crowd(Character character, int count) : this(character, count, null) { }

        internal Crowd(Character character, int count, Actor? only) : base(IntPtr.Zero, true)
        {
            (Character, actors) = (character, new Actor[count]);
            SetHandle(Marshal.AllocHGlobal(checked(sizeof(Header) + count * character.ActorSize)));
            *(Header*)handle = new Header { Context = default, Level = default };
            Native.pantin_context_defaults(Context, (nuint)sizeof(PantinContext));
            Context->User = (void*)GCHandle.ToIntPtr(GCHandle.Alloc(this, GCHandleType.Weak));
            Context->Listener = (void*)Marshal.GetFunctionPointerForDelegate(listener);
            for (int i = 0; i < count; i++)
            {
                actors[i] = only ?? new Actor(this, i);
                PantinException.Check(Native.pantin_actor_init(At(i), Stride, character, Context));
            }
        }

        public Character Character { get; }
        public int Count => actors.Length;
        public Actor this[int index] => actors[index];
        public override bool IsInvalid => handle == IntPtr.Zero;
        /// <summary>The events of all its actors, once the call that raised them is over.</summary>
        public event HeardHandler? Heard;

        internal PantinContext* Context => IsClosed ? throw new ObjectDisposedException(nameof(Actor)) : (PantinContext*)handle;
        internal nuint Stride => (nuint)Character.ActorSize;
        internal IntPtr At(int index) => (IntPtr)((byte*)Context + sizeof(Header) + index * Character.ActorSize);
        internal void DropEvents() => waiting.Clear();

        /// <summary>Sees each move before it is made. It may change where that ends, and call Collide.</summary>
        public ClipHandler? Clip
        {
            get => clip;
            set
            {
                Context->Clip = value == null ? null : (void*)Marshal.GetFunctionPointerForDelegate(clipper);
                clip = value;
            }
        }

        /// <summary>Takes a copy. With no floor and no solids, there is no level.</summary>
        public void SetLevel(double? floor, ReadOnlySpan<PantinSolid> solids = default)
        {
            ThrowIfClipping();
            PantinLevel* level = &((Header*)Context)->Level;
            var old = (IntPtr)level->SolidsPointer;
            *level = new PantinLevel(floor, (PantinSolid*)Unmanaged.Clone(solids), solids.Length);
            Marshal.FreeHGlobal(old);
            Context->LevelPointer = floor == null && solids.IsEmpty ? null : level;
        }

        public void Update(long ticks) => Finish(Native.pantin_actors_update(At(0), Stride, (nuint)Count, Character, ticks, Context));

        /// <summary>The quads, until the next call.</summary>
        /// <param name="order">The actors to draw, back to front; by default all.</param>
        public ReadOnlySpan<PantinQuad> Draw(ReadOnlySpan<uint> order = default)
        {
            nuint count = Prepare(order, ref quads);
            fixed (uint* indices = order)
            fixed (PantinQuad* first = quads)
                count = Native.pantin_actors_draw(At(0), Stride, count, indices, Character, first, (nuint)quads.Length);
            return quads.AsSpan(0, (int)count);
        }

        /// <summary>The colour to add to each quad that Draw gives, as 0xRRGGBB.</summary>
        public ReadOnlySpan<uint> Flashes(ReadOnlySpan<uint> order = default)
        {
            nuint count = Prepare(order, ref flashes);
            fixed (uint* indices = order, first = flashes)
                count = Native.pantin_actors_flashes(At(0), Stride, count, indices, Character, first, (nuint)flashes.Length);
            return flashes.AsSpan(0, (int)count);
        }

        nuint Prepare<T>(ReadOnlySpan<uint> order, ref T[] room)
        {
            foreach (uint index in order)
                if (index >= Count) throw new ArgumentOutOfRangeException(nameof(order));
            int count = order == default ? Count : order.Length;
            if (room.Length < count * Character.Layers.Count) room = new T[count * Character.Layers.Count];
            return (nuint)count;
        }

        /// <summary>Passes on what the callbacks left.</summary>
        internal PantinResult Finish(PantinResult result)
        {
            while (!clipping && waiting.TryDequeue(out var next))
            {
                next.Item1.Raise(next.Item2);
                Heard?.Invoke(next.Item1, next.Item2);
            }
            if (!clipping && failure is { } thrown)
            {
                failure = null;
                thrown.Throw();
            }
            return PantinException.Check(result);
        }

        void ThrowIfClipping()
        {
            if (clipping) throw new InvalidOperationException("this cannot be done while a move is being clipped");
        }

        static Crowd Of(PantinContext* context) => (Crowd)GCHandle.FromIntPtr((IntPtr)context->User).Target;
        Actor Find(byte* actor) => actors[(actor - (byte*)At(0)) / Character.ActorSize];

        [MonoPInvokeCallback(typeof(Listener))]
        static void OnEvent(PantinContext* context, byte* actor, PantinEvent* heard) =>
            Of(context).waiting.Enqueue((Of(context).Find(actor), *heard));

        [MonoPInvokeCallback(typeof(Clipper))]
        static void OnClip(PantinContext* context, byte* actor, PantinPoint* from, PantinPoint* to)
        {
            Crowd crowd = Of(context);
            bool before = crowd.clipping;
            crowd.clipping = true;
            try { crowd.clip?.Invoke(crowd.Find(actor), Native.pantin_move_kind(context), *from, ref *to); }
            catch (Exception error) { crowd.failure ??= ExceptionDispatchInfo.Capture(error); }
            crowd.clipping = before;
        }

        protected override void Dispose(bool disposing)
        {
            ThrowIfClipping();
            waiting.Clear();
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            var header = (Header*)handle;
            if (header->Context.User != null) GCHandle.FromIntPtr((IntPtr)header->Context.User).Free();
            Marshal.FreeHGlobal((IntPtr)header->Level.SolidsPointer);
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }
}
