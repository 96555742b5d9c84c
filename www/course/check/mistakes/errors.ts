// Mistakes that show as an error. These are wider than the others, and the first that fits is given.

import { isSmall, stageOf } from "../trials/cases.ts";
import { exampleOf } from "../trials/stages.ts";
import { describeValue, STACK_OVERFLOW } from "../trials/wording.ts";
import { boundsModels } from "./edges.ts";
import { like, type Mistake } from "./mistake.ts";

export const ENDLESS_RECURSION = {
  id: "endless-recursion",
  finding: "It runs out of stack on a small input.",
  causes: {
    recursion:
      "Check that the recursion has a base case for no hops left, that each call has one hop fewer, and that nothing else recurses hundreds of calls deep.",
  },
  lesson: { any: "recursion" },
  cures: ["base-case", "step"],
  find(trials) {
    // A large input may be merely too deep.
    const small = trials.filter(isSmall);
    const example = exampleOf(small);
    const thrown = small.find(
      (trial) => trial.grade === "error" && example && stageOf(trial) === stageOf(example),
    );
    return STACK_OVERFLOW.test(describeValue(thrown?.actual));
  },
} satisfies Mistake;

export const ERRORS: Mistake[] = [
  ENDLESS_RECURSION,
  {
    id: "bounds",
    finding: "It fails just where it would if it used a square that is off the board.",
    causes: {
      any: "Look for `<= n` where `< n` was meant, for a missing test, and for a test of another index than the one used.",
    },
    lesson: { any: "one-hop" },
    cures: ["comparison", "step"],
    find: (trials) => trials.some(({ value }) => Number.isNaN(value)) && like(boundsModels)(trials),
  },
];
