export class Host {
    /** @param {Native} native @param {Character} character @param {number} count @param {ActorOptions} options */
    constructor(native: Native, character: Character, count: number, options: ActorOptions);
    /** @type {Actor[]} */
    actors: Actor[];
    /** Nothing may be thrown through the runtime, so this waits for the call to end. @type {({event: ActorEvent, actor: Actor} | {error: unknown})[]} */
    after: ({
        event: ActorEvent;
        actor: Actor;
    } | {
        error: unknown;
    })[];
    character: Character;
    handle: number;
    options: ActorOptions;
    size: number;
    first: number;
    get context(): number;
    /** @param {number} index */
    reading(index: number): number;
    /** @param {number} index */
    writing(index: number): number;
    /** @param {Level | null} level */
    setLevel(level: Level | null): void;
    /** @param {number} result */
    finish(result: number): "waiting" | "refused" | "deferred" | "taken";
    free(): void;
    #private;
}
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
    kind: keyof typeof ENUMS.EventKind;
    name: string;
    time: number;
    position: Point;
    anchor: Point;
    payload: Payload | null;
    effect?: string;
};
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
    clip?: ((from: Point, to: Point, actor: Actor, kind: keyof typeof ENUMS.MoveKind) => void) | undefined;
};
import type { Actor } from "./actor.js";
import type { Character } from "./character.js";
import type { Level } from "./native.js";
import type { Native } from "./native.js";
import type { Custom } from "./native.js";
import { ENUMS } from "./layout.js";
import type { Point } from "./native.js";
