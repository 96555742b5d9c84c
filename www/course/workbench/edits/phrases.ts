// Builds the pieces of code that several kinds of edit need, in the program's own language and names.

import type { Program } from "./program.ts";

/** Returns a test that the indices are on the board, such as `0 <= r < n and 0 <= c < n`. */
export const onBoardTest = (indices: string[], { python, input }: Program, size = input.n) =>
  indices
    .map((index) => (python ? `0 <= ${index} < ${size}` : `${index} >= 0 && ${index} < ${size}`))
    .join(python ? " and " : " && ");

/** Returns a test that an index is off the board, such as `r < 0 or r >= n or c < 0 or c >= n`. */
export const offBoardTest = (indices: string[], { python, input }: Program, size = input.n) =>
  indices
    .flatMap((index) => [`${index} < 0`, `${index} >= ${size}`])
    .join(python ? " or " : " || ");

export const oneLineIf = (test: string, action: string, { python }: Program) =>
  python ? `if ${test}: ${action}` : `if (${test}) ${action}`;

export const swap = (a: string, b: string, { python }: Program) =>
  python ? `${a}, ${b} = ${b}, ${a}` : `[${a}, ${b}] = [${b}, ${a}]`;
