// Checks trace FILE.pchar SCRIPT: runs a script, and prints its trace.
// Checks check LOPSIDED.pchar BODY.pchar: what the traces leave untried.
using System.Text.Json;
using Pantin;

static Character Load(string path) => new(File.ReadAllBytes(path));
static void Print(object line) => Console.WriteLine(JsonSerializer.Serialize(line));
static long Ticks(string ms) => PantinMath.Ticks(double.Parse(ms) / 1000);

if (args[0] == "check")
{
    Checks.Run(() => Load(args[1]), Load(args[2]));
    return;
}
using var actor = new Actor(Load(args[1]));
actor.Heard += (_, heard) =>
{
    if (heard.Kind == PantinEventKind.Named) Print(new { t = heard.Tick / 90.0, @event = heard.Name.ToString() });
};
foreach (string line in File.ReadLines(args[2]))
{
    string[] words = line.Split('#')[0].Split(' ', StringSplitOptions.RemoveEmptyEntries);
    if (words.Length < 2) continue;
    actor.Update(Ticks(words[0]) - actor.Time);
    switch (words[1])
    {
        case "request": actor.Request(words[2]); break;
        case "hold": actor.Hold(words[2]); break;
        case "release": actor.Release(); break;
        case "collide": actor.Collide(words[2]); break;
        case "play": actor.Play(words[2]); break;
        case "start": actor.Start(words[2]); break;
        case "steer": actor.Steer(double.Parse(words[2])); break;
        case "set":
            actor.Set(Enum.Parse<PantinSetting>(words[2], true),
                      words[3] switch { "true" => 1, "false" => 0, "null" => Native.Unset, _ => double.Parse(words[3]) });
            break;
        case "tween":
            actor.Tween(Enum.Parse<PantinProperty>(words[2], true), double.Parse(words[3]), Ticks(words[4]),
                        Enum.Parse<PantinCurve>(words.ElementAtOrDefault(5) ?? "slide", true));
            break;
        case "print":
            var state = new Dictionary<string, object>
            {
                ["t"] = actor.Time / 90.0, ["action"] = actor.ActionName, ["frame"] = actor.Frame, ["facing"] = actor.Facing,
                ["direction"] = actor.Direction, ["x"] = actor.Position.X, ["y"] = actor.Position.Y, ["z"] = actor.Position.Z,
            };
            for (var property = PantinProperty.Alpha; property <= PantinProperty.Blue; property++)
                state[PantinMath.Name(property)] = actor.Property(property);
            Print(state);
            break;
        default: throw new InvalidDataException(line);
    }
}
