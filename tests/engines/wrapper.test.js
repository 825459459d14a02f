// node wrapper.test.js PACKAGE FILE.pchar: what the conformance cases leave untried in the wrapper.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const [folder, pchar] = process.argv.slice(2);
const pantin = await (await import(`${folder}/pantin.js`)).Pantin.load();
const hero = pantin.character(readFileSync(pchar));

test("a character lists what it holds", () => {
  assert.deepEqual({ ...hero }, {
    name: "Lopsided", perspective: "side-view", facings: [0, 180], actions: ["walk", "flicker"], activities: [],
    layers: [{ name: "body", parts: ["skin"] }, { name: "hat", parts: ["cap", "crown"] }], outfits: ["cap", "crown"],
    pages: ["hero.atlas-0.png"], travel: "walk", premultiplied: true,
  });
});

test("bad input throws and changes nothing", () => {
  assert.throws(() => pantin.character(readFileSync(pchar).subarray(0, 40)), /\w+ \w+/);
  const actor = hero.actor(), before = actor.save();
  for (const call of [() => actor.play("fly"), () => actor.update(-5), () => actor.update(NaN), () => actor.update(1e300),
                      () => actor.update(1e12), () => actor.updateTicks(1e300), () => actor.setItem("wings"), () => actor.set("varySpeed", -2)])
    assert.throws(call, RangeError);
  assert.deepEqual(actor.save(), before);
  actor.free();
  assert.throws(() => actor.update(1), /freed/);
});

test("dressing shows in the quads", () => {
  const actor = hero.actor();
  actor.setPart("hat", "crown");
  actor.setTint("hat", 0x102030);
  const { layer, x, y, sourceWidth, sourceHeight, tint, alpha } = actor.quads()[1];
  assert.deepEqual([layer, x, y, sourceWidth, sourceHeight, tint, alpha], [1, 3 - 1, -17, 11, 4, 0x102030, 1]);
  actor.setPart("hat", null);
  assert.equal(actor.quads().length, 1);
});

test("events, anchors and boxes come with their data", () => {
  const events = [], actor = hero.actor({ onEvent: (event) => events.push(event) });
  actor.update(100);
  assert.deepEqual(events.at(-1), { kind: "named", name: "footstep", time: 100, position: [8, 0, 0], anchor: [13, 0, 9],
                                    payload: { sound: null, text: "soft", spawn: null, number: 2.5 } });
  assert.deepEqual([actor.anchor("hand"), actor.anchor("tail")], [[13, 0, 9], null]);
  assert.deepEqual(actor.boxes(), [{ name: "fist", kind: "hit", damage: 7, left: 9, right: 12, y: 0, bottom: 2, top: 6 }]);
});

test("a wall clips a move and collides", () => {
  const actor = hero.actor({ clip(_, to, self) { if (to[0] > 6) { to[0] = 6; self.collide("wall"); } } });
  actor.update(100);
  assert.deepEqual([actor.position, actor.action], [[6, 0, 0], "flicker"]);
});

test("a restored actor carries on as the saved one does", () => {
  const [first, second] = [hero.actor(), hero.actor()];
  first.update(130);
  second.restore(first.save());
  for (const actor of [first, second]) actor.update(1000);
  assert.deepEqual([second.position, second.frame], [[28, 0, 0], 1]);
  assert.deepEqual(second.save(), first.save());
});

test("the first events come after the constructor, and are not lost", () => {
  const heard = [], actor = hero.actor({ onEvent: (event) => heard.push([event.kind, actor.action]) });
  assert.deepEqual(heard, []);
  actor.update(0);
  assert.deepEqual(heard, [["action-started", "walk"]]);
});

test("an item is worn and tinted whole", () => {
  const actor = hero.actor();
  actor.setItem("regalia", false);
  assert.deepEqual([actor.quads().length, actor.tintItem("regalia", 0x102030)], [1, false]);
  actor.setItem("regalia");
  assert.equal(actor.tintItem("regalia", 0x102030), true);
  assert.deepEqual(actor.quads().map((quad) => [quad.tint, quad.layer]), [[0x102030, 0], [0x102030, 1]]);
});

test("the floor stops a descent and collides, and the stick turns", () => {
  const actor = hero.actor({ floor: -2 });
  actor.move([0, 0, -2]);
  assert.deepEqual([actor.position[2], actor.action], [-2, "flicker"]);
  actor.stick(-1, 0);
  assert.deepEqual([actor.facing, actor.action], [1, "walk"]);
});

test("restoring tells what did not match", () => {
  const actor = hero.actor(), saved = Buffer.from(actor.save());
  assert.deepEqual(actor.restore(saved), []);
  saved.write("talk", saved.indexOf("walk"));
  assert.deepEqual(actor.restore(saved), ["action"]);
  assert.throws(() => actor.restore(saved.subarray(0, 30)), /cut short/);
});

test("the user's own keys come with events and boxes", () => {
  const payloads = [], actor = hero.actor({ onEvent: (event) => event.name === "spark" && payloads.push(event.payload) });
  actor.play("flicker");
  actor.update(100);
  const custom = { shake: 2.5, element: "feu\né", heavy: false, push: [3, { up: null }] };
  assert.deepEqual([payloads[0].custom, actor.boxes()[0].custom], [custom, custom]);
});
