// libpantin for JavaScript: a typed wrapper over the WebAssembly build of the C runtime.
import { Character } from "./character.js";
import { CONSTANTS, ENUMS } from "./layout.js";
import { CALLBACKS, Native, numberOf, wordsOf } from "./native.js";
import { World } from "./world.js";

export { Actor } from "./actor.js";
export { Crowd } from "./crowd.js";
export { CanvasPainter } from "./painter.js";
export { Character, World };
export const { TICKS_PER_SECOND } = CONSTANTS;

/** @typedef {import("./actor.js").Box} Box */
/** @typedef {import("./actor.js").Curve} Curve */
/** @typedef {import("./actor.js").Hit} Hit */
/** @typedef {import("./actor.js").Property} Property */
/** @typedef {import("./actor.js").Quad} Quad */
/** @typedef {import("./actor.js").Setting} Setting */
/** @typedef {import("./character.js").Mismatch} Mismatch */
/** @typedef {import("./crowd.js").DrawList} DrawList */
/** @typedef {import("./host.js").ActorEvent} ActorEvent */
/** @typedef {import("./host.js").ActorOptions} ActorOptions */
/** @typedef {import("./host.js").Payload} Payload */
/** @typedef {import("./native.js").Custom} Custom */
/** @typedef {import("./native.js").Level} Level */
/** @typedef {import("./native.js").Outcome} Outcome */
/** @typedef {import("./native.js").Point} Point */
/** @typedef {import("./world.js").Change} Change */
/** @typedef {import("./world.js").ObjectInfo} ObjectInfo */
/** @typedef {import("./world.js").ObjectOptions} ObjectOptions */
/** @typedef {import("./world.js").Report} Report */
/** @typedef {import("./world.js").WorldOptions} WorldOptions */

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
  /** The module itself: `native.call` has every C function, for what the classes do in another way. @readonly */
  native;

  /** @private @param {Native} native */
  constructor(native) { this.native = native; }

  /** @param {BufferSource | string | URL} [wasm] pantin.wasm or its address; by default, the one beside this file */
  static async load(wasm = new URL("pantin.wasm", import.meta.url)) {
    /** @type {Native} */
    let native;
    /** @type {Record<string, (user: number, ...values: unknown[]) => unknown>} */
    const host = {};
    for (const name of CALLBACKS) host[name] = (user, first, second, third) => native.hosts.get(user)?.[name]?.(first, second, third);
    host.hear = (user, actor, event) => native.hosts.get(user)?.hear?.(actor, event); // quicker, as it is called most
    // The C library's snprintf brings in file functions that the runtime never calls.
    const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => 0 });
    const bytes = typeof wasm === "string" || wasm instanceof URL ? await download(wasm) : wasm;
    const { exports } = await WebAssembly.instantiate(await WebAssembly.compile(bytes), { host, wasi_snapshot_preview1 });
    return new Pantin((native = new Native(exports)));
  }

  /** Reads a .pchar file, or throws an Error that says what is wrong with it.
   *  @param {Uint8Array | ArrayBuffer} pchar @param {ImageBitmap[]} [pictures] of its pages */
  character(pchar, pictures = []) {
    const { native } = this, bytes = new Uint8Array(pchar);
    return new Character(native, native.lend(bytes, (at) =>
      native.explained((error) => native.call.pantin_character_load(at, bytes.length, error), Boolean)), pictures);
  }

  /** In a browser, downloads a .pchar with the pictures beside it. @param {string | URL} address */
  async fetch(address) {
    const url = new URL(address, globalThis.location?.href), pictures = /** @type {ImageBitmap[]} */ ([]);
    const character = this.character(await download(url), pictures), files = [...new Set(character.pages)];
    const decoded = await Promise.all(files.map(async (file) =>
      createImageBitmap(new Blob([await download(new URL(encodeURIComponent(file), url))]), { colorSpaceConversion: "none" })));
    pictures.push(...character.pages.map((file) => decoded[files.indexOf(file)]));
    return character;
  }

  /** @param {WorldOptions} [options] */
  world(options = {}) { return new World(this.native, options); }

  /** Stops a box that stands on the middle of its base at what it meets. Gives where it ends, and what it touches.
   *  @param {Level} level @param {number} width @param {number} height @param {Point} from @param {Point} to */
  clipLevel(level, width, height, from, to) {
    const { native } = this, at = native.level(level), points = native.scratch;
    native.setReals(points, [...from.slice(0, 3), ...to.slice(0, 3)]);
    const contacts = wordsOf(ENUMS.Contact, native.call.pantin_level_clip(at, width, height, points, points + 24));
    native.call.free(at);
    return { to: native.point(points + 24), contacts };
  }

  // These give the same bits on every machine. Angles are degrees.

  /** major * 10000 + minor * 100 + patch */
  get version() { return this.native.call.pantin_version(); }
  /** @param {number} degrees */
  sin(degrees) { return this.native.call.pantin_sin(degrees); }
  /** @param {number} degrees */
  cos(degrees) { return this.native.call.pantin_cos(degrees); }
  /** @param {number} x @param {number} y */
  angle(x, y) { return this.native.call.pantin_angle(x, y); }
  /** How far a curve has gone when a share of its time has passed. @param {Curve} curve @param {number} share */
  curve(curve, share) { return this.native.call.pantin_curve(numberOf("Curve", curve), share); }

  /** Gives a function that gives the next number from 0 up to 1. @param {number | bigint} seed */
  random(seed) {
    const { native } = this;
    let state = BigInt(seed);
    return () => {
      native.view.setBigUint64(native.scratch, state, true);
      const number = native.call.pantin_random(native.scratch);
      state = native.view.getBigUint64(native.scratch, true);
      return number;
    };
  }
}
