// Draws a picture: squares, heat, values, marks, and row and column numbers.

/** @import { Scale } from "../../solver/heatmap.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Pen } from "./pen.js" */
import { indexOf, squareOf } from "../../shared/moves.js";
import { heatmap } from "../../solver/heatmap.js";
import { paintMark } from "./marks.js";
import { fitValues } from "./values.js";

/**
 * @typedef {object} Layer
 * @property {Float64Array} grid Row by row. Only values above 0 are coloured.
 * @property {Scale} scale
 * @property {import("./values.js").Spelling[]} spellings With none, no values are written.
 * @property {number} [opacity]
 */

/**
 * @typedef {object} Picture
 * @property {number} n
 * @property {Layer[]} layers One, or two while one fades into the other.
 * @property {Mark[]} marks
 * @property {(line: number) => string} spellLine
 */

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
export function paint(pen, { n, layers, marks, spellLine }) {
  const images = layers.map(({ grid, scale }) => heatmap(grid, n, pen.theme.palette.bytes, scale));
  const ringed = marks.flatMap((mark) => (mark.kind === "ring" ? indexOf(mark.at, n) : []));
  paintSquares(pen);
  for (const [index, { opacity = 1 }] of layers.entries())
    pen.faded(opacity, () => pen.cover(images[index]));
  paintGaps(pen);
  // Moves pass under the values, and the other marks lie on top.
  for (const mark of marks) if (mark.kind === "move") paintMark(pen, mark);
  for (const [index, layer] of layers.entries())
    pen.faded(layer.opacity ?? 1, () => paintValues(pen, layer, images[index], ringed));
  paintLineNumbers(pen, spellLine);
  for (const mark of marks) if (mark.kind !== "move") paintMark(pen, mark);
}

/** @param {Pen} pen */
function paintSquares(pen) {
  const { geometry, theme } = pen;
  const { n, left, top, side, square } = geometry;
  pen.box([left, top], side, side, theme.lightSquare);
  if (geometry.dense) return;
  for (let row = 0; row < n; row++) {
    for (let column = 1 - (row % 2); column < n; column += 2)
      pen.box(geometry.corner({ row, column }), square, square, theme.darkSquare);
  }
}

/**
 * Neighbours of equal value would otherwise run together.
 *
 * @param {Pen} pen
 */
function paintGaps(pen) {
  const { n, left, top, side, square, roomy } = pen.geometry;
  for (let line = 1; roomy && line < n; line++) {
    pen.box([left + line * square, top], 1, side, pen.theme.paper);
    pen.box([left, top + line * square], side, 1, pen.theme.paper);
  }
}

/**
 * @param {Pen} pen
 * @param {Layer} layer
 * @param {ImageData} image
 * @param {number[]} ringed
 */
function paintValues(pen, { grid, spellings }, image, ringed) {
  const { geometry } = pen;
  if (!geometry.roomy || spellings.length === 0) return;
  const squares = [...grid.keys()].filter((index) => grid[index] !== 0 && !ringed.includes(index));
  const values = squares.map((index) => grid[index]);
  const widest = geometry.square - 4 * geometry.unit;
  const { texts, size } = fitValues(geometry, values, spellings, widest);
  for (const [at, index] of squares.entries()) {
    const [red, green, blue, opacity] = image.data.subarray(4 * index);
    // Black on a bright colour, and white on a dark one.
    const onHeat = 0.3 * red + 0.6 * green + 0.1 * blue > 100 ? "#000" : "#fff";
    const centre = geometry.centre(squareOf(index, geometry.n));
    pen.write(texts[at], centre, opacity < 128 ? pen.theme.ink : onHeat, size, widest);
  }
}

/**
 * @param {Pen} pen
 * @param {Picture["spellLine"]} spellLine
 */
function paintLineNumbers(pen, spellLine) {
  const { geometry, theme } = pen;
  const { n, square, unit, left, top } = geometry;
  const every =
    [1, 2, 5, 10, 20, 50].find((count) => count * square >= (n > 100 ? 28 : 20) * unit) ?? 100;
  // Clear of the crosses just beyond the edge, unless three digits need the room.
  const offset = (n > 100 ? 13 : 17) * unit;
  for (let line = 0; line < n; line += every) {
    const [x, y] = geometry.centre({ row: line, column: line });
    pen.write(spellLine(line), [x, top - offset], theme.muted, 11 * unit, 24 * unit);
    pen.write(spellLine(line), [left - offset, y], theme.muted, 11 * unit, 24 * unit);
  }
}
