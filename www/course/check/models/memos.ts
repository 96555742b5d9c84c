// Recursive solutions whose memo answers the wrong question.
//
// One key lacks the hops left. From (0, 0) on 3×3 with k = 4, the first branch stores 0.25 for a square
// with one hop left. The second meets that square with three left, and takes the 0.25 for 1/64.
//
// Another memo is stale: it outlives its call. On 1×1 it stores 0 for one hop from (0, 0), and then
// gives that 0 on 3×3, where the answer is 0.25.

import { MOVES, onBoard } from "../../../shared/moves.ts";
import { knight_probability } from "../../../solver/index.ts";
import type { Input } from "../../../types/check.d.ts";
import { isSmall, range } from "../trials/cases.ts";
import { agrees, type Trial } from "../trials/trial.ts";
import { combinations, EITHER, type Model, neighbours } from "./model.ts";

/** Of 3×3. No hop reaches it. */
const CENTRE = 4;

/**
 * For 3×3 only. What such a memo returns depends on the order of the solution's moves. On 3×3 each
 * square has just two, so every order can be tried: `reversed` has a bit for each square.
 */
export const memoWithoutKModels = (): Model[] =>
  combinations({
    reversed: range(2 ** 9).filter((bits) => !(bits & (1 << CENTRE))),
    baseCase: ["before the memo", "after the memo", "stored in the memo"],
    // With 1, it counts paths and divides at the end.
    divisor: [8, 1],
  }).map(({ reversed, baseCase, divisor }) => ({ k, row, column }) => {
    const memo: number[] = [];
    const visit = (square: number, left: number): number => {
      if (left === 0 && baseCase === "before the memo") return 1;
      if (square in memo) return memo[square];
      if (left === 0 && baseCase === "after the memo") return 1;
      const targets = neighbours(3, square);
      if (reversed & (1 << square)) targets.reverse();
      memo[square] =
        left === 0
          ? 1
          : targets.reduce((sum, target) => sum + visit(target, left - 1) / divisor, 0);
      return memo[square];
    };
    return visit(3 * row + column, k) / (8 / divisor) ** k;
  });

/** A number that stands for a tuple, with room for a square that is a hop off the board. */
const tuple = (layer: number, row: number, column: number) =>
  (layer * 32 + row + 2) * 32 + column + 2;

/** What a memo may be keyed by. A flat key has no room for a square off the board. */
const KEYS: { flat?: true; of(input: Input, left: number, row: number, column: number): number }[] =
  [
    // By the hops left, by the hops made, and by the hops made with n.
    { of: (_, left, row, column) => tuple(left, row, column) },
    { of: ({ k }, left, row, column) => tuple(k - left, row, column) },
    { of: ({ n, k }, left, row, column) => tuple((k - left) * 32 + n, row, column) },
    // By the hops left with a square's number, and by an index into one list, in either order.
    { flat: true, of: ({ n }, left, row, column) => left * 1024 + row * n + column },
    { flat: true, of: ({ n }, left, row, column) => (left * n + row) * n + column },
    { flat: true, of: ({ n, k }, left, row, column) => (row * n + column) * (k + 1) + left },
  ];

/** Each makes a solution with an empty memo, which it keeps from call to call. */
const staleSolutions = (): (() => Model)[] =>
  combinations({
    // Before the edge test and the base case, as a caching decorator does.
    looksUpFirst: EITHER,
    storesZero: EITHER,
    keyedBy: KEYS,
    // With "answers", only the result of each whole call is kept.
    stores: ["sums", "sums and base cases", "everything", "answers"],
  }).map(({ looksUpFirst, storesZero, keyedBy, stores }) => () => {
    const memo = new Map<number, number>();
    return (input) => {
      const visit = (left: number, row: number, column: number): number => {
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
        const storable = isSum || stores === "everything" || (inside && stores !== "sums");
        if (storable && (value > 0 || storesZero)) memo.set(key, value);
        return value;
      };
      return visit(input.k, input.row, input.column);
    };
  });

/** Whether a stale memo gives every result. If so, it can pair a failure with the one call that causes it. */
export function findStaleCall(trials: Trial[]) {
  const makeModel = staleSolutions().find((make) => {
    const model = make();
    return trials.every((trial) => agrees(trial, model(trial)));
  });
  if (!makeModel) return false;
  const causeOf = (failure: Trial) =>
    trials
      .slice(0, trials.indexOf(failure))
      .filter(isSmall)
      .find((earlier) => {
        const model = makeModel();
        model(earlier);
        return agrees(failure, model(failure));
      });
  return { causeOf };
}
