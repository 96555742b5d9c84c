// Whether a solution's time multiplies with each hop.
//
//     hops                        4      5      6      7
//     a grid, in ms              0.4    0.5    0.6    0.7
//     a recursion with no memo   0.9    5      26     140
//     a queue, with shift()      0.1    0.8    250    9000

import { spellCount } from "../../check/trials/paths.ts";

/** With `isCutOff`, it had not answered by then. */
export type Timing = { k: number; ms: number; isCutOff?: true };

/** Following every path gives 5 or more. A memo gives under 2, once the knight can reach every square. */
const LEAST_FACTOR = 2.5;
const FEWEST_HOPS = 4;
/** Some browsers' clocks tick once a millisecond. */
const LEAST_MS = 2;

/** Whether the time of the last has multiplied. @param timings For one more hop each. */
export function hasJumped(timings: Timing[]) {
  const [before, last] = timings.slice(-2);
  return last?.k >= FEWEST_HOPS && last.ms >= Math.max(LEAST_MS, LEAST_FACTOR * before.ms);
}

function spell({ ms, isCutOff }: Timing) {
  if (ms < 1) return "under 1 ms";
  return `${isCutOff ? "over " : ""}${spellCount(Math.round(ms))} ms`;
}

export function describeGrowth([first, second, third]: Timing[]) {
  return `Its time multiplies with each hop: on a chessboard, ${first.k} hops took ${spell(first)}, ${second.k} took ${spell(second)}, and ${third.k} took ${spell(third)}.`;
}
