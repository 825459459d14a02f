/** Its x and y follow the actor, and setting them moves the actor. */
export class PantinContainer extends Container<import("pixi.js").ContainerChild> {
    /** @param {Actor} actor which is freed with it */
    constructor(actor: Actor);
    /** @readonly */ readonly actor: Actor;
    /** Updates the actor, and shows it. @param {number} ms */
    update(ms: number): void;
    /** Only shows it, as suits one of a crowd or a world. */
    refresh(): void;
    #private;
}
import { Container } from "pixi.js";
import type { Actor } from "./actor.js";
