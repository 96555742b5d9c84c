// Grading for a judge that runs all the inputs itself, in one batch.

import { init } from "../../solver/index.ts";
import type { Input, Result } from "../../types/check.d.ts";
import { type Judgement, judge } from "./judge.ts";
import { bySize, ladderInputs, largeInputs, quickInputs, testCases } from "./trials/cases.ts";
import { stagesOf } from "./trials/stages.ts";
import { failed, runTrial } from "./trials/trial.ts";
import { describeInput, describeValue } from "./trials/wording.ts";

const QUICK = quickInputs();
const BATCH = [...QUICK, ...[...largeInputs(), ...ladderInputs()].sort(bySize)];

export const checkInputs: readonly Input[] = Object.freeze(
  BATCH.map(({ n, k, row, column }) => Object.freeze({ n, k, row, column })),
);

/** A copy of the results, or an error that says what is wrong with them. */
function readResults(results: unknown): Result[] {
  const expected = "one result for each of checkInputs";
  if (!Array.isArray(results) && !(results instanceof Float64Array))
    throw new TypeError(`results must be a list with ${expected}, got ${describeValue(results)}`);
  if (results.length !== BATCH.length)
    throw new RangeError(
      `results must have ${expected}, which is ${BATCH.length}, got ${results.length}. Give null for an input that was not run`,
    );
  return Array.from(results as ArrayLike<Result>, (result, index) => {
    if (result === null || typeof result === "number") return result;
    if (typeof result?.error === "string") return { error: result.error };
    throw new TypeError(
      `results[${index}] must be a number, { error: text } or null, got ${describeValue(result)}`,
    );
  });
}

export async function judgeBatch(given: unknown): Promise<Judgement> {
  const results = readResults(given);
  await init();
  const trials = [];
  for (const [index, result] of results.entries()) {
    if (result === null) continue;
    const replay = () => {
      if (typeof result === "number") return result;
      throw result.error;
    };
    trials.push(await runTrial(replay, BATCH[index]));
  }
  const firstMissing = results.indexOf(null);
  if (firstMissing < 0 || trials.some(failed)) {
    const thorough = firstMissing < 0 || firstMissing >= QUICK.length;
    return judge(trials, { thorough });
  }
  const message = `It ran out of time, or was not run, on ${describeInput(BATCH[firstMissing])}. No result is wrong, but ${results.length - trials.length} of the ${results.length} inputs that are graded went unanswered.`;
  const passed = trials.filter(({ isCase }) => isCase).length;
  // As in any verdict, full marks always mean solved.
  const total = testCases.length + Number(passed === testCases.length);
  const stages = stagesOf(trials);
  return { trials, result: { verdict: "incomplete", passed, total, stages, message } };
}
