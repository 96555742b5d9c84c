// Turns a graded run into a `RunResult`. `run` grades the code here, and `resultFromJudge` takes the results
// from a host's judge.

import type { Case } from "../../../types/check.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { evaluateBatch } from "../../check/batch.ts";
import { type Evaluation, evaluate } from "../../check/evaluate.ts";
import { ENDLESS_RECURSION } from "../../check/mistakes/errors.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import { finishesSmallStages, stagesOf } from "../../check/trials/stages.ts";
import { dependsOnHops } from "../../check/trials/symptoms.ts";
import { failed, runTrial, type Trial } from "../../check/trials/trial.ts";
import { lineIn, STACK_OVERFLOW } from "../../check/trials/wording.ts";
import { LoadError } from "../../source/load-error.ts";
import { candidatesOf } from "../../source/repair.ts";
import type { Job } from "../core/job.ts";
import { type Clues, type RunResult, report } from "../core/result.ts";
import { LANGUAGES } from "../languages/index.ts";
import { adviceOnLanguage } from "../languages/signs.ts";
import { Interruption, isStop } from "../sandbox/failures.ts";
import { type Traits, traitsOf } from "./causes.ts";
import { Grading } from "./grading.ts";
import { adviceOnGrowth, reportEvaluation, reportInterruption, slownessAt } from "./reports.ts";
import type { Session } from "./session.ts";

/**
 * The total time allowed for replays. The checker repeats failing calls to learn whether they depend on
 * earlier ones. Each replay reloads the code, which also reruns the learner's own tests, so it can be
 * slow.
 */
const REPLAY_MS = 400;

export async function run(session: Session, job: Job): Promise<RunResult> {
  const traits = traitsOf(session.repaired, job.language);
  const grading = new Grading(session, ({ trials, total }) => {
    const soFar = { stages: stagesOf(trials), report: adviceOnGrowth(grading, traits) };
    job.onProgress(trials.length, total, soFar);
  });
  const { trials, interruption } = await grading.run();
  if (interruption && (isStop(interruption) || !trials.some(failed)))
    return endedEarly(interruption, session, grading, traits);

  // Unless every input of the first two stages was tried, the checker could name the wrong mistake.
  const thorough = finishesSmallStages(trials);
  let isReplaying = false;
  function replay(inputs: Case[]) {
    if (!isReplaying) session.after(REPLAY_MS, session.timeOut);
    isReplaying = true;
    return callAfresh(session, inputs);
  }
  const evaluation = await evaluate(trials, { thorough, replay });
  if (job.signal.aborted) return endedEarly(new Interruption("stopped"), session, grading);
  return resultOf(evaluation, traits, session);
}

/** Returns the result of a job that was stopped, or that crashed or timed out before any wrong answer. */
export function endedEarly(by: Interruption, session: Session, grading?: Grading, traits?: Traits) {
  const { input, notes, repaired } = session;
  const report = { ...reportInterruption(by, session, grading, traits), notes };
  const { trials } = grading ?? {};
  const stages = trials && stagesOf(trials);
  const result: RunResult = {
    kind: "run",
    verdict: by.kind,
    report,
    trials,
    stages,
    reportedInput: input,
  };
  if (isStop(by)) return result;
  if (by.kind === "crashed" || ["loading", "smallInput"].includes(slownessAt(input, grading))) {
    const suspect = STACK_OVERFLOW.test(by.message) ? ENDLESS_RECURSION : {};
    return { ...result, example: input, clues: cluesOf(session, suspect, traits) };
  }
  // Slow code is worth a search only if it tries to use a memo. One slip can keep a memo from being hit,
  // or leave a cache imported and not used.
  if (!traits?.memo && !/\bimport\b.*cache/.test(repaired)) return result;
  return { ...result, clues: { ...cluesOf(session, { cures: ["memo"] }), isOnlySlow: true } };
}

/**
 * Evaluates the results from a host's judge. Throws unless they are a judge's run, or a list of results
 * for `checkInputs`.
 * @param source The code that was judged, if the host has given it.
 */
export async function resultFromJudge(
  results: unknown,
  language: Language,
  source?: string,
): Promise<RunResult> {
  const evaluation = await evaluateBatch(results);
  const { result: checked } = evaluation;
  const { worker } = LANGUAGES[language];
  if (checked.verdict === "not-loaded") {
    const { verdict, message } = checked;
    const failure = report("bad", `Your code did not ${worker ? "load" : "compile"}`, message);
    return { kind: "run", checked, verdict, report: failure, errorLine: lineIn(message) };
  }
  const repaired = source && repairedIfReadable(source, language);
  if (!repaired) return resultOf(evaluation);
  const searchable = worker && { repaired, failedLines: [], notes: [] };
  return { ...resultOf(evaluation, traitsOf(repaired, language), searchable), isFromJudge: true };
}

/**
 * Returns the source as it would be loaded, or undefined if we cannot read it. A host's judge may run
 * code that the workbench would refuse, or code in another language than the one that is open.
 */
function repairedIfReadable(source: string, language: Language) {
  try {
    const [repaired] = candidatesOf(source);
    return language !== "cpp" && adviceOnLanguage(source, language) ? undefined : repaired;
  } catch (error) {
    if (error instanceof LoadError) return undefined;
    throw error;
  }
}

/** @param loaded The code as it was loaded. It is undefined if the code cannot be searched for a fix. */
function resultOf(
  evaluation: Evaluation,
  traits?: Traits,
  loaded?: Clues & { notes: string[] },
): RunResult {
  const { trials, result: checked, example } = evaluation;
  // A note is dropped if the verdict already quotes it, as when a failed import caused the failure.
  const given = evaluation.note ? [evaluation.note] : loaded?.notes;
  const notes = given?.filter((note) => !checked.message.includes(note));
  return {
    kind: "run",
    checked,
    verdict: checked.verdict,
    report: { ...reportEvaluation(evaluation, traits), notes },
    trials,
    stages: checked.stages,
    reportedInput: example,
    example,
    errorLine: example && errorLineOf(example),
    clues: loaded && cluesToFailure(evaluation, loaded, traits),
  };
}

function cluesToFailure(evaluation: Evaluation, loaded: Clues, traits?: Traits) {
  const { trials, result, diagnosis, example } = evaluation;
  if (!example) return undefined;
  const clues = cluesOf(loaded, diagnosis, traits);
  // Code that attempts only one hop needs a fix for only that stage. But a slip can make a complete
  // solution ignore k too, so code with a recursion or a loop over hops needs a fix that passes every
  // stage.
  if (!traits || traits.recursion || traits.mayLoopOverHops || dependsOnHops(trials)) return clues;
  const [oneHop] = result.stages;
  return oneHop.passed ? undefined : { ...clues, isOneHopOnly: true };
}

export const errorLineOf = ({ grade, actual }: Trial) =>
  grade === "error" ? lineIn(String(actual)) : 0;

/** Reloads the solution, calls it with each input in turn, and returns the trial of the last call. */
async function callAfresh(session: Session, inputs: Case[]) {
  session.isSilent = true;
  try {
    await session.reload();
    const replays = [];
    for (const input of inputs) replays.push((await session.call(input)).replay);
    return await runTrial(replays[inputs.length - 1], inputs[inputs.length - 1]);
  } catch (error) {
    // The replays ran out of time, or the code failed when it was reloaded. The run's first results
    // stand.
    if (error instanceof Interruption || error instanceof LoadError) return undefined;
    throw error;
  }
}

function cluesOf(loaded: Clues, { cures }: Partial<Mistake> = {}, traits?: Traits): Clues {
  // A fix may be slow only if the code stores no results. Otherwise an edit could pass by disabling a
  // faulty memo, which would hide the mistake and leave the solution worse.
  const acceptsSlow = traits?.keepsResults === false;
  return { repaired: loaded.repaired, failedLines: loaded.failedLines, cures, acceptsSlow };
}
