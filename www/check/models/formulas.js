// Solutions whose wrong result follows from the right one.

/** @import { Model } from "./model.js" */
import { knight_probability } from "../../solver/index.js";
import { neighbours } from "./model.js";

/** @type {Model} */
export const countModel = ({ n, k, row, column }) => knight_probability(n, k, row, column) * 8 ** k;

/** @type {Model} */
export function equallyLikelyModel(input) {
  let exits = 0;
  for (let hop = 1; hop <= input.k; hop++) {
    exits += 8 * countModel({ ...input, k: hop - 1 }) - countModel({ ...input, k: hop });
  }
  return countModel(input) / (countModel(input) + exits);
}

/** Dividing on every hop made, or by 8^k at the end. @param {number} extra @returns {Model[]} */
export const hopCountModels = (extra) =>
  [extra, 0].map(
    (more) => (input) => countModel({ ...input, k: input.k + extra }) / 8 ** (input.k + more),
  );

/** Always 1, except where a square has no move to divide by. @returns {Model[]} */
export const legalMovesModels = () => [
  ...[0, Number.NaN].map(
    (stuck) =>
      /** @type {Model} */
      ({ n, row, column }) =>
        neighbours(n, row * n + column).length > 0 ? 1 : stuck,
  ),
  ({ n }) => (n > 3 ? 1 : Number.NaN),
];
