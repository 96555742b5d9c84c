// The mistakes that have a name. Each is recognised by models: wrong solutions whose results are
// compared with the learner's.

/** @import { Model } from "./models/model.js" */
/** @import { Trial } from "./trial.js" */
import { isSmall } from "./cases.js";
import {
  answerTo,
  argumentOrders,
  countModel,
  divisorModels,
  equallyLikelyModel,
  hopCountModels,
  legalMovesModels,
} from "./models/formulas.js";
import { findStaleCall, memoWithoutKModels } from "./models/memos.js";
import { findWrongMoves } from "./models/moves.js";
import { overflowModels } from "./models/overflow.js";
import * as slips from "./models/slips.js";
import { agrees, failed } from "./trial.js";
import { describeValue, ENDLESS_RECURSION, STACK_OVERFLOW } from "./wording.js";

/** @typedef {{ detail?: string, pair?: { trial: Trial, after?: Trial } }} Evidence */
/** @typedef {{ id: string, message: string, find(trials: Trial[]): Evidence | boolean }} Mistake */

/** Whether one of the models gives every result, and foresees a failure. @param {Model[]} models @param {Trial[]} trials */
function explained(models, trials) {
  const failures = trials.filter(failed);
  const ordered = [...failures, ...trials.filter((trial) => !failed(trial))];
  return (
    failures.length > 0 &&
    models.some((model) => {
      const misfit = ordered.findIndex((trial) => !agrees(trial, model(trial)));
      if (misfit < 0) return failures.some((trial) => model(trial) !== undefined);
      // What rules out one model is likely to rule out the next.
      ordered.unshift(...ordered.splice(misfit, 1));
      return false;
    })
  );
}

/** Leaves out k = 0, which solutions often answer before their mistake. @param {Trial[]} trials */
const withHops = (trials) => trials.filter((trial) => isSmall(trial) && trial.k > 0);

/** Results that very many slips give: one value throughout, or a throw as soon as a hop lands. @type {Model[]} */
const BLAND = [() => 0, () => 1, () => Number.NaN, ({ n }) => (n >= 3 ? Number.NaN : 0)];

/** @param {() => Model[]} models */
const like = (models) => (/** @type {Trial[]} */ trials) =>
  !explained(BLAND, withHops(trials)) && explained(models(), withHops(trials));

/** Whether the first thing thrown says this, in any engine's words. @param {RegExp} words */
const throws = (words) => (/** @type {Trial[]} */ trials) =>
  words.test(describeValue(trials.find(({ grade }) => grade === "error")?.actual));

/** @type {Mistake[]} */
const EXACT = [
  {
    id: "wrong-moves",
    message: "A hop in the list of moves is missing, repeated or mistyped.",
    find: findWrongMoves,
  },
  {
    id: "bounds",
    message:
      "An edge test is off by one. A square is on the board when its row and its column are both from 0 to n − 1. If the test is right, a loop over the squares skips its first or last line.",
    find: like(slips.bounds),
  },
  {
    id: "skipped-line",
    message:
      "A loop over the squares skips its first or last line. Rows and columns both run from 0 to n − 1. If the loops are right, the edge test is off by one.",
    find: like(slips.skippedLine),
  },
  {
    id: "missing-edge-test",
    message:
      "One of the four edge tests is missing, or has no effect. Check that the row and the column are each tested against both 0 and n, and look at each `and` and `or` between the tests.",
    find: like(slips.missingEdgeTest),
  },
  {
    id: "negative-index",
    message:
      "A negative index wraps round to the far side of the board: in Python, `grid[-1]` is the last row. Test that the row and the column are both at least 0.",
    find: like(slips.negativeIndex),
  },
  {
    id: "row-for-column",
    message:
      "A row is used for a column, or a column for a row. Look for `r` in place of `c`, or `dr` in place of `dc`: in the start, the hop, the edge test and each index.",
    find: like(slips.rowForColumn),
  },
  {
    id: "wrong-square",
    message:
      "A hop uses the wrong square. Each share passes between the square whose turn it is and the square a hop away. Check that neither is mixed up with the other, or with the start.",
    find: like(slips.wrongSquare),
  },
  {
    id: "overwrites",
    message:
      "Each share replaces the one before it: there is `=` where `+=` was meant. A square's value is the sum over all its moves.",
    find: like(slips.overwrites),
  },
  {
    id: "overwrites",
    message:
      "Only one of the eight moves counts. Either there is `=` where `+=` was meant, or the `return` is inside the loop over moves.",
    find: like(slips.oneMove),
  },
  {
    id: "subtracts",
    message: "Each share is taken away: there is `-` where `+` was meant.",
    find: like(slips.subtracts),
  },
  {
    id: "rounds-down",
    message:
      "The division rounds down, so every chance below 1 becomes 0. Use `/` and not `//` in Python, and divide doubles in Java.",
    find: like(() => [...slips.roundedSums(), (input) => Math.floor(answerTo(input))]),
  },
  {
    id: "nothing-arrives",
    message:
      "Every hop loses all of the chance. Either the division rounds down (use `/` and not `//` in Python, and divide doubles in Java), or no share is ever added: check the loops, the edge test, and what is read and written.",
    find: (trials) => trials.every(({ k, value }) => value === Number(k === 0)),
  },
  {
    id: "nothing-leaves",
    message:
      "It always returns 1. In a loop, the new grid never replaces the old one: each hop has to end with `grid = next`. Or no hop is made at all, or a square off the board counts as safe.",
    find: (trials) => trials.every(({ value }) => Math.abs(value - 1) < 1e-9),
  },
  {
    id: "never-swaps",
    message:
      "The new grid never replaces the old one, so every hop reads the first grid. End each hop with `grid = next`.",
    find: like(() => [({ k }) => 8 ** -k]),
  },
  {
    id: "one-hop-only",
    message:
      "It answers for one hop, whatever k is. Either the `return` is inside the loop over hops, or the new grid never replaces the old one.",
    find: like(() => [(input) => answerTo({ ...input, k: 1 })]),
  },
  {
    id: "n-for-k",
    message:
      "It uses n for k, or k for n. Only the loop over hops goes by k. The loops over squares and the edge test go by n.",
    find: like(slips.nForK),
  },
  {
    id: "starts-from-ones",
    message:
      "The new grid, or a sum, starts from ones, and the shares are added on top. Only the grid for zero hops holds ones: start the others from 0.",
    find: like(slips.startsFromOnes),
  },
  {
    id: "one-square-read",
    message:
      "It reads one square of a forward grid, where the sum was meant: that is only the chance of ending back at the start. Add up every square.",
    find: like(slips.oneSquareRead),
  },
  {
    id: "all-squares-summed",
    message:
      "It starts with 1 on every square and then adds up every square, which mixes two methods. Start with 1 on the start alone and add up, or start with ones and read the start alone.",
    find: like(slips.allSquaresSummed),
  },
  {
    id: "wrong-divisor",
    message:
      "It counts the right paths, but divides by the wrong number. Divide by 8 on every hop, or once by 8 to the power k, which is `8 ** k` or `Math.pow(8, k)`.",
    find: like(divisorModels),
  },
  {
    id: "argument-order",
    message: "The arguments are in another order. They are passed as (n, k, row, column).",
    find(trials) {
      const found = argumentOrders().find(({ model }) => like(() => [model])(trials));
      return found ? { detail: `It reads them as (${found.order.join(", ")}).` } : false;
    },
  },
  {
    id: "hops-off-by-one",
    message:
      "It answers for k − 1 hops. Either the loop runs once too few (or reads the grid before last), or the recursion tests its base case before the edge, so that the last hop can never fall off.",
    find: like(() => hopCountModels(-1)),
  },
  {
    id: "hops-off-by-one",
    message:
      "It answers for k + 1 hops. The loop runs once too often, or the recursion stops one level late.",
    find: like(() => hopCountModels(1)),
  },
  {
    id: "in-place",
    message:
      "One grid is updated while it is read, so some chance hops twice in one round. Write each hop into a new grid. Note that `grid = next` copies nothing: both names then mean one grid.",
    find: like(slips.inPlace),
  },
  {
    id: "grid-not-cleared",
    message:
      "The second grid keeps old values, and the new hop is added on top. Start it from zeros on every hop.",
    find: like(slips.notCleared),
  },
  {
    id: "shared-rows",
    message:
      "A grid's rows are all one list, so writing to a square writes to its whole column. `[[0] * n] * n` in Python and `Array(n).fill(row)` in JavaScript repeat one row. Make each row anew, as `[[0] * n for _ in range(n)]` does.",
    find: like(slips.sharedRows),
  },
  {
    id: "legal-moves-only",
    message:
      "It divides by the moves that stay on the board, so nothing ever falls off. Each of the 8 moves has chance 1/8, wherever it lands.",
    find: like(legalMovesModels),
  },
  {
    id: "may-return",
    message:
      "A knight that has left the board can hop back on. Drop its chance as soon as it leaves, not only at the end.",
    find: like(slips.mayReturn),
  },
  {
    id: "paths-equally-likely",
    message:
      "It divides surviving paths by all ended paths. Those are not equally likely: a path that ends after h hops has chance 1/8^h. Divide by 8^k.",
    find: like(() => [equallyLikelyModel]),
  },
  {
    id: "not-divided",
    message:
      "It returns the number of surviving paths. Divide that by 8^k, or divide by 8 on every hop.",
    find: like(() => [countModel]),
  },
  {
    id: "memo-without-k",
    message:
      "The memo's key lacks the hops left, so a square's value for one k is reused for another. Key it by row, column and hops left.",
    find: (trials) =>
      !trials.some((trial) => trial.k <= 2 && failed(trial)) &&
      explained(
        memoWithoutKModels(),
        trials.filter((trial) => trial.n === 3 && isSmall(trial)),
      ),
  },
  {
    id: "stale-memo",
    message:
      "A memo is kept between calls, and still holds values for another problem. Make it inside the function.",
    find: findStaleCall,
  },
  {
    id: "integer-overflow",
    message:
      "A count of paths, or 8^k, outgrows its 32-bit or 64-bit integer. Keep chances in doubles, and divide by 8 on every hop.",
    find: (trials) =>
      !trials.some((trial) => isSmall(trial) && failed(trial)) &&
      explained(overflowModels(), trials),
  },
  {
    id: "zero-hops",
    message:
      "Only k = 0 goes wrong. With no hop to make the knight is still on the board, so the answer is 1.",
    find: (trials) => trials.filter(failed).every(({ k }) => k === 0),
  },
];

/** Wider names, for when no exact one fits alone. The first that fits is given. @type {Mistake[]} */
const WIDE = [
  {
    id: "endless-recursion",
    message: ENDLESS_RECURSION,
    // A large input may be merely too deep.
    find: (trials) => throws(STACK_OVERFLOW)(trials.filter(isSmall)),
  },
  {
    id: "bounds",
    message:
      "A square off the board gets past the edge test or a loop's limit. Look for `<= n` where `< n` was meant, for a missing test, and for a test of another index than the one used.",
    find: (trials) => trials.some(({ value }) => Number.isNaN(value)) && like(slips.bounds)(trials),
  },
  {
    id: "index-out-of-range",
    message:
      "An index lies outside its table. Check that the edge test is of the very row and column that are then used, that each loop stops at n − 1, and that each table is large enough: k hops need k + 1 layers.",
    find: throws(
      /IndexError|IndexOutOfBounds|range_check|\((reading|setting) '-?\d+'\)|property "?-?\d+"?,|evaluating '.*\]\[/,
    ),
  },
];

export const MISTAKES = [...EXACT, ...WIDE];

/** @param {Trial[]} trials */
export function diagnose(trials) {
  /** @param {Mistake[]} mistakes */
  const fitting = (mistakes) =>
    mistakes.flatMap(({ id, message, find }) => {
      const evidence = find(trials);
      if (!evidence) return [];
      const { detail, pair } = evidence === true ? /** @type {Evidence} */ ({}) : evidence;
      return [{ id, message: detail ? `${message} ${detail}` : message, pair }];
    });
  const exact = fitting(EXACT);
  return exact.length === 1 ? exact[0] : fitting(WIDE).at(0);
}
