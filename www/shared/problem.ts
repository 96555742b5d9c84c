// The four numbers of a problem.

import type { Problem } from "../types/element.d.ts";

export const PROBLEM_NAMES = ["n", "k", "row", "column"] as const;

export const sameProblem = (a: Partial<Problem>, b: Partial<Problem>) =>
  PROBLEM_NAMES.every((name) => a[name] === b[name]);
