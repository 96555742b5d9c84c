// How far a solution gets, and the one failure to talk about.
//
// A solution answers for one hop whatever k is. It passes `one-hop`, and fails the other two. Its
// smallest failure is on 1×1, where every chance is 0 or 1 and nothing can be seen. So the example is
// two hops from the corner of 3×3.

import type { Case, Stage } from "../../../types/check.d.ts";
import { bySize, extraInputs, inStage, stageOf, testCases } from "./cases.ts";
import { STAGE_IDS } from "./stage-names.ts";
import { failed, type Trial } from "./trial.ts";

const INPUTS = [...testCases, ...extraInputs()];
const SIZES = STAGE_IDS.map((id) => inStage(id, INPUTS).length);

/** @param trials At most one for each input that is graded. */
export const stagesOf = (trials: Trial[]): Stage[] =>
  STAGE_IDS.map((id, index) => {
    const own = inStage(id, trials);
    if (own.some(failed)) return { id, passed: false };
    return { id, passed: own.length === SIZES[index] || null };
  });

/** Whether every input of the first two stages was tried. */
export const finishesSmallStages = (trials: Trial[]) =>
  trials.length - inStage("all", trials).length === SIZES[0] + SIZES[1];

/** Whether all is right but for `all`, which may have failed or not finished. */
export const passesSmallStages = ([oneHop, fewHops]: Stage[]) =>
  Boolean(oneHop.passed && fewHops.passed);

/** Best is a board with room for a hop, a hop to make, and a path that stays on. */
function dullnessOf({ n, k, expected }: Case) {
  if (n < 3) return 3;
  return k === 0 ? 2 : Number(expected === 0);
}

const stageIndexOf = (input: Case) => STAGE_IDS.indexOf(stageOf(input));

/** By stage, and within it the smallest with something to see first. */
export const byInterest = (a: Case, b: Case) =>
  stageIndexOf(a) - stageIndexOf(b) || dullnessOf(a) - dullnessOf(b) || bySize(a, b);

/** Of two that are as good, an error says more, since it has a line. */
export function exampleOf(trials: Trial[]) {
  const threw = ({ grade }: Trial) => Number(grade === "error");
  return trials
    .filter(failed)
    .sort((a, b) => byInterest(a, b) || threw(b) - threw(a))
    .at(0);
}
