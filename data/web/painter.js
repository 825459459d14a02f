/** @import { Quad } from "./actor.js" */
/** @import { Character } from "./character.js" */

/** Draws quads on a 2D canvas, from pages that are not premultiplied. */
export class CanvasPainter {
  static #MOST_TINTED = 4096;
  #pages;
  #character;
  /** @type {Map<number, Map<number, number[]>>} by page */
  #swaps = new Map();
  /** A canvas cannot tint or recolour as it draws, so such copies are kept. @type {Map<string, OffscreenCanvas>} */
  #tinted = new Map();

  /**
   * @param {readonly CanvasImageSource[]} pages the pictures that Character.pages names
   * @param {Character} [character] for an export with palettes as tables
   */
  constructor(pages, character) {
    this.#pages = pages;
    this.#character = character;
  }

  /** A canvas keeps colours multiplied by their alpha, so only that much of one can be read back. @param {ArrayLike<number>} colour */
  static #key(colour) {
    return [0, 1, 2].reduce((key, i) => key * 256 + Math.round((colour[i] * colour[3]) / 255), colour[3]);
  }

  /** @param {number} page */
  #swapsOf(page) {
    const swaps = this.#swaps.get(page) ?? new Map(this.#character?.pageColours(page).map(({ from, to }) => [CanvasPainter.#key(from), to]));
    this.#swaps.set(page, swaps);
    return swaps;
  }

  /** A quad's source rectangle, recoloured, tinted and flashed. @param {Quad} quad */
  cutOut({ page, sourceX, sourceY, sourceWidth, sourceHeight, tint, flash = 0 }) {
    const key = [page, sourceX, sourceY, sourceWidth, sourceHeight, tint, flash].join();
    const known = this.#tinted.get(key);
    if (known) return known;
    const copy = new OffscreenCanvas(sourceWidth, sourceHeight);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (copy.getContext("2d"));
    context.drawImage(this.#pages[page], -sourceX, -sourceY);
    const pixels = context.getImageData(0, 0, sourceWidth, sourceHeight);
    const swaps = this.#swapsOf(page);
    for (let at = 0; swaps.size > 0 && at < pixels.data.length; at += 4)
      pixels.data.set(swaps.get(CanvasPainter.#key(pixels.data.subarray(at, at + 4))) ?? [], at);
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    const added = [flash >> 16, (flash >> 8) & 255, flash & 255, 0];
    pixels.data.forEach((value, index) => (pixels.data[index] = (value * factors[index % 4]) / 255 + added[index % 4]));
    context.putImageData(pixels, 0, 0);
    if (this.#tinted.size >= CanvasPainter.#MOST_TINTED) this.#tinted.clear();
    this.#tinted.set(key, copy);
    return copy;
  }

  /** Draws within the context's present transform. @param {CanvasRenderingContext2D} context @param {Quad[]} quads */
  draw(context, quads) {
    for (const quad of quads) {
      const width = quad.sourceWidth, height = quad.sourceHeight;
      context.save();
      context.transform(quad.ux / width, quad.uy / width, quad.vx / height, quad.vy / height, quad.x, quad.y);
      context.globalAlpha *= quad.alpha;
      if (quad.tint === 0xffffff && !quad.flash && this.#swapsOf(quad.page).size === 0)
        context.drawImage(this.#pages[quad.page], quad.sourceX, quad.sourceY, width, height, 0, 0, width, height);
      else
        context.drawImage(this.cutOut(quad), 0, 0);
      context.restore();
    }
  }
}
