// Where the squares lie on the canvas, in device pixels.

import { onBoard, type Square } from "../../shared/moves.ts";

export type Point = [x: number, y: number];

const LABEL_MARGIN = 24;
const FAR_MARGIN = 12;
/** In CSS pixels: a board that is no smaller can be read. */
const SMALLEST_BOARD = 120;
/** That board with its margins. */
export const SMALLEST_CANVAS = SMALLEST_BOARD + LABEL_MARGIN + FAR_MARGIN;
/** Below this many CSS pixels a square, a chequered pattern shimmers. */
const SMALLEST_CRISP_SQUARE = 6;
/** Whole squares are not worth more of a dense board's room than this leaves. */
const LEAST_SHARE = 0.85;
const SMALLEST_LABELLED_SQUARE = 22;

export class Geometry {
  n: number;
  /** Device pixels to a pixel of text or of a mark. */
  unit: number;
  dense: boolean;
  square: number;
  side: number;
  left: number;
  top: number;
  /** Whether a value fits in a square. */
  roomy: boolean;
  /**
   * @param pixel Device pixels to a CSS pixel.
   * @param zoom How much larger than usual text and marks should be.
   */
  constructor(n: number, size: Point, pixel: number, zoom = 1) {
    const canvas = Math.min(...size);
    // The margins grow with the text, but never at the cost of the smallest board.
    const unit = Math.min(pixel * zoom, Math.max(pixel, canvas / SMALLEST_CANVAS));
    const margins = (LABEL_MARGIN + FAR_MARGIN) * unit;
    const room = Math.max(canvas - margins, 1);
    this.n = n;
    this.unit = unit;
    this.dense = room / n < SMALLEST_CRISP_SQUARE * pixel;
    // Squares of one whole size stay sharp and do not beat against the pixel grid.
    const whole = Math.floor(room / n);
    const least = Math.max(SMALLEST_BOARD * pixel, this.dense ? LEAST_SHARE * room : 0);
    this.square = whole * n < least ? room / n : whole;
    this.side = this.square * n;
    const [left, top] = size.map((length) =>
      Math.round(LABEL_MARGIN * unit + (length - margins - this.side) / 2),
    );
    this.left = left;
    this.top = top;
    this.roomy = this.square >= SMALLEST_LABELLED_SQUARE * unit;
  }

  corner({ row, column }: Square): Point {
    return [this.left + column * this.square, this.top + row * this.square];
  }

  centre({ row, column }: Square) {
    return this.corner({ row: row + 0.5, column: column + 0.5 });
  }

  holds({ row, column }: Square) {
    return onBoard(this.n, row, column);
  }

  /** How far along a move it has gone just over the edge: at most 1. */
  shareToEdge(from: Square, to: Square) {
    const beyond = ((FAR_MARGIN - 5) * this.unit) / this.square;
    const shares = (["row", "column"] as const).map((axis) => {
      const limit = to[axis] < from[axis] ? -0.5 - beyond : this.n - 0.5 + beyond;
      return (limit - from[axis]) / (to[axis] - from[axis]);
    });
    return Math.min(1, ...shares);
  }

  /** The point a share of the way along a move. */
  between(from: Square, to: Square, share: number) {
    return this.centre({
      row: from.row + share * (to.row - from.row),
      column: from.column + share * (to.column - from.column),
    });
  }

  squareAt([x, y]: Point) {
    const [row, column] = [y - this.top, x - this.left].map((offset) =>
      Math.floor(offset / this.square),
    );
    return this.holds({ row, column }) ? { row, column } : null;
  }
}
