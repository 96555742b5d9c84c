// A result in words.

import type { Case } from "../../../types/check.d.ts";
import type { Trial } from "./trial.ts";

export const LONGEST_QUOTE = 300;

/** How each engine or language says that its stack is full. */
export const STACK_OVERFLOW =
  /RecursionError|StackOverflowError|Maximum call stack|too much recursion/;

export const describeInput = ({ n, k, row, column }: Omit<Case, "expected">) =>
  `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;

/** Any value as text, even one that refuses to become text. */
export function describeValue(value: unknown) {
  try {
    if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
    if (Array.isArray(value)) return "an array";
    const text = typeof value === "bigint" ? `${value}n` : String(value).slice(0, LONGEST_QUOTE);
    return text === "[object Object]" ? "an object" : text;
  } catch {
    return "an object";
  }
}

/** A judge reports an error as its text, which needs no quotes. A long one keeps its line. */
function describeThrown(thrown: unknown) {
  if (typeof thrown !== "string" || !thrown) return describeValue(thrown);
  const line = thrown.length > LONGEST_QUOTE && lineIn(thrown);
  if (!line) return thrown.slice(0, LONGEST_QUOTE);
  return withLine(`${thrown.slice(0, LONGEST_QUOTE - 20)}…`, line);
}

export function describeOutcome({ grade, actual, isCrash }: Trial) {
  if (grade !== "error") return `returned ${describeValue(actual)}`;
  return `${isCrash ? "crashed:" : "threw"} ${describeThrown(actual)}`;
}

export const withLine = (error: string, line?: number | string) =>
  line ? `${error} (line ${line})` : error;

/** The learner's line that an error names, as `withLine` words it. Or 0. */
export const lineIn = (error: string) => Number(error.match(/\(line (\d+)\)$/)?.[1] ?? 0);
