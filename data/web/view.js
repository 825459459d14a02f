// What the Phaser game object and the PixiJS container share: following an actor, and turning its quads into sprites.
import { CanvasPainter } from "./painter.js";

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
export class Textures {
  #character;
  #painter;
  #engine;
  /** @type {Map<number, Sheet>} */
  #sheets = new Map();
  /** @type {Map<string, Texture>} */
  #textures = new Map();

  /** @param {Character} character
   *  @param {{sheet(picture: HTMLCanvasElement): Sheet, cut(sheet: Sheet, x: number, y: number, width: number, height: number): Texture}} engine */
  constructor(character, engine) {
    if (character.pictures.length < character.pages.length) throw new Error("the character has no pictures: load it with Pantin.fetch");
    if (character.premultiplied) throw new Error("the character must be exported without premultiplied alpha");
    this.#character = character;
    this.#painter = new CanvasPainter(character.pictures, character);
    this.#engine = engine;
  }

  /** @param {ImageBitmap | OffscreenCanvas} picture */
  #sheet(picture) {
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    return this.#engine.sheet(canvas);
  }

  /** @param {Quad} quad @param {boolean} white for its silhouette */
  get(quad, white) {
    const { page, sourceX, sourceY, sourceWidth, sourceHeight } = quad, key = `${page} ${sourceX} ${sourceY} ${sourceWidth} ${sourceHeight} ${white}`;
    let texture = this.#textures.get(key);
    if (texture) return texture;
    if (white || this.#character.pageColours(page).length > 0) {
      const sheet = this.#sheet(this.#painter.cutOut({ ...quad, tint: 0xffffff, flash: white ? 0xffffff : 0 }));
      texture = this.#engine.cut(sheet, 0, 0, sourceWidth, sourceHeight);
    } else {
      const sheet = this.#sheets.get(page) ?? this.#sheet(this.#character.pictures[page]);
      this.#sheets.set(page, sheet);
      texture = this.#engine.cut(sheet, sourceX, sourceY, sourceWidth, sourceHeight);
    }
    this.#textures.set(key, texture);
    return texture;
  }
}

/** Keeps an engine's object where its actor is drawn. If the game moves the object, the actor goes there. */
export class Follower {
  #actor;
  #object;
  #x = 0;
  #y = 0;

  /** @param {Actor} actor @param {{x: number, y: number}} object */
  constructor(actor, object) {
    this.#actor = actor;
    this.#object = object;
    [this.#x, this.#y] = [object.x, object.y];
  }

  /** Call it before anything moves the actor. */
  lead() {
    const { x, y } = this.#object, actor = this.#actor;
    if (x !== this.#x || y !== this.#y) actor.position = actor.character.unproject(x, y, actor.position[2]);
    [this.#x, this.#y] = [x, y];
  }

  /** @template T @param {{get(quad: Quad, white: boolean): T}} textures @returns {Placement<T>[]} */
  follow(textures) {
    this.lead();
    const actor = this.#actor, object = this.#object;
    [object.x, object.y] = [this.#x, this.#y] = actor.character.project(actor.position);
    return actor.quads().flatMap((quad) => {
      const { ux, uy, vx, vy, sourceWidth: width, sourceHeight: height, tint, alpha } = quad;
      const placement = { texture: textures.get(quad, false), a: ux / width, b: uy / width, c: vx / height, d: vy / height,
                          x: quad.x - this.#x, y: quad.y - this.#y, tint, alpha, adds: false };
      return quad.flash ? [placement, { ...placement, texture: textures.get(quad, true), tint: quad.flash, adds: true }] : [placement];
    });
  }
}
