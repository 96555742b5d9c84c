// A graded run, whether made here or by a host's judge, as a result.

import { sameProblem } from "../../../shared/settings.ts";
import type { BatchResult, Case } from "../../../types/check.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { judgeBatch } from "../../check/batch.ts";
import { judge } from "../../check/judge.ts";
import type { Mistake } from "../../check/mistakes/mistake.ts";
import { bySize, quickInputs } from "../../check/trials/cases.ts";
import { failed, runTrial, type Trial } from "../../check/trials/trial.ts";
import type { Job } from "../core/job.ts";
import { LIMITS } from "../core/own-input.ts";
import { type Clues, isSolved, type JobResult } from "../core/result.ts";
import { countBlocks } from "../languages/fences.ts";
import { candidatesOf } from "../languages/repair.ts";
import { adviceOnLanguage } from "../languages/signs.ts";
import { Interruption, isStop, LoadError } from "../sandbox/failures.ts";
import { callAll } from "./call-all.ts";
import { hintsFor, reportInterruption, reportVerdict, suspectOf } from "./reports.ts";
import type { Session } from "./session.ts";

export async function run(session: Session, job: Job): Promise<JobResult> {
  const { trials, interruption, isExponential } = await callAll(session, job.onProgress);
  const cutShort = (by: Interruption) => ({
    ...endedEarly(by, session, isExponential),
    ...pickInputs(trials),
    reportedInput: session.input,
  });
  if (interruption && (isStop(interruption) || !trials.some(failed))) return cutShort(interruption);

  // From only a few inputs, a mistake could be misnamed.
  const wasCalled = (input: Case) => trials.some((trial) => sameProblem(trial, input));
  const options = interruption
    ? { thorough: quickInputs().every(wasCalled) }
    : { replay: (inputs: Case[]) => callAfresh(session, inputs) };
  const { result: checked, diagnosis } = await judge(trials, options).catch((error) => {
    if (!(error instanceof Interruption || error instanceof LoadError)) throw error;
    // Loaded again, it failed in another way. Its results stand.
    return judge(trials);
  });
  if (job.signal.aborted) return cutShort(new Interruption("stopped"));
  return {
    checked,
    verdict: checked.verdict,
    report: {
      ...(interruption
        ? reportInterruption(interruption, session, { checked, isExponential })
        : reportVerdict(checked)),
      ...hintsFor({ checked, diagnosis, trials }, job.language, session.repaired),
      // An import that failed may be the verdict's cause too.
      notes: session.notes.filter((note) => !checked.message.includes(note)),
    },
    ...pickInputs(trials, checked),
    clues: isSolved(checked.verdict) ? undefined : cluesOf(session, diagnosis),
  };
}

/** For a job that was cut short before anything was wrong. */
export function endedEarly(
  interruption: Interruption,
  session: Session,
  isExponential?: boolean,
): JobResult {
  const suspect = suspectOf(interruption, session.input, isExponential);
  return {
    verdict: interruption.kind,
    report: {
      ...reportInterruption(interruption, session, { isExponential }),
      notes: session.notes,
    },
    clues: isStop(interruption) ? undefined : cluesOf(session, suspect),
  };
}

/**
 * Throws if the results are not those of `checkInputs`.
 * @param source If the host has given it.
 */
export async function checkBatch(
  results: unknown,
  language: Language,
  source?: string,
): Promise<JobResult> {
  const { trials, result: checked, diagnosis } = await judgeBatch(results);
  // A host's judge may run a language that the workbench lacks.
  const isReadable = source && !adviceOnLanguage(source, language) && countBlocks(source) < 2;
  const [repaired] = isReadable ? candidatesOf(source) : [];
  const isSearchable = repaired && language !== "java" && trials.some(failed);
  return {
    checked,
    verdict: checked.verdict,
    report: {
      ...reportVerdict(checked),
      ...hintsFor({ checked, diagnosis, trials }, language, repaired),
    },
    ...pickInputs(trials, checked),
    clues: isSearchable ? cluesOf({ repaired, failedLines: [] }, diagnosis) : undefined,
  };
}

/** Loads the solution anew, makes these calls, and gives the last. */
async function callAfresh(session: Session, inputs: Case[]) {
  session.isSilent = true;
  await session.reload();
  const replays = [];
  for (const input of inputs) replays.push((await session.call(input)).replay);
  return runTrial(replays[inputs.length - 1], inputs[inputs.length - 1]);
}

/** The one to watch is the counterexample, or else the smallest failure, so long as it has something to see. */
function pickInputs(trials: Trial[], checked?: BatchResult): JobResult {
  const reportedInput = checked?.counterexample;
  const failures = [reportedInput ?? [], trials.filter(failed).sort(bySize)].flat();
  const small = failures.filter(({ n, k }) => n <= LIMITS.watch.n && k <= LIMITS.watch.k);
  return {
    trials,
    reportedInput,
    inputToWatch: small.find(({ n, k }) => n > 2 && k > 0) ?? small.at(0),
  };
}

const cluesOf = ({ repaired, failedLines }: Clues, mistake?: Partial<Mistake>): Clues => ({
  repaired,
  failedLines,
  cures: mistake?.cures,
  hasOneCause: mistake?.hasOneCause,
});
