// A container for PixiJS 8 that plays an actor.
import { CanvasSource, Container, Rectangle, Sprite, Texture } from "pixi.js";
import { Follower, Textures } from "./view.js";

/** @import { Actor } from "./actor.js" */
/** @import { Character } from "./character.js" */

/** @type {WeakMap<Character, Textures<CanvasSource, Texture>>} */
const known = new WeakMap();

/** @param {Character} character */
function texturesOf(character) {
  const textures = known.get(character) ?? new Textures(character, {
    sheet: (resource) => new CanvasSource({ resource }),
    cut: (source, x, y, width, height) => new Texture({ source, frame: new Rectangle(x, y, width, height) }),
  });
  known.set(character, textures);
  return textures;
}

/** Its x and y follow the actor, and setting them moves the actor. */
export class PantinContainer extends Container {
  #follower;
  #doll = this.addChild(new Container());

  /** @param {Actor} actor which is freed with it */
  constructor(actor) {
    super();
    /** @readonly */ this.actor = actor;
    this.#follower = new Follower(actor, this);
    this.refresh();
    this.once("destroyed", () => {
      this.#doll.destroy({ children: true });
      actor.free();
    });
  }

  /** Updates the actor, and shows it. @param {number} ms */
  update(ms) {
    this.#follower.lead();
    this.actor.update(ms);
    if (!this.destroyed) this.refresh();
  }

  /** Only shows it, as suits one of a crowd or a world. */
  refresh() {
    const placements = this.#follower.follow(texturesOf(this.actor.character)), doll = this.#doll;
    placements.forEach(({ texture, a, b, c, d, x, y, tint, alpha, adds }, i) => {
      const sprite = doll.children[i] ?? doll.addChild(new Sprite());
      Object.assign(sprite, { texture, x, y, tint, alpha, blendMode: adds ? "add" : "inherit" });
      sprite.scale.set(Math.hypot(a, b), Math.hypot(c, d));
      sprite.skew.set(Math.atan2(c, d), Math.atan2(b, a));
    });
    doll.children.forEach((sprite, i) => (sprite.visible = i < placements.length));
  }
}
