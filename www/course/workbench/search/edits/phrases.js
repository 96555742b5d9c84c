// Code that several kinds of edit write, as the program's language and names have it.

/** @import { Program } from "./program.js" */

/**
 * Such as `0 <= r < n and 0 <= c < n`.
 *
 * @param {string[]} indices
 * @param {Program} program
 */
export const onBoardTest = (indices, { python, input }, size = input.n) =>
  indices
    .map((index) => (python ? `0 <= ${index} < ${size}` : `${index} >= 0 && ${index} < ${size}`))
    .join(python ? " and " : " && ");

/**
 * Such as `r < 0 or r >= n or c < 0 or c >= n`.
 *
 * @param {string[]} indices
 * @param {Program} program
 */
export const offBoardTest = (indices, { python, input }, size = input.n) =>
  indices
    .flatMap((index) => [`${index} < 0`, `${index} >= ${size}`])
    .join(python ? " or " : " || ");

/**
 * @param {string} test
 * @param {string} action
 * @param {Program} program
 */
export const oneLineIf = (test, action, { python }) =>
  python ? `if ${test}: ${action}` : `if (${test}) ${action}`;

/**
 * @param {string} a
 * @param {string} b
 * @param {Program} program
 */
export const swap = (a, b, { python }) =>
  python ? `${a}, ${b} = ${b}, ${a}` : `[${a}, ${b}] = [${b}, ${a}]`;
