// What the models share.

/** @typedef {{ n: number, k: number, row: number, column: number }} Input */
/**
 * A wrong solution. NaN stands for a throw too, and undefined for a result that it cannot foresee.
 *
 * @typedef {(input: Input) => number | undefined} Model
 */

import { MOVES, onBoard } from "../../shared/moves.js";

/**
 * The squares a hop away that are on the board, all as `row * n + column`.
 *
 * @param {number} n
 * @param {number} square
 */
export function neighbours(n, square) {
  const [row, column] = [Math.floor(square / n), square % n];
  const staying = MOVES.filter(([down, across]) => onBoard(n, row + down, column + across));
  return staying.map(([down, across]) => square + down * n + across);
}

/**
 * Every way to choose one value for each option.
 *
 * @template {Record<string, readonly unknown[]>} const Options
 * @param {Options} options
 * @returns {{ [Name in keyof Options]: Options[Name][number] }[]}
 */
export function combinations(options) {
  let chosen = [{}];
  for (const [name, values] of Object.entries(options)) {
    chosen = chosen.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return /** @type {never} */ (chosen);
}
