/** @param {readonly string[]} names @param {string} name @param {string} kind */
export function indexOf(names: readonly string[], name: string, kind: string): number;
/** The number of an enum's word. @param {string} type @param {string} word */
export function numberOf(type: string, word: string): number;
/** @template {string} W @param {Record<W, number>} members @param {number} number */
export function wordOf<W extends string>(members: Record<W, number>, number: number): W;
/** @template {string} W @param {Record<W, number>} members @param {number} bits */
export function wordsOf<W extends string>(members: Record<W, number>, bits: number): W[];
/** @param {Structs["Keys"]} keys @returns {Custom} */
export function customOf({ at }: Structs["Keys"]): Custom;
/** In the order of web_callback in glue.c. */
export const CALLBACKS: readonly ["hear", "clip", "think", "findPath", "worldClip"];
/** One instance of the module. A pointer is an offset into its memory. */
export class Native {
    /** @param {WebAssembly.Exports} exports */
    constructor(exports: WebAssembly.Exports);
    /** What the module calls back, by the `user` or context that it passes.
     *  @type {Map<number, Partial<Record<typeof CALLBACKS[number], (...values: any[]) => unknown>>>} */
    hosts: Map<number, Partial<Record<(typeof CALLBACKS)[number], (...values: any[]) => unknown>>>;
    /** Each character's pointer, what must be freed before it, and the events that have been read from it.
     *  @type {Map<object, {handle: number, users: Set<{free(): void}>, events: Map<number, any>}>} */
    characters: Map<object, {
        handle: number;
        users: Set<{
            free(): void;
        }>;
        events: Map<number, any>;
    }>;
    /** Every function of libpantin. */
    call: Exports & Record<"malloc" | "free" | "web_callback", (value: number) => number>;
    memory: WebAssembly.Memory;
    /** Room for the answer of a call that makes no callback. */
    scratch: number;
    get view(): DataView<ArrayBuffer>;
    /** @param {object} character */
    record(character: object): {
        handle: number;
        users: Set<{
            free(): void;
        }>;
        events: Map<number, any>;
    };
    /** @param {typeof CALLBACKS[number]} name */
    callback(name: (typeof CALLBACKS)[number]): number;
    /** @param {number} at */
    int(at: number): number;
    /** @param {number} at */
    real(at: number): number;
    /** @param {number} at @returns {Point} */
    point(at: number): Point;
    /** @param {number} at @param {readonly number[]} values */
    setReals(at: number, values: readonly number[]): void;
    /** @param {number} at @param {number} size */
    bytes(at: number, size: number): Uint8Array<ArrayBuffer>;
    /** @param {number} at @returns {string | null} */
    text(at: number): string | null;
    /** @template {keyof Structs} S @param {S} struct @param {number} at @returns {Structs[S]} */
    read<S extends keyof Structs>(struct: S, at: number): Structs[S];
    /** @template {keyof Structs} S @param {S} struct @param {number} first @param {number} length */
    readAll<S extends keyof Structs>(struct: S, first: number, length: number): Structs[S][];
    /** Sets the fields that are given. A pointer is given as a number. @param {keyof Structs} struct @param {number} at
     *  @param {Record<string, any>} values */
    write(struct: keyof Structs, at: number, values: Record<string, any>): void;
    /** Room full of zeros, or a copy of some bytes or a text, for `call.free` to free. @param {number | Uint8Array | string} content */
    allocate(content: number | Uint8Array | string): number;
    /** The same for the length of a call. @template T @param {number | Uint8Array | string} content @param {(at: number) => T} use */
    lend<T>(content: number | Uint8Array | string, use: (at: number) => T): T;
    /** @template T @param {keyof Structs} struct @param {Record<string, unknown>} values @param {(at: number) => T} use */
    lendStruct<T>(struct: keyof Structs, values: Record<string, unknown>, use: (at: number) => T): T;
    /** Lends a PantinError, and throws its message if the call fails.
     *  @template T @param {(error: number) => T} use @param {(result: T) => boolean} succeeded */
    explained<T>(use: (error: number) => T, succeeded: (result: T) => boolean): T;
    /** Writes a PantinLevel with its solids after it, in new memory by default. @param {Level} level */
    level({ floor, solids }: Level, at?: number): number;
    /** @param {number} ms */
    ticks(ms: number): bigint;
    /** @param {number} result a PantinResult */
    check(result: number): "waiting" | "refused" | "deferred" | "taken";
    #private;
}
export type Point = [x: number, y: number, z: number];
export type Outcome = (typeof OUTCOMES)[number];
/**
 * The keys of your own that an event or a box has in the project, if any.
 */
export type Custom = {
    custom?: Record<string, unknown>;
};
/**
 * Solids reach along x from `left` to `right`, and along z from `bottom` to `top`.
 */
export type Level = {
    floor?: number | null;
    solids?: readonly {
        left: number;
        right: number;
        top: number;
        bottom?: number;
        oneWay?: boolean;
    }[];
};
import type { Structs } from "./layout.js";
import type { Exports } from "./layout.js";
/** @import { Exports, Structs } from "./layout.js" */
/** @typedef {[x: number, y: number, z: number]} Point */
/** @typedef {typeof OUTCOMES[number]} Outcome */
/** The keys of your own that an event or a box has in the project, if any. @typedef {{custom?: Record<string, unknown>}} Custom */
/**
 * Solids reach along x from `left` to `right`, and along z from `bottom` to `top`.
 * @typedef {{floor?: number | null,
 *            solids?: readonly {left: number, right: number, top: number, bottom?: number, oneWay?: boolean}[]}} Level
 */
declare const OUTCOMES: readonly ["taken", "waiting", "refused", "deferred"];
export {};
