/** @import { Character } from "./character.js" */
/** @import { Structs } from "./layout.js" */
/** @import { Level, Native, Point } from "./native.js" */
/** @typedef {Partial<Structs["Change"]>} Change */
/** @typedef {Structs["Report"]} Report */
/** @typedef {Partial<Omit<Structs["ObjectDef"], "size" | "character">> & {character?: Character}} ObjectOptions */
/** @typedef {Omit<Structs["ObjectInfo"], "size" | "character" | "actor"> & {character: Character | null}} ObjectInfo */
/**
 * The handlers may read the world, which shows the previous state.
 * @typedef {object} Handlers
 * @property {(id: bigint, change: (change: Change) => void) => void} [think] for an object that "thinks", or whose brain
 *   is in a custom state
 * @property {(query: Structs["PathQuery"]) => readonly (readonly number[])[]} [findPath] gives points on the way to the
 *   goal; none leaves it to the local sidestep
 * @property {(id: bigint, from: Point, to: Point) => string | null | void} [clip] may change `to`, and gives any
 *   collision to raise
 */
/** @typedef {Partial<Omit<Structs["WorldDef"], keyof Handlers | "size" | "runTasks" | "user" | "allocator">> & Handlers} WorldOptions */
/** Pantin.world makes one. An id is a bigint, and 0n is nobody. */
export class World {
    /** @param {Native} native @param {WorldOptions} options */
    constructor(native: Native, { think, findPath, clip, ...settings }: WorldOptions);
    /** Adds an actor, or with no character a bare shape, and gives its id. @param {ObjectOptions} options */
    add(options: ObjectOptions): bigint;
    /** Says what an "add" change, or an event's spawn, makes for a name. @param {string} name @param {ObjectOptions} options */
    define(name: string, options: ObjectOptions): void;
    /** Hot reload, after which the old character may be freed. Take the waiting reports first. @param {Character} old @param {Character} character */
    rebind(old: Character, character: Character): void;
    /** Where actors watch for neighbours. No areas means everywhere. @param {readonly Partial<Structs["Area"]>[]} areas */
    setActiveAreas(areas: readonly Partial<Structs["Area"]>[]): void;
    /** Takes a copy; give it again when it changes. @param {Level | null} level */
    setLevel(level: Level | null): void;
    /** @param {bigint} id @param {number} x @param {number} y */
    goTo(id: bigint, x: number, y: number): void;
    /** @param {bigint} id @param {readonly (readonly number[])[]} points @param {boolean} [loop] */
    follow(id: bigint, points: readonly (readonly number[])[], loop?: boolean): void;
    /** Drops the directive. @param {bigint} id */
    halt(id: bigint): void;
    /** Changes action through the branches, as soon as they allow. @param {bigint} id @param {string} action */
    askFor(id: bigint, action: string): void;
    /** Gives a brain the object to mind; 0n lets it find its own. @param {bigint} id @param {bigint} target */
    setTarget(id: bigint, target: bigint): void;
    /** Moves on by one step, and gives what did not fit. */
    step(): ("changes" | "objects" | "reports")[];
    /** Takes as many steps as are due after this time. @param {number} ms */
    update(ms: number): void;
    /** Applies a change at once, between steps. @param {Change} change */
    apply(change: Change): "waiting" | "refused" | "deferred" | "taken";
    /** @returns {Report[]} */
    takeReports(): Report[];
    /** In ms. */
    get time(): number;
    /** Every object, in the order in which changes are applied. */
    ids(): bigint[];
    /** null for a dead id. @param {bigint} id @returns {ObjectInfo | null} */
    object(id: bigint): ObjectInfo | null;
    /** An object's actor, for input, dressing and drawing. It may be kept for as long as the object is there. @param {bigint} id */
    actor(id: bigint): Actor;
    /** The objects that reach into a circle. @param {number} x @param {number} y @param {number} radius @param {number} [region] */
    find(x: number, y: number, radius: number, region?: number): bigint[];
    /** The points that an actor means to pass. @param {bigint} id */
    route(id: bigint): number[][];
    /** A snapshot for rollback, which fits this world alone. @returns {Uint8Array} */
    save(): Uint8Array;
    /** @param {Uint8Array} snapshot */
    restore(snapshot: Uint8Array): void;
    free(): void;
    #private;
}
export type Change = Partial<Structs["Change"]>;
export type Report = Structs["Report"];
export type ObjectOptions = Partial<Omit<Structs["ObjectDef"], "size" | "character">> & {
    character?: Character;
};
export type ObjectInfo = Omit<Structs["ObjectInfo"], "size" | "character" | "actor"> & {
    character: Character | null;
};
/**
 * The handlers may read the world, which shows the previous state.
 */
export type Handlers = {
    /**
     * for an object that "thinks", or whose brain
     * is in a custom state
     */
    think?: ((id: bigint, change: (change: Change) => void) => void) | undefined;
    /**
     * gives points on the way to the
     * goal; none leaves it to the local sidestep
     */
    findPath?: ((query: Structs["PathQuery"]) => readonly (readonly number[])[]) | undefined;
    /**
     * may change `to`, and gives any
     * collision to raise
     */
    clip?: ((id: bigint, from: Point, to: Point) => string | null | void) | undefined;
};
export type WorldOptions = Partial<Omit<Structs["WorldDef"], keyof Handlers | "size" | "runTasks" | "user" | "allocator">> & Handlers;
import type { Character } from "./character.js";
import type { Structs } from "./layout.js";
import type { Level } from "./native.js";
import { Actor } from "./actor.js";
import type { Native } from "./native.js";
import type { Point } from "./native.js";
