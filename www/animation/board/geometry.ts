// Where the squares lie on the canvas, in device pixels.

import { onBoard, type Square } from "../../shared/moves.ts";

export type Point = [x: number, y: number];

/** The margin at the top and left, in CSS pixels, which holds the row and column numbers. */
const LABEL_MARGIN = 24;
/** The margin at the bottom and right, in CSS pixels. */
const FAR_MARGIN = 12;
/** The side of the smallest readable board, in CSS pixels. */
const SMALLEST_BOARD = 120;
/** The side of a canvas that holds the smallest board and its margins. */
export const SMALLEST_CANVAS = SMALLEST_BOARD + LABEL_MARGIN + FAR_MARGIN;
/** A chequered pattern shimmers if its squares are smaller than this many CSS pixels. */
const SMALLEST_CRISP_SQUARE = 6;
/**
 * A dense board's squares are rounded down to whole pixels only if it still fills this share of its
 * space.
 */
const MIN_SHARE_OF_ROOM = 0.85;
const SMALLEST_LABELLED_SQUARE = 22;

export class Geometry {
  n: number;
  /** The number of device pixels that one pixel of text or of a mark takes, including the zoom. */
  unit: number;
  /** Whether the squares are too small for a chequered pattern. */
  dense: boolean;
  /** The side of one square. */
  square: number;
  /** The side of the whole board. */
  side: number;
  left: number;
  top: number;
  /** Whether a square is large enough to have its value written in it. */
  roomy: boolean;
  /**
   * @param size The canvas's width and height.
   * @param pixel The number of device pixels per CSS pixel.
   * @param zoom The factor by which text and marks should be enlarged.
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
    // Squares are a whole number of pixels wide where possible, which keeps them sharp and avoids moiré.
    const whole = Math.floor(room / n);
    const least = Math.max(SMALLEST_BOARD * pixel, this.dense ? MIN_SHARE_OF_ROOM * room : 0);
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

  /**
   * For a move off the board, returns the fraction of its length, at most 1, that ends just past the
   * edge.
   */
  shareToEdge(from: Square, to: Square) {
    const beyond = ((FAR_MARGIN - 5) * this.unit) / this.square;
    const shares = (["row", "column"] as const).map((axis) => {
      const limit = to[axis] < from[axis] ? -0.5 - beyond : this.n - 0.5 + beyond;
      return (limit - from[axis]) / (to[axis] - from[axis]);
    });
    return Math.min(1, ...shares);
  }

  /** Returns the point at the fraction `share` of the way from one square's centre to another's. */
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
