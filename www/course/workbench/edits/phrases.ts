// Code that several kinds of edit write, as the program's language and names have it.

import type { Program } from "./program.ts";

/** Such as `0 <= r < n and 0 <= c < n`. */
export const onBoardTest = (indices: string[], { python, input }: Program, size = input.n) =>
  indices
    .map((index) => (python ? `0 <= ${index} < ${size}` : `${index} >= 0 && ${index} < ${size}`))
    .join(python ? " and " : " && ");

/** Such as `r < 0 or r >= n or c < 0 or c >= n`. */
export const offBoardTest = (indices: string[], { python, input }: Program, size = input.n) =>
  indices
    .flatMap((index) => [`${index} < 0`, `${index} >= ${size}`])
    .join(python ? " or " : " || ");

export const oneLineIf = (test: string, action: string, { python }: Program) =>
  python ? `if ${test}: ${action}` : `if (${test}) ${action}`;

export const swap = (a: string, b: string, { python }: Program) =>
  python ? `${a}, ${b} = ${b}, ${a}` : `[${a}, ${b}] = [${b}, ${a}]`;
