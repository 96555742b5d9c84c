// Recursive solutions whose memo answers the wrong question.

import { MOVES, onBoard } from "../../shared/moves.js";
/** @import { Trial } from "../trial.js" */
/** @import { Input, Model } from "./model.js" */
import { knight_probability } from "../../solver/index.js";
import { bySize, isSmall, range } from "../cases.js";
import { agrees, failed } from "../trial.js";
import { combinations, neighbours } from "./model.js";

const YES_OR_NO = [false, true];

/**
 * For 3×3 only. What such a memo returns depends on the order of the solution's moves. On 3×3 each
 * square has just two, so every order can be tried: one bit a square.
 *
 * @returns {Model[]}
 */
export const memoWithoutKModels = () =>
  combinations({
    order: range(2 ** 9).filter((bits) => !(bits & (1 << 4))),
    baseCase: ["before the memo", "after the memo", "stored in the memo"],
    divisor: [8, 1],
  }).map(({ order, baseCase, divisor }) => ({ k, row, column }) => {
    /** @type {number[]} */
    const memo = [];
    /**
     * @param {number} square
     * @param {number} left
     * @returns {number}
     */
    const visit = (square, left) => {
      if (left === 0 && baseCase === "before the memo") return 1;
      if (square in memo) return memo[square];
      if (left === 0 && baseCase === "after the memo") return 1;
      const targets = neighbours(3, square);
      if (order & (1 << square)) targets.reverse();
      memo[square] =
        left === 0
          ? 1
          : targets.reduce((sum, target) => sum + visit(target, left - 1) / divisor, 0);
      return memo[square];
    };
    return visit(3 * row + column, k) / (8 / divisor) ** k;
  });

/**
 * @param {number} layer
 * @param {number} row
 * @param {number} column
 */
const spaced = (layer, row, column) => (layer * 32 + row + 2) * 32 + column + 2;

/**
 * What a memo may be keyed by. A flat key has no room for a square off the board.
 *
 * @type {{ flat?: true, of(input: Input, left: number, row: number, column: number): number }[]}
 */
const KEYS = [
  { of: (_, left, row, column) => spaced(left, row, column) },
  { of: ({ k }, left, row, column) => spaced(k - left, row, column) },
  { of: ({ n, k }, left, row, column) => spaced((k - left) * 32 + n, row, column) },
  { flat: true, of: ({ n }, left, row, column) => left * 1024 + row * n + column },
  { flat: true, of: ({ n }, left, row, column) => (left * n + row) * n + column },
  { flat: true, of: ({ n, k }, left, row, column) => (row * n + column) * (k + 1) + left },
];

/**
 * Each makes a solution with an empty memo, which it keeps from call to call.
 *
 * @returns {(() => Model)[]}
 */
const staleSolutions = () =>
  combinations({
    looksUpFirst: YES_OR_NO,
    storesZero: YES_OR_NO,
    keyedBy: KEYS,
    stores: ["sums", "sums and base cases", "everything", "answers"],
  }).map(({ looksUpFirst, storesZero, keyedBy, stores }) => () => {
    /** @type {Map<number, number>} */
    const memo = new Map();
    return (input) => {
      /**
       * @param {number} left
       * @param {number} row
       * @param {number} column
       * @returns {number}
       */
      const visit = (left, row, column) => {
        const inside = onBoard(input.n, row, column);
        if (keyedBy.flat && !inside) return 0;
        const key = keyedBy.of(input, left, row, column);
        const isSum = inside && left > 0;
        const known = isSum || looksUpFirst ? memo.get(key) : undefined;
        if (known !== undefined) return known;
        let value = Number(inside);
        if (stores === "answers") value = knight_probability(input.n, left, row, column);
        else if (isSum)
          value = MOVES.reduce(
            (sum, [down, across]) => sum + visit(left - 1, row + down, column + across) / 8,
            0,
          );
        const storable = isSum || (inside ? stores !== "sums" : stores === "everything");
        if (storable && (value > 0 || storesZero)) memo.set(key, value);
        return value;
      };
      return visit(input.k, input.row, input.column);
    };
  });

/**
 * Replays every call on a stale memo, and finds two calls that fail by themselves.
 *
 * @param {Trial[]} trials
 */
export function findStaleCall(trials) {
  const fresh = staleSolutions().find((make) => {
    const model = make();
    return trials.every((trial) => agrees(trial, model(trial)));
  });
  if (!fresh) return false;
  for (const trial of trials.filter(failed).sort(bySize)) {
    const after = trials
      .slice(0, trials.indexOf(trial))
      .filter(isSmall)
      .find((earlier) => {
        const model = fresh();
        model(earlier);
        return agrees(trial, model(trial));
      });
    if (after) return { pair: { trial, after } };
  }
  return true;
}
