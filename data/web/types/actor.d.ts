/** Makes actors at (0, 0, 0), playing the first action.
 *  @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options @param {boolean} alone */
export function makeActors(native: Native, character: Character, count: number, options: ActorOptions, alone: boolean): Host;
/** A call with a bad argument throws a RangeError and changes nothing. */
export class Actor {
    static "__#private@#count": number;
    /** Character.actor, a crowd or a world makes one. @param {Native} native @param {Place} place @param {number} index @param {Host} [owned] */
    constructor(native: Native, place: Place, index: number, owned?: Host);
    get character(): Character;
    /** Advances by a time in ms, rounded to ticks: at most a week. @param {number} ms */
    update(ms: number): void;
    /** @param {number} ticks a whole number */
    updateTicks(ticks: number): void;
    /** Walks along a direction on the screen; (0, 0) stops. @param {number} x @param {number} y */
    stick(x: number, y: number): void;
    /** @param {number} degrees */
    steer(degrees: number): void;
    /** Offers input to the current frame. @param {string} input @returns {Outcome} */
    request(input: string): Outcome;
    /** A button goes down: a request that is remembered, and may complete a command. @param {string} button
     *  @returns {Outcome} */
    press(button: string): Outcome;
    /** @param {string} button */
    lift(button: string): void;
    /** Keeps facing a point; pass it every update. null stops. @param {readonly number[] | null} point */
    face(point: readonly number[] | null): void;
    /** Input that lasts until another hold or a release. @param {string} input @returns {Outcome} */
    hold(input: string): Outcome;
    release(): void;
    /** A release that also ends the looping action that was held, such as a run. */
    rest(): void;
    /** Starts an action with no permission asked. @param {string} action */
    play(action: string): void;
    /** @param {string} activity */
    start(activity: string): void;
    cancel(): void;
    /** @param {string} kind @returns {Outcome} */
    collide(kind: string): Outcome;
    landHit(): void;
    /** Adds motion of the game's own, which is clipped like any other. @param {Point} by */
    move(by: Point): void;
    /** Shows the start of a frame, without moving or firing anything. @param {string} action @param {number} [frame]
     *  @param {number} [facing] by default, it keeps its heading */
    seek(action: string, frame?: number, facing?: number): void;
    /** Takes a copy; give it again when it changes. The actors of a crowd share one. @param {Level | null} level */
    setLevel(level: Level | null): void;
    /** For a game with physics of its own: where its body stopped, and what that touches.
     *  @param {Point} position @param {{ground?: boolean, ceiling?: boolean, wall?: boolean}} contacts */
    reportContacts(position: Point, { ground, ceiling, wall }: {
        ground?: boolean;
        ceiling?: boolean;
        wall?: boolean;
    }): void;
    /** Tests its hit boxes against another actor, and deals the hit, once a swing. @param {Actor} victim */
    strike(victim: Actor): Hit | null;
    /** Whether a hit box meets an actor, or with null a thing that is only `bounds`. It changes nothing.
     *  @param {Actor | null} victim @param {Pick<Box, "left" | "right" | "y" | "bottom" | "top">} [bounds] */
    testHit(victim: Actor | null, bounds?: Pick<Box, "left" | "right" | "y" | "bottom" | "top">): Hit | null;
    /** Notes that the swing has struck a victim; false if it had already. @param {Actor | number} victim */
    markStruck(victim: Actor | number): boolean;
    /** The victim's side of a hit. @param {Hit} hit */
    takeHit(hit: Hit): void;
    /** The attacker's side of a hit. @param {Hit} hit */
    dealHit(hit: Hit): void;
    /** Makes a projectile or an effect, dressed and turned as this actor is. Free it once it is `spent`.
     *  @param {string} action an event's `effect` @param {Point} position mostly the event's `anchor`
     *  @param {ActorOptions} [options] by default, this actor's */
    spawn(action: string, position: Point, options?: ActorOptions): Actor;
    /** Hot reload: a new actor of that character, which carries on from this one. @param {Character} character */
    rebind(character: Character): Actor;
    /** Whether it was made from the same bytes as that character. @param {Character} character */
    belongs(character: Character): boolean;
    /** @param {string} name */
    variable(name: string): number;
    /** @param {string} name @param {number} value */
    setVariable(name: string, value: number): void;
    /** What the condition that refuses a request is about, such as a variable or "grounded"; or null. @param {string} input */
    unmet(input: string): string | null;
    /** The action that a request would start now, or null. @param {string} input @returns {string | null} */
    wouldStart(input: string): string | null;
    /** The ms until a frame of this pass would take a request, or null. @param {string} input */
    opensIn(input: string): number | null;
    /** @param {Setting} setting @param {number | boolean | null} value */
    set(setting: Setting, value: number | boolean | null): void;
    /** null where there is none. @param {Setting} setting */
    get(setting: Setting): number | null;
    /** The pixels a second that an action would cover. @param {string} action */
    speed(action: string): number;
    /** @param {Property} property */
    property(property: Property): number;
    /** @param {Property} property @param {number} value */
    setProperty(property: Property, value: number): void;
    /** @param {Property} property @param {number} to @param {number} ms @param {Curve} [curve] */
    tween(property: Property, to: number, ms: number, curve?: Curve): void;
    /** Says whether the property has a tween. @param {Property} property @param {boolean} [paused] */
    pauseTween(property: Property, paused?: boolean): boolean;
    /** @param {string} layer @returns {string | null} */
    part(layer: string): string | null;
    /** @param {string} layer */
    tint(layer: string): number;
    /** @param {string} outfit */
    setOutfit(outfit: string): void;
    /** @param {string} layer @param {string | null} part */
    setPart(layer: string, part: string | null): void;
    /** @param {string} layer @param {number} tint 0xRRGGBB */
    setTint(layer: string, tint: number): void;
    /** Puts on, or takes off, every part of an item. @param {string} item @param {boolean} [worn] */
    setItem(item: string, worn?: boolean): void;
    /** Tints every part of an item, and says whether it is worn. @param {string} item @param {number} tint 0xRRGGBB */
    tintItem(item: string, tint: number): boolean;
    /** Changes the palette of the part that one layer wears. @param {string} layer @param {string} palette */
    setPalette(layer: string, palette: string): void;
    /** Gives a layer's palette to the worn parts that share palettes with it, or are of its item. @param {string} layer */
    matchPalettes(layer: string): void;
    /** @param {string} layer */
    palette(layer: string): string | null;
    /** Whether a worn part hides a layer. @param {string} layer */
    isHidden(layer: string): boolean;
    /** The pages that it draws from in any pose, as it is dressed now. */
    pages(): number[];
    /** One seed always gives the same NPC. @param {number} seed */
    randomise(seed: number): void;
    /** In ms. */
    get time(): number;
    get action(): string;
    /** @returns {string | null} */
    get activity(): string | null;
    get frame(): number;
    /** Whether the action has ended and is holding its last frame. */
    get finished(): boolean;
    get facing(): number;
    get direction(): number;
    set heading(degrees: number);
    /** Setting it obeys no limit on turning. */
    get heading(): number;
    get wantedHeading(): number;
    set region(region: number);
    get region(): number;
    /** The ms until the frame ends. */
    get frameLeft(): number;
    /** Counts the actions started, from 65535 round to 0. */
    get starts(): number;
    /** The running activity's step, or -1. */
    get step(): number;
    /** The request in the input buffer, or null. */
    get waiting(): string | null;
    get held(): string | null;
    set position(point: Point);
    /** @returns {Point} */
    get position(): Point;
    get grounded(): boolean;
    set velocity(velocity: Point);
    /** In pixels a second. @returns {Point} */
    get velocity(): Point;
    /** The ms of hit stop that are left. */
    get stopLeft(): number;
    /** The ms of stun that are left, after that. */
    get stunLeft(): number;
    /** The colour that the frame adds to the figure, as 0xRRGGBB. */
    get flash(): number;
    /** Whether it is an effect that is over. */
    get spent(): boolean;
    /** Where an anchor of the pose is in the world, or null. @param {string} name */
    anchor(name: string): Point | null;
    /** @returns {Box[]} */
    boxes(): Box[];
    /** What to draw, back to front, in screen space. A crowd's `draw` is far quicker. @returns {Quad[]} */
    quads(): Quad[];
    /** The actor for a saved game, which every later version reads. @returns {Uint8Array} */
    save(): Uint8Array;
    /** Gives what did not match, as Character.checkSave does. @param {Uint8Array} saved */
    restore(saved: Uint8Array): ("name" | "action" | "part" | "layer" | "variable" | "activity" | "input" | "outfit")[];
    /** Frees an actor that is alone. A crowd or a world frees its own. */
    free(): void;
    #private;
}
export type Setting = (typeof SETTINGS)[number];
export type Property = keyof typeof ENUMS.Property;
export type Curve = keyof typeof ENUMS.Curve;
export type Call = keyof Exports extends infer F ? F extends `pantin_actor_${infer Name}` ? Name : never : never;
/**
 * The source rectangle's top left corner is drawn at (x, y), its top right at (x + ux, y + uy) and its bottom left at
 * (x + vx, y + vy). `tint` multiplies the pixels, and then `flash` is added to them; both are 0xRRGGBB.
 */
export type Quad = {
    page: number;
    layer: number;
    sourceX: number;
    sourceY: number;
    sourceWidth: number;
    sourceHeight: number;
    x: number;
    y: number;
    ux: number;
    uy: number;
    vx: number;
    vy: number;
    tint: number;
    alpha: number;
    flash: number;
};
export type Box = {
    name: string;
    kind: keyof typeof ENUMS.BoxKind;
    damage: number;
    left: number;
    right: number;
    y: number;
    bottom: number;
    top: number;
} & Custom;
/**
 * `name` is the hit box's, and `position` is where a spark goes.
 */
export type Hit = {
    name: string;
    damage: number;
    blocked: boolean;
    position: Point;
} & Custom;
/**
 * Where actors live: a Host, or an object of a world.
 */
export type Place = Pick<Host, "character" | "handle" | "context" | "options" | "reading" | "writing" | "finish" | "setLevel">;
import type { Native } from "./native.js";
import type { Character } from "./character.js";
import type { ActorOptions } from "./host.js";
import { Host } from "./host.js";
import type { Outcome } from "./native.js";
import type { Point } from "./native.js";
import type { Level } from "./native.js";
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
declare const SETTINGS: readonly ["varySpeed", "speed", "minSpeed", "maxSpeed", "movesOrtho"];
import { ENUMS } from "./layout.js";
import type { Exports } from "./layout.js";
import type { Custom } from "./native.js";
export {};
