// What a host hands in, as a list or as a run, or an error that says what is wrong with it.

import type { Result, Run } from "../../types/check.d.ts";
import { BATCH, INPUTS_ID } from "./inputs.ts";
import { describeValue } from "./trials/wording.ts";

/** One result for each input. A list has no ending, and only a run's results are `returned`. */
export interface Batch extends Partial<Pick<Run, "ending" | "reason" | "note">> {
  results: (Result | { returned: string })[];
  /** Whether the program got as far as its first input. */
  hasStarted: boolean;
}

const ENDINGS = ["whole", "not-loaded", "time", "crash", "damaged"];
const EXPECTED = "one result for each of checkInputs";

function readResult(given: unknown, index: number) {
  const result = given as Result;
  if (result === null || typeof result === "number") return result;
  if (typeof result?.error === "string") return { error: result.error };
  throw new TypeError(
    `results[${index}] must be a number, { error: text } or null, got ${describeValue(result)}`,
  );
}

function readRun({ inputs, results, ending, reason, note }: Run): Batch {
  if (inputs !== INPUTS_ID)
    throw new RangeError(
      "This run is from another version of knight-probability. Use the same for the judge and the checker",
    );
  if (!ENDINGS.includes(ending) || typeof reason !== "string" || !Array.isArray(results ?? []))
    throw new TypeError("A run must be passed on whole, as readOutput gave it");
  const read = BATCH.map((_, index) => {
    const result = results?.[index] ?? null;
    const { returned } = Object(result);
    return typeof returned === "string" ? { returned } : readResult(result, index);
  });
  return { results: read, ending, reason, note: String(note ?? ""), hasStarted: Boolean(results) };
}

/** Gives a copy, which the host can no longer change. */
export function readBatch(given: unknown): Batch {
  if (typeof (given as Run)?.inputs === "string") return readRun(given as Run);
  if (!Array.isArray(given) && !(given instanceof Float64Array))
    throw new TypeError(
      `results must be a list with ${EXPECTED}, or a run from readOutput, got ${describeValue(given)}`,
    );
  if (given.length !== BATCH.length)
    throw new RangeError(
      `results must have ${EXPECTED}, which is ${BATCH.length}, got ${given.length}. Give null for an input that was not run`,
    );
  return { results: Array.from(given as ArrayLike<unknown>, readResult), hasStarted: true };
}
