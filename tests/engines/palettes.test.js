// node palettes.test.js PACKAGE FILE.pchar: the wrapper's palettes, on the dyed character with tables.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const [folder, pchar] = process.argv.slice(2);
const hero = (await (await import(`${folder}/pantin.js`)).Pantin.load()).character(readFileSync(pchar));
const actor = hero.actor();
assert.deepEqual(hero.palettes("body", "skin"), ["day", "night", "scarred"]);
assert.deepEqual([actor.palette("body"), actor.palette("hat"), actor.isHidden("hat")], ["night", "teal", false]);
assert.deepEqual(actor.pages(), actor.quads().map((quad) => quad.page));
assert.deepEqual(hero.pageColours(actor.quads()[1].page), [{ from: [250, 10, 20, 255], to: [1, 130, 140, 255] }]);
actor.setPalette("hat", "red");
actor.matchPalettes("hat");
assert.deepEqual(hero.pageColours(actor.quads()[1].page), []);
assert.throws(() => actor.setPalette("hat", "pink"), RangeError);
actor.setPart("hat", "crown");
assert.equal(actor.palette("hat"), null);
