// Mistakes that show as an error. These are wider than the others, and the first that fits is given.

import { isSmall } from "../trials/cases.ts";
import type { Trial } from "../trials/trial.ts";
import { describeValue, STACK_OVERFLOW } from "../trials/wording.ts";
import { boundsModels } from "./edges.ts";
import { like, type Mistake } from "./mistake.ts";

/** In the words of Python, Java, C++, Chrome, Firefox and Safari. */
const BAD_INDEX =
  /IndexError|IndexOutOfBounds|range_check|\((reading|setting) '-?\d+'\)|property "?-?\d+"?,|evaluating '.*\]\[/;

/** Whether the first thing thrown says this, in any engine's words. */
const throws = (words: RegExp) => (trials: Trial[]) =>
  words.test(describeValue(trials.find(({ grade }) => grade === "error")?.actual));

export const ENDLESS_RECURSION = {
  id: "endless-recursion",
  finding: "It runs out of stack on a small input.",
  causes: {
    recursion:
      "The recursion never ends. It needs a base case for no hops left, and each call has to have one hop fewer.",
  },
  lesson: { any: "recursion" },
  cures: ["base-case", "step"],
  // A large input may be merely too deep.
  find: (trials) => throws(STACK_OVERFLOW)(trials.filter(isSmall)),
} satisfies Mistake;

export const ERRORS: Mistake[] = [
  ENDLESS_RECURSION,
  {
    id: "bounds",
    finding: "It uses a square that is off the board.",
    causes: {
      any: "Look for `<= n` where `< n` was meant, for a missing test, and for a test of another index than the one used.",
    },
    lesson: { any: "one-hop" },
    cures: ["comparison", "step"],
    find: (trials) => trials.some(({ value }) => Number.isNaN(value)) && like(boundsModels)(trials),
  },
  {
    id: "index-out-of-range",
    finding: "An index lies outside its table.",
    causes: {
      any: "Check that the edge test is of the very row and column that are then used, and that each table is large enough.",
      grids: "Each loop over squares has to stop at n − 1.",
      layers: "A layer for the start and one for each hop make k + 1.",
    },
    lesson: { layers: "table", any: "one-hop" },
    find: throws(BAD_INDEX),
  },
];
