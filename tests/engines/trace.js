// node trace.js PACKAGE FILE.pchar SCRIPT: runs a script through the WebAssembly wrapper, and prints its trace.
import { readFileSync } from "node:fs";

const [folder, pchar, script] = process.argv.slice(2);
const { Pantin } = await import(`${folder}/pantin.js`);
const print = (line) => console.log(JSON.stringify(line));
const actor = (await Pantin.load()).character(readFileSync(pchar)).actor({
  onEvent: ({ kind, time, name }) => kind === "named" && print({ t: time, event: name }),
});

const commands = {
  steer: (degrees) => actor.steer(Number(degrees)),
  set: (setting, value) => actor.set(setting, JSON.parse(value)),
  tween: (property, to, ms, curve) => actor.tween(property, Number(to), Number(ms), curve),
  request(input) {
    if (actor.request(input) !== "taken") print({ t: actor.time, refused: input, opensIn: actor.opensIn(input) ?? undefined });
  },
  print() {
    const { time: t, action, frame, facing, direction, position: [x, y, z] } = actor;
    const doll = ["alpha", "scale", "rotation", "red", "green", "blue"].map((name) => [name, actor.property(name)]);
    print({ t, action, frame, facing, direction, x, y, z, ...Object.fromEntries(doll) });
  },
};
for (const line of readFileSync(script, "utf8").split("\n")) {
  const [time, command, ...words] = line.split("#")[0].trim().split(/\s+/);
  if (!command) continue;
  actor.update(Number(time) - actor.time);
  (commands[command] ?? actor[command].bind(actor))(...words);
}
