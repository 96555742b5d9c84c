// The inputs that a solution is tried on.

/** @import { Case } from "../types/check.js" */
import { knight_probability } from "../solver/index.js";

/** `expected` is a getter, so that importing compiles nothing. @param {number[]} input @returns {Case} */
const toCase = ([n, k, row, column]) =>
  Object.freeze({
    n,
    k,
    row,
    column,
    get expected() {
      return knight_probability(n, k, row, column);
    },
  });

export const testCases = Object.freeze(
  [
    [3, 1, 0, 0],
    [3, 1, 1, 1],
    [8, 1, 3, 3],
    [1, 0, 0, 0],
    [2, 0, 1, 0],
    [6, 0, 2, 5],
    [1, 1, 0, 0],
    [3, 2, 0, 0],
    [4, 3, 1, 2],
    [5, 4, 4, 1],
    [10, 15, 4, 5],
    [8, 30, 6, 4],
    [3, 100, 0, 0],
    [12, 100, 0, 1],
    [25, 100, 12, 12],
  ].map(toCase),
);

/** For each k from 0, the largest board that is tried from every start. */
const LARGEST_BOARD = [5, 7, 5, 5, 5, 3, 3];

/** Tried after a failure, smallest first. */
export const smallInputs = () =>
  LARGEST_BOARD.flatMap((largest, k) =>
    range(largest).flatMap((below) => {
      const n = below + 1;
      return range(n * n).map((square) => toCase([n, k, Math.floor(square / n), square % n]));
    }),
  );

/** On either side of where 8^k outgrows 32 and 64 bits. */
export const overflowInputs = () => [10, 11, 20, 21, 22].map((k) => toCase([8, k, 3, 4]));

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Case} input */
export const isSmall = ({ n, k }) => k < LARGEST_BOARD.length && n <= 8;

/** @param {Case} a @param {Case} b */
export const bySize = (a, b) => a.k - b.k || a.n - b.n;
