// Draws a picture: squares, heat, values, marks, and row and column numbers.

import { indexOf, squareOf } from "../../shared/moves.ts";
import { heatmap, type Scale } from "../../solver/heatmap.ts";
import { type Mark, paintMark } from "./marks.ts";
import type { Pen } from "./pen.ts";
import { fitValues, type Spelling } from "./values.ts";

export interface Layer {
  /** The squares' values, row by row. Only values above 0 are coloured. */
  grid: Float64Array;
  scale: Scale;
  /** The ways to format a value, best first. If the list is empty, no values are written. */
  spellings: Spelling[];
  opacity?: number;
}

export interface Picture {
  n: number;
  /** The grids to draw. There is one layer, or two while one grid fades into the next. */
  layers: Layer[];
  marks: Mark[];
  /** Formats a row or column number. */
  spellLine: (line: number) => string;
}

/**
 * When each kind of mark is painted. The order is moves, outlines, the squares' values, and then the top
 * marks. Lines go under the values, because a line on top could hide a decimal point.
 */
const Z_LEVELS: Record<Mark["kind"], "moves" | "outlines" | "top"> = {
  move: "moves",
  origin: "outlines",
  frame: "outlines",
  corners: "outlines",
  ring: "top",
  piece: "top",
};

export function paint(pen: Pen, { n, layers, marks, spellLine }: Picture) {
  const images = layers.map(({ grid, scale }) => heatmap(grid, n, pen.theme.palette.bytes, scale));
  const ringed = marks.flatMap((mark) => (mark.kind === "ring" ? indexOf(mark.at, n) : []));
  paintSquares(pen);
  for (const [index, { opacity = 1 }] of layers.entries())
    pen.faded(opacity, () => pen.cover(images[index]));
  paintGaps(pen);
  const paintMarks = (level: string) => {
    for (const mark of marks) if (Z_LEVELS[mark.kind] === level) paintMark(pen, mark);
  };
  paintMarks("moves");
  paintMarks("outlines");
  for (const [index, layer] of layers.entries())
    pen.faded(layer.opacity ?? 1, () => paintValues(pen, layer, images[index], ringed));
  paintLineNumbers(pen, spellLine);
  paintMarks("top");
}

function paintSquares(pen: Pen) {
  const { geometry, theme } = pen;
  const { n, left, top, side, square } = geometry;
  pen.box([left, top], side, side, theme.lightSquare);
  if (geometry.dense) return;
  for (let row = 0; row < n; row++) {
    for (let column = 1 - (row % 2); column < n; column += 2)
      pen.box(geometry.corner({ row, column }), square, square, theme.darkSquare);
  }
}

/** Draws thin lines between large squares, so that neighbours with equal values do not run together. */
function paintGaps(pen: Pen) {
  const { n, left, top, side, square, roomy } = pen.geometry;
  for (let line = 1; roomy && line < n; line++) {
    pen.box([left + line * square, top], 1, side, pen.theme.paper);
    pen.box([left, top + line * square], side, 1, pen.theme.paper);
  }
}

function paintValues(pen: Pen, { grid, spellings }: Layer, image: ImageData, ringed: number[]) {
  const { geometry } = pen;
  if (!geometry.roomy || spellings.length === 0) return;
  const squares = [...grid.keys()].filter((index) => grid[index] !== 0 && !ringed.includes(index));
  const values = squares.map((index) => grid[index]);
  const widest = geometry.square - 4 * geometry.unit;
  const { texts, size } = fitValues(geometry, values, spellings, widest);
  for (const [at, index] of squares.entries()) {
    const [red, green, blue, opacity] = image.data.subarray(4 * index);
    // The text is black on a bright colour, and white on a dark one.
    const onHeat = 0.3 * red + 0.6 * green + 0.1 * blue > 100 ? "#000" : "#fff";
    const centre = geometry.centre(squareOf(index, geometry.n));
    pen.write(texts[at], centre, opacity < 128 ? pen.theme.ink : onHeat, size, widest);
  }
}

function paintLineNumbers(pen: Pen, spellLine: Picture["spellLine"]) {
  const { geometry, theme } = pen;
  const { n, square, unit, left, top } = geometry;
  const every =
    [1, 2, 5, 10, 20, 50].find((count) => count * square >= (n > 100 ? 28 : 20) * unit) ?? 100;
  // The numbers keep clear of the crosses just past the edge, unless they have three digits and need the
  // space.
  const offset = (n > 100 ? 13 : 17) * unit;
  for (let line = 0; line < n; line += every) {
    const [x, y] = geometry.centre({ row: line, column: line });
    pen.write(spellLine(line), [x, top - offset], theme.muted, 11 * unit, 24 * unit);
    pen.write(spellLine(line), [left - offset, y], theme.muted, 11 * unit, 24 * unit);
  }
}
