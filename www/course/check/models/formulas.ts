// Solutions whose wrong result follows from the right one.
//
// From (0, 0) on 3×3, 4 paths of two hops stay on the board, and the answer is 4 / 8² = 0.0625. A
// solution that divides by `8 * k` gets 0.25. Its model needs no walk: it turns the answer back into
// the count, and divides that.

import { onBoard } from "../../../shared/moves.ts";
import { knight_probability } from "../../../solver/index.ts";
import type { Input } from "../../../types/check.d.ts";
import { combinations, type Model, neighbours } from "./model.ts";

export const answerTo = ({ n, k, row, column }: Input) => knight_probability(n, k, row, column);

/** The number of paths that stay on the board. */
export const countModel = (input: Input) => answerTo(input) * 8 ** input.k;

const countOver =
  (divisor: (input: Input) => number): Model =>
  (input) =>
    countModel(input) / divisor(input);

/** The wrong number on every hop, or the wrong power at the end. */
export const divisorModels = (): Model[] => [
  ...[2, 4, 6, 7, 9, 10, 16, 1 / 8].map((each) => countOver(({ k }) => each ** k)),
  ...[1, -1].map((extra) => countOver(({ k }) => 8 ** (k + extra))),
  countOver(({ n, k }) => n ** k),
  countOver(({ k }) => k ** k),
  countOver(({ n }) => n * n),
  countOver(({ k }) => k ** 8),
  countOver(({ k }) => 8 * k),
  countOver(({ k }) => 8 ^ k),
  countOver(({ k }) => 8 / k),
  countOver(({ n }) => 8 ** n),
  countOver(() => 8),
  // `count / 8 ^ k`, where `^` is an exclusive or, and is done last.
  (input) => (countModel(input) / 8) ^ input.k,
];

const NAMES = ["n", "k", "row", "column"] as const;

/** Each wrong order of the parameters. Swapping row and column alone changes no answer. */
export const argumentOrders = () =>
  combinations({ first: NAMES, second: NAMES, third: NAMES, fourth: NAMES })
    .map(Object.values)
    .filter((order) => new Set(order).size === 4 && order.indexOf("row") < order.indexOf("column"))
    // The first is the right order.
    .slice(1)
    .map((order) => ({
      order,
      model(input: Input) {
        const [n, k, row, column] = NAMES.map((name) => input[NAMES[order.indexOf(name)]]);
        return onBoard(n, row, column) && k > 0 ? answerTo({ n, k, row, column }) : undefined;
      },
    }));

/** The paths that stay, over those and the paths that fell off, however early. */
export function equallyLikelyModel(input: Input) {
  let exits = 0;
  for (let hop = 1; hop <= input.k; hop++) {
    exits += 8 * countModel({ ...input, k: hop - 1 }) - countModel({ ...input, k: hop });
  }
  return countModel(input) / (countModel(input) + exits);
}

/** @param extra The hops too many, or below 0 too few. */
export function hopCountModels(extra: number): Model[] {
  const paths = (input: Input) => countModel({ ...input, k: input.k + extra });
  // It divides on every hop that it makes, or by 8^k at the end.
  return [(input) => paths(input) / 8 ** (input.k + extra), (input) => paths(input) / 8 ** input.k];
}

const canHop = ({ n, row, column }: Input) => neighbours(n, row * n + column).length > 0;

/** Dividing by the moves that stay on the board gives 1, except where there are none. */
export const legalMovesModels = (): Model[] => [
  (input) => (canHop(input) ? 1 : 0),
  (input) => (canHop(input) ? 1 : Number.NaN),
  // A table divides on every square, and each board up to 3×3 has one with no move.
  ({ n }) => (n > 3 ? 1 : Number.NaN),
];
