// Validates an input that the learner types into the fields. The animation's `Reader` does a similar job,
// but reusing it would add 750 bytes to the workbench.

import { PROBLEM_NAMES } from "../../../shared/problem.ts";
import { isWhole, parseNumber, quote } from "../../../shared/typed.ts";
import type { Problem } from "../../../types/element.d.ts";

/** The largest n and k. Try it takes the exercise's limits. Watch takes less, so its tables stay legible. */
export const LIMITS = { try: { n: 25, k: 100 }, watch: { n: 8, k: 8 } };

type Texts = Record<string, string>;

/** Returns the input if it is valid. Otherwise it names the bad fields, with a message about the first. */
export function readInput(
  texts: Texts,
  limits: { n: number; k: number },
): { input: Problem } | { refused: string[]; message: string } {
  const [n, k, row, column] = PROBLEM_NAMES.map((name) => parseNumber(texts[name]));
  const input = { n, k, row, column };
  const lastLine = (isWhole(n, 1, limits.n) ? n : limits.n) - 1;
  const most = { ...limits, row: lastLine, column: lastLine };
  const leastOf = (name: string) => Number(name === "n");
  const refused = PROBLEM_NAMES.filter((name) => !isWhole(input[name], leastOf(name), most[name]));
  if (refused.length === 0) return { input };
  const [name] = refused;
  const message = `${name} must be a whole number from ${leastOf(name)} to ${most[name]}, got “${quote(texts[name])}”.`;
  return { refused, message };
}

export const textsOf = (input: Problem): Texts =>
  Object.fromEntries(PROBLEM_NAMES.map((name) => [name, String(input[name])]));
