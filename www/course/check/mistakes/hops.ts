// Mistakes in counting the hops, and in remembering results.

import { hopCountModels } from "../models/formulas.ts";
import { findStaleCall, memoWithoutKModels } from "../models/memos.ts";
import { isSmall } from "../trials/cases.ts";
import { failed } from "../trials/trial.ts";
import { explained, like, type Mistake } from "./mistake.ts";

export const HOPS: Mistake[] = [
  {
    id: "hops-off-by-one",
    finding: "It answers for k − 1 hops.",
    causes: {
      grids: "A loop may run once too few, or read the grid before last.",
      recursion:
        "A recursion may stop one level early, or test its base case before the edge, so that the last hop can never fall off.",
    },
    cures: ["step", "comparison", "number", "guard"],
    find: like(() => hopCountModels(-1)),
  },
  {
    id: "hops-off-by-one",
    finding: "It answers for k + 1 hops.",
    causes: {
      grids: "A loop may run once too often.",
      recursion: "A recursion may stop one level late.",
    },
    cures: ["step", "comparison", "number", "guard"],
    find: like(() => hopCountModels(1)),
  },
  {
    id: "zero-hops",
    finding:
      "Of the inputs tried, only k = 0 goes wrong. Its answer is 1 on every board, however small.",
    lesson: { any: "recursion" },
    // A large board is first tried with k = 0, and a run may end there.
    find: (trials) => {
      const failures = trials.filter(failed);
      return failures.some(isSmall) && failures.every(({ k }) => k === 0);
    },
  },
  {
    id: "memo-without-k",
    finding:
      "Its results are those of a square's value for one number of hops, reused for another.",
    causes: {
      recursion:
        "Check that whatever keeps its results is keyed by row, column and hops left, and that no two keys lead to one cell.",
    },
    lesson: { any: "memo" },
    cures: ["key"],
    // It takes more than two hops for such a memo to go wrong.
    find: (trials) =>
      !trials.some((trial) => trial.k <= 2 && failed(trial)) &&
      explained(
        memoWithoutKModels(),
        trials.filter((trial) => trial.n === 3 && isSmall(trial)),
      ),
  },
  {
    id: "stale-memo",
    finding:
      "Its results are those of values that are kept from an earlier call, for another problem.",
    causes: {
      any: "Make the memo anew for each problem: inside your solution, but outside the helper that uses it. Or put n in its key.",
    },
    lesson: { any: "memo" },
    cures: ["key"],
    find: findStaleCall,
  },
];
