// What can be done with the learner's code. Each job returns what it found, and changes no state.
// Sessions come started.

import { sameProblem } from "../../../shared/settings.ts";
import type { BatchResult } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Verdict } from "../../../types/workbench.d.ts";
import { judgeBatch } from "../../check/batch.ts";
import { bySize, toCase } from "../../check/cases.ts";
import { CLOSE_WITHIN, failed, runTrial, type Trial } from "../../check/trial.ts";
import { describeInput, describeOutcome } from "../../check/wording.ts";
import type { Trace } from "../../trace/moment.ts";
import { countBlocks } from "../languages/fences.ts";
import { LANGUAGES, type Language } from "../languages/index.ts";
import { readingsOf } from "../languages/repair.ts";
import { adviceOnLanguage } from "../languages/signs.ts";
import type { Interruption, Refusal } from "../sandbox/failures.ts";
import type { Clues, Fault } from "../search/search.ts";
import { type CaseRow, caseRows } from "./case-rows.ts";
import { isSolved, type Report, report } from "./endings.ts";
import { grade } from "./grade.ts";
import { LIMITS } from "./own-input.ts";
import { hintsFor, reportInterruption, reportVerdict } from "./reports.ts";
import type { Session } from "./session.ts";

export interface Findings {
  report?: Report;
  /** The checker's, or why there is none. */
  verdict?: Verdict["verdict"];
  result?: BatchResult;
  answers?: { trials: Trial[]; cases: CaseRow[] };
  /** The input whose printed output matters most. */
  telling?: Problem;
  /** An input to watch. */
  suggestion?: Problem;
  /** Only where it failed in a way that an edit could mend. */
  clues?: Clues;
  trace?: Trace;
  search?: { fault: Fault | null; tried: number; timedOut: boolean };
}

const INTERRUPTED = {
  stopped: "stopped",
  "too slow": "too-slow",
  crashed: "crashed",
} as const;

/** The counterexample, or else the smallest failure, so long as it has something to see. */
function worthWatching(trials: Trial[], counterexample?: Problem) {
  const failures = [counterexample ?? [], trials.filter(failed).sort(bySize)].flat();
  const small = failures.filter(({ n, k }) => n <= LIMITS.watch.n && k <= LIMITS.watch.k);
  return small.find(({ n, k }) => n > 2 && k > 0) ?? small.at(0);
}

const findingsIn = (trials: Trial[], result?: BatchResult): Findings => ({
  result,
  verdict: result?.verdict,
  answers: { trials, cases: caseRows(trials) },
  suggestion: worthWatching(trials, result?.counterexample),
});

const cluesOf = (
  { source, reading, failedLines, language }: Session,
  trials: Trial[],
  mistake?: string,
): Clues => ({
  source,
  reading: reading || readingsOf(source, language.starter)[0],
  failedLines,
  python: language === LANGUAGES.python,
  trials,
  mistake,
});

export async function checkAll(
  session: Session,
  language: Language,
  onProgress: (done: number, total: number) => void,
): Promise<Findings> {
  const { trials, judged, interruption, exponential } = await grade(session, onProgress);
  const result = judged?.result;
  const verdict = result?.verdict ?? INTERRUPTED[interruption?.kind ?? "stopped"];
  const told = {
    ...(interruption
      ? reportInterruption(interruption, session, result, exponential)
      : reportVerdict(result as BatchResult)),
    ...(judged && hintsFor(judged, trials, language, session.reading)),
    // An import that failed may be the verdict's cause too.
    notes: session.notes.filter((note) => !result?.message.includes(note)),
  };
  const clues = cluesOf(session, trials, told.mistake?.id ?? told.topic);
  return {
    ...findingsIn(trials, result),
    report: told,
    verdict,
    telling: result?.counterexample ?? (interruption && session.input),
    clues: isSolved(verdict) || verdict === "stopped" ? undefined : clues,
  };
}

/**
 * Throws if the results are not those of `checkInputs`.
 * @param results From a host's own judge.
 * @param source If the host has given it.
 */
export async function checkBatch(
  results: unknown,
  language: Language,
  source?: string,
): Promise<Findings> {
  const { trials, ...judged } = await judgeBatch(results);
  const { result } = judged;
  // A host's judge may run a language that the workbench lacks.
  const isReadable =
    source !== undefined && !adviceOnLanguage(source, language) && countBlocks(source) < 2;
  const known = isReadable ? source : undefined;
  const [reading] = readingsOf(known ?? "");
  const python = language === "python";
  const clues = {
    source: known ?? "",
    reading,
    failedLines: [],
    python,
    trials,
    mistake: result.mistake?.id,
  };
  return {
    ...findingsIn(trials, result),
    report: { ...reportVerdict(result), ...hintsFor(judged, trials, language, known) },
    clues: known && language !== "java" && trials.some(failed) ? clues : undefined,
  };
}

const hasFailed = (graded: Trial[], input: Problem) =>
  graded.some((trial) => sameProblem(trial, input) && failed(trial));

/** @param graded The last run's, if it was of this code. */
export async function tryOne(session: Session, input: Problem, graded: Trial[]): Promise<Findings> {
  const { replay } = await session.call(input);
  const trial = await runTrial(replay, toCase([input.n, input.k, input.row, input.column]));
  const told = `For ${describeInput(input)}, it ${describeOutcome(trial)}, and the answer is ${trial.expected}.`;
  if (failed(trial)) return { report: report("bad", "Wrong for this input", told) };
  if (hasFailed(graded, input)) {
    const why =
      "This input failed in the last run, so the result depends on earlier calls, or on chance.";
    return { report: report("bad", "It passes only at times", told, why) };
  }
  if (trial.grade === "accepted") return { report: report("good", "Right for this input", told) };
  const close = `That is within a judge's tolerance of ${CLOSE_WITHIN}, but it is not the answer.`;
  return { report: report("plain", "Close, but not right", told, close) };
}

/**
 * @param graded The last run's, if it was of this code.
 * @param fault With one, the mended code is recorded too.
 */
export async function record(
  session: Session,
  input: Problem,
  graded: Trial[],
  fault?: Fault | null,
): Promise<Findings> {
  const trace: Trace = { source: session.source, input, ...(await session.record(input)) };
  trace.failedInRun = hasFailed(graded, input);
  if (fault) {
    session.onPrint = () => {};
    await session.reload(readingsOf(fault.code, session.language.starter));
    trace.mended = { line: fault.line, how: fault.how, ...(await session.record(input)) };
  }
  return { trace };
}

/** For code that did not load, or a job that ended early. */
export function findingsOfEnd(error: Refusal | Interruption, session: Session): Findings {
  if (!("kind" in error)) {
    const advice = adviceOnLanguage(session.source, session.language.name.toLowerCase());
    return {
      report: report("bad", "Your code did not load", error.message, advice),
      verdict: "not-loaded",
    };
  }
  const told = { ...reportInterruption(error, session), notes: session.notes };
  // The learner's own test may have met an endless loop in the solution.
  const clues = error.kind === "stopped" ? undefined : cluesOf(session, []);
  return { report: told, verdict: INTERRUPTED[error.kind], clues };
}
