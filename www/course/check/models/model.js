// What the models share. A model is a wrong solution of our own, to compare with the learner's.

/** @typedef {{ n: number, k: number, row: number, column: number }} Input */
/**
 * It gives NaN where the solution would throw, and undefined where it cannot foresee the result.
 *
 * @typedef {(input: Input) => number | undefined} Model
 */

import { indexOf, squareOf, targetsOf } from "../../../shared/moves.js";

export const EITHER = [false, true];

/**
 * The squares a hop away that are on the board, all as `row * n + column`.
 *
 * @param {number} n
 * @param {number} square
 */
export const neighbours = (n, square) =>
  targetsOf(squareOf(square, n), n).map((target) => indexOf(target, n));

/**
 * Every way to choose one value for each option, with the last option changing fastest.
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
