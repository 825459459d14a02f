/** @import { ActorOptions } from "./host.js" */
/** @import { Structs } from "./layout.js" */
/** @import { Native, Point } from "./native.js" */
/** @typedef {keyof typeof ENUMS.Mismatch} Mismatch */
/** Shared by all its actors. Pantin.character or Pantin.fetch makes one. */
export class Character {
    /** @param {Native} native @param {number} handle @param {ImageBitmap[]} pictures */
    constructor(native: Native, handle: number, pictures: ImageBitmap[]);
    /** @readonly */ readonly name: string;
    /** @readonly */ readonly perspective: "side-view" | "top-down" | "isometric";
    /** Each facing's angle. @readonly */
    readonly facings: number[];
    /** @readonly */ readonly actions: string[];
    /** @readonly */ readonly activities: string[];
    /** @readonly */ readonly layers: {
        name: string;
        parts: string[];
    }[];
    /** @readonly */ readonly outfits: string[];
    /** The PNG files of the atlas, which lie beside the .pchar. @readonly */
    readonly pages: string[];
    /** The action that it walks with. @readonly @type {string | null} */
    readonly travel: string | null;
    /** @readonly */ readonly premultiplied: boolean;
    /**
     * What the C function pantin_character_WHAT gives, as an object with its times in ticks; null for a bad index.
     * @template {keyof typeof INFOS} W @param {W} what @param {number[]} indices @returns {Structs[typeof INFOS[W]] | null}
     */
    inspect<W extends keyof typeof INFOS>(what: W, ...indices: number[]): Structs[(typeof INFOS)[W]] | null;
    /** The name of a group, of a kind of collision or of a tag. @param {number} index */
    word(index: number): string | null;
    /** One of the names that a request could match. @param {number} index */
    input(index: number): string | null;
    /** In pixels a second. @param {number} action @param {number} facing */
    drawnSpeed(action: number, facing: number): number;
    /** @param {number} index in a part's `hides` */
    hiddenLayer(index: number): number;
    /** The layer that a pose draws in a place, 0 being the back.
     *  @param {number} action @param {number} frame @param {number} facing @param {number} place */
    layerAt(action: number, frame: number, facing: number, place: number): number;
    /** The names of its variables. */
    get variables(): string[];
    /** The picture of each page, if Pantin.fetch loaded it. @returns {readonly ImageBitmap[]} */
    get pictures(): readonly ImageBitmap[];
    /** Makes an actor at (0, 0, 0), playing the first action. @param {ActorOptions} [options] */
    actor(options?: ActorOptions): import("./actor.js").Actor;
    /** Makes many, which share the options. @param {number} count @param {ActorOptions} [options] */
    crowd(count: number, options?: ActorOptions): Crowd;
    /** The names of a part's palettes, without those that the export left out. @param {string} layer @param {string} part */
    palettes(layer: string, part: string): string[];
    /** In an export with palettes as tables, a page is its file with these colours swapped. Each is red, green, blue and alpha.
     *  @param {number} page */
    pageColours(page: number): {
        from: number[];
        to: number[];
    }[];
    /** Swaps them in the pixels of the page's file. @param {number} page @param {Uint8Array | Uint8ClampedArray} pixels */
    recolour(page: number, pixels: Uint8Array | Uint8ClampedArray): void;
    /** Where a point of the world is drawn. @param {Point} point @returns {[x: number, y: number]} */
    project(point: Point): [x: number, y: number];
    /** The point at height z that is drawn at (x, y). @param {number} x @param {number} y @param {number} [z] */
    unproject(x: number, y: number, z?: number): Point;
    /** The angle to steer to so as to move along (x, y) on the screen. @param {number} x @param {number} y */
    stickAngle(x: number, y: number): number;
    /** What a saved actor names and this character lacks; empty if everything matches. Throws for a damaged save.
     *  @param {Uint8Array} saved @returns {Mismatch[]} */
    checkSave(saved: Uint8Array): Mismatch[];
    /** Frees it, with its actors and crowds, and any world that uses it. */
    free(): void;
    #private;
}
export type Mismatch = keyof typeof ENUMS.Mismatch;
import { INFOS } from "./layout.js";
import type { Structs } from "./layout.js";
import type { ActorOptions } from "./host.js";
import { Crowd } from "./crowd.js";
import type { Point } from "./native.js";
import type { Native } from "./native.js";
import { ENUMS } from "./layout.js";
