// A loaded .pchar, and looking inside it.
import { makeActors } from "./actor.js";
import { Crowd } from "./crowd.js";
import { ENUMS, INFOS } from "./layout.js";
import { indexOf, wordsOf } from "./native.js";

/** @import { ActorOptions } from "./host.js" */
/** @import { Structs } from "./layout.js" */
/** @import { Native, Point } from "./native.js" */
/** @typedef {keyof typeof ENUMS.Mismatch} Mismatch */

/** Shared by all its actors. Pantin.character or Pantin.fetch makes one. */
export class Character {
  #native;
  #pictures;
  /** @type {string[] | undefined} */
  #variables;

  /** @param {Native} native @param {number} handle @param {ImageBitmap[]} pictures */
  constructor(native, handle, pictures) {
    this.#native = native;
    this.#pictures = pictures;
    native.characters.set(this, { handle, users: new Set(), events: new Map() });
    const info = native.read("CharacterInfo", native.call.pantin_character_info(handle));
    /** @readonly */ this.name = info.name ?? "";
    /** @readonly */ this.perspective = info.perspective;
    /** Each facing's angle. @readonly */
    this.facings = this.#all("facing").map(({ angle }) => angle);
    /** @readonly */ this.actions = this.#names("action");
    /** @readonly */ this.activities = this.#names("activity");
    /** @readonly */ this.layers = this.#names("layer").map((name, layer) => ({ name, parts: this.#names("part", layer) }));
    /** @readonly */ this.outfits = this.#names("outfit");
    /** The PNG files of the atlas, which lie beside the .pchar. @readonly */
    this.pages = this.#all("page").map(({ file }) => file ?? "");
    /** The action that it walks with. @readonly @type {string | null} */
    this.travel = this.actions[info.travelAction] ?? null;
    /** @readonly */ this.premultiplied = info.premultiplied !== 0;
  }

  get #handle() { return this.#native.record(this).handle; }

  /** @param {keyof typeof INFOS | "word" | "input" | "drawn_speed" | "hidden_layer" | "layer_at"} what @param {number[]} indices @returns {number} */
  #ask(what, ...indices) { return /** @type {any} */ (this.#native.call[`pantin_character_${what}`])(this.#handle, ...indices); }

  /**
   * What the C function pantin_character_WHAT gives, as an object with its times in ticks; null for a bad index.
   * @template {keyof typeof INFOS} W @param {W} what @param {number[]} indices @returns {Structs[typeof INFOS[W]] | null}
   */
  inspect(what, ...indices) {
    const at = this.#ask(what, ...indices);
    return at ? this.#native.read(INFOS[what], at) : null;
  }

  /** @template {keyof typeof INFOS} W @param {W} what @param {number[]} indices @returns {Structs[typeof INFOS[W]][]} */
  #all(what, ...indices) {
    const all = [];
    for (let each; (each = this.inspect(what, ...indices, all.length));) all.push(each);
    return /** @type {any[]} */ (all);
  }

  /** @param {"action" | "activity" | "layer" | "part" | "outfit" | "variable"} what @param {number[]} indices */
  #names(what, ...indices) { return this.#all(what, ...indices).map(({ name }) => name ?? ""); }

  /** The name of a group, of a kind of collision or of a tag. @param {number} index */
  word(index) { return this.#native.text(this.#ask("word", index)); }
  /** One of the names that a request could match. @param {number} index */
  input(index) { return this.#native.text(this.#ask("input", index)); }
  /** In pixels a second. @param {number} action @param {number} facing */
  drawnSpeed(action, facing) { return this.#ask("drawn_speed", action, facing); }
  /** @param {number} index in a part's `hides` */
  hiddenLayer(index) { return this.#ask("hidden_layer", index); }
  /** The layer that a pose draws in a place, 0 being the back.
   *  @param {number} action @param {number} frame @param {number} facing @param {number} place */
  layerAt(action, frame, facing, place) { return this.#ask("layer_at", action, frame, facing, place); }
  /** The names of its variables. */
  get variables() { return (this.#variables ??= this.#names("variable")); }
  /** The picture of each page, if Pantin.fetch loaded it. @returns {readonly ImageBitmap[]} */
  get pictures() { return this.#pictures; }

  /** Makes an actor at (0, 0, 0), playing the first action. @param {ActorOptions} [options] */
  actor(options = {}) { return makeActors(this.#native, this, 1, options, true).actors[0]; }
  /** Makes many, which share the options. @param {number} count @param {ActorOptions} [options] */
  crowd(count, options = {}) { return new Crowd(this.#native, this, count, options); }

  /** The names of a part's palettes, without those that the export left out. @param {string} layer @param {string} part */
  palettes(layer, part) {
    const index = indexOf(this.layers.map(({ name }) => name), layer, "layer");
    return this.#all("palette", index, indexOf(this.layers[index].parts, part, "part"))
      .filter(({ pictures }) => pictures >= 0).map(({ name }) => name ?? "");
  }

  /** In an export with palettes as tables, a page is its file with these colours swapped. Each is red, green, blue and alpha.
   *  @param {number} page */
  pageColours(page) { return this.inspect("page", page)?.colours ?? []; }

  /** Swaps them in the pixels of the page's file. @param {number} page @param {Uint8Array | Uint8ClampedArray} pixels */
  recolour(page, pixels) {
    const native = this.#native, info = this.#ask("page", page);
    if (!info) throw new RangeError(`there is no page ${page}`);
    native.lend(new Uint8Array(pixels), (at) => {
      native.call.pantin_page_recolour(info, at, pixels.length >> 2);
      pixels.set(native.bytes(at, pixels.length));
    });
  }

  /** Where a point of the world is drawn. @param {Point} point @returns {[x: number, y: number]} */
  project(point) {
    const native = this.#native, at = native.scratch;
    native.setReals(at, point.slice(0, 3));
    native.call.pantin_project(ENUMS.Perspective[this.perspective], at, at + 24);
    return [native.real(at + 24), native.real(at + 32)];
  }

  /** The point at height z that is drawn at (x, y). @param {number} x @param {number} y @param {number} [z] */
  unproject(x, y, z = 0) {
    const native = this.#native, at = native.scratch;
    native.setReals(at, [x, y]);
    native.call.pantin_unproject(ENUMS.Perspective[this.perspective], at, z, at + 16);
    return native.point(at + 16);
  }

  /** The angle to steer to so as to move along (x, y) on the screen. @param {number} x @param {number} y */
  stickAngle(x, y) { return this.#native.call.pantin_stick_angle(ENUMS.Perspective[this.perspective], x, y); }

  /** What a saved actor names and this character lacks; empty if everything matches. Throws for a damaged save.
   *  @param {Uint8Array} saved @returns {Mismatch[]} */
  checkSave(saved) {
    const native = this.#native;
    return wordsOf(ENUMS.Mismatch, native.lend(saved, (at) =>
      native.explained((error) => native.call.pantin_check_save(this.#handle, at, saved.length, error), (bits) => bits >= 0)));
  }

  /** Frees it, with its actors and crowds, and any world that uses it. */
  free() {
    const record = this.#native.characters.get(this);
    record?.users.forEach((user) => user.free());
    this.#native.call.pantin_character_free(record?.handle ?? 0);
    this.#native.characters.delete(this);
  }
}
