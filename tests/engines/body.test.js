// node body.test.js PACKAGE hero.pchar: bodies, buttons and hits through the wrapper.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const [folder, pchar] = process.argv.slice(2);
const pantin = await (await import(`${folder}/pantin.js`)).Pantin.load();
const hero = pantin.character(readFileSync(pchar));
const rounded = (point) => point.map((value) => Math.round(value * 1e6) / 1e6);

test("a jump lands on a platform, and a lift cuts the next", () => {
  const contacts = [], level = { floor: 0, solids: [{ left: -5, right: 9, top: 75, oneWay: true }] };
  const actor = hero.actor({ level, onEvent: ({ kind, name }) => kind === "contact" && contacts.push(name) });
  actor.press("jump");
  actor.update(550);
  assert.deepEqual([actor.position, actor.grounded, contacts], [[0, 0, 75], true, ["apex", "ground"]]);
  actor.press("jump");
  actor.lift("jump");
  actor.update(50);
  assert.deepEqual(actor.velocity, [0, 0, 300]);
  actor.setVariable("jumps", 0);
  assert.deepEqual([actor.variable("jumps"), actor.unmet("jump")], [0, "grounded"]);
  actor.reportContacts([1, 0, 80], { ceiling: true });
  assert.deepEqual([actor.position, actor.action], [[1, 0, 80], "fall"]);
  actor.free();
});

test("a hit lands once, and a projectile is spent by one", () => {
  let flame;
  const onEvent = ({ effect, anchor }, actor) => effect && (flame = actor.spawn(effect, anchor));
  const actor = hero.actor({ onEvent }), foe = hero.actor();
  foe.position = [35, 0, 0];
  foe.face(actor.position);
  actor.press("attack");
  actor.update(40);
  assert.deepEqual(actor.strike(foe), { name: "fist", damage: 7, blocked: false, position: [27.5, 0, 30], custom: { sparks: 3 } });
  assert.deepEqual([actor.strike(foe), foe.facing, foe.stopLeft, foe.stunLeft, foe.flash], [null, 1, 50, 300, 0xffffff]);
  actor.play("throw");
  flame.update(50);
  assert.deepEqual([rounded(flame.position), flame.spent], [[24, 0, 30], false]);
  assert.deepEqual([flame.strike(foe).damage, flame.spent], [5, true]);
});

test("a hit can be dealt in parts", () => {
  const actor = hero.actor(), foe = hero.actor();
  foe.position = [35, 0, 0];
  actor.press("attack");
  actor.update(40);
  const hit = actor.testHit(foe);
  assert.deepEqual([hit.damage, actor.markStruck(foe), actor.markStruck(foe), foe.action], [7, true, false, "idle"]);
  foe.takeHit(hit);
  actor.dealHit(hit);
  assert.deepEqual([foe.action, actor.stopLeft], ["hurt", 50]);
  assert.equal(actor.testHit(null, { left: 20, right: 30, y: 0, bottom: 0, top: 40 }).name, "fist");
});

test("a world's level holds its bodies up", () => {
  const world = pantin.world(), actor = world.actor(world.add({ character: hero, position: [0, 0, 90] }));
  for (const top of [60, 30]) {
    world.setLevel({ solids: [{ left: -50, right: 50, top }] });
    world.update(1000);
    assert.equal(actor.position[2], top);
  }
});
