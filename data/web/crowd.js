// Many actors of one character, with one call for them all and typed arrays for the answers.
import { makeActors } from "./actor.js";
import { STRUCTS } from "./layout.js";

/** @import { Character } from "./character.js" */
/** @import { ActorOptions } from "./host.js" */
/** @import { Level, Native } from "./native.js" */
/**
 * Three views of the same quads. Quad i has x, y, ux, uy, vx and vy from floats[10 * i]; sourceX, sourceY, sourceWidth,
 * sourceHeight, page and layer from shorts[20 * i + 12]; and red, green, blue and alpha from bytes[40 * i + 36].
 * @typedef {{count: number, floats: Float32Array, shorts: Uint16Array, bytes: Uint8Array}} DrawList
 */

/** Character.crowd makes one. Its arrays look into WebAssembly's memory: use each before the next call to Pantin. */
export class Crowd {
  #native;
  #host;
  #users;
  #room;
  #order;
  #most;

  /** @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options */
  constructor(native, character, count, options) {
    if (!Number.isInteger(count) || count < 0) throw new RangeError("a crowd needs a whole number of actors");
    this.#native = native;
    this.#most = count * character.layers.length;
    this.#host = makeActors(native, character, count, options, false);
    this.#order = native.allocate(4 * count + 64 + Math.max(this.#most * STRUCTS.Quad.size, 24 * count));
    this.#room = (this.#order + 4 * count + 63) & ~63;
    this.#users = native.record(character).users.add(this);
    /** @readonly */ this.actors = Object.freeze(this.#host.actors);
  }

  /** @param {number} ms */
  update(ms) {
    const native = this.#native, { first, size, handle, context } = this.#host;
    this.#host.finish(native.call.pantin_actors_update(first, size, this.actors.length, handle, native.ticks(ms), context));
  }

  /** @param {ArrayLike<number>} sticks x and y for each actor */
  stick(sticks) {
    if (sticks.length !== 2 * this.actors.length) throw new RangeError("each actor needs an x and a y");
    const { first, size, handle, context } = this.#host, stick = this.#native.call.pantin_actor_stick;
    let worst = 0;
    for (let i = 0; i < this.actors.length; i++) worst = Math.min(worst, stick(first + i * size, handle, sticks[2 * i], sticks[2 * i + 1], context));
    this.#host.finish(worst);
  }

  /** x, y and z for each actor. */
  positions() {
    const { size, handle } = this.#host, first = this.#host.reading(0), position = this.#native.call.pantin_actor_position;
    for (let i = 0; i < this.actors.length; i++) position(first + i * size, handle, this.#room + 24 * i);
    return new Float64Array(this.#native.memory.buffer, this.#room, 3 * this.actors.length);
  }

  /** @param {Native["call"]["pantin_actors_draw"]} write @param {ArrayLike<number>} [order] */
  #list(write, order) {
    const first = this.#host.reading(0), all = this.actors.length, count = order?.length ?? all;
    if (order) {
      const indices = new Uint32Array(this.#native.memory.buffer, this.#order, all).subarray(0, count);
      indices.set(order);
      if (indices.some((index) => index >= all)) throw new RangeError("the order names an actor that is not in the crowd");
    }
    return write(first, this.#host.size, count, order ? this.#order : 0, this.#host.handle, this.#room, this.#most);
  }

  /** @param {ArrayLike<number>} [order] the actors to draw, back to front; by default all @returns {DrawList} */
  draw(order) {
    const count = this.#list(this.#native.call.pantin_actors_draw, order), { buffer } = this.#native.memory, at = this.#room;
    return { count, floats: new Float32Array(buffer, at, 10 * count), shorts: new Uint16Array(buffer, at, 20 * count),
             bytes: new Uint8Array(buffer, at, 40 * count) };
  }

  /** The colour to add to each quad that `draw` gives, as 0xRRGGBB. This array is a copy, so ask for it before `draw`.
   *  @param {ArrayLike<number>} [order] */
  flashes(order) {
    const count = this.#list(this.#native.call.pantin_actors_flashes, order);
    return new Uint32Array(this.#native.memory.buffer, this.#room, count).slice();
  }

  /** Takes a copy; give it again when it changes. @param {Level | null} level */
  setLevel(level) { this.#host.setLevel(level); }

  free() {
    this.#host.free();
    this.#native.call.free(this.#order);
    this.#users.delete(this);
    this.#order = 0;
  }
}
