/** Add it to a scene with `scene.add.existing`. Its x and y follow the actor, and setting them moves the actor. */
export class PantinSprite extends Phaser.GameObjects.Container {
    /** @param {Phaser.Scene} scene @param {Actor} actor which is freed with it */
    constructor(scene: Phaser.Scene, actor: Actor);
    /** Whether it updates its actor. Turn it off for one of a crowd or a world. */
    autoUpdate: boolean;
    /** @readonly */ readonly actor: Actor;
    /** Shows the actor as it is now. This is done after each update of the scene. */
    refresh(): void;
    #private;
}
import * as Phaser from "phaser";
import type { Actor } from "./actor.js";
