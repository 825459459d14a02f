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
    /** @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options */
    constructor(native: Native, character: Character, count: number, options: ActorOptions);
    /** @readonly */ readonly actors: readonly import("./actor.js").Actor[];
    /** @param {number} ms */
    update(ms: number): void;
    /** @param {ArrayLike<number>} sticks x and y for each actor */
    stick(sticks: ArrayLike<number>): void;
    /** x, y and z for each actor. */
    positions(): Float64Array<ArrayBuffer>;
    /** @param {ArrayLike<number>} [order] the actors to draw, back to front; by default all @returns {DrawList} */
    draw(order?: ArrayLike<number>): DrawList;
    /** The colour to add to each quad that `draw` gives, as 0xRRGGBB. This array is a copy, so ask for it before `draw`.
     *  @param {ArrayLike<number>} [order] */
    flashes(order?: ArrayLike<number>): Uint32Array<ArrayBuffer>;
    /** Takes a copy; give it again when it changes. @param {Level | null} level */
    setLevel(level: Level | null): void;
    free(): void;
    #private;
}
/**
 * Three views of the same quads. Quad i has x, y, ux, uy, vx and vy from floats[10 * i]; sourceX, sourceY, sourceWidth,
 * sourceHeight, page and layer from shorts[20 * i + 12]; and red, green, blue and alpha from bytes[40 * i + 36].
 */
export type DrawList = {
    count: number;
    floats: Float32Array;
    shorts: Uint16Array;
    bytes: Uint8Array;
};
import type { Level } from "./native.js";
import type { Native } from "./native.js";
import type { Character } from "./character.js";
import type { ActorOptions } from "./host.js";
