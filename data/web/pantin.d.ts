export const TICKS_PER_SECOND: 90000;
export class Pantin {
    /** @param {BufferSource | string | URL} [wasm] pantin.wasm or its address; by default, the one beside this file */
    static load(wasm?: BufferSource | string | URL): Promise<Pantin>;
    /** @private @param {Native} native */
    private constructor();
    /** Reads a .pchar file, or throws an Error that says what is wrong with it. @param {Uint8Array | ArrayBuffer} pchar */
    character(pchar: Uint8Array | ArrayBuffer): Character;
    #private;
}
/** Shared by all its actors. Pantin.character makes one. */
export class Character {
    /** @param {Native} native @param {number} handle */
    constructor(native: Native, handle: number);
    /** @readonly */ readonly name: string;
    /** @readonly */ readonly perspective: "side-view" | "top-down" | "isometric";
    /** Each facing's angle. @readonly */
    readonly facings: number[];
    /** @readonly */ readonly actions: string[];
    /** @readonly */
    readonly activities: string[];
    /** @readonly */
    readonly layers: {
        name: string;
        parts: string[];
    }[];
    /** @readonly */ readonly outfits: string[];
    /** The PNG files of the atlas, which lie beside the .pchar. @readonly */
    readonly pages: string[];
    /** The action that it walks with. @readonly @type {string | null} */
    readonly travel: string | null;
    /** @readonly */ readonly premultiplied: boolean;
    /** The names of its variables. */
    get variables(): string[];
    /** Makes an actor at (0, 0, 0), playing the first action. @param {ActorOptions} [options] */
    actor(options?: ActorOptions): Actor;
    /** The names of a part's palettes, without those that the export left out. @param {string} layer @param {string} part */
    palettes(layer: string, part: string): string[];
    /**
     * In an export with palettes as tables, a page is its file with these colours swapped. Each is red, green, blue and alpha.
     * @param {number} page @returns {{from: number[], to: number[]}[]}
     */
    pageColours(page: number): {
        from: number[];
        to: number[];
    }[];
    /** Where a point of the world is drawn. @param {Point} point @returns {[x: number, y: number]} */
    project(point: Point): [x: number, y: number];
    /** The angle to steer to so as to move along (x, y) on the screen. @param {number} x @param {number} y */
    stickAngle(x: number, y: number): number;
    /** What a saved actor names and this character lacks; empty if everything matches. Throws for a damaged save.
     *  @param {Uint8Array} saved @returns {Mismatch[]} */
    checkSave(saved: Uint8Array): Mismatch[];
    /** Frees it, and all its actors. */
    free(): void;
    #private;
}
/** One playing copy of a character. A call with a bad argument throws a RangeError and changes nothing. */
export class Actor {
    static "__#private@#count": number;
    /** @param {Native} native @param {Character} character @param {number} handle @param {Set<Actor>} siblings
     *  @param {ActorOptions} options */
    constructor(native: Native, character: Character, handle: number, siblings: Set<Actor>, options: ActorOptions);
    /** @readonly */ readonly character: Character;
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
    /** Takes a copy; give it again when it changes. @param {Level | null} level */
    setLevel(level: Level | null): void;
    /** For a game with physics of its own: where its body stopped, and what that touches.
     *  @param {Point} position @param {{ground?: boolean, ceiling?: boolean, wall?: boolean}} contacts */
    reportContacts(position: Point, { ground, ceiling, wall }: {
        ground?: boolean;
        ceiling?: boolean;
        wall?: boolean;
    }): void;
    /** Tests its hit boxes against another actor, and deals the hit, once a swing. @param {Actor} victim
     *  @returns {Hit | null} */
    strike(victim: Actor): Hit | null;
    /** Makes a projectile or an effect, dressed and turned as this actor is. Free it once it is `spent`.
     *  @param {string} action an event's `effect` @param {Point} position mostly the event's `anchor`
     *  @param {ActorOptions} [options] by default, this actor's */
    spawn(action: string, position: Point, options?: ActorOptions): Actor;
    /** @param {string} name */
    variable(name: string): number;
    /** @param {string} name @param {number} value */
    setVariable(name: string, value: number): void;
    /** What the condition that refuses a request is about, such as a variable or "grounded"; or null. @param {string} input */
    unmet(input: string): string | null;
    /** The ms until a frame of this pass would take a request, or null. @param {string} input */
    opensIn(input: string): number | null;
    /** @param {Setting} setting @param {number | boolean | null} value */
    set(setting: Setting, value: number | boolean | null): void;
    /** @param {Property} property */
    property(property: Property): number;
    /** @param {Property} property @param {number} value */
    setProperty(property: Property, value: number): void;
    /** @param {Property} property @param {number} to @param {number} ms @param {Curve} [curve] */
    tween(property: Property, to: number, ms: number, curve?: Curve): void;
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
    /** What to draw, back to front, in screen space. @returns {Quad[]} */
    quads(): Quad[];
    /** The actor for a saved game, which every later version reads. @returns {Uint8Array} */
    save(): Uint8Array;
    /** Gives what did not match, as Character.checkSave does. @param {Uint8Array} saved */
    restore(saved: Uint8Array): ("input" | "name" | "variable" | "action" | "part" | "activity" | "outfit" | "layer")[];
    free(): void;
    #private;
}
/** Draws quads on a 2D canvas, from pages that are not premultiplied. */
export class CanvasPainter {
    static "__#private@#MOST_TINTED": number;
    /** A canvas keeps colours multiplied by their alpha, so only that much of one can be read back. @param {ArrayLike<number>} colour */
    static "__#private@#key"(colour: ArrayLike<number>): number;
    /**
     * @param {readonly CanvasImageSource[]} pages the pictures that Character.pages names
     * @param {Character} [character] for an export with palettes as tables
     */
    constructor(pages: readonly CanvasImageSource[], character?: Character);
    /** Draws within the context's present transform. @param {CanvasRenderingContext2D} context @param {Quad[]} quads */
    draw(context: CanvasRenderingContext2D, quads: Quad[]): void;
    #private;
}
export type Point = [x: number, y: number, z: number];
export type Outcome = (typeof OUTCOMES)[number];
export type Setting = (typeof SETTINGS)[number];
export type Property = (typeof PROPERTIES)[number];
export type Curve = (typeof CURVES)[number];
export type Mismatch = (typeof MISMATCHES)[number];
/**
 * The keys of your own that an event or a box has in the project, if any.
 */
export type Custom = {
    custom?: Record<string, unknown>;
};
export type Payload = {
    sound: string | null;
    text: string | null;
    spawn: string | null;
    number: number;
} & Custom;
/**
 * `time` is in ms by the actor's clock. Only a named event has a payload, and only one whose `spawn` names an action has
 * an `effect`, for Actor.spawn.
 */
export type ActorEvent = {
    kind: (typeof EVENT_KINDS)[number];
    name: string;
    time: number;
    position: Point;
    anchor: Point;
    payload: Payload | null;
    effect?: string;
};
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
    kind: (typeof BOX_KINDS)[number];
    damage: number;
    left: number;
    right: number;
    y: number;
    bottom: number;
    top: number;
} & Custom;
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
/**
 * `name` is the hit box's, and `position` is where a spark goes.
 */
export type Hit = {
    name: string;
    damage: number;
    blocked: boolean;
    position: Point;
} & Custom;
export type ActorOptions = {
    /**
     * what it stands on and runs into
     */
    level?: Level | undefined;
    /**
     * hears each event, once the call that raised it is
     * over; those of the first frame come with the first update or order
     */
    onEvent?: ((event: ActorEvent, actor: Actor) => void) | undefined;
    /**
     * a height at which any descent stops, and raises the collision "ground"
     */
    floor?: number | undefined;
    /**
     * sees each move
     * before it is made; it may change `to` and call `collide`
     */
    clip?: ((from: Point, to: Point, actor: Actor, kind: (typeof MOVE_KINDS)[number]) => void) | undefined;
};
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
declare class Native {
    /** @type {Record<string, (...values: (number | bigint)[]) => number>} */
    call: Record<string, (...values: (number | bigint)[]) => number>;
    memory: WebAssembly.Memory;
    /** @type {Map<number, {hear(event: number): void, clip(from: number, to: number): void}>} by context */
    hosts: Map<number, {
        hear(event: number): void;
        clip(from: number, to: number): void;
    }>;
    get view(): DataView<ArrayBuffer>;
    /** @param {number} at */
    int(at: number): number;
    /** @param {number} at */
    real(at: number): number;
    /** @param {number} at @returns {Point} */
    point(at: number): Point;
    /** @param {number} at @param {readonly number[]} point */
    setPoint(at: number, point: readonly number[]): void;
    /** @param {number} at @param {number} size */
    bytes(at: number, size: number): Uint8Array<ArrayBuffer>;
    /** @param {number} at */
    text(at: number): string;
    /** The text that the pointer stored at `at` leads to. @param {number} at */
    textField(at: number): string | null;
    /** Reads a PantinKeys. @param {number} at @returns {Custom} */
    keys(at: number): Custom;
    /** @param {number} size */
    allocate(size: number): number;
    /** Lends room, or a copy of some bytes or a text. @template T
     *  @param {number | Uint8Array | string} content @param {(at: number) => T} use */
    lend<T>(content: number | Uint8Array | string, use: (at: number) => T): T;
    /** @param {number} result a PantinResult */
    check(result: number): "waiting" | "taken" | "refused" | "deferred";
    #private;
}
declare const OUTCOMES: readonly ["taken", "waiting", "refused", "deferred"];
declare const SETTINGS: readonly ["varySpeed", "speed", "minSpeed", "maxSpeed", "movesOrtho"];
declare const PROPERTIES: readonly ["alpha", "scale", "rotation", "red", "green", "blue", "x", "y"];
declare const CURVES: readonly ["slide", "accelerate", "decelerate", "sine"];
declare const MISMATCHES: readonly ["name", "action", "activity", "input", "outfit", "layer", "part", "variable"];
declare const EVENT_KINDS: readonly ["named", "action-started", "action-finished", "action-interrupted", "activity-done", "activity-cancelled", "tween-done", "request-taken", "request-expired", "contact"];
declare const BOX_KINDS: readonly ["hurt", "hit", "other", "guard"];
declare const MOVE_KINDS: readonly ["own", "game", "probe"];
export {};
