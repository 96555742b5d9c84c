// Grading for a judge that runs all the inputs itself, in one batch.

import { init } from "../../solver/index.ts";
import type { Case, RunResult } from "../../types/check.d.ts";
import { ADVICE_ON_TIME, adviceOnCrash, type Slowness, slownessOf } from "./advice.ts";
import { describeTrial, type Evaluation, evaluate } from "./evaluate.ts";
import { BATCH, QUICK } from "./inputs.ts";
import { type Batch, readBatch } from "./results.ts";
import { testCases } from "./trials/cases.ts";
import { stagesOf } from "./trials/stages.ts";
import { failed, runTrial, type Trial } from "./trials/trial.ts";
import { describeInput } from "./trials/wording.ts";

const CUT_OFF =
  "The program's output was cut off or damaged, so results are missing. A whole run prints about 31 KB, and the judge has to keep all of it.";

/** What was returned, from its text. Python's None becomes an object that reads "None", and not a string. */
function readReturned(text: string) {
  if (/^-?nan$/i.test(text)) return Number.NaN;
  if (/^-?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return Object(text);
}

function replay(result: Batch["results"][number], input: Case) {
  return runTrial(() => {
    if (typeof result === "number" || !result) return result;
    if ("returned" in result) return readReturned(result.returned);
    throw result.error;
  }, input);
}

/** For a batch that is not solved, though no result is wrong. */
function unsolved(
  trials: Trial[],
  verdict: RunResult["verdict"],
  facts: string,
  cause?: Slowness,
): Evaluation {
  const passed = trials.filter(({ isCase }) => isCase).length;
  // As in any verdict, full marks always mean solved.
  const total = testCases.length + Number(passed === testCases.length);
  const message = cause ? `${facts} ${ADVICE_ON_TIME[cause]}` : facts;
  const result = { verdict, passed, total, stages: stagesOf(trials), message };
  return { trials, result, slow: cause && { cause, facts } };
}

/** @param next The first input with no result, if any. */
function evaluateCutShort(
  { ending, reason = "", hasStarted }: Batch,
  trials: Trial[],
  next?: Case,
) {
  if (ending === "crash") {
    const facts = `It crashed ${hasStarted ? "after its last" : "before its first"} input: ${reason}.`;
    return unsolved(trials, "error", `${facts} ${adviceOnCrash(reason)}`.trim());
  }
  if (ending === "time" && !hasStarted)
    return unsolved(trials, "too-slow", "It ran out of time before its first input.", "loading");
  const cause = slownessOf(trials);
  const noneWrong = trials.length > 0 ? " No result is wrong." : "";
  if (ending === "time") {
    const where = next ? `on ${describeInput(next)}` : "just as it finished";
    return unsolved(trials, "too-slow", `It ran out of time ${where}.${noneWrong}`, cause);
  }
  if (ending || !next) return unsolved(trials, "incomplete", CUT_OFF);
  const facts = `It ran out of time, or was not run, on ${describeInput(next)}. ${BATCH.length - trials.length} of the ${BATCH.length} inputs that are graded went unanswered.${noneWrong}`;
  // A list does not say that time ran out, and on a small input that is unlikely.
  return unsolved(trials, "incomplete", facts, cause === "smallInput" ? undefined : cause);
}

/** Whether a mistake can be named from these. @param firstMissing Below 0 if no result is. */
function isThorough(trials: Trial[], firstMissing: number) {
  if (firstMissing < 0) return true;
  // One failure that ends a run fits too many mistakes, as a crash at k = 11 fits an overflow.
  const failedEarlier = trials.slice(0, -1).some(failed);
  return failedEarlier && firstMissing >= QUICK.length;
}

/** What a judge's run adds to the message: advice on its error, and a crash that came later. */
function afterword({ example, trials }: Evaluation) {
  const advice = example?.grade === "error" ? adviceOnCrash(String(example.actual), example) : "";
  const crash = trials.find((trial) => trial.isCrash && trial !== example);
  return [advice, crash && `Later there was a crash. ${describeTrial(crash)}`];
}

export async function evaluateBatch(given: unknown): Promise<Evaluation> {
  const batch = readBatch(given);
  return { ...(await evaluateResults(batch)), note: batch.note };
}

async function evaluateResults(batch: Batch): Promise<Evaluation> {
  const { results, ending = "whole", reason = "" } = batch;
  if (ending === "not-loaded") return unsolved([], "not-loaded", reason);
  await init();
  const trials: Trial[] = [];
  for (const [index, result] of results.entries())
    if (result !== null) trials.push(await replay(result, BATCH[index]));

  const firstMissing = results.indexOf(null);
  const next: Case | undefined = BATCH[firstMissing];
  if (ending === "crash" && batch.hasStarted && next)
    trials.push({ ...(await replay({ error: reason }, next)), isCrash: true });
  const isWhole = ending === "whole" && !next;
  if (!isWhole && !trials.some(failed)) return evaluateCutShort(batch, trials, next);

  const evaluation = await evaluate(trials, { thorough: isThorough(trials, firstMissing) });
  const { result } = evaluation;
  result.message = [result.message, ...afterword(evaluation)].filter(Boolean).join(" ");
  return evaluation;
}
