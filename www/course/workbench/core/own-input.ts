// An input of the learner's own, as it is typed.

import { PROBLEM_NAMES, Reader } from "../../../shared/settings.ts";
import type { Problem } from "../../../types/element.d.ts";

/** The exercise's limits, and those of a run whose tables can still be read. */
export const LIMITS = { try: { n: 25, k: 100 }, watch: { n: 8, k: 8 } };

type Texts = Record<string, string>;

/** The input, or else the names of its bad fields and what is wrong with the first. */
export function readInput(
  texts: Texts,
  limits: { n: number; k: number },
): { input: Problem } | { refused: string[]; message: string } {
  const reader = new Reader((name) => texts[name]);
  const [n, k] = [reader.whole("n", 1, limits.n), reader.whole("k", 0, limits.k)];
  const [row, column] = ["row", "column"].map((name) => reader.whole(name, 0, (n ?? limits.n) - 1));
  const { refusals } = reader;
  if (refusals.length === 0) return { input: { n, k, row, column } as Problem };
  const [{ name, max, text }] = refusals;
  return {
    refused: refusals.map((refusal) => refusal.name),
    message: `${name} must be a whole number from ${Number(name === "n")} to ${max}, got “${text}”.`,
  };
}

export const textsOf = (input: Problem): Texts =>
  Object.fromEntries(PROBLEM_NAMES.map((name) => [name, String(input[name])]));
