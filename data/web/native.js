// The WebAssembly module's functions and memory, and the C structs in it as plain objects.
import { ENUMS, STRUCTS } from "./layout.js";

/** @import { Exports, Structs } from "./layout.js" */
/** @typedef {[x: number, y: number, z: number]} Point */
/** @typedef {typeof OUTCOMES[number]} Outcome */
/** The keys of your own that an event or a box has in the project, if any. @typedef {{custom?: Record<string, unknown>}} Custom */
/**
 * Solids reach along x from `left` to `right`, and along z from `bottom` to `top`.
 * @typedef {{floor?: number | null,
 *            solids?: readonly {left: number, right: number, top: number, bottom?: number, oneWay?: boolean}[]}} Level
 */

const OUTCOMES = /** @type {const} */ (["taken", "waiting", "refused", "deferred"]);
/** In the order of web_callback in glue.c. */
export const CALLBACKS = /** @type {const} */ (["hear", "clip", "think", "findPath", "worldClip"]);
const decoder = new TextDecoder("utf-8", { ignoreBOM: true }), encoder = new TextEncoder();
/** @type {Record<string, Record<string, number>>} */
const enums = ENUMS;
/** @param {string} type */
const isFlags = (type) => !Object.values(enums[type]).includes(0);
/** @param {string} type */
const sizeOf = (type) => Number(type.replace(/\D/g, "")) / 8;

/** @param {readonly string[]} names @param {string} name @param {string} kind */
export function indexOf(names, name, kind) {
  const index = names.indexOf(name);
  if (index < 0) throw new RangeError(`there is no ${kind} “${name}”`);
  return index;
}

/** The number of an enum's word. @param {string} type @param {string} word */
export function numberOf(type, word) {
  return Object.values(enums[type])[indexOf(Object.keys(enums[type]), word, type.toLowerCase())];
}

/** @template {string} W @param {Record<W, number>} members @param {number} number */
export function wordOf(members, number) {
  return /** @type {W} */ (Object.keys(members).find((word) => members[/** @type {W} */ (word)] === number));
}

/** @template {string} W @param {Record<W, number>} members @param {number} bits */
export function wordsOf(members, bits) {
  return /** @type {W[]} */ (Object.keys(members)).filter((word) => members[word] & bits);
}

/** @param {Structs["Keys"]} keys @returns {Custom} */
export function customOf({ at }) {
  const entries = at.map(({ name, kind, text }) => [name, kind === "text" ? text : JSON.parse(text ?? "")]);
  return entries.length > 0 ? { custom: Object.fromEntries(entries) } : {};
}

/** One instance of the module. A pointer is an offset into its memory. */
export class Native {
  /** What the module calls back, by the `user` or context that it passes.
   *  @type {Map<number, Partial<Record<typeof CALLBACKS[number], (...values: any[]) => unknown>>>} */
  hosts = new Map();
  /** Each character's pointer, what must be freed before it, and the events that have been read from it.
   *  @type {Map<object, {handle: number, users: Set<{free(): void}>, events: Map<number, any>}>} */
  characters = new Map();
  #view;
  #bytes;

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    /** Every function of libpantin. */
    this.call = /** @type {Exports & Record<"malloc" | "free" | "web_callback", (value: number) => number>} */ (
      /** @type {unknown} */ ({ ...exports }));
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    /** @type {() => void} */ (exports._initialize)();
    /** Room for the answer of a call that makes no callback. */
    this.scratch = this.allocate(256);
    this.#view = new DataView(this.memory.buffer);
    this.#bytes = new Uint8Array(this.memory.buffer);
  }

  get view() {
    // Growing the memory empties every view of it. Asking a view is far quicker than asking the memory.
    if (this.#bytes.length === 0) [this.#view, this.#bytes] = [new DataView(this.memory.buffer), new Uint8Array(this.memory.buffer)];
    return this.#view;
  }

  /** @param {object} character */
  record(character) {
    const record = this.characters.get(character);
    if (!record) throw new Error("this character has been freed, or belongs to another Pantin");
    return record;
  }

  /** @param {typeof CALLBACKS[number]} name */
  callback(name) { return this.call.web_callback(CALLBACKS.indexOf(name)); }
  /** @param {number} at */
  int(at) { return this.view.getInt32(at, true); }
  /** @param {number} at */
  real(at) { return this.view.getFloat64(at, true); }
  /** @param {number} at @returns {Point} */
  point(at) {
    const { view } = this;
    return [view.getFloat64(at, true), view.getFloat64(at + 8, true), view.getFloat64(at + 16, true)];
  }
  /** @param {number} at @param {readonly number[]} values */
  setReals(at, values) { values.forEach((value, i) => this.view.setFloat64(at + 8 * i, value, true)); }
  /** @param {number} at @param {number} size */
  bytes(at, size) { return new Uint8Array(this.memory.buffer, at, size); }

  /** @param {number} at @returns {string | null} */
  text(at) {
    const rest = new Uint8Array(this.memory.buffer, at);
    return at ? decoder.decode(rest.subarray(0, rest.indexOf(0))) : null;
  }

  /** @template {keyof Structs} S @param {S} struct @param {number} at @returns {Structs[S]} */
  read(struct, at) {
    /** @type {Record<string, unknown>} */
    const object = {}, { fields } = STRUCTS[struct];
    for (const name in fields) {
      const { at: offset, type, pointer, length, countedBy } = fields[name];
      const place = pointer ? this.int(at + offset) : at + offset, inner = /** @type {keyof Structs} */ (type);
      if (type === "text") object[name] = this.text(place);
      else if (countedBy) object[name] = this.readAll(inner, place, this.int(at + fields[countedBy].at));
      else if (type in STRUCTS) object[name] = place ? this.read(inner, place) : null;
      else if (type in enums) object[name] = (isFlags(type) ? wordsOf : wordOf)(enums[type], this.int(place)) ?? null;
      else if (length) object[name] = Array.from({ length }, (_, i) => this.#scalar(type, place + i * sizeOf(type)));
      else object[name] = this.#scalar(type, place);
    }
    return /** @type {Structs[S]} */ (object);
  }

  /** @template {keyof Structs} S @param {S} struct @param {number} first @param {number} length */
  readAll(struct, first, length) { return Array.from({ length }, (_, i) => this.read(struct, first + i * STRUCTS[struct].size)); }

  /** @param {string} type @param {number} at */
  #scalar(type, at) {
    const value = /** @type {any} */ (this.view)["get" + type](at, true);
    return type === "BigInt64" ? Number(value) : value;
  }

  /** Sets the fields that are given. A pointer is given as a number. @param {keyof Structs} struct @param {number} at
   *  @param {Record<string, any>} values */
  write(struct, at, values) {
    const { fields } = STRUCTS[struct], view = /** @type {any} */ (this.view);
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) continue;
      if (!Object.hasOwn(fields, name)) throw new RangeError(`there is no field “${name}”`);
      const { at: offset, type, pointer, length = 1 } = fields[name], all = [value].flat();
      if (pointer) view.setUint32(at + offset, value, true);
      else if (type in enums) view.setInt32(at + offset, all.reduce((bits, word) => bits | numberOf(type, word), 0), true);
      else all.slice(0, length).forEach((each, i) =>
        view["set" + type](at + offset + i * sizeOf(type), type.startsWith("Big") ? BigInt(each) : each, true));
    }
  }

  /** Room full of zeros, or a copy of some bytes or a text, for `call.free` to free. @param {number | Uint8Array | string} content */
  allocate(content) {
    if (typeof content === "string") content = encoder.encode(content + "\0");
    const size = typeof content === "number" ? content : content.length;
    const at = size >= 0 && size < 2 ** 31 ? this.call.malloc(Math.max(size, 1)) : 0;
    if (at <= 0) throw new RangeError("Pantin is out of memory");
    if (typeof content === "number") this.bytes(at, size).fill(0);
    else this.bytes(at, size).set(content);
    return at;
  }

  /** The same for the length of a call. @template T @param {number | Uint8Array | string} content @param {(at: number) => T} use */
  lend(content, use) {
    const at = this.allocate(content);
    try {
      return use(at);
    } finally {
      this.call.free(at);
    }
  }

  /** @template T @param {keyof Structs} struct @param {Record<string, unknown>} values @param {(at: number) => T} use */
  lendStruct(struct, values, use) { return this.lend(STRUCTS[struct].size, (at) => (this.write(struct, at, values), use(at))); }

  /** Lends a PantinError, and throws its message if the call fails.
   *  @template T @param {(error: number) => T} use @param {(result: T) => boolean} succeeded */
  explained(use, succeeded) {
    return this.lend(STRUCTS.Error.size, (error) => {
      const result = use(error);
      if (!succeeded(result)) throw new Error(this.read("Error", error).message ?? "");
      return result;
    });
  }

  /** Writes a PantinLevel with its solids after it, in new memory by default. @param {Level} level */
  level({ floor, solids = [] }, at = this.allocate(STRUCTS.Level.size + solids.length * STRUCTS.Solid.size)) {
    const first = at + STRUCTS.Level.size;
    this.write("Level", at, { solids: first, solidCount: solids.length, hasFloor: typeof floor === "number", floor: floor ?? 0 });
    solids.forEach(({ left, right, top, bottom = top, oneWay = false }, i) =>
      this.write("Solid", first + i * STRUCTS.Solid.size, { left, right, bottom, top, oneWay }));
    return at;
  }

  /** @param {number} ms */
  ticks(ms) {
    if (!Number.isFinite(ms)) throw new RangeError("a time must be finite");
    return this.call.pantin_ticks_from_ms(ms);
  }

  /** @param {number} result a PantinResult */
  check(result) {
    if (result < 0) throw new RangeError(this.text(this.call.pantin_result_text(result)) ?? "");
    return OUTCOMES[result];
  }
}
