using System;
using System.Threading;

namespace Pantin
{
    /// <summary>One playing copy of a character: alone, in a Crowd or in a World. Times are ticks. Native.cs has the members
    /// that only pass a call on.</summary>
    public sealed unsafe partial class Actor : IDisposable
    {
        static int made;
        readonly Crowd? crowd;
        readonly World? world;
        readonly ulong id; // in the crowd or the world
        readonly bool alone;
        PantinQuad[]? quads;
        PantinBox[] boxes = Array.Empty<PantinBox>();

        /// <summary>It starts at (0, 0, 0), playing the first action.</summary>
        public Actor(Character character) => (alone, crowd) = (true, new Crowd(character, 1, this));
        internal Actor(Crowd crowd, int index) => (this.crowd, id) = (crowd, (ulong)index);
        internal Actor(World world, ulong id) => (this.world, this.id) = (world, id);

        /// <summary>Frees an actor that is alone. A crowd or a world frees its own.</summary>
        public void Dispose()
        {
            if (alone) crowd!.Dispose();
        }

        /// <summary>Each event, once the call that raised it is over. Those of the first frame come with the first update
        /// or order. In a world, read its reports.</summary>
        public event HeardHandler? Heard;
        public Character Character => crowd?.Character ?? world!.CharacterOf(id);
        /// <summary>Tells it from the other victims of a swing.</summary>
        public ushort Number { get; set; } = (ushort)Interlocked.Increment(ref made);
        public string ActionName => Character.Actions[Action];

        Crowd Own => crowd ?? throw new InvalidOperationException("a world does this for all its actors");
        IntPtr Reading => crowd?.At((int)id) ?? world!.WithActor(id).Actor;
        IntPtr Writing => crowd?.At((int)id) ?? world!.Control(id, out _);
        nuint Size => (nuint)Character.ActorSize;

        PantinContext* Context
        {
            get
            {
                if (crowd != null) return crowd.Context;
                world!.Control(id, out PantinContext* context);
                return context;
            }
        }

        internal void Raise(PantinEvent heard) => Heard?.Invoke(this, heard);
        PantinResult Finish(PantinResult result) => crowd?.Finish(result) ?? PantinException.Check(result);

        /// <summary>Keeps the collector from freeing the actor during the call that gave this value.</summary>
        T Kept<T>(T value)
        {
            GC.KeepAlive(this);
            return value;
        }

        /// <inheritdoc cref="Crowd.Clip"/>
        public ClipHandler? Clip { get => Own.Clip; set => Own.Clip = value; }
        /// <inheritdoc cref="Crowd.SetLevel"/>
        public void SetLevel(double? floor, ReadOnlySpan<PantinSolid> solids = default) => Own.SetLevel(floor, solids);

        // By name

        int LayerNamed(string layer) => PantinException.Found(Character.FindLayer(layer), "layer", layer);
        int VariableNamed(string name) => PantinException.Found(Character.FindVariable(name), "variable", name);
        public void Play(string action) => Play(PantinException.Found(Character.FindAction(action), "action", action));
        public void Start(string activity) => Start(PantinException.Found(Character.FindActivity(activity), "activity", activity));
        public void SetOutfit(string outfit) => SetOutfit(PantinException.Found(Character.FindOutfit(outfit), "outfit", outfit));
        public void SetTint(string layer, uint tint) => SetTint(LayerNamed(layer), tint);
        public void MatchPalettes(string layer) => MatchPalettes(LayerNamed(layer));
        public double Variable(string name) => Variable(VariableNamed(name));
        public void SetVariable(string name, double value) => SetVariable(VariableNamed(name), value);

        /// <summary>With no part, the layer wears nothing.</summary>
        public void SetPart(string layer, string? part) => SetPart(LayerNamed(layer),
            part == null ? Native.None : PantinException.Found(Character.FindPart(LayerNamed(layer), part), "part", part));

        public PantinResult SetPalette(string layer, string palette)
        {
            int index = LayerNamed(layer);
            return SetPalette(index, PantinException.Found(Character.FindPalette(index, Part(index), palette), "palette", palette));
        }

        // Space

        public PantinPoint Position
        {
            get
            {
                PantinPoint point;
                Native.pantin_actor_position(Reading, Character, &point);
                return Kept(point);
            }
            set => SetPosition(value.X, value.Y, value.Z);
        }

        /// <summary>In pixels a second.</summary>
        public PantinPoint Velocity
        {
            get
            {
                PantinPoint velocity;
                Native.pantin_actor_velocity(Reading, Character, &velocity);
                return Kept(velocity);
            }
            set => SetVelocity(value.X, value.Y, value.Z);
        }

        /// <summary>Keeps facing a point; pass it every update. With null, it stops.</summary>
        public void Face(PantinPoint? point)
        {
            var pair = new PantinPair(point?.X ?? 0, point?.Y ?? 0);
            Finish(Native.pantin_actor_face(Writing, Character, point == null ? null : &pair, Context));
        }

        /// <summary>For a game with physics of its own: where its body stopped, and what that touches.</summary>
        public void ReportContacts(PantinPoint at, PantinContact contacts) => ReportContacts(at.X, at.Y, at.Z, (uint)contacts);

        /// <summary>Where an anchor of the pose is in the world.</summary>
        public PantinPoint? Anchor(string name)
        {
            PantinPoint point;
            return Kept(Native.pantin_actor_anchor(Reading, Character, name, &point)) ? point : null;
        }

        /// <summary>What to draw, back to front and in screen space, until the next call.</summary>
        public ReadOnlySpan<PantinQuad> Draw()
        {
            if (quads == null || quads.Length < Character.Layers.Count) quads = new PantinQuad[Character.Layers.Count];
            fixed (PantinQuad* first = quads)
                return quads.AsSpan(0, (int)Native.pantin_actor_draw(Reading, Character, first, (nuint)quads.Length));
        }

        /// <summary>The boxes of the pose, until the next call.</summary>
        public ReadOnlySpan<PantinBox> Boxes()
        {
            int count = (int)Native.pantin_actor_boxes(Reading, Character, null, 0);
            if (count > boxes.Length) boxes = new PantinBox[count + 8];
            fixed (PantinBox* first = boxes) Native.pantin_actor_boxes(Reading, Character, first, (nuint)count);
            return boxes.AsSpan(0, count);
        }

        /// <summary>The pages that it draws from in any pose, as it is dressed now.</summary>
        public int[] Pages()
        {
            var pages = new int[Character.Pages.Count];
            fixed (int* first = pages) return pages[..(int)Kept(Native.pantin_actor_pages(Reading, Character, first, (nuint)pages.Length))];
        }

        // Hits

        /// <summary>Tests its hit boxes against another actor, and deals the hit, once a swing.</summary>
        public PantinHit? Strike(Actor victim)
        {
            PantinHit hit;
            bool landed = Native.pantin_actor_strike(Writing, Character, victim.Writing, victim.Character, victim.Number, &hit,
                                                     Context, victim.Context);
            victim.Finish(PantinResult.Ok);
            Finish(PantinResult.Ok);
            return landed ? hit : null;
        }

        /// <summary>Whether a hit box meets an actor, or with null a thing that is only bounds. It changes nothing.</summary>
        public PantinHit? TestHit(Actor? victim, PantinBox? bounds = null)
        {
            PantinHit hit;
            PantinBox box = bounds ?? default;
            bool met = Native.pantin_actor_test_hit(Reading, Character, victim?.Reading ?? IntPtr.Zero,
                                                    victim?.Character ?? Character.None, bounds == null ? null : &box, &hit);
            GC.KeepAlive(victim);
            return Kept(met) ? hit : null;
        }

        public void TakeHit(PantinHit hit) => Finish(Native.pantin_actor_take_hit(Writing, Character, &hit, Context));
        public void DealHit(PantinHit hit) => Finish(Native.pantin_actor_deal_hit(Writing, Character, &hit, Context));

        /// <summary>Makes a projectile or an effect, dressed and turned as this actor is. Dispose of it once it is Spent.</summary>
        /// <param name="action">From Character.Effect.</param>
        /// <param name="position">Mostly the event's Anchor.</param>
        public Actor Spawn(int action, PantinPoint position)
        {
            Actor effect = Successor(Character);
            PantinException.Check(Kept(Native.pantin_actor_spawn(effect.Writing, Size, Character, Reading, action, &position, effect.Context)));
            return effect;
        }

        /// <summary>A new actor with this one's level and handlers.</summary>
        Actor Successor(Character character)
        {
            var next = new Actor(character) { Clip = crowd?.Clip, Heard = Heard };
            next.Own.DropEvents();
            if (crowd != null && Context->Level is { } level) next.SetLevel(level.HasFloor != 0 ? level.Floor : null, level.Solids);
            return Kept(next);
        }

        // Keeping

        public bool Belongs(Character character) => Kept(Native.pantin_actor_belongs(Reading, character));

        /// <summary>The actor's own memory. Copy it out for a snapshot, and back to roll back.</summary>
        public Span<byte> Bytes => new((void*)Writing, (int)Size);

        /// <summary>The actor for a saved game, which every later version reads.</summary>
        public byte[] Save()
        {
            var saved = new byte[Native.pantin_actor_save(Reading, Character, null, 0)];
            fixed (byte* bytes = saved) Native.pantin_actor_save(Reading, Character, bytes, (nuint)saved.Length);
            return Kept(saved);
        }

        /// <summary>Gives what did not match.</summary>
        public PantinMismatch Restore(ReadOnlySpan<byte> saved)
        {
            PantinMismatch lost = Character.CheckSave(saved);
            fixed (byte* bytes = saved)
                PantinException.Check(Native.pantin_actor_restore(Writing, Size, Character, bytes, (nuint)saved.Length, null));
            return Kept(lost);
        }

        /// <summary>Hot reload: a new actor of that character, which carries on from this one.</summary>
        public Actor Rebind(Character character)
        {
            Actor next = Successor(character);
            PantinException.Check(Kept(Native.pantin_actor_rebind(next.Writing, next.Size, character, Reading, Character)));
            return next;
        }
    }
}
