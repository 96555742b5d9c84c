// Names the mistake that a solution's results show.

import type { Trial } from "../trials/trial.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { EDGES } from "./edges.ts";
import { ENDLESS_RECURSION, ERRORS } from "./errors.ts";
import { GRIDS } from "./grids.ts";
import { HOPS } from "./hops.ts";
import type { Evidence, Mistake } from "./mistake.ts";
import { MIX_UPS } from "./mix-ups.ts";

/** One of these is named only if no other fits, since either of two would be a guess. */
const EXACT = [...EDGES, ...MIX_UPS, ...GRIDS, ...ARITHMETIC, ...HOPS];

export const MISTAKES = [...EXACT, ...ERRORS];

/** @param thorough Without, only an endless recursion is named, which one call is enough to show. */
export function diagnose(trials: Trial[], thorough = true): (Mistake & Evidence) | undefined {
  const fitting = (mistakes: Mistake[]) =>
    mistakes.flatMap((mistake) => {
      const evidence = mistake.find(trials);
      if (!evidence) return [];
      const { detail = "", causeOf } = evidence === true ? {} : evidence;
      return [{ ...mistake, finding: `${mistake.finding} ${detail}`.trim(), causeOf }];
    });
  if (!thorough) return fitting([ENDLESS_RECURSION]).at(0);
  const exact = fitting(EXACT);
  return exact.length === 1 ? exact[0] : fitting(ERRORS).at(0);
}
