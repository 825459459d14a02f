// node web-crowd.mjs pantin.wasm FILE.pchar NS: the crowd of bench-runtime.c in JavaScript, beside the time that C took.
import { readFileSync } from "node:fs";
import { Pantin } from "../../data/web/pantin.js";

const ACTORS = 10000, STEP = 1000 / 60, [wasm, pchar, native] = process.argv.slice(2);
const pantin = await Pantin.load(readFileSync(wasm)), character = pantin.character(readFileSync(pchar));

function measure(name, steps, options, step) {
  const crowd = character.crowd(ACTORS, options), random = pantin.random(1);
  for (const actor of crowd.actors) {
    actor.setOutfit(character.outfits[Math.floor(random() * character.outfits.length)]);
    actor.steer(random() * 360);
    actor.play(random() < 0.25 ? "run" : "walk");
    actor.position = [random() * 4000, random() * 4000, 0];
    actor.update(random() * 800);
  }
  let best = Infinity;
  for (let run = 0; run < 25; run++) {
    const start = process.cpuUsage();
    for (let i = 0; i < steps; i++) if (step(crowd) !== 8 * ACTORS) throw new Error("the crowd did not draw every layer");
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, ((user + system) * 1000) / (steps * ACTORS));
  }
  crowd.free();
  console.log(`  JavaScript, ${name}: ${best.toFixed(1)} ns, ${(best / native).toFixed(2)} times C`);
}

const together = (crowd) => (crowd.update(STEP), crowd.draw().count);
measure("a crowd", 60, {}, together);
measure("a crowd with onEvent", 60, { onEvent() {} }, together);
measure("one by one, with quads as objects", 2, { onEvent() {} },
        (crowd) => crowd.actors.reduce((sum, actor) => (actor.update(STEP), sum + actor.quads().length), 0));
