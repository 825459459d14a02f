// libpantin for JavaScript: a thin wrapper over the WebAssembly build of the C runtime.
// The byte offsets here are those of the structs in pantin/*.h on wasm32. Released fields never move.

export const TICKS_PER_SECOND = 90000;

const SETTINGS = /** @type {const} */ (["varySpeed", "speed", "minSpeed", "maxSpeed", "movesOrtho"]);
const PROPERTIES = /** @type {const} */ (["alpha", "scale", "rotation", "red", "green", "blue", "x", "y"]);
const CURVES = /** @type {const} */ (["slide", "accelerate", "decelerate", "sine"]);
const PERSPECTIVES = /** @type {const} */ (["side-view", "top-down", "isometric"]);
const OUTCOMES = /** @type {const} */ (["taken", "waiting", "refused", "deferred"]);
const BOX_KINDS = /** @type {const} */ (["hurt", "hit", "other", "guard"]);
const MOVE_KINDS = /** @type {const} */ (["own", "game", "probe"]);
const EVENT_KINDS = /** @type {const} */ ([
  "named", "action-started", "action-finished", "action-interrupted", "activity-done", "activity-cancelled",
  "tween-done", "request-taken", "request-expired", "contact",
]);
const MISMATCHES = /** @type {const} */ (["name", "action", "activity", "input", "outfit", "layer", "part", "variable"]);
const QUAD_BYTES = 40, BOX_BYTES = 48, KEY_BYTES = 24, KEY_TEXT = 0, ERROR_BYTES = 256, UNSET = -1;
const HIT_BYTES = 64, LEVEL_BYTES = 24, SOLID_BYTES = 40, CONTEXT_LEVEL = 40;

/** @typedef {[x: number, y: number, z: number]} Point */
/** @typedef {typeof OUTCOMES[number]} Outcome */
/** @typedef {typeof SETTINGS[number]} Setting */
/** @typedef {typeof PROPERTIES[number]} Property */
/** @typedef {typeof CURVES[number]} Curve */
/** @typedef {typeof MISMATCHES[number]} Mismatch */
/** The keys of your own that an event or a box has in the project, if any. @typedef {{custom?: Record<string, unknown>}} Custom */
/** @typedef {{sound: string | null, text: string | null, spawn: string | null, number: number} & Custom} Payload */
/**
 * `time` is in ms by the actor's clock. Only a named event has a payload, and only one whose `spawn` names an action has
 * an `effect`, for Actor.spawn.
 * @typedef {{kind: typeof EVENT_KINDS[number], name: string, time: number, position: Point, anchor: Point,
 *            payload: Payload | null, effect?: string}} ActorEvent
 */
/**
 * The source rectangle's top left corner is drawn at (x, y), its top right at (x + ux, y + uy) and its bottom left at
 * (x + vx, y + vy). `tint` multiplies the pixels, and then `flash` is added to them; both are 0xRRGGBB.
 * @typedef {{page: number, layer: number, sourceX: number, sourceY: number, sourceWidth: number, sourceHeight: number,
 *            x: number, y: number, ux: number, uy: number, vx: number, vy: number, tint: number, alpha: number,
 *            flash: number}} Quad
 */
/**
 * @typedef {{name: string, kind: typeof BOX_KINDS[number], damage: number, left: number, right: number, y: number,
 *            bottom: number, top: number} & Custom} Box
 */
/**
 * Solids reach along x from `left` to `right`, and along z from `bottom` to `top`.
 * @typedef {{floor?: number | null,
 *            solids?: readonly {left: number, right: number, top: number, bottom?: number, oneWay?: boolean}[]}} Level
 */
/**
 * `name` is the hit box's, and `position` is where a spark goes.
 * @typedef {{name: string, damage: number, blocked: boolean, position: Point} & Custom} Hit
 */
/**
 * @typedef {object} ActorOptions
 * @property {Level} [level] what it stands on and runs into
 * @property {(event: ActorEvent, actor: Actor) => void} [onEvent] hears each event, once the call that raised it is
 *   over; those of the first frame come with the first update or order
 * @property {number} [floor] a height at which any descent stops, and raises the collision "ground"
 * @property {(from: Point, to: Point, actor: Actor, kind: typeof MOVE_KINDS[number]) => void} [clip] sees each move
 *   before it is made; it may change `to` and call `collide`
 */

/** The module's functions and memory. */
class Native {
  /** @type {Record<string, (...values: (number | bigint)[]) => number>} */
  call = {};
  memory = new WebAssembly.Memory({ initial: 0 });
  /** @type {Map<number, {hear(event: number): void, clip(from: number, to: number): void}>} by context */
  hosts = new Map();
  #view = new DataView(new ArrayBuffer(0));

  get view() {
    if (this.#view.buffer !== this.memory.buffer) this.#view = new DataView(this.memory.buffer);
    return this.#view;
  }

  /** @param {number} at */
  int(at) { return this.view.getInt32(at, true); }
  /** @param {number} at */
  real(at) { return this.view.getFloat64(at, true); }
  /** @param {number} at @returns {Point} */
  point(at) { return [this.real(at), this.real(at + 8), this.real(at + 16)]; }
  /** @param {number} at @param {readonly number[]} point */
  setPoint(at, point) { point.forEach((value, axis) => this.view.setFloat64(at + 8 * axis, value, true)); }
  /** @param {number} at @param {number} size */
  bytes(at, size) { return new Uint8Array(this.memory.buffer, at, size); }

  /** @param {number} at */
  text(at) {
    const rest = new Uint8Array(this.memory.buffer, at);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** The text that the pointer stored at `at` leads to. @param {number} at */
  textField(at) { return this.int(at) ? this.text(this.int(at)) : null; }

  /** Reads a PantinKeys. @param {number} at @returns {Custom} */
  keys(at) {
    const entries = Array.from({ length: this.int(at + 4) }, (_, i) => {
      const key = this.int(at) + i * KEY_BYTES, text = this.text(this.int(key + 4));
      return [this.textField(key), this.int(key + 16) === KEY_TEXT ? text : JSON.parse(text)];
    });
    return entries.length > 0 ? { custom: Object.fromEntries(entries) } : {};
  }

  /** @param {number} size */
  allocate(size) {
    const at = this.call.malloc(Math.max(size, 1));
    if (!at) throw new RangeError("Pantin is out of memory");
    return at;
  }

  /** Lends room, or a copy of some bytes or a text. @template T
   *  @param {number | Uint8Array | string} content @param {(at: number) => T} use */
  lend(content, use) {
    if (typeof content === "string") content = new TextEncoder().encode(content + "\0");
    const at = this.allocate(typeof content === "number" ? content : content.length);
    try {
      if (typeof content !== "number") this.bytes(at, content.length).set(content);
      return use(at);
    } finally {
      this.call.free(at);
    }
  }

  /** @param {number} result a PantinResult */
  check(result) {
    if (result < 0) throw new RangeError(this.text(this.call.pantin_result_text(result)));
    return OUTCOMES[result];
  }
}

/** @param {readonly string[]} names @param {string} name @param {string} kind */
function indexOf(names, name, kind) {
  const index = names.indexOf(name);
  if (index < 0) throw new RangeError(`there is no ${kind} “${name}”`);
  return index;
}

/** @param {string | URL} address */
async function download(address) {
  const url = new URL(address, globalThis.location?.href);
  if (url.protocol === "file:" && !globalThis.document) {
    const files = "node:fs/promises"; // in a variable, so that bundlers for the browser leave it alone
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

export class Pantin {
  #native;

  /** @private @param {Native} native */
  constructor(native) { this.#native = native; }

  /** @param {BufferSource | string | URL} [wasm] pantin.wasm or its address; by default, the one beside this file */
  static async load(wasm = new URL("pantin.wasm", import.meta.url)) {
    const native = new Native();
    const host = {
      /** @param {number} context @param {number} _actor @param {number} event */
      hear: (context, _actor, event) => native.hosts.get(context)?.hear(event),
      /** @param {number} context @param {number} _actor @param {number} from @param {number} to */
      clip: (context, _actor, from, to) => native.hosts.get(context)?.clip(from, to),
    };
    // The C library's snprintf brings in file functions that the runtime never calls.
    const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => 0 });
    const bytes = typeof wasm === "string" || wasm instanceof URL ? await download(wasm) : wasm;
    const { exports } = await WebAssembly.instantiate(await WebAssembly.compile(bytes), { host, wasi_snapshot_preview1 });
    native.call = /** @type {Native["call"]} */ (exports);
    native.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    native.call._initialize();
    return new Pantin(native);
  }

  /** Reads a .pchar file, or throws an Error that says what is wrong with it. @param {Uint8Array | ArrayBuffer} pchar */
  character(pchar) {
    const native = this.#native, bytes = new Uint8Array(pchar);
    return native.lend(ERROR_BYTES, (error) => {
      const handle = native.lend(bytes, (at) => native.call.pantin_character_load(at, bytes.length, error));
      if (!handle) throw new Error(native.text(error + 4));
      return new Character(native, handle);
    });
  }
}

/** Shared by all its actors. Pantin.character makes one. */
export class Character {
  #native;
  #handle;
  /** @type {Set<Actor>} */
  #actors = new Set();

  /** @param {Native} native @param {number} handle */
  constructor(native, handle) {
    this.#native = native;
    this.#handle = handle;
    const call = native.call, info = call.pantin_character_info(handle);
    /** @param {number} count @param {(index: number) => number} find */
    const list = (count, find) => Array.from({ length: count }, (_, index) => find(index));
    /** @param {number} at */
    const name = (at) => native.text(native.int(at));

    /** @readonly */ this.name = name(info);
    /** @readonly */ this.perspective = PERSPECTIVES[native.int(info + 4)];
    /** Each facing's angle. @readonly */
    this.facings = list(native.int(info + 8), (i) => native.real(call.pantin_character_facing(handle, i)));
    /** @readonly */ this.actions = list(native.int(info + 12), (i) => call.pantin_character_action(handle, i)).map(name);
    /** @readonly */
    this.activities = list(native.int(info + 16), (i) => call.pantin_character_activity(handle, i)).map(name);
    /** @readonly */
    this.layers = list(native.int(info + 20), (i) => call.pantin_character_layer(handle, i)).map((at, layer) => ({
      name: name(at),
      parts: list(native.int(at + 4), (i) => call.pantin_character_part(handle, layer, i)).map(name),
    }));
    /** @readonly */ this.outfits = list(native.int(info + 24), (i) => call.pantin_character_outfit(handle, i)).map(name);
    /** The PNG files of the atlas, which lie beside the .pchar. @readonly */
    this.pages = list(native.int(info + 28), (i) => call.pantin_character_page(handle, i)).map(name);
    /** The action that it walks with. @readonly @type {string | null} */
    this.travel = this.actions[native.int(info + 36)] ?? null;
    /** @readonly */ this.premultiplied = native.int(info + 48) !== 0;
  }

  /** The names of its variables. */
  get variables() {
    const native = this.#native, names = [];
    for (let at; this.#handle && (at = native.call.pantin_character_variable(this.#handle, names.length));)
      names.push(native.text(native.int(at)));
    return names;
  }

  /** Makes an actor at (0, 0, 0), playing the first action. @param {ActorOptions} [options] */
  actor(options = {}) {
    if (!this.#handle) throw new Error("this character has been freed");
    return new Actor(this.#native, this, this.#handle, this.#actors, options);
  }

  /** The names of a part's palettes, without those that the export left out. @param {string} layer @param {string} part */
  palettes(layer, part) {
    const native = this.#native, index = indexOf(this.layers.map(({ name }) => name), layer, "layer");
    const number = indexOf(this.layers[index].parts, part, "part"), names = [];
    for (let i = 0, at; (at = native.call.pantin_character_palette(this.#handle, index, number, i)); i++)
      if (native.int(at + 4) >= 0) names.push(native.text(native.int(at)));
    return names;
  }

  /**
   * In an export with palettes as tables, a page is its file with these colours swapped. Each is red, green, blue and alpha.
   * @param {number} page @returns {{from: number[], to: number[]}[]}
   */
  pageColours(page) {
    const native = this.#native, at = native.call.pantin_character_page(this.#handle, page);
    return Array.from({ length: at ? native.int(at + 16) : 0 }, (_, i) => {
      const swap = [...native.bytes(native.int(at + 12) + 8 * i, 8)];
      return { from: swap.slice(0, 4), to: swap.slice(4) };
    });
  }

  /** Where a point of the world is drawn. @param {Point} point @returns {[x: number, y: number]} */
  project(point) {
    const native = this.#native;
    return native.lend(40, (at) => {
      native.setPoint(at, point);
      native.call.pantin_project(PERSPECTIVES.indexOf(this.perspective), at, at + 24);
      return [native.real(at + 24), native.real(at + 32)];
    });
  }

  /** The angle to steer to so as to move along (x, y) on the screen. @param {number} x @param {number} y */
  stickAngle(x, y) { return this.#native.call.pantin_stick_angle(PERSPECTIVES.indexOf(this.perspective), x, y); }

  /** What a saved actor names and this character lacks; empty if everything matches. Throws for a damaged save.
   *  @param {Uint8Array} saved @returns {Mismatch[]} */
  checkSave(saved) {
    const native = this.#native;
    return native.lend(ERROR_BYTES, (error) => native.lend(saved, (at) => {
      const bits = native.call.pantin_check_save(this.#handle, at, saved.length, error);
      if (bits < 0) throw new Error(native.text(error + 4));
      return MISMATCHES.filter((_, bit) => bits & (1 << bit));
    }));
  }

  /** Frees it, and all its actors. */
  free() {
    this.#actors.forEach((actor) => actor.free());
    this.#native.call.pantin_character_free(this.#handle);
    this.#handle = 0;
  }
}

/** One playing copy of a character. A call with a bad argument throws a RangeError and changes nothing. */
export class Actor {
  static #count = 0;
  /** Tells it from other victims of a swing. */
  #number = Actor.#count++ & 0xffff;
  #native;
  #character;
  #siblings;
  #options;
  #size;
  #at;
  #context;
  #clipping = false;
  /** What the callbacks leave for after the call: nothing may be thrown through the runtime. @type {(() => void)[]} */
  #after = [];
  #done = 0;

  /** @param {Native} native @param {Character} character @param {number} handle @param {Set<Actor>} siblings
   *  @param {ActorOptions} options */
  constructor(native, character, handle, siblings, options) {
    /** @readonly */ this.character = character;
    this.#native = native;
    this.#character = handle;
    this.#siblings = siblings.add(this);
    this.#options = options;
    this.#size = native.call.pantin_actor_size(handle);
    this.#at = native.allocate(this.#size);
    this.#context = native.call.web_context_new(options.clip || options.floor !== undefined ? 1 : 0);
    native.hosts.set(this.#context, { hear: (event) => this.#hear(event), clip: (from, to) => this.#clip(from, to) });
    this.setLevel(options.level ?? null);
    native.check(native.call.pantin_actor_init(this.#at, this.#size, handle, this.#context));
  }

  /** @param {number} at */
  #hear(at) {
    const native = this.#native, info = native.int(at + 84), kind = EVENT_KINDS[native.int(at + 56)];
    const { onEvent } = this.#options;
    if (!onEvent || !kind) return;
    const payload = info ? { sound: native.textField(info + 8), text: native.textField(info + 12),
                             spawn: native.textField(info + 16), number: native.real(info + 24),
                             ...native.keys(info + 32) } : null;
    const effect = this.character.actions[native.call.pantin_event_effect(this.#character, at)];
    const event = { kind, name: native.textField(at + 80) ?? "", time: Number(native.view.getBigInt64(at, true)) / 90,
                    position: native.point(at + 8), anchor: native.point(at + 32), payload, ...(effect ? { effect } : {}) };
    this.#after.push(() => onEvent(event, this));
  }

  /** @param {number} from @param {number} to */
  #clip(from, to) {
    const target = this.#native.point(to);
    this.#clipping = true;
    try {
      this.#options.clip?.(this.#native.point(from), target, this, MOVE_KINDS[this.#native.call.pantin_move_kind(this.#context)]);
      this.#native.setPoint(to, target.slice(0, 3));
      if (this.#native.call.pantin_clip_floor(this.#options.floor ?? NaN, from, to)) this.collide("ground");
    } catch (error) {
      this.#after.push(() => { throw error; });
    }
    this.#clipping = false;
  }

  /** @param {number} result */
  #finish(result) {
    if (!this.#clipping) {
      while (this.#done < this.#after.length) this.#after[this.#done++]();
      this.#after.length = this.#done = 0;
    }
    return this.#native.check(result);
  }

  /** @param {string} name @param {(number | bigint)[]} values */
  #ask(name, ...values) {
    if (!this.#at) throw new Error("this actor has been freed");
    return this.#native.call["pantin_actor_" + name](this.#at, this.#character, ...values);
  }

  /** @param {string} name @param {(number | bigint)[]} values */
  #set(name, ...values) { return this.#native.check(this.#ask(name, ...values)); }
  /** @param {string} name @param {(number | bigint)[]} values */
  #order(name, ...values) { return this.#finish(this.#ask(name, ...values, this.#context)); }
  /** @param {string} name @param {string} text */
  #send(name, text) { return this.#native.lend(text, (at) => this.#order(name, at)); }
  /** @param {number} ms */
  #ticks(ms) {
    if (!Number.isFinite(ms)) throw new RangeError("a time must be finite");
    return this.#native.call.pantin_ticks_from_ms(ms);
  }
  /** @param {string} layer */
  #layer(layer) { return indexOf(this.character.layers.map(({ name }) => name), layer, "layer"); }

  /** Advances by a time in ms, rounded to ticks: at most a week. @param {number} ms */
  update(ms) { this.#order("update", this.#ticks(ms)); }
  /** @param {number} ticks a whole number */
  updateTicks(ticks) {
    if (Math.abs(Number(ticks)) > Number.MAX_SAFE_INTEGER) throw new RangeError("an update is at most a week");
    this.#order("update", BigInt(ticks));
  }
  /** Walks along a direction on the screen; (0, 0) stops. @param {number} x @param {number} y */
  stick(x, y) { this.#order("stick", x, y); }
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
      if (point) this.#native.setPoint(at, [point[0], point[1] ?? 0]);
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

  /** Takes a copy; give it again when it changes. @param {Level | null} level */
  setLevel(level) {
    this.#ask("time");
    if (this.#clipping) throw new Error("the level cannot change while a move is being clipped");
    const native = this.#native, solids = level?.solids ?? [];
    const at = level ? native.allocate(LEVEL_BYTES + solids.length * SOLID_BYTES) : 0, view = native.view;
    native.call.free(native.int(this.#context + CONTEXT_LEVEL));
    view.setInt32(this.#context + CONTEXT_LEVEL, at, true);
    this.#options = { ...this.#options, level: level ?? undefined };
    if (!level) return;
    [at + LEVEL_BYTES, solids.length, Number(typeof level.floor === "number")]
      .forEach((value, field) => view.setInt32(at + 4 * field, value, true));
    view.setFloat64(at + 16, level.floor ?? 0, true);
    solids.forEach(({ left, right, top, bottom = top, oneWay = false }, i) => {
      native.setPoint(at + LEVEL_BYTES + i * SOLID_BYTES, [left, right, bottom, top]);
      view.setInt32(at + LEVEL_BYTES + i * SOLID_BYTES + 32, Number(oneWay), true);
    });
  }

  /** For a game with physics of its own: where its body stopped, and what that touches.
   *  @param {Point} position @param {{ground?: boolean, ceiling?: boolean, wall?: boolean}} contacts */
  reportContacts(position, { ground, ceiling, wall }) {
    this.#order("report_contacts", ...position, (ground ? 1 : 0) | (ceiling ? 2 : 0) | (wall ? 4 : 0));
  }

  /** Tests its hit boxes against another actor, and deals the hit, once a swing. @param {Actor} victim
   *  @returns {Hit | null} */
  strike(victim) {
    const native = this.#native;
    victim.#ask("time");
    const hit = native.lend(HIT_BYTES, (at) => {
      if (!this.#ask("strike", victim.#at, victim.#character, victim.#number, at, this.#context, victim.#context)) return null;
      return { name: native.textField(native.int(at)) ?? "", damage: native.real(at + 8), blocked: native.int(at + 60) !== 0,
               position: native.point(at + 32), ...native.keys(native.int(at) + 48) };
    });
    victim.#finish(0);
    this.#finish(0);
    return hit;
  }

  /** Makes a projectile or an effect, dressed and turned as this actor is. Free it once it is `spent`.
   *  @param {string} action an event's `effect` @param {Point} position mostly the event's `anchor`
   *  @param {ActorOptions} [options] by default, this actor's */
  spawn(action, position, options = this.#options) {
    const native = this.#native, index = indexOf(this.character.actions, action, "action");
    const effect = this.character.actor(options);
    effect.#after.length = 0;
    const result = native.lend(24, (at) => {
      native.setPoint(at, position);
      return native.call.pantin_actor_spawn(effect.#at, effect.#size, this.#character, this.#at, index, at, effect.#context);
    });
    if (result < 0) effect.free();
    native.check(result);
    return effect;
  }

  /** @param {string} name */
  variable(name) { return this.#ask("variable", indexOf(this.character.variables, name, "variable")); }
  /** @param {string} name @param {number} value */
  setVariable(name, value) { this.#set("set_variable", indexOf(this.character.variables, name, "variable"), value); }
  /** What the condition that refuses a request is about, such as a variable or "grounded"; or null. @param {string} input */
  unmet(input) {
    const condition = this.#native.lend(input, (at) => this.#ask("unmet", at));
    return condition ? this.#native.textField(condition) : null;
  }

  /** The ms until a frame of this pass would take a request, or null. @param {string} input */
  opensIn(input) {
    const ticks = Number(this.#native.lend(input, (at) => this.#ask("opens_in", at)));
    return ticks < 0 ? null : ticks / 90;
  }

  /** @param {Setting} setting @param {number | boolean | null} value */
  set(setting, value) { this.#set("set", indexOf(SETTINGS, setting, "setting"), Number(value ?? UNSET)); }
  /** @param {Property} property */
  property(property) { return this.#ask("property", indexOf(PROPERTIES, property, "property")); }
  /** @param {Property} property @param {number} value */
  setProperty(property, value) { this.#set("set_property", indexOf(PROPERTIES, property, "property"), value); }
  /** @param {Property} property @param {number} to @param {number} ms @param {Curve} [curve] */
  tween(property, to, ms, curve = "slide") {
    this.#set("tween", indexOf(PROPERTIES, property, "property"), to, this.#ticks(ms), indexOf(CURVES, curve, "curve"));
  }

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
    const index = this.#layer(layer), native = this.#native;
    const at = native.call.pantin_character_palette(this.#character, index, this.#ask("part", index), this.#ask("palette", index));
    return at ? native.textField(at) : null;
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
  get time() { return Number(this.#ask("time")) / 90; }
  get action() { return this.character.actions[this.#ask("action")]; }
  /** @returns {string | null} */
  get activity() { return this.character.activities[this.#ask("activity")] ?? null; }
  get frame() { return this.#ask("frame"); }
  /** Whether the action has ended and is holding its last frame. */
  get finished() { return Number(this.#ask("frame_left")) === 0; }
  get facing() { return this.#ask("facing"); }
  get direction() { return this.#ask("direction"); }
  /** @returns {Point} */
  get position() { return this.#native.lend(24, (at) => (this.#ask("position", at), this.#native.point(at))); }
  set position(point) { this.#set("set_position", ...point); }

  get grounded() { return this.#ask("grounded") !== 0; }
  /** In pixels a second. @returns {Point} */
  get velocity() { return this.#native.lend(24, (at) => (this.#ask("velocity", at), this.#native.point(at))); }
  set velocity(velocity) { this.#set("set_velocity", ...velocity); }
  /** The ms of hit stop that are left. */
  get stopLeft() { return Number(this.#ask("stop_left")) / 90; }
  /** The ms of stun that are left, after that. */
  get stunLeft() { return Number(this.#ask("stun_left")) / 90; }
  /** The colour that the frame adds to the figure, as 0xRRGGBB. */
  get flash() { return this.#ask("flash"); }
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
    return native.lend(count * BOX_BYTES, (first) => Array.from({ length: this.#ask("boxes", first, count) }, (_, i) => {
      const at = first + i * BOX_BYTES, info = native.int(at + 40);
      const [left, right, y, bottom, top] = [0, 8, 16, 24, 32].map((field) => native.real(at + field));
      return { name: native.textField(info) ?? "", kind: BOX_KINDS[native.int(info + 4)], damage: native.real(info + 40),
               left, right, y, bottom, top, ...native.keys(info + 48) };
    }));
  }

  /** What to draw, back to front, in screen space. @returns {Quad[]} */
  quads() {
    const native = this.#native, most = this.character.layers.length, flash = this.flash;
    return native.lend(most * QUAD_BYTES, (first) => Array.from({ length: this.#ask("draw", first, most) }, (_, i) => {
      const at = first + i * QUAD_BYTES, view = native.view, colour = view.getUint32(at + 36);
      const [x, y, ux, uy, vx, vy] = [0, 4, 8, 12, 16, 20].map((field) => view.getFloat32(at + field, true));
      const [sourceX, sourceY, sourceWidth, sourceHeight, page, layer] =
        [24, 26, 28, 30, 32, 34].map((field) => view.getUint16(at + field, true));
      return { page, layer, sourceX, sourceY, sourceWidth, sourceHeight, x, y, ux, uy, vx, vy,
               tint: colour >>> 8, alpha: (colour & 255) / 255, flash };
    }));
  }

  /** The actor for a saved game, which every later version reads. @returns {Uint8Array} */
  save() {
    const native = this.#native, size = this.#ask("save", 0, 0);
    return native.lend(size, (at) => (this.#ask("save", at, size), native.bytes(at, size).slice()));
  }

  /** Gives what did not match, as Character.checkSave does. @param {Uint8Array} saved */
  restore(saved) {
    if (!this.#at) throw new Error("this actor has been freed");
    const native = this.#native, mismatches = this.character.checkSave(saved);
    native.lend(saved, (at) =>
      native.check(native.call.pantin_actor_restore(this.#at, this.#size, this.#character, at, saved.length, 0)));
    return mismatches;
  }

  free() {
    if (this.#clipping) throw new Error("an actor cannot be freed while its move is being clipped");
    this.#native.hosts.delete(this.#context);
    if (this.#context) this.#native.call.free(this.#native.int(this.#context + CONTEXT_LEVEL));
    this.#native.call.free(this.#context);
    this.#native.call.free(this.#at);
    this.#siblings.delete(this);
    this.#at = this.#context = 0;
  }
}

/** Draws quads on a 2D canvas, from pages that are not premultiplied. */
export class CanvasPainter {
  static #MOST_TINTED = 4096;
  #pages;
  #character;
  /** @type {Map<number, Map<number, number[]>>} by page */
  #swaps = new Map();
  /** A canvas cannot tint or recolour as it draws, so such copies are kept. @type {Map<string, OffscreenCanvas>} */
  #tinted = new Map();

  /**
   * @param {readonly CanvasImageSource[]} pages the pictures that Character.pages names
   * @param {Character} [character] for an export with palettes as tables
   */
  constructor(pages, character) {
    this.#pages = pages;
    this.#character = character;
  }

  /** A canvas keeps colours multiplied by their alpha, so only that much of one can be read back. @param {ArrayLike<number>} colour */
  static #key(colour) {
    return [0, 1, 2].reduce((key, i) => key * 256 + Math.round((colour[i] * colour[3]) / 255), colour[3]);
  }

  /** @param {number} page */
  #swapsOf(page) {
    const swaps = this.#swaps.get(page) ?? new Map(this.#character?.pageColours(page).map(({ from, to }) => [CanvasPainter.#key(from), to]));
    this.#swaps.set(page, swaps);
    return swaps;
  }

  /** @param {Quad} quad */
  #tint({ page, sourceX, sourceY, sourceWidth, sourceHeight, tint, flash = 0 }) {
    const key = [page, sourceX, sourceY, tint, flash].join();
    const known = this.#tinted.get(key);
    if (known) return known;
    const copy = new OffscreenCanvas(sourceWidth, sourceHeight);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (copy.getContext("2d"));
    context.drawImage(this.#pages[page], -sourceX, -sourceY);
    const pixels = context.getImageData(0, 0, sourceWidth, sourceHeight);
    const swaps = this.#swapsOf(page);
    for (let at = 0; swaps.size > 0 && at < pixels.data.length; at += 4)
      pixels.data.set(swaps.get(CanvasPainter.#key(pixels.data.subarray(at, at + 4))) ?? [], at);
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    const added = [flash >> 16, (flash >> 8) & 255, flash & 255, 0];
    pixels.data.forEach((value, index) => (pixels.data[index] = (value * factors[index % 4]) / 255 + added[index % 4]));
    context.putImageData(pixels, 0, 0);
    if (this.#tinted.size >= CanvasPainter.#MOST_TINTED) this.#tinted.clear();
    this.#tinted.set(key, copy);
    return copy;
  }

  /** Draws within the context's present transform. @param {CanvasRenderingContext2D} context @param {Quad[]} quads */
  draw(context, quads) {
    for (const quad of quads) {
      const width = quad.sourceWidth, height = quad.sourceHeight;
      context.save();
      context.transform(quad.ux / width, quad.uy / width, quad.vx / height, quad.vy / height, quad.x, quad.y);
      context.globalAlpha *= quad.alpha;
      if (quad.tint === 0xffffff && !quad.flash && this.#swapsOf(quad.page).size === 0)
        context.drawImage(this.#pages[quad.page], quad.sourceX, quad.sourceY, width, height, 0, 0, width, height);
      else
        context.drawImage(this.#tint(quad), 0, 0);
      context.restore();
    }
  }
}
