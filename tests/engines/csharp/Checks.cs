using System.Runtime.CompilerServices;
using Pantin;

static class Checks
{
    const long Ms = Native.TicksPerMs;

    static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = null)
    {
        if (!holds) throw new InvalidOperationException($"not so: {claim}");
    }

    static void Throws<T>(string words, Action call) where T : Exception
    {
        try { call(); }
        catch (T error) when (error.Message.Contains(words)) { return; }
        throw new InvalidOperationException($"nothing said “{words}”");
    }

    public static void Run(Func<Character> load, Character fighter)
    {
        Character hero = load();
        LookingInside(hero);
        Crowds(hero);
        ClippingAndKeeping(hero, fighter);
        Hits(fighter);
        Worlds(load());
        Lifetimes(load);
        AFrameAllocatesNothing(hero, fighter);
        Console.WriteLine("done");
    }

    static void LookingInside(Character hero)
    {
        Check(hero.Actions.SequenceEqual(["idle", "walk", "flicker"]) && hero.Info.Name == "Lopsided" && hero.Info.Name != "Lop");
        PantinFrameInfo frame = hero.Frame(1, 1).Value;
        Check(frame.Duration == 50 * Ms && hero.Event(frame.Events.First)?.Name == "footstep" && hero.Frame(1, 9) == null && hero.Body == null);
        Check(hero.Project(hero.Unproject(new(3, 4), 5)).Y == 4 && hero.Section("NONE").IsEmpty);
        var to = new PantinPoint(0, 0, -9);
        Check(PantinMath.ClipLevel(2, default, 4, 4, new(0, 0, 9), ref to) == PantinContact.Ground && to.Z == 2);
        var tween = new Tween(10);
        tween.Start(30, 100 * Ms, PantinCurve.Accelerate);
        Check(tween.Update(50 * Ms) && tween.Value == 15 && !tween.Update(50 * Ms) && tween.Value == 30);
        Throws<PantinException>(" ", () => _ = new Character("not a character"u8));
    }

    static void Crowds(Character hero)
    {
        using var crowd = new Crowd(hero, 3);
        var heard = new List<(Actor, double)>();
        crowd.Heard += (actor, e) => { if (e.Name == "footstep") heard.Add((actor, e.Position.X)); };
        crowd[2].Stick(-1, 0);
        crowd[1].SetPart("hat", "crown");
        crowd[1].SetTint("hat", 0x102030);
        crowd.Update(100 * Ms);
        Check(heard.SequenceEqual([(crowd[2], -8.0)]) && crowd.Draw().Length == 6 && crowd.Flashes([0]).Length == 2);
        PantinQuad crown = crowd.Draw([2, 1])[3];
        Check((crown.X, crown.Y, crown.SourceWidth, crown.SourceHeight, crown.Red, crown.Blue) == (-1, -17, 11, 4, 0x10, 0x30));
        Throws<ArgumentOutOfRangeException>("order", () => crowd.Draw([3]));
    }

    static void ClippingAndKeeping(Character hero, Character fighter)
    {
        using Actor actor = new(hero), copy = new(hero);
        actor.Clip = (Actor self, PantinMoveKind _, PantinPoint _, ref PantinPoint to) =>
        {
            if (to.X <= 6) return;
            to.X = 6;
            self.Collide("wall");
        };
        actor.Play("walk");
        actor.Update(100 * Ms);
        Check(actor.Position.X == 6 && actor.ActionName == "flicker");
        actor.Clip = (Actor self, PantinMoveKind _, PantinPoint _, ref PantinPoint _) => self.Dispose();
        Throws<InvalidOperationException>("being clipped", () => actor.Move(1, 0, 0));
        actor.Clip = null;
        Check(copy.Restore(actor.Save()) == 0 && copy.ActionName == "flicker" && actor.Rebind(fighter).Belongs(fighter));
        Check(fighter.CheckSave(actor.Save()).HasFlag(PantinMismatch.Name) && !actor.Belongs(fighter) && actor.Pages().SequenceEqual([0]));
        Throws<PantinException>("cut short", () => copy.Restore(actor.Save().AsSpan(0, 30)));
        Throws<PantinException>("no action “fly”", () => actor.Play("fly"));
        Throws<PantinException>("", () => actor.Update(-1));
    }

    static void Hits(Character fighter)
    {
        using Actor actor = new(fighter), foe = new(fighter) { Position = new(35, 0) }, jumper = new(fighter);
        jumper.SetLevel(0, [new PantinSolid { Left = -5, Right = 9, Bottom = 75, Top = 75, OneWay = 1 }]);
        jumper.Press("jump");
        jumper.Update(550 * Ms);
        Check(jumper.Grounded && jumper.Position.Z == 75 && jumper.Variable("jumps") == 1);

        Actor flame = null;
        actor.Heard += (self, e) => flame = fighter.Effect(e) >= 0 ? self.Spawn(fighter.Effect(e), e.Anchor) : flame;
        foe.Face(actor.Position);
        actor.Press("attack");
        actor.Update(40 * Ms);
        Check(actor.TestHit(null, new PantinBox { Left = 20, Right = 30, Top = 40 })?.Box?.Name == "fist" && actor.Boxes().Length > 1);
        PantinHit hit = actor.Strike(foe).Value;
        Check(hit.Damage == 7 && hit.Position.X == 27.5 && hit.Box.Value.Keys.Find("sparks")?.Number == 3 && actor.Strike(foe) == null);
        Check(foe.Facing == 1 && foe.StunLeft == 300 * Ms && foe.Flash == 0xffffff);
        actor.Play("throw");
        flame.Update(50 * Ms);
        Check(!flame.Spent && flame.Strike(foe)?.Damage == 5 && flame.Spent);
    }

    static void Worlds(Character hero)
    {
        bool asked = false, trouble = false;
        using var world = new World(handlers: new()
        {
            Think = (id, turn) => turn.Change(trouble ? throw new InvalidDataException("no idea") : new() { Kind = PantinChangeKind.Damage, Target = id, Value = 1 }),
            FindPath = (_, _) => { asked = true; return 0; },
            Clip = (ulong _, PantinPoint _, ref PantinPoint to) => (to.X = Math.Max(to.X, -20)) == -20 ? "wall" : null,
        });
        void Steps(int count) { while (count-- > 0) world.Step(); }
        PantinObjectDef thinker = World.ObjectDefaults() with { Position = new(500, 500), Health = 50, Flags = PantinObjectFlag.Thinks | PantinObjectFlag.Attackable };
        ulong walker = world.Add(hero), fuse = world.Add(null, thinker);
        hero.Dispose(); // the world keeps it
        Actor actor = world.Actor(walker);
        actor.SetOutfit("crown");
        world.Follow(walker, [new(60, 0)]);
        var route = new PantinPair[4];
        var near = new ulong[4];
        Check(world.Route(walker, route) == 1 && route[0].X == 60 && world.Find(500, 490, 5, near) == 1 && near[0] == fuse && world.Next(walker) == fuse);
        Steps(30);
        Check(world.Time == 500 * Ms && world.Object(fuse)?.Health == 20);
        var snapshot = new byte[world.Save(default)];
        world.Save(snapshot);
        for (int i = 0; i < 2; i++) world.Follow(walker, [new(-90, 0)]);
        Steps(600);
        Check(actor.Position.X == -20);
        world.Restore(snapshot);
        Steps(600);
        var seen = world.TakeReports().ToArray().ToLookup(report => report.Kind);
        Check(seen[PantinReportKind.Arrived].Single().Object == walker && seen[PantinReportKind.Died].Single().Object == fuse);
        Check(Math.Abs(actor.Position.X - 60) <= 8 && actor.Part(1) == 1 && actor.Draw().Length == 2);

        world.Define("rock", null, World.ObjectDefaults() with { Radius = 10, Flags = PantinObjectFlag.Solid | PantinObjectFlag.Fixed });
        world.Apply(new() { Kind = PantinChangeKind.Add, Name = world.Name("rock"), Vector = new(100, 0) });
        world.GoTo(walker, 200, 0);
        Steps(300);
        Check(asked);
        trouble = true;
        world.Add(null, thinker);
        Throws<InvalidDataException>("no idea", () => world.Step());
        world.Apply(new() { Kind = PantinChangeKind.Remove, Target = walker });
        Throws<PantinException>("has gone", () => _ = actor.Frame);
        Throws<PantinException>("out of range", () => _ = new World(World.Defaults() with { Capacity = 0 }));
    }

    static void Lifetimes(Func<Character> load)
    {
        var actor = new Actor(load());
        for (int i = 0; i < 100; i++) new World().Add(new Actor(load()).Character);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        actor.Stick(1, 0);
        actor.Update(100 * Ms);
        Check(actor.Position.X == 8);
        var other = new Actor(actor.Character);
        actor.Dispose();
        Throws<ObjectDisposedException>("", () => actor.Update(1));
        other.Character.Dispose();
        Throws<ObjectDisposedException>("", () => other.Draw());
    }

    static void AFrameAllocatesNothing(Character hero, Character fighter)
    {
        using Actor actor = new(hero), attacker = new(fighter), foe = new(fighter) { Position = new(35, 0) };
        using var crowd = new Crowd(hero, 50);
        using var world = new World();
        Actor resident = world.Actor(world.Add(hero));
        int footsteps = 0, hits = 0, quads = 0, reports = 0;
        actor.Heard += (_, e) => footsteps += e.Name == "footstep" ? 1 : 0;
        long Frames()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 600; i++)
            {
                actor.Stick(1, 0);
                actor.Update(1500);
                actor.SetOutfit("crown");
                crowd[0].Stick(1, 0);
                crowd.Update(1500);
                resident.Stick(1, 0);
                world.Step();
                reports += world.TakeReports().Length;
                attacker.Request("attack");
                attacker.Update(1500);
                foe.Update(1500);
                hits += attacker.Boxes().Length > 1 && attacker.Strike(foe) != null ? 1 : 0;
                quads += actor.Draw().Length + crowd.Draw().Length + resident.Draw().Length;
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Frames();
        (footsteps, hits, quads, reports, foe.Position) = (0, 0, 0, 0, new(attacker.Position.X + 35, 0));
        Check(Frames() == 0);
        Check(footsteps == 20 && hits > 0 && reports > 0 && quads == 600 * 2 * 52);
    }
}
