// node world.test.js PACKAGE FILE.pchar: crowds, worlds and looking inside a character.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const [folder, pchar] = process.argv.slice(2);
const pantin = await (await import(`${folder}/pantin.js`)).Pantin.load();
const load = () => pantin.character(readFileSync(pchar)), hero = load();

test("a character can be looked into", () => {
  const { duration, events } = hero.inspect("frame", 1, 1);
  assert.deepEqual([duration, hero.inspect("event", events.first).name, hero.inspect("frame", 1, 9)], [50 * 90, "footstep", null]);
  assert.deepEqual([hero.inspect("branch", 0).kind, hero.input(0), hero.drawnSpeed(1, 0)], ["any", "flicker", 20]);
  assert.deepEqual(hero.project(hero.unproject(3, 4, 5)), [3, 4]);
  assert.deepEqual(pantin.clipLevel({ floor: 2 }, 4, 4, [0, 0, 9], [0, 0, -9]), { to: [0, 0, 2], contacts: ["ground"] });
});

test("a crowd gives what its actors would, even after the memory has grown", () => {
  const heard = [], crowd = hero.crowd(3, { onEvent: ({ kind, position }, actor) => kind === "named" && heard.push([position[0], actor]) });
  hero.crowd(20000).free();
  crowd.stick([0, 0, 1, 0, -1, 0]);
  crowd.actors[1].setTint("hat", 0x102030);
  crowd.update(100);
  assert.deepEqual(heard.map(([x, actor]) => [x, crowd.actors.indexOf(actor)]), [[8, 1], [-8, 2]]);
  assert.deepEqual([...crowd.positions()], [0, 0, 0, 8, 0, 0, -8, 0, 0]);
  assert.deepEqual([...crowd.flashes([2, 1])], [0, 0, 0, 0]);
  const hat = crowd.actors[1].quads()[1], { count, floats, shorts, bytes } = crowd.draw([2, 1]);
  assert.deepEqual([count, floats[30], shorts[60 + 14], ...bytes.subarray(120 + 36)], [4, hat.x, hat.sourceWidth, 0x10, 0x20, 0x30, 255]);
  for (const order of [[3], [-1], [0, 1, 2, 0]]) assert.throws(() => crowd.draw(order), RangeError);
  crowd.free();
  for (const use of [() => crowd.draw(), () => crowd.update(1), () => crowd.actors[0].frame]) assert.throws(use, /freed/);
});

test("an actor is rebound, and tells what it waits for", () => {
  const other = load(), actor = hero.actor();
  actor.seek("walk", 2, 1);
  actor.set("speed", 40);
  const next = actor.rebind(other);
  assert.deepEqual([next.character, next.frame, next.heading, next.speed("walk"), next.get("maxSpeed")], [other, 2, 180, 40, null]);
  assert.deepEqual([next.wouldStart("flicker"), next.part("hat"), next.waiting, next.pauseTween("alpha")], ["flicker", "cap", null, false]);
  other.free();
  assert.throws(() => next.frame, /freed/);
});

test("a world walks, thinks, reports and rolls back", () => {
  let asked = false, trouble;
  const world = pantin.world({
    cellSize: 32,
    think(id, change) {
      if (trouble) throw trouble;
      change({ kind: "damage", target: id, value: 1 });
    },
    findPath: () => ((asked = true), []),
    clip: (_id, _from, to) => (to[0] < -20 ? ((to[0] = -20), "wall") : null),
  });
  const walker = world.add({ character: hero, tag: 7n }), actor = world.actor(walker);
  const fuse = world.add({ position: [500, 500, 0], health: 50, flags: ["thinks", "attackable"] });
  actor.setOutfit("crown");
  world.follow(walker, [[60, 0]]);
  assert.deepEqual([world.route(walker), world.ids(), world.find(500, 490, 5)], [[[60, 0]], [walker, fuse], [fuse]]);
  world.update(500);
  assert.deepEqual([world.time, world.object(fuse).health, world.object(walker).tag, world.object(walker).character], [500, 20, 7n, hero]);
  const snapshot = world.save();
  for (let i = 0; i < 2; i++) world.follow(walker, [[-90, 0]]);
  world.update(10000);
  assert.equal(actor.position[0], -20);
  world.restore(snapshot);
  world.update(10000);
  const seen = Object.fromEntries(world.takeReports().map((report) => [report.kind, report]));
  assert.deepEqual([seen.arrived.object, seen.died.object, seen.event.name, world.object(fuse).life], [walker, fuse, "footstep", "dead"]);
  assert.deepEqual([Math.abs(actor.position[0] - 60) <= 8, actor.part("hat"), actor.quads().length], [true, "crown", 2]);

  world.define("rock", { radius: 10, flags: ["solid", "fixed"] });
  world.apply({ kind: "add", name: "rock", vector: [100, 0, 0] });
  world.goTo(walker, 200, 0);
  world.update(5000);
  assert.deepEqual([asked, world.ids().length], [true, 3]);
  trouble = new Error("no idea");
  world.add({ flags: ["thinks"] });
  assert.throws(() => world.step(), /no idea/);
  world.apply({ kind: "remove", target: walker });
  assert.throws(() => actor.frame, /has gone/);
  assert.throws(() => world.add({ helth: 3 }), /no field “helth”/);
  world.free();
  assert.throws(() => world.step(), /freed/);
  assert.throws(() => pantin.world({ capacity: 0 }), RangeError);
});
