// Where the squares lie on the canvas, in device pixels.

/** @import { Square } from "./settings.js" */
import { onBoard } from "../shared/moves.js";

const LABEL_MARGIN = 24;
const FAR_MARGIN = 12;
/** Below this many CSS pixels a square, a chequered pattern shimmers. */
const SMALLEST_CRISP_SQUARE = 6;

export class Geometry {
  /** @param {number} n @param {number} size @param {number} unit Device pixels to a CSS pixel. */
  constructor(n, size, unit) {
    const room = Math.max(size - (LABEL_MARGIN + FAR_MARGIN) * unit, 1);
    this.n = n;
    this.size = size;
    this.unit = unit;
    this.dense = room / n < SMALLEST_CRISP_SQUARE * unit;
    // Squares of one whole size stay sharp and do not beat against the pixel grid.
    this.square = this.dense ? room / n : Math.floor(room / n);
    this.side = this.square * n;
    this.origin = Math.round(LABEL_MARGIN * unit + (room - this.side) / 2);
    /** Whether a value fits in a square. */
    this.roomy = this.square >= 30 * unit;
  }

  /** The near edge of a row or column. @param {number} line */
  edge(line) {
    return this.origin + line * this.square;
  }

  /** @param {Square} square @returns {[x: number, y: number]} */
  centre({ row, column }) {
    return [this.edge(column + 0.5), this.edge(row + 0.5)];
  }

  /** How far along a hop it has gone just over the edge: at most 1. @param {Square} from @param {Square} to */
  shareToEdge(from, to) {
    const beyond = ((FAR_MARGIN - 5) * this.unit) / this.square;
    const shares = /** @type {const} */ (["row", "column"]).map((axis) => {
      const limit = to[axis] < from[axis] ? -0.5 - beyond : this.n - 0.5 + beyond;
      return (limit - from[axis]) / (to[axis] - from[axis]);
    });
    return Math.min(1, ...shares);
  }

  /** The point a share of the way along a hop. @param {Square} from @param {Square} to @param {number} share */
  between(from, to, share) {
    return this.centre({
      row: from.row + share * (to.row - from.row),
      column: from.column + share * (to.column - from.column),
    });
  }

  /** The square at a point given as shares of the canvas. @param {number} x @param {number} y */
  squareAt(x, y) {
    const [column, row] = [x, y].map((share) =>
      Math.floor((share * this.size - this.origin) / this.square),
    );
    return onBoard(this.n, row, column) ? { row, column } : null;
  }
}
