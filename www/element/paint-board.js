// Draws the board itself: squares, heat, values, row and column numbers, and the start.

/** @import { Pen } from "./pen.js" */
/** @import { Square } from "./settings.js" */
import { formatBriefly } from "./format.js";
import { KNIGHT } from "./icons.js";

const PALED = 0.45;

/** @param {Pen} pen */
export function paintSquares({ context, geometry, theme }) {
  const { n, origin, side, square } = geometry;
  context.fillStyle = theme.lightSquare;
  context.fillRect(origin, origin, side, side);
  if (geometry.dense) return;
  context.fillStyle = theme.darkSquare;
  for (let row = 0; row < n; row++) {
    for (let column = 1 - (row % 2); column < n; column += 2) {
      context.fillRect(geometry.edge(column), geometry.edge(row), square, square);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {ImageData} image
 * @param {HTMLCanvasElement} scratch
 * @param {Square | null} spotlit The other squares are paled, so that its hops stand out.
 */
export function paintHeat({ context, geometry, theme }, image, scratch, spotlit) {
  const { n, origin, side, dense } = geometry;
  if (spotlit) {
    for (let square = 0; square < n * n; square++) {
      if (square !== spotlit.row * n + spotlit.column) image.data[4 * square + 3] *= PALED;
    }
  }
  if (scratch.width !== n || scratch.height !== n) Object.assign(scratch, { width: n, height: n });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = dense;
  context.drawImage(scratch, origin, origin, side, side);
  if (!geometry.roomy) return;
  // Neighbours of equal chance would otherwise run together.
  context.fillStyle = theme.paper;
  for (let line = 1; line < n; line++) {
    context.fillRect(geometry.edge(line), origin, 1, side);
    context.fillRect(origin, geometry.edge(line), side, 1);
  }
}

/** @param {Pen} pen */
export const valueFontSize = ({ geometry: { square, unit } }) =>
  Math.min(Math.max(square * 0.21, 10 * unit), 20 * unit);

/** In a tight square the leading zero goes. @param {Pen} pen @param {number} chance */
export function valueText({ geometry: { square, unit } }, chance) {
  const text = chance === 0 ? "0" : formatBriefly(chance);
  return square < 48 * unit ? text.replace(/^0\./, ".") : text;
}

/** @param {Pen} pen @param {Float64Array} grid @param {ImageData} image */
export function paintValues(pen, grid, image) {
  const { geometry } = pen;
  const { n, square, unit } = geometry;
  if (!geometry.roomy) return;
  pen.setFontSize(valueFontSize(pen));
  grid.forEach((chance, index) => {
    if (chance === 0) return;
    const [red, green, blue, opacity] = image.data.subarray(4 * index);
    const ink = 0.3 * red + 0.6 * green + 0.1 * blue > 100 ? "#000" : "#fff";
    const centre = geometry.centre({ row: Math.floor(index / n), column: index % n });
    pen.write(
      valueText(pen, chance),
      centre,
      opacity < 255 ? pen.theme.ink : ink,
      square - 4 * unit,
    );
  });
}

/** @param {Pen} pen */
export function paintLabels(pen) {
  const { geometry, theme } = pen;
  const { n, square, unit, origin } = geometry;
  const every =
    [1, 2, 5, 10, 20, 50].find((count) => count * square >= (n > 100 ? 28 : 20) * unit) ?? 100;
  // Clear of the crosses just beyond the edge, unless three digits need the room.
  const offset = (n > 100 ? 13 : 17) * unit;
  pen.setFontSize(11 * unit);
  for (let line = 0; line < n; line += every) {
    const middle = geometry.edge(line + 0.5);
    pen.write(String(line), [middle, origin - offset], theme.muted);
    pen.write(String(line), [origin - offset, middle], theme.muted);
  }
}

/** @param {Pen} pen @param {Square} start */
export function paintStart(pen, start) {
  const { context, geometry, theme } = pen;
  const { square, unit, roomy } = geometry;
  const radius = Math.max(square * (roomy ? 0.16 : 0.42), 5 * unit);
  // Where the square has a value, the knight stands aside in its corner.
  const shift = roomy ? square * 0.47 - radius : 0;
  const [x, y] = geometry.centre(start).map((middle) => middle - shift);
  pen.disc([x, y], radius, theme.ink);
  context.setTransform(radius / 15, 0, 0, radius / 15, x - radius * 0.77, y - radius * 0.82);
  context.fillStyle = theme.paper;
  context.fill(new Path2D(KNIGHT));
  context.resetTransform();
}
