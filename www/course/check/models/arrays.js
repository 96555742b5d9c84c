// Grids as the learner's language has them. They differ only for an index that is off the board.
//
// On 3×3, reading (0, -1) throws in `strict` memory, as in Java. In `python` it reads (0, 2). In
// `javascript` it gives NaN, though a row that is missing throws. In `roomy`, which is a dictionary or
// a table with space to spare, it gives 0.

/** @import { Square } from "../../../shared/moves.js" */
import { range } from "../cases.js";

/** @typedef {number[][]} Grid */
/** @typedef {"strict" | "python" | "javascript" | "roomy"} Memory */

/**
 * @param {Memory} memory
 * @param {number} n
 */
export function arraysIn(memory, n) {
  /** @param {number} index */
  function checked(index) {
    if (memory === "javascript" || memory === "roomy") return index;
    const wrapped = memory === "python" && index < 0 ? index + n : index;
    // Thousands of models end here, and an Error would record a stack for each.
    if (wrapped < 0 || wrapped >= n) throw wrapped;
    return wrapped;
  }
  /**
   * @param {Grid} grid
   * @param {number} row
   */
  function lineOf(grid, row) {
    if (memory === "roomy") grid[row] ??= [];
    return grid[checked(row)];
  }
  const missing = memory === "roomy" ? 0 : Number.NaN;
  return {
    /**
     * @param {number} value
     * @param {boolean} sharesRows
     * @returns {Grid}
     */
    make: (value, sharesRows) =>
      sharesRows ? Array(n).fill(Array(n).fill(value)) : range(n).map(() => Array(n).fill(value)),
    /**
     * @param {Grid} grid
     * @param {Square} square
     */
    read: (grid, { row, column }) => lineOf(grid, row)[checked(column)] ?? missing,
    /**
     * @param {Grid} grid
     * @param {Square} square
     * @param {number} value
     */
    write(grid, { row, column }, value) {
      lineOf(grid, row)[checked(column)] = value;
    },
    /** @param {Grid} grid */
    sum(grid) {
      // `flat` would leave out what was written at a negative index.
      const values = memory === "roomy" ? Object.values(grid).flatMap(Object.values) : grid.flat();
      return values.reduce((total, value) => total + value);
    },
  };
}
