// Solutions whose wrong result follows from the right one.

/** @import { Input, Model } from "./model.js" */
import { onBoard } from "../../shared/moves.js";
import { knight_probability } from "../../solver/index.js";
import { combinations, neighbours } from "./model.js";

/** @param {Input} input */
export const answerTo = ({ n, k, row, column }) => knight_probability(n, k, row, column);

/** @param {Input} input */
export const countModel = (input) => answerTo(input) * 8 ** input.k;

/**
 * The wrong number on every hop, or the wrong power at the end.
 *
 * @returns {Model[]}
 */
export const divisorModels = () => [
  ...[2, 4, 6, 7, 9, 10, 16, 1 / 8].map((each) => over(({ k }) => each ** k)),
  ...[1, -1].map((extra) => over(({ k }) => 8 ** (k + extra))),
  over(({ n, k }) => n ** k),
  over(({ k }) => k ** k),
  over(({ n }) => n * n),
  over(({ k }) => k ** 8),
  over(({ k }) => 8 * k),
  over(({ k }) => 8 ^ k),
  over(({ k }) => 8 / k),
  over(({ n }) => 8 ** n),
  over(() => 8),
  (input) => (countModel(input) / 8) ^ input.k,
];

/**
 * @param {(input: Input) => number} divisor
 * @returns {Model}
 */
const over = (divisor) => (input) => countModel(input) / divisor(input);

const NAMES = /** @type {const} */ (["n", "k", "row", "column"]);

/** Each wrong order of the parameters. Swapping row and column alone changes no answer. */
export const argumentOrders = () =>
  combinations({ first: NAMES, second: NAMES, third: NAMES, fourth: NAMES })
    .map(Object.values)
    .filter((order) => new Set(order).size === 4 && order.indexOf("row") < order.indexOf("column"))
    .slice(1)
    .map((order) => ({
      order,
      /** @type {Model} */
      model(input) {
        const [n, k, row, column] = NAMES.map((name) => input[NAMES[order.indexOf(name)]]);
        return onBoard(n, row, column) && k > 0 ? answerTo({ n, k, row, column }) : undefined;
      },
    }));

/** @type {Model} */
export function equallyLikelyModel(input) {
  let exits = 0;
  for (let hop = 1; hop <= input.k; hop++) {
    exits += 8 * countModel({ ...input, k: hop - 1 }) - countModel({ ...input, k: hop });
  }
  return countModel(input) / (countModel(input) + exits);
}

/**
 * Dividing on every hop made, or by 8^k at the end.
 *
 * @param {number} extra
 * @returns {Model[]}
 */
export const hopCountModels = (extra) =>
  [extra, 0].map(
    (more) => (input) => countModel({ ...input, k: input.k + extra }) / 8 ** (input.k + more),
  );

/**
 * Always 1, except where a square has no move to divide by.
 *
 * @returns {Model[]}
 */
export const legalMovesModels = () => [
  ...[0, Number.NaN].map(
    (stuck) =>
      /** @type {Model} */
      ({ n, row, column }) =>
        neighbours(n, row * n + column).length > 0 ? 1 : stuck,
  ),
  ({ n }) => (n > 3 ? 1 : Number.NaN),
];
