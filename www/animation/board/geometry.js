// Where the squares lie on the canvas, in device pixels.

/** @import { Square } from "../../shared/moves.js" */
import { onBoard } from "../../shared/moves.js";

/** @typedef {[x: number, y: number]} Point */

const LABEL_MARGIN = 24;
const FAR_MARGIN = 12;
/** In CSS pixels: a board that is no smaller can be read. */
const SMALLEST_BOARD = 120;
/** That board with its margins. */
export const SMALLEST_CANVAS = SMALLEST_BOARD + LABEL_MARGIN + FAR_MARGIN;
/** Below this many CSS pixels a square, a chequered pattern shimmers. */
const SMALLEST_CRISP_SQUARE = 6;
const SMALLEST_LABELLED_SQUARE = 22;

export class Geometry {
  /**
   * @param {number} n
   * @param {Point} size
   * @param {number} pixel Device pixels to a CSS pixel.
   * @param {number} zoom How much larger than usual text and marks should be.
   */
  constructor(n, size, pixel, zoom = 1) {
    const canvas = Math.min(...size);
    // The margins grow with the text, but never at the cost of the smallest board.
    const unit = Math.min(pixel * zoom, Math.max(pixel, canvas / SMALLEST_CANVAS));
    const margins = (LABEL_MARGIN + FAR_MARGIN) * unit;
    const room = Math.max(canvas - margins, 1);
    this.n = n;
    /** Device pixels to a pixel of text or of a mark. */
    this.unit = unit;
    this.dense = room / n < SMALLEST_CRISP_SQUARE * pixel;
    // Squares of one whole size stay sharp and do not beat against the pixel grid.
    const whole = Math.floor(room / n);
    this.square = this.dense || whole * n < SMALLEST_BOARD * pixel ? room / n : whole;
    this.side = this.square * n;
    const [left, top] = size.map((length) =>
      Math.round(LABEL_MARGIN * unit + (length - margins - this.side) / 2),
    );
    this.left = left;
    this.top = top;
    /** Whether a value fits in a square. */
    this.roomy = this.square >= SMALLEST_LABELLED_SQUARE * unit;
  }

  /**
   * @param {Square} square
   * @returns {Point}
   */
  corner({ row, column }) {
    return [this.left + column * this.square, this.top + row * this.square];
  }

  /** @param {Square} square */
  centre({ row, column }) {
    return this.corner({ row: row + 0.5, column: column + 0.5 });
  }

  /** @param {Square} square */
  holds({ row, column }) {
    return onBoard(this.n, row, column);
  }

  /**
   * How far along a move it has gone just over the edge: at most 1.
   *
   * @param {Square} from
   * @param {Square} to
   */
  shareToEdge(from, to) {
    const beyond = ((FAR_MARGIN - 5) * this.unit) / this.square;
    const shares = /** @type {const} */ (["row", "column"]).map((axis) => {
      const limit = to[axis] < from[axis] ? -0.5 - beyond : this.n - 0.5 + beyond;
      return (limit - from[axis]) / (to[axis] - from[axis]);
    });
    return Math.min(1, ...shares);
  }

  /**
   * The point a share of the way along a move.
   *
   * @param {Square} from
   * @param {Square} to
   * @param {number} share
   */
  between(from, to, share) {
    return this.centre({
      row: from.row + share * (to.row - from.row),
      column: from.column + share * (to.column - from.column),
    });
  }

  /** @param {Point} point */
  squareAt([x, y]) {
    const [row, column] = [y - this.top, x - this.left].map((offset) =>
      Math.floor(offset / this.square),
    );
    return this.holds({ row, column }) ? { row, column } : null;
  }
}
