// One playing copy of a character: alone, in a crowd or in a world.
import { Host } from "./host.js";
import { CONSTANTS, ENUMS, STRUCTS } from "./layout.js";
import { customOf, indexOf, numberOf } from "./native.js";

/** @import { Character } from "./character.js" */
/** @import { ActorOptions } from "./host.js" */
/** @import { Exports, Structs } from "./layout.js" */
/** @import { Custom, Level, Native, Outcome, Point } from "./native.js" */
/** @typedef {typeof SETTINGS[number]} Setting */
/** @typedef {keyof typeof ENUMS.Property} Property */
/** @typedef {keyof typeof ENUMS.Curve} Curve */
/** @typedef {keyof Exports extends infer F ? F extends `pantin_actor_${infer Name}` ? Name : never : never} Call */
/**
 * The source rectangle's top left corner is drawn at (x, y), its top right at (x + ux, y + uy) and its bottom left at
 * (x + vx, y + vy). `tint` multiplies the pixels, and then `flash` is added to them; both are 0xRRGGBB.
 * @typedef {{page: number, layer: number, sourceX: number, sourceY: number, sourceWidth: number, sourceHeight: number,
 *            x: number, y: number, ux: number, uy: number, vx: number, vy: number, tint: number, alpha: number,
 *            flash: number}} Quad
 */
/**
 * @typedef {{name: string, kind: keyof typeof ENUMS.BoxKind, damage: number, left: number, right: number, y: number,
 *            bottom: number, top: number} & Custom} Box
 */
/**
 * `name` is the hit box's, and `position` is where a spark goes.
 * @typedef {{name: string, damage: number, blocked: boolean, position: Point} & Custom} Hit
 */
/**
 * Where actors live: a Host, or an object of a world.
 * @typedef {Pick<Host, "character" | "handle" | "context" | "options" | "reading" | "writing" | "finish" | "setLevel">} Place
 */

const SETTINGS = /** @type {const} */ (["varySpeed", "speed", "minSpeed", "maxSpeed", "movesOrtho"]);
const { TICKS_PER_MS, UNSET } = CONSTANTS;
/** The PantinHit behind each Hit. @type {WeakMap<Hit, Uint8Array>} */
const rawHits = new WeakMap();

/** Makes actors at (0, 0, 0), playing the first action.
 *  @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options @param {boolean} alone */
export function makeActors(native, character, count, options, alone) {
  const host = new Host(native, character, count, options);
  for (let i = 0; i < count; i++) {
    host.actors.push(new Actor(native, host, i, alone ? host : undefined));
    native.check(native.call.pantin_actor_init(host.writing(i), host.size, host.handle, host.context));
  }
  return host;
}

/** A call with a bad argument throws a RangeError and changes nothing. */
export class Actor {
  static #count = 0;
  /** Tells it from other victims of a swing. */
  #number = Actor.#count++ & 0xffff;
  #native;
  #place;
  #index;
  #owned;

  /** Character.actor, a crowd or a world makes one. @param {Native} native @param {Place} place @param {number} index @param {Host} [owned] */
  constructor(native, place, index, owned) {
    this.#native = native;
    this.#place = place;
    this.#index = index;
    this.#owned = owned;
  }

  get character() { return this.#place.character; }
  get #character() { return this.#place.handle; }
  get #reading() { return this.#place.reading(this.#index); }
  get #writing() { return this.#place.writing(this.#index); }

  /** @param {Call} name @returns {(...values: (number | bigint)[]) => number} */
  #function(name) { return /** @type {any} */ (this.#native.call[`pantin_actor_${name}`]); }
  /** @param {Call} name @param {(number | bigint)[]} values */
  #ask(name, ...values) { return this.#function(name)(this.#reading, this.#character, ...values); }
  /** @param {Call} name @param {(number | bigint)[]} values */
  #set(name, ...values) { return this.#native.check(this.#function(name)(this.#writing, this.#character, ...values)); }
  /** @param {Call} name @param {(number | bigint)[]} values */
  #order(name, ...values) {
    return this.#place.finish(this.#function(name)(this.#writing, this.#character, ...values, this.#place.context));
  }
  /** @param {Call} name @param {string} text */
  #send(name, text) { return this.#native.lend(text, (at) => this.#order(name, at)); }
  /** @param {string} layer */
  #layer(layer) { return indexOf(this.character.layers.map(({ name }) => name), layer, "layer"); }

  /** @param {bigint} ticks */
  #update(ticks) { this.#place.finish(this.#native.call.pantin_actor_update(this.#writing, this.#character, ticks, this.#place.context)); }
  /** Advances by a time in ms, rounded to ticks: at most a week. @param {number} ms */
  update(ms) { this.#update(this.#native.ticks(ms)); }
  /** @param {number} ticks a whole number */
  updateTicks(ticks) {
    if (Math.abs(Number(ticks)) > Number.MAX_SAFE_INTEGER) throw new RangeError("an update is at most a week");
    this.#update(BigInt(ticks));
  }
  /** Walks along a direction on the screen; (0, 0) stops. @param {number} x @param {number} y */
  stick(x, y) { this.#place.finish(this.#native.call.pantin_actor_stick(this.#writing, this.#character, x, y, this.#place.context)); }
  /** @param {number} degrees */
  steer(degrees) { this.#order("steer", degrees); }
  /** Offers input to the current frame. @param {string} input @returns {Outcome} */
  request(input) { return this.#send("request", input); }
  /** A button goes down: a request that is remembered, and may complete a command. @param {string} button
   *  @returns {Outcome} */
  press(button) { return this.#send("press", button); }
  /** @param {string} button */
  lift(button) { this.#send("lift", button); }
  /** Keeps facing a point; pass it every update. null stops. @param {readonly number[] | null} point */
  face(point) {
    this.#native.lend(16, (at) => {
      if (point) this.#native.setReals(at, [point[0], point[1] ?? 0]);
      this.#order("face", point ? at : 0);
    });
  }
  /** Input that lasts until another hold or a release. @param {string} input @returns {Outcome} */
  hold(input) { return this.#send("hold", input); }
  release() { this.#order("release"); }
  /** A release that also ends the looping action that was held, such as a run. */
  rest() { this.#order("rest"); }
  /** Starts an action with no permission asked. @param {string} action */
  play(action) { this.#order("play", indexOf(this.character.actions, action, "action")); }
  /** @param {string} activity */
  start(activity) { this.#order("start", indexOf(this.character.activities, activity, "activity")); }
  cancel() { this.#order("cancel"); }
  /** @param {string} kind @returns {Outcome} */
  collide(kind) { return this.#send("collide", kind); }
  landHit() { this.#order("land_hit"); }
  /** Adds motion of the game's own, which is clipped like any other. @param {Point} by */
  move(by) { this.#order("move", ...by); }

  /** Shows the start of a frame, without moving or firing anything. @param {string} action @param {number} [frame]
   *  @param {number} [facing] by default, it keeps its heading */
  seek(action, frame = 0, facing = -1) { this.#set("seek", indexOf(this.character.actions, action, "action"), frame, facing); }

  /** Takes a copy; give it again when it changes. The actors of a crowd share one. @param {Level | null} level */
  setLevel(level) { this.#place.setLevel(level); }

  /** For a game with physics of its own: where its body stopped, and what that touches.
   *  @param {Point} position @param {{ground?: boolean, ceiling?: boolean, wall?: boolean}} contacts */
  reportContacts(position, { ground, ceiling, wall }) {
    const bits = ENUMS.Contact;
    this.#order("report_contacts", ...position, (ground ? bits.ground : 0) | (ceiling ? bits.ceiling : 0) | (wall ? bits.wall : 0));
  }

  /** @param {(hit: number) => number} test @returns {Hit | null} */
  #hit(test) {
    const native = this.#native;
    return native.lend(STRUCTS.Hit.size, (at) => {
      if (!test(at)) return null;
      const { box, damage, blocked, position } = native.read("Hit", at);
      const hit = /** @type {Hit} */ ({ name: box?.name, damage, blocked: blocked !== 0, position, ...(box && customOf(box.keys)) });
      rawHits.set(hit, native.bytes(at, STRUCTS.Hit.size).slice());
      return hit;
    });
  }

  /** Tests its hit boxes against another actor, and deals the hit, once a swing. @param {Actor} victim */
  strike(victim) {
    const hit = this.#hit((at) => this.#native.call.pantin_actor_strike(
      this.#writing, this.#character, victim.#writing, victim.#character, victim.#number, at, this.#place.context, victim.#place.context));
    victim.#place.finish(0);
    this.#place.finish(0);
    return hit;
  }

  /** Whether a hit box meets an actor, or with null a thing that is only `bounds`. It changes nothing.
   *  @param {Actor | null} victim @param {Pick<Box, "left" | "right" | "y" | "bottom" | "top">} [bounds] */
  testHit(victim, bounds) {
    const { left, right, y, bottom, top } = bounds ?? {};
    return this.#native.lendStruct("Box", { left, right, y, bottom, top }, (box) => this.#hit((at) =>
      this.#ask("test_hit", victim ? victim.#reading : 0, victim ? victim.#character : 0, bounds ? box : 0, at)));
  }
  /** Notes that the swing has struck a victim; false if it had already. @param {Actor | number} victim */
  markStruck(victim) {
    const number = typeof victim === "number" ? victim & 0xffff : victim.#number;
    return this.#native.call.pantin_actor_mark_struck(this.#writing, this.#character, number) !== 0;
  }
  /** @param {Call} name @param {Hit} hit */
  #pass(name, hit) {
    const raw = rawHits.get(hit);
    if (!raw) throw new RangeError("a hit must come from testHit or strike");
    this.#native.lend(raw, (at) => this.#order(name, at));
  }
  /** The victim's side of a hit. @param {Hit} hit */
  takeHit(hit) { this.#pass("take_hit", hit); }
  /** The attacker's side of a hit. @param {Hit} hit */
  dealHit(hit) { this.#pass("deal_hit", hit); }

  /** @param {Character} character @param {ActorOptions} options @param {(host: Host) => number} start */
  #successor(character, options, start) {
    const host = makeActors(this.#native, character, 1, options, true);
    host.after.length = 0;
    try {
      this.#native.check(start(host));
    } catch (error) {
      host.free();
      throw error;
    }
    return host.actors[0];
  }

  /** Makes a projectile or an effect, dressed and turned as this actor is. Free it once it is `spent`.
   *  @param {string} action an event's `effect` @param {Point} position mostly the event's `anchor`
   *  @param {ActorOptions} [options] by default, this actor's */
  spawn(action, position, options = this.#place.options) {
    const native = this.#native, index = indexOf(this.character.actions, action, "action");
    return this.#successor(this.character, options, (host) => native.lend(24, (at) => {
      native.setReals(at, position.slice(0, 3));
      return native.call.pantin_actor_spawn(host.first, host.size, host.handle, this.#reading, index, at, host.context);
    }));
  }

  /** Hot reload: a new actor of that character, which carries on from this one. @param {Character} character */
  rebind(character) {
    return this.#successor(character, this.#place.options, (host) =>
      this.#native.call.pantin_actor_rebind(host.first, host.size, host.handle, this.#reading, this.#character));
  }
  /** Whether it was made from the same bytes as that character. @param {Character} character */
  belongs(character) { return this.#native.call.pantin_actor_belongs(this.#reading, this.#native.record(character).handle) !== 0; }

  /** @param {string} name */
  variable(name) { return this.#ask("variable", indexOf(this.character.variables, name, "variable")); }
  /** @param {string} name @param {number} value */
  setVariable(name, value) { this.#set("set_variable", indexOf(this.character.variables, name, "variable"), value); }
  /** What the condition that refuses a request is about, such as a variable or "grounded"; or null. @param {string} input */
  unmet(input) {
    const condition = this.#native.lend(input, (at) => this.#ask("unmet", at));
    return condition ? this.#native.read("ConditionInfo", condition).name : null;
  }

  /** The action that a request would start now, or null. @param {string} input @returns {string | null} */
  wouldStart(input) { return this.character.actions[this.#native.lend(input, (at) => this.#ask("would_start", at))] ?? null; }
  /** The ms until a frame of this pass would take a request, or null. @param {string} input */
  opensIn(input) {
    const ticks = Number(this.#native.lend(input, (at) => this.#ask("opens_in", at)));
    return ticks < 0 ? null : ticks / TICKS_PER_MS;
  }

  /** @param {Setting} setting @param {number | boolean | null} value */
  set(setting, value) { this.#set("set", indexOf(SETTINGS, setting, "setting"), Number(value ?? UNSET)); }
  /** null where there is none. @param {Setting} setting */
  get(setting) {
    const value = this.#ask("get", indexOf(SETTINGS, setting, "setting"));
    return value === UNSET ? null : value;
  }
  /** The pixels a second that an action would cover. @param {string} action */
  speed(action) { return this.#ask("speed", indexOf(this.character.actions, action, "action")); }
  /** @param {Property} property */
  property(property) { return this.#ask("property", numberOf("Property", property)); }
  /** @param {Property} property @param {number} value */
  setProperty(property, value) { this.#set("set_property", numberOf("Property", property), value); }
  /** @param {Property} property @param {number} to @param {number} ms @param {Curve} [curve] */
  tween(property, to, ms, curve = "slide") {
    this.#set("tween", numberOf("Property", property), to, this.#native.ticks(ms), numberOf("Curve", curve));
  }
  /** Says whether the property has a tween. @param {Property} property @param {boolean} [paused] */
  pauseTween(property, paused = true) { return this.#set("pause_tween", numberOf("Property", property), Number(paused)) !== "refused"; }

  /** @param {string} layer @returns {string | null} */
  part(layer) { return this.character.layers[this.#layer(layer)].parts[this.#ask("part", this.#layer(layer))] ?? null; }
  /** @param {string} layer */
  tint(layer) { return this.#ask("tint", this.#layer(layer)); }
  /** @param {string} outfit */
  setOutfit(outfit) { this.#set("set_outfit", indexOf(this.character.outfits, outfit, "outfit")); }
  /** @param {string} layer @param {string | null} part */
  setPart(layer, part) {
    const index = this.#layer(layer);
    this.#set("set_part", index, part === null ? -1 : indexOf(this.character.layers[index].parts, part, "part"));
  }
  /** @param {string} layer @param {number} tint 0xRRGGBB */
  setTint(layer, tint) { this.#set("set_tint", this.#layer(layer), tint); }
  /** Puts on, or takes off, every part of an item. @param {string} item @param {boolean} [worn] */
  setItem(item, worn = true) { this.#native.lend(item, (at) => this.#set("set_item", at, Number(worn))); }
  /** Tints every part of an item, and says whether it is worn. @param {string} item @param {number} tint 0xRRGGBB */
  tintItem(item, tint) { return this.#native.lend(item, (at) => this.#set("tint_item", at, tint)) !== "refused"; }
  /** Changes the palette of the part that one layer wears. @param {string} layer @param {string} palette */
  setPalette(layer, palette) {
    const native = this.#native, index = this.#layer(layer), part = this.#ask("part", index);
    const found = native.lend(palette, (at) => native.call.pantin_find_palette(this.#character, index, part, at));
    if (found < 0 || this.#set("set_palette", index, found) === "refused") throw new RangeError(`there is no palette “${palette}”`);
  }
  /** Gives a layer's palette to the worn parts that share palettes with it, or are of its item. @param {string} layer */
  matchPalettes(layer) { this.#set("match_palettes", this.#layer(layer)); }
  /** @param {string} layer */
  palette(layer) {
    const index = this.#layer(layer);
    return this.character.inspect("palette", index, this.#ask("part", index), this.#ask("palette", index))?.name ?? null;
  }
  /** Whether a worn part hides a layer. @param {string} layer */
  isHidden(layer) { return this.#ask("is_hidden", this.#layer(layer)) !== 0; }
  /** The pages that it draws from in any pose, as it is dressed now. */
  pages() {
    const native = this.#native, most = this.character.pages.length;
    return native.lend(4 * most, (at) => Array.from({ length: this.#ask("pages", at, most) }, (_, i) => native.int(at + 4 * i)));
  }
  /** One seed always gives the same NPC. @param {number} seed */
  randomise(seed) { this.#set("randomise", seed); }

  /** In ms. */
  get time() { return Number(this.#ask("time")) / TICKS_PER_MS; }
  get action() { return this.character.actions[this.#ask("action")]; }
  /** @returns {string | null} */
  get activity() { return this.character.activities[this.#ask("activity")] ?? null; }
  get frame() { return this.#ask("frame"); }
  /** Whether the action has ended and is holding its last frame. */
  get finished() { return Number(this.#ask("frame_left")) === 0; }
  get facing() { return this.#ask("facing"); }
  get direction() { return this.#ask("direction"); }
  /** Setting it obeys no limit on turning. */
  get heading() { return this.#ask("heading"); }
  set heading(degrees) { this.#set("set_heading", degrees); }
  get wantedHeading() { return this.#ask("wanted_heading"); }
  get region() { return this.#ask("region"); }
  set region(region) { this.#set("set_region", region); }
  /** The ms until the frame ends. */
  get frameLeft() { return Number(this.#ask("frame_left")) / TICKS_PER_MS; }
  /** Counts the actions started, from 65535 round to 0. */
  get starts() { return this.#ask("starts"); }
  /** The running activity's step, or -1. */
  get step() { return this.#ask("step"); }
  /** The request in the input buffer, or null. */
  get waiting() { return this.#native.text(this.#ask("waiting")); }
  get held() { return this.#native.text(this.#ask("held")); }
  /** @returns {Point} */
  get position() {
    const native = this.#native;
    native.call.pantin_actor_position(this.#reading, this.#character, native.scratch);
    return native.point(native.scratch);
  }
  set position(point) { this.#set("set_position", ...point); }

  get grounded() { return this.#ask("grounded") !== 0; }
  /** In pixels a second. @returns {Point} */
  get velocity() { return this.#native.lend(24, (at) => (this.#ask("velocity", at), this.#native.point(at))); }
  set velocity(velocity) { this.#set("set_velocity", ...velocity); }
  /** The ms of hit stop that are left. */
  get stopLeft() { return Number(this.#ask("stop_left")) / TICKS_PER_MS; }
  /** The ms of stun that are left, after that. */
  get stunLeft() { return Number(this.#ask("stun_left")) / TICKS_PER_MS; }
  /** The colour that the frame adds to the figure, as 0xRRGGBB. */
  get flash() { return this.#native.call.pantin_actor_flash(this.#reading, this.#character); }
  /** Whether it is an effect that is over. */
  get spent() { return this.#ask("spent") !== 0; }

  /** Where an anchor of the pose is in the world, or null. @param {string} name */
  anchor(name) {
    const native = this.#native;
    return native.lend(name, (text) => native.lend(24, (at) => (this.#ask("anchor", text, at) ? native.point(at) : null)));
  }

  /** @returns {Box[]} */
  boxes() {
    const native = this.#native, count = this.#ask("boxes", 0, 0);
    return native.lend(count * STRUCTS.Box.size, (first) => native.readAll("Box", first, this.#ask("boxes", first, count)))
      .map(({ info, ...bounds }) => {
        const { name, kind, damage, keys } = /** @type {Structs["BoxInfo"]} */ (info);
        return { name: name ?? "", kind, damage, ...bounds, ...customOf(keys) };
      });
  }

  /** What to draw, back to front, in screen space. A crowd's `draw` is far quicker. @returns {Quad[]} */
  quads() {
    const native = this.#native, most = this.character.layers.length, { flash } = this, quads = [];
    const actor = this.#reading, first = native.call.malloc(most * STRUCTS.Quad.size + 1);
    const count = first && native.call.pantin_actor_draw(actor, this.#character, first, most), { view } = native;
    // A PantinQuad never changes, and is read directly for speed.
    for (let at = first; quads.length < count; at += STRUCTS.Quad.size) {
      quads.push({
        x: view.getFloat32(at, true), y: view.getFloat32(at + 4, true), ux: view.getFloat32(at + 8, true),
        uy: view.getFloat32(at + 12, true), vx: view.getFloat32(at + 16, true), vy: view.getFloat32(at + 20, true),
        sourceX: view.getUint16(at + 24, true), sourceY: view.getUint16(at + 26, true), sourceWidth: view.getUint16(at + 28, true),
        sourceHeight: view.getUint16(at + 30, true), page: view.getUint16(at + 32, true), layer: view.getUint16(at + 34, true),
        tint: view.getUint32(at + 36) >>> 8, alpha: view.getUint8(at + 39) / 255, flash,
      });
    }
    native.call.free(first);
    return quads;
  }

  /** The actor for a saved game, which every later version reads. @returns {Uint8Array} */
  save() {
    const native = this.#native, size = this.#ask("save", 0, 0);
    return native.lend(size, (at) => (this.#ask("save", at, size), native.bytes(at, size).slice()));
  }

  /** Gives what did not match, as Character.checkSave does. @param {Uint8Array} saved */
  restore(saved) {
    const native = this.#native, actor = this.#writing, mismatches = this.character.checkSave(saved);
    const size = native.call.pantin_actor_size(this.#character);
    native.lend(saved, (at) => native.check(native.call.pantin_actor_restore(actor, size, this.#character, at, saved.length, 0)));
    return mismatches;
  }

  /** Frees an actor that is alone. A crowd or a world frees its own. */
  free() { this.#owned?.free(); }
}
