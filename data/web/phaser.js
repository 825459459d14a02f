// A game object for Phaser 3 and 4 that plays an actor.
import * as Phaser from "phaser";
import { Follower, Textures } from "./view.js";

/** @import { Actor } from "./actor.js" */
/** @import { Character } from "./character.js" */

/** @type {WeakMap<Phaser.Game, WeakMap<Character, Textures<Phaser.Textures.Texture, Phaser.Textures.Frame>>>} */
const games = new WeakMap();
let made = 0;

/** @param {Phaser.Game} game @param {Character} character */
function texturesOf(game, character) {
  const known = games.get(game) ?? new WeakMap();
  const textures = known.get(character) ?? new Textures(character, {
    sheet: (picture) => /** @type {Phaser.Textures.Texture} */ (game.textures.addImage(`pantin-${made++}`, /** @type {any} */ (picture))),
    cut: (sheet, x, y, width, height) => /** @type {Phaser.Textures.Frame} */ (sheet.add(`${made++}`, 0, x, y, width, height)),
  });
  games.set(game, known.set(character, textures));
  return textures;
}

/** Add it to a scene with `scene.add.existing`. Its x and y follow the actor, and setting them moves the actor. */
export class PantinSprite extends Phaser.GameObjects.Container {
  /** Whether it updates its actor. Turn it off for one of a crowd or a world. */
  autoUpdate = true;
  #follower;
  /** @type {Phaser.GameObjects.Container[]} */
  #holders = [];

  /** @param {Phaser.Scene} scene @param {Actor} actor which is freed with it */
  constructor(scene, actor) {
    super(scene);
    /** @readonly */ this.actor = actor;
    this.#follower = new Follower(actor, this);
    this.refresh();
    const { events } = scene.sys;
    events.on("update", this.#advance, this).on("postupdate", this.refresh, this);
    this.once("destroy", () => {
      events.off("update", this.#advance, this).off("postupdate", this.refresh, this);
      actor.free();
    });
  }

  /** @param {number} _time @param {number} ms */
  #advance(_time, ms) {
    if (!this.scene || !this.active) return;
    this.#follower.lead();
    if (this.autoUpdate) this.actor.update(ms);
  }

  /** Shows the actor as it is now. This is done after each update of the scene. */
  refresh() {
    if (!this.scene) return;
    const placements = this.#follower.follow(texturesOf(this.scene.sys.game, this.actor.character));
    placements.forEach(({ texture: frame, a, b, c, d, x, y, tint, alpha, adds }, i) => {
      if (!this.#holders[i]) {
        const image = new Phaser.GameObjects.Image(this.scene, 0, 0, frame.texture);
        this.addAt((this.#holders[i] = new Phaser.GameObjects.Container(this.scene, 0, 0, [image])), i);
      }
      // Phaser cannot skew, but any transform is a turn, a scaling and another turn.
      const [even, odd] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
      const [sum, difference] = [Math.atan2(b - c, a + d), Math.atan2(b + c, a - d)];
      const holder = this.#holders[i].setPosition(x, y).setRotation((sum + difference) / 2).setScale(even + odd, even - odd);
      /** @type {Phaser.GameObjects.Image} */ (holder.list[0]).setTexture(frame.texture.key, frame.name).setOrigin(0)
        .setRotation((sum - difference) / 2).setTint(tint).setAlpha(alpha)
        .setBlendMode(adds ? Phaser.BlendModes.ADD : Phaser.BlendModes.NORMAL);
    });
    this.#holders.forEach((holder, i) => holder.setVisible(i < placements.length));
  }
}
