// A result in words.

import type { Case } from "../../../types/check.d.ts";
import type { Trial } from "./trial.ts";

export const LONGEST_QUOTE = 300;

/** How each engine or language says that its stack is full. */
export const STACK_OVERFLOW =
  /RecursionError|StackOverflowError|Maximum call stack|too much recursion/;

export const describeInput = ({ n, k, row, column }: Omit<Case, "expected">) =>
  `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;

/** Cuts a long text between two words, if there is a space near the cut. */
export const shortened = (text: string, longest = LONGEST_QUOTE) =>
  text.length > longest ? `${text.slice(0, longest).replace(/\s\S{0,30}$/, "")}…` : text;

/** Any value as text, even one that refuses to become text. */
export function describeValue(value: unknown, shorten = shortened) {
  try {
    if (typeof value === "string") return JSON.stringify(shorten(value));
    if (Array.isArray(value)) return "an array";
    const text = typeof value === "bigint" ? `${value}n` : shorten(String(value));
    return text === "[object Object]" ? "an object" : text;
  } catch {
    return "an object";
  }
}

/** An error keeps its line, and has room for the advice that may follow its message. */
function shortenedError(text: string) {
  const line = lineIn(text);
  const message = line ? text.slice(0, text.lastIndexOf(" (line")) : text;
  return withLine(shortened(message, 2 * LONGEST_QUOTE), line);
}

/** A judge reports an error as its text, which needs no quotes. */
const describeThrown = (thrown: unknown) =>
  typeof thrown === "string" && thrown
    ? shortenedError(thrown)
    : describeValue(thrown, shortenedError);

export function describeOutcome({ grade, actual, isCrash }: Trial) {
  if (grade !== "error") return `returned ${describeValue(actual)}`;
  return `${isCrash ? "crashed:" : "threw"} ${describeThrown(actual)}`;
}

export const withLine = (error: string, line?: number | string) =>
  line ? `${error} (line ${line})` : error;

/** The learner's line that an error names, as `withLine` words it. Or 0. */
export const lineIn = (error: string) => Number(error.match(/\(line (\d+)\)$/)?.[1] ?? 0);
