export { Actor } from "./actor.js";
export { Crowd } from "./crowd.js";
export { CanvasPainter } from "./painter.js";
export const TICKS_PER_SECOND: number;
export class Pantin {
    /** @param {BufferSource | string | URL} [wasm] pantin.wasm or its address; by default, the one beside this file */
    static load(wasm?: BufferSource | string | URL): Promise<Pantin>;
    /** @private @param {Native} native */
    private constructor();
    /** The module itself: `native.call` has every C function, for what the classes do in another way. @readonly */
    readonly native: Native;
    /** Reads a .pchar file, or throws an Error that says what is wrong with it.
     *  @param {Uint8Array | ArrayBuffer} pchar @param {ImageBitmap[]} [pictures] of its pages */
    character(pchar: Uint8Array | ArrayBuffer, pictures?: ImageBitmap[]): Character;
    /** In a browser, downloads a .pchar with the pictures beside it. @param {string | URL} address */
    fetch(address: string | URL): Promise<Character>;
    /** @param {WorldOptions} [options] */
    world(options?: WorldOptions): World;
    /** Stops a box that stands on the middle of its base at what it meets. Gives where it ends, and what it touches.
     *  @param {Level} level @param {number} width @param {number} height @param {Point} from @param {Point} to */
    clipLevel(level: Level, width: number, height: number, from: Point, to: Point): {
        to: import("./native.js").Point;
        contacts: ("ground" | "ceiling" | "wall")[];
    };
    /** major * 10000 + minor * 100 + patch */
    get version(): number;
    /** @param {number} degrees */
    sin(degrees: number): number;
    /** @param {number} degrees */
    cos(degrees: number): number;
    /** @param {number} x @param {number} y */
    angle(x: number, y: number): number;
    /** How far a curve has gone when a share of its time has passed. @param {Curve} curve @param {number} share */
    curve(curve: Curve, share: number): number;
    /** Gives a function that gives the next number from 0 up to 1. @param {number | bigint} seed */
    random(seed: number | bigint): () => number;
}
export type Box = import("./actor.js").Box;
export type Curve = import("./actor.js").Curve;
export type Hit = import("./actor.js").Hit;
export type Property = import("./actor.js").Property;
export type Quad = import("./actor.js").Quad;
export type Setting = import("./actor.js").Setting;
export type Mismatch = import("./character.js").Mismatch;
export type DrawList = import("./crowd.js").DrawList;
export type ActorEvent = import("./host.js").ActorEvent;
export type ActorOptions = import("./host.js").ActorOptions;
export type Payload = import("./host.js").Payload;
export type Custom = import("./native.js").Custom;
export type Level = import("./native.js").Level;
export type Outcome = import("./native.js").Outcome;
export type Point = import("./native.js").Point;
export type Change = import("./world.js").Change;
export type ObjectInfo = import("./world.js").ObjectInfo;
export type ObjectOptions = import("./world.js").ObjectOptions;
export type Report = import("./world.js").Report;
export type WorldOptions = import("./world.js").WorldOptions;
import { Character } from "./character.js";
import { World } from "./world.js";
import { Native } from "./native.js";
export { Character, World };
