// Whether two boards are larger side by side or stacked.
import { SMALLEST_CANVAS } from "./board/geometry.js";

/**
 * @typedef {object} Fit
 * @property {boolean} stacked
 * @property {number} side As large as the height lets a canvas be.
 * @property {number} size As large as the width lets it be too. Either may be below the smallest.
 * @property {number} height What the boards then take, at no less than their smallest.
 */

/**
 * @param {number} count One board or two.
 * @param {number} width
 * @param {number} height
 * @param {number} title The height of each board's title.
 * @returns {Fit}
 */
export function fitBoards(count, width, height, title) {
  const [inRow, inColumn] = [1, count].map((rows) => {
    const side = Math.floor(height / rows - title);
    const size = Math.min(side, (width * rows) / count);
    const taken = rows * (Math.max(size, SMALLEST_CANVAS) + title);
    return { stacked: rows > 1, side, size, height: taken };
  });
  // A box scrolls down, and never sideways.
  const tooNarrow = width < count * SMALLEST_CANVAS;
  return tooNarrow || inColumn.size > Math.max(inRow.size, SMALLEST_CANVAS) ? inColumn : inRow;
}
