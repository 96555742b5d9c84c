// A grid's colours.
import { wasm } from "./wasm.js";

/**
 * The values that take the two ends of the palette. Without `log`, the low end is 0.
 *
 * @typedef {{ low: number, high: number, log: boolean }} Scale
 */

/**
 * The scale that just holds a grid's values above 0.
 *
 * @param {Float64Array} grid
 * @param {boolean} log
 * @returns {Scale}
 */
export function scaleOf(grid, log) {
  let low = Number.POSITIVE_INFINITY;
  let high = 0;
  for (let index = 0; index < grid.length; index++) {
    const value = grid[index];
    if (value > high) high = value;
    if (value > 0 && value < low) low = value;
  }
  return { low, high, log };
}

/**
 * One pixel a square, transparent unless its value is above 0.
 *
 * @param {Float64Array} grid
 * @param {number} n
 * @param {Uint8Array} palette RGBA bytes, lowest first.
 * @param {Scale} scale
 */
export const heatmap = (grid, n, palette, { low, high, log }) =>
  wasm().heatmap(grid, n, palette, log, low, high);
