/** @import { Actor, Quad } from "./actor.js" */
/** @import { Character } from "./character.js" */
/**
 * Where a sprite with its origin at the top left goes, as a canvas's transform, from the engine object's position. One
 * that `adds` is a flash, to blend by adding.
 * @template T
 * @typedef {{texture: T, a: number, b: number, c: number, d: number, x: number, y: number, tint: number, alpha: number,
 *            adds: boolean}} Placement
 */
/** A character's textures in one engine, each made when it is first drawn. @template Sheet, Texture */
export class Textures<Sheet, Texture> {
    /** @param {Character} character
     *  @param {{sheet(picture: HTMLCanvasElement): Sheet, cut(sheet: Sheet, x: number, y: number, width: number, height: number): Texture}} engine */
    constructor(character: Character, engine: {
        sheet(picture: HTMLCanvasElement): Sheet;
        cut(sheet: Sheet, x: number, y: number, width: number, height: number): Texture;
    });
    /** @param {Quad} quad @param {boolean} white for its silhouette */
    get(quad: Quad, white: boolean): Texture;
    #private;
}
/** Keeps an engine's object where its actor is drawn. If the game moves the object, the actor goes there. */
export class Follower {
    /** @param {Actor} actor @param {{x: number, y: number}} object */
    constructor(actor: Actor, object: {
        x: number;
        y: number;
    });
    /** Call it before anything moves the actor. */
    lead(): void;
    /** @template T @param {{get(quad: Quad, white: boolean): T}} textures @returns {Placement<T>[]} */
    follow<T>(textures: {
        get(quad: Quad, white: boolean): T;
    }): Placement<T>[];
    #private;
}
/**
 * Where a sprite with its origin at the top left goes, as a canvas's transform, from the engine object's position. One
 * that `adds` is a flash, to blend by adding.
 */
export type Placement<T> = {
    texture: T;
    a: number;
    b: number;
    c: number;
    d: number;
    x: number;
    y: number;
    tint: number;
    alpha: number;
    adds: boolean;
};
import type { Quad } from "./actor.js";
import type { Character } from "./character.js";
import type { Actor } from "./actor.js";
