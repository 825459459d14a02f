/** @import { Quad } from "./actor.js" */
/** @import { Character } from "./character.js" */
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
    /** A quad's source rectangle, recoloured, tinted and flashed. @param {Quad} quad */
    cutOut({ page, sourceX, sourceY, sourceWidth, sourceHeight, tint, flash }: Quad): OffscreenCanvas;
    /** Draws within the context's present transform. @param {CanvasRenderingContext2D} context @param {Quad[]} quads */
    draw(context: CanvasRenderingContext2D, quads: Quad[]): void;
    #private;
}
import type { Quad } from "./actor.js";
import type { Character } from "./character.js";
