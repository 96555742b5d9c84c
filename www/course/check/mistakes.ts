// The mistakes that have a name. Most are recognised by models: wrong solutions of our own, whose
// results are compared with the learner's.
//
// A learner's loop runs k + 1 times. For one hop from (0, 0) on 3×3 they return 0.0625, and not 0.25.
// One of `hopCountModels(1)` gives that too, and all their other results on small inputs. No other
// mistake in EXACT fits, so it is named "hops-off-by-one". If two had fitted, either would be a guess.

import { isSmall } from "./cases.ts";
import { HINTS, type Hint } from "./hints.ts";
import {
  answerTo,
  argumentOrders,
  countModel,
  divisorModels,
  equallyLikelyModel,
  hopCountModels,
  legalMovesModels,
} from "./models/formulas.ts";
import { findStaleCall, memoWithoutKModels } from "./models/memos.ts";
import type { Model } from "./models/model.ts";
import { findWrongMoves } from "./models/moves.ts";
import { overflowModels } from "./models/overflow.ts";
import * as slips from "./models/slips.ts";
import { looksSampled } from "./symptoms.ts";
import { agrees, failed, type Trial } from "./trial.ts";
import { describeValue, STACK_OVERFLOW } from "./wording.ts";

interface Evidence {
  /** A sentence to follow the hint's finding. */
  detail?: string;
  /** The failure to show, and the call that causes it. */
  pair?: { trial: Trial; after?: Trial };
}

type Mistake = { id: string; hint: Hint; find(trials: Trial[]): Evidence | boolean };

/** Whether one of the models gives every result, and foresees a failure. */
function explained(models: Model[], trials: Trial[]) {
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

/** Leaves out k = 0, which solutions often answer before their mistake. */
const withHops = (trials: Trial[]) => trials.filter((trial) => isSmall(trial) && trial.k > 0);

/** Results that too many slips give to name any: one value throughout, or a throw as soon as a hop lands. */
const UNTELLING: Model[] = [
  () => 0,
  () => 1,
  () => Number.NaN,
  ({ n }) => (n >= 3 ? Number.NaN : 0),
];

/** Makes a `find` that goes by these models. They are built only when it is called. */
const like = (models: () => Model[]) => (trials: Trial[]) =>
  !explained(UNTELLING, withHops(trials)) && explained(models(), withHops(trials));

const isPowerOfOneHop = like(() => [(input) => answerTo({ ...input, k: 1 }) ** input.k]);

/** Whether the first thing thrown says this, in any engine's words. */
const throws = (words: RegExp) => (trials: Trial[]) =>
  words.test(describeValue(trials.find(({ grade }) => grade === "error")?.actual));

/** One of these is named only if no other fits. */
const EXACT: Mistake[] = [
  { id: "wrong-moves", hint: HINTS.wrongMoves, find: findWrongMoves },
  { id: "bounds", hint: HINTS.bounds, find: like(slips.bounds) },
  { id: "skipped-line", hint: HINTS.skippedLine, find: like(slips.skippedLine) },
  { id: "missing-edge-test", hint: HINTS.missingEdgeTest, find: like(slips.missingEdgeTest) },
  { id: "negative-index", hint: HINTS.negativeIndex, find: like(slips.negativeIndex) },
  { id: "row-for-column", hint: HINTS.rowForColumn, find: like(slips.rowForColumn) },
  {
    id: "wrong-square",
    hint: HINTS.wrongSquare,
    find: (trials) => like(slips.wrongSquare)(trials) && !isPowerOfOneHop(trials),
  },
  { id: "power-of-one-hop", hint: HINTS.powerOfOneHop, find: isPowerOfOneHop },
  { id: "sampling", hint: HINTS.sampling, find: looksSampled },
  { id: "overwrites", hint: HINTS.overwrites, find: like(slips.overwrites) },
  { id: "overwrites", hint: HINTS.oneMove, find: like(slips.oneMove) },
  { id: "subtracts", hint: HINTS.subtracts, find: like(slips.subtracts) },
  {
    id: "rounds-down",
    hint: HINTS.roundsDown,
    find: like(() => [...slips.roundedSums(), (input) => Math.floor(answerTo(input))]),
  },
  {
    id: "nothing-arrives",
    hint: HINTS.nothingArrives,
    find: (trials) => trials.every(({ k, value }) => value === Number(k === 0)),
  },
  {
    id: "nothing-leaves",
    hint: HINTS.nothingLeaves,
    find: (trials) => trials.every(({ value }) => Math.abs(value - 1) < 1e-9),
  },
  { id: "never-swaps", hint: HINTS.neverSwaps, find: like(() => [({ k }) => 8 ** -k]) },
  {
    id: "one-hop-only",
    hint: HINTS.oneHopOnly,
    find: like(() => [(input) => answerTo({ ...input, k: 1 })]),
  },
  { id: "n-for-k", hint: HINTS.nForK, find: like(slips.nForK) },
  { id: "starts-from-ones", hint: HINTS.startsFromOnes, find: like(slips.startsFromOnes) },
  { id: "one-square-read", hint: HINTS.oneSquareRead, find: like(slips.oneSquareRead) },
  { id: "all-squares-summed", hint: HINTS.allSquaresSummed, find: like(slips.allSquaresSummed) },
  { id: "wrong-divisor", hint: HINTS.wrongDivisor, find: like(divisorModels) },
  {
    id: "argument-order",
    hint: HINTS.argumentOrder,
    find(trials) {
      const found = argumentOrders().find(({ model }) => like(() => [model])(trials));
      return found ? { detail: `It reads them as (${found.order.join(", ")}).` } : false;
    },
  },
  { id: "hops-off-by-one", hint: HINTS.hopTooFew, find: like(() => hopCountModels(-1)) },
  { id: "hops-off-by-one", hint: HINTS.hopTooMany, find: like(() => hopCountModels(1)) },
  { id: "in-place", hint: HINTS.inPlace, find: like(slips.inPlace) },
  { id: "grid-not-cleared", hint: HINTS.notCleared, find: like(slips.notCleared) },
  { id: "shared-rows", hint: HINTS.sharedRows, find: like(slips.sharedRows) },
  { id: "legal-moves-only", hint: HINTS.legalMovesOnly, find: like(legalMovesModels) },
  { id: "may-return", hint: HINTS.mayReturn, find: like(slips.mayReturn) },
  { id: "paths-equally-likely", hint: HINTS.equallyLikely, find: like(() => [equallyLikelyModel]) },
  { id: "not-divided", hint: HINTS.notDivided, find: like(() => [countModel]) },
  {
    id: "memo-without-k",
    hint: HINTS.memoWithoutK,
    // It takes more than two hops for such a memo to go wrong.
    find: (trials) =>
      !trials.some((trial) => trial.k <= 2 && failed(trial)) &&
      explained(
        memoWithoutKModels(),
        trials.filter((trial) => trial.n === 3 && isSmall(trial)),
      ),
  },
  { id: "stale-memo", hint: HINTS.staleMemo, find: findStaleCall },
  {
    id: "integer-overflow",
    hint: HINTS.overflow,
    find: (trials) =>
      !trials.some((trial) => isSmall(trial) && failed(trial)) &&
      explained(overflowModels(), trials),
  },
  {
    id: "zero-hops",
    hint: HINTS.zeroHops,
    find: (trials) => trials.filter(failed).every(({ k }) => k === 0),
  },
];

/** In the words of Python, Java, C++, Chrome, Firefox and Safari. */
const BAD_INDEX =
  /IndexError|IndexOutOfBounds|range_check|\((reading|setting) '-?\d+'\)|property "?-?\d+"?,|evaluating '.*\]\[/;

/** Wider names, for when no exact one fits alone. The first that fits is given. */
const WIDE: Mistake[] = [
  {
    id: "endless-recursion",
    hint: HINTS.endlessRecursion,
    // A large input may be merely too deep.
    find: (trials) => throws(STACK_OVERFLOW)(trials.filter(isSmall)),
  },
  {
    id: "bounds",
    hint: HINTS.pastTheEdge,
    find: (trials) => trials.some(({ value }) => Number.isNaN(value)) && like(slips.bounds)(trials),
  },
  {
    id: "index-out-of-range",
    hint: HINTS.outOfRange,
    find: throws(BAD_INDEX),
  },
];

export const MISTAKES = [...EXACT, ...WIDE];

export function diagnose(trials: Trial[]) {
  const fitting = (mistakes: Mistake[]) =>
    mistakes.flatMap(({ id, hint, find }) => {
      const evidence = find(trials);
      if (!evidence) return [];
      const { detail, pair } = evidence === true ? ({} as Evidence) : evidence;
      const finding = detail ? `${hint.finding} ${detail}` : hint.finding;
      return [{ id, finding, causes: hint.causes, pair }];
    });
  const exact = fitting(EXACT);
  return exact.length === 1 ? exact[0] : fitting(WIDE).at(0);
}
