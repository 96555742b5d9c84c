// What can be done with the learner's code. Each job returns what it found, and changes no state.
// Sessions come started.

import { sameProblem } from "../../../shared/settings.js";
/** @import { Trial } from "../../check/trial.js" */
/** @import { Trace } from "../../trace/moment.js" */
/** @import { BatchResult } from "../../../types/check.js" */
/** @import { Problem } from "../../../types/element.js" */
/** @import { Verdict } from "../../../types/workbench.js" */
/** @import { Clues, Fault } from "../search/search.js" */
/** @import { Language } from "../languages/index.js" */
/** @import { CaseRow } from "./case-rows.js" */
/** @import { Interruption, Refusal } from "../sandbox/failures.js" */
/** @import { Session } from "./session.js" */
/** @import { Report } from "./endings.js" */
import { judgeBatch } from "../../check/batch.js";
import { bySize, toCase } from "../../check/cases.js";
import { CLOSE_WITHIN, failed, runTrial } from "../../check/trial.js";
import { describeInput, describeOutcome } from "../../check/wording.js";
import { countBlocks } from "../languages/fences.js";
import { LANGUAGES } from "../languages/index.js";
import { readingsOf } from "../languages/repair.js";
import { adviceOnLanguage } from "../languages/signs.js";
import { caseRows } from "./case-rows.js";
import { isSolved, report } from "./endings.js";
import { grade } from "./grade.js";
import { LIMITS } from "./own-input.js";
import { hintsFor, reportInterruption, reportVerdict } from "./reports.js";

/**
 * @typedef {object} Findings
 * @property {Report} [report]
 * @property {Verdict["verdict"]} [verdict] The checker's, or why there is none.
 * @property {BatchResult} [result]
 * @property {{ trials: Trial[], cases: CaseRow[] }} [answers]
 * @property {Problem} [telling] The input whose printed output matters most.
 * @property {Problem} [suggestion] An input to watch.
 * @property {Clues} [clues] Only where it failed in a way that an edit could mend.
 * @property {Trace} [trace]
 * @property {{ fault: Fault | null, tried: number, timedOut: boolean }} [search]
 */

const INTERRUPTED = /** @type {const} */ ({
  stopped: "stopped",
  "too slow": "too-slow",
  crashed: "crashed",
});

/**
 * The counterexample, or else the smallest failure, so long as it has something to see.
 *
 * @param {Trial[]} trials
 * @param {Problem} [counterexample]
 */
function worthWatching(trials, counterexample) {
  const failures = [counterexample ?? [], trials.filter(failed).sort(bySize)].flat();
  const small = failures.filter(({ n, k }) => n <= LIMITS.watch.n && k <= LIMITS.watch.k);
  return small.find(({ n, k }) => n > 2 && k > 0) ?? small.at(0);
}

/**
 * @param {Trial[]} trials
 * @param {BatchResult} [result]
 * @returns {Findings}
 */
const findingsIn = (trials, result) => ({
  result,
  verdict: result?.verdict,
  answers: { trials, cases: caseRows(trials) },
  suggestion: worthWatching(trials, result?.counterexample),
});

/**
 * @param {Session} session
 * @param {Trial[]} trials
 * @param {string} [mistake]
 * @returns {Clues}
 */
const cluesOf = ({ source, reading, failedLines, language }, trials, mistake) => ({
  source,
  reading: reading || readingsOf(source, language.starter)[0],
  failedLines,
  python: language === LANGUAGES.python,
  trials,
  mistake,
});

/**
 * @param {Session} session
 * @param {Language} language
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Findings>}
 */
export async function checkAll(session, language, onProgress) {
  const { trials, judged, interruption, exponential } = await grade(session, onProgress);
  const result = judged?.result;
  const verdict = result?.verdict ?? INTERRUPTED[interruption?.kind ?? "stopped"];
  const told = {
    ...(interruption
      ? reportInterruption(interruption, session, result, exponential)
      : reportVerdict(/** @type {BatchResult} */ (result))),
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
 *
 * @param {unknown} results From a host's own judge.
 * @param {Language} language
 * @param {string} [source] If the host has given it.
 * @returns {Promise<Findings>}
 */
export async function checkBatch(results, language, source) {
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

/**
 * @param {Trial[]} graded
 * @param {Problem} input
 */
const hasFailed = (graded, input) =>
  graded.some((trial) => sameProblem(trial, input) && failed(trial));

/**
 * @param {Session} session
 * @param {Problem} input
 * @param {Trial[]} graded The last run's, if it was of this code.
 * @returns {Promise<Findings>}
 */
export async function tryOne(session, input, graded) {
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
 * @param {Session} session
 * @param {Problem} input
 * @param {Trial[]} graded The last run's, if it was of this code.
 * @param {Fault | null} [fault] With one, the mended code is recorded too.
 * @returns {Promise<Findings>}
 */
export async function record(session, input, graded, fault) {
  /** @type {Trace} */
  const trace = { source: session.source, input, ...(await session.record(input)) };
  trace.failedInRun = hasFailed(graded, input);
  if (fault) {
    session.onPrint = () => {};
    await session.reload(readingsOf(fault.code, session.language.starter));
    trace.mended = { line: fault.line, how: fault.how, ...(await session.record(input)) };
  }
  return { trace };
}

/**
 * For code that did not load, or a job that ended early.
 *
 * @param {Refusal | Interruption} error
 * @param {Session} session
 * @returns {Findings}
 */
export function findingsOfEnd(error, session) {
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
