// Grading for a judge that runs all the inputs itself, in one batch.

import { init } from "../../solver/index.ts";
import type { Case, RunResult } from "../../types/check.d.ts";
import { adviceOnCrash, adviceOnTime, CUT_OFF, NEVER_STARTED } from "./endings.ts";
import { BATCH, QUICK } from "./inputs.ts";
import { describeTrial, type Judgement, judge } from "./judge.ts";
import { type Batch, readBatch } from "./results.ts";
import { testCases } from "./trials/cases.ts";
import { stagesOf } from "./trials/stages.ts";
import { failed, runTrial, type Trial } from "./trials/trial.ts";
import { describeInput } from "./trials/wording.ts";

/** What was returned, from its text. An object stands for what JavaScript lacks, such as None. */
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
  advice = "",
): Judgement {
  const passed = trials.filter(({ isCase }) => isCase).length;
  // As in any verdict, full marks always mean solved.
  const total = testCases.length + Number(passed === testCases.length);
  const message = `${facts} ${advice}`.trim();
  return {
    trials,
    facts,
    advice,
    result: { verdict, passed, total, stages: stagesOf(trials), message },
  };
}

/** @param next The first input with no result, if any. */
function judgeCutShort({ ending, reason = "", hasStarted }: Batch, trials: Trial[], next?: Case) {
  if (ending === "crash") {
    const facts = `It crashed ${hasStarted ? "after its last" : "before its first"} input: ${reason}.`;
    return unsolved(trials, "error", facts, adviceOnCrash(reason));
  }
  if (ending === "time") {
    if (!hasStarted)
      return unsolved(
        trials,
        "too-slow",
        "It ran out of time before its first input.",
        NEVER_STARTED,
      );
    const facts = `It ran out of time ${next ? `on ${describeInput(next)}` : "just as it finished"}. No result is wrong.`;
    return unsolved(trials, "too-slow", facts, adviceOnTime(trials));
  }
  if (ending || !next) return unsolved(trials, "incomplete", CUT_OFF);
  const facts = `It ran out of time, or was not run, on ${describeInput(next)}. No result is wrong, but ${BATCH.length - trials.length} of the ${BATCH.length} inputs that are graded went unanswered.`;
  return unsolved(trials, "incomplete", facts, adviceOnTime(trials));
}

export async function judgeBatch(given: unknown): Promise<Judgement> {
  const batch = readBatch(given);
  const { results, ending = "whole", reason = "" } = batch;
  if (ending === "not-loaded") return unsolved([], "not-loaded", reason);
  await init();
  const trials: Trial[] = [];
  for (const [index, result] of results.entries())
    if (result !== null) trials.push(await replay(result, BATCH[index]));

  const firstMissing = results.indexOf(null);
  const next: Case | undefined = BATCH[firstMissing];
  const crashedOn = ending === "crash" && batch.hasStarted && next;
  const crash = crashedOn && { ...(await replay({ error: reason }, crashedOn)), isCrash: true };
  if (crash) trials.push(crash);
  if ((next || ending !== "whole") && !trials.some(failed))
    return judgeCutShort(batch, trials, next);

  // One failure that ends a run fits too many mistakes, as a crash at k = 11 fits an overflow.
  const thorough = !next || (firstMissing >= QUICK.length && trials.slice(0, -1).some(failed));
  const judgement = await judge(trials, { thorough });
  const { result, example } = judgement;
  const later = crash && crash !== example ? `Then there was a crash. ${describeTrial(crash)}` : "";
  const advice = example?.grade === "error" ? adviceOnCrash(String(example.actual), example) : "";
  result.message = [result.message, advice, later].filter(Boolean).join(" ");
  return judgement;
}
