// What can be done with the learner's code. Each job returns what it found, and changes no state.

/** @import { Trial } from "../../check/trial.js" */
/** @import { Trace } from "../../trace/moment.js" */
/** @import { BatchResult } from "../../types/check.js" */
/** @import { Problem } from "../../types/element.js" */
/** @import { Verdict } from "../../types/workbench.js" */
/** @import { Language } from "../languages/index.js" */
/** @import { CaseRow } from "../run/case-rows.js" */
/** @import { Session } from "../run/session.js" */
/** @import { Platform } from "./platform.js" */
/** @import { Report } from "./reports.js" */
import { describeInput, describeOutcome } from "../../check/wording.js";
import { adviceOnLanguage, LANGUAGES } from "../languages/index.js";
import { Interruption, Refusal } from "../run/failures.js";
import { grade } from "../run/grade.js";
import { readingsOf } from "../run/repair.js";
import { worthWatching } from "./own-input.js";
import { isSolved, report, reportInterruption, reportVerdict, textOf } from "./reports.js";

/**
 * @typedef {object} Findings
 * @property {Report} [report]
 * @property {Verdict["verdict"]} [verdict] The checker's, or why there is none.
 * @property {BatchResult} [result]
 * @property {{ trials: Trial[], cases: CaseRow[] }} [answers]
 * @property {Problem} [telling] The input whose printed output matters most.
 * @property {Problem} [suggestion] An input to watch.
 * @property {Trace} [trace]
 */

const INTERRUPTED = /** @type {const} */ ({
  stopped: "stopped",
  "too slow": "too-slow",
  crashed: "crashed",
});

/**
 * @param {Trial[]} trials
 * @param {typeof import("../run/checker.js")} checker
 * @returns {Findings}
 */
const findingsIn = (trials, { caseRows, failed }) => ({
  answers: { trials, cases: caseRows(trials) },
  suggestion: worthWatching(trials.filter(failed)),
});

/**
 * @param {Session} session
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<Findings>}
 */
export async function checkAll(session, onProgress) {
  const checker = await session.start();
  const { trials, result, interruption, exponential } = await grade(session, checker, onProgress);
  const told = interruption
    ? reportInterruption(interruption, session, result, exponential)
    : reportVerdict(/** @type {BatchResult} */ (result));
  // An import that failed may be the verdict's cause too.
  const notes = session.notes.filter((note) => !result?.message.includes(note));
  return {
    ...findingsIn(trials, checker),
    report: { ...told, notes },
    verdict: result?.verdict ?? (interruption && INTERRUPTED[interruption.kind]),
    result,
    telling: result?.counterexample ?? (interruption && session.input),
  };
}

/**
 * Throws if the results are not those of `checkInputs`.
 *
 * @param {unknown} results From a host's own judge.
 * @param {Platform} platform
 * @returns {Promise<Findings>}
 */
export async function checkBatch(results, platform) {
  let checker;
  try {
    checker = await platform.loadChecker();
    await checker.init();
  } catch (error) {
    return findingsOfFailure(error, { source: "" }, platform);
  }
  const { trials, result } = await checker.judgeBatch(results);
  const { verdict } = result;
  return { ...findingsIn(trials, checker), report: reportVerdict(result), verdict, result };
}

/**
 * @param {{ source: string, stopped?: boolean }} job
 * @param {Platform} platform
 * @returns {Promise<Findings>}
 */
export async function downloadJava(job, platform) {
  const { javaFile } = await platform.loadChecker();
  if (job.stopped) return { report: report("plain", "Stopped"), verdict: "stopped" };
  const { name, text } = javaFile(readingsOf(job.source), LANGUAGES.java.secondsAllowed);
  platform.save(name, text);
  const told = { ...report("plain", "Downloaded"), command: `java ${name}` };
  return { report: told, verdict: "downloaded" };
}

/**
 * @param {Session} session
 * @param {Problem} input
 * @returns {Promise<Findings>}
 */
export async function tryOne(session, input) {
  const { runTrial, failed, toCase } = await session.start();
  const { replay } = await session.call(input);
  const trial = await runTrial(replay, toCase([input.n, input.k, input.row, input.column]));
  const told = `For ${describeInput(input)}, it ${describeOutcome(trial)}, and the answer is ${trial.expected}.`;
  return {
    report: failed(trial)
      ? report("bad", "Wrong for this input", told)
      : report("good", "Right for this input", told),
  };
}

/**
 * @param {Session} session
 * @param {string} source
 * @param {Problem} input
 * @returns {Promise<Findings>}
 */
export async function record(session, source, input) {
  await session.start();
  return { trace: { source, input, ...(await session.record(input)) } };
}

/**
 * For a job that has thrown.
 *
 * @param {unknown} error
 * @param {{ source: string, session?: Session }} job
 * @param {Platform} platform
 * @returns {Promise<Findings>}
 */
export async function findingsOfFailure(error, { source, session }, platform) {
  if (error instanceof Refusal) {
    const advice = session ? adviceOnLanguage(source, session.language) : "";
    const told = report("bad", "Your code did not load", error.message, advice);
    return { report: told, verdict: "not-loaded" };
  }
  if (error instanceof Interruption && session) {
    const told = { ...reportInterruption(error, session), notes: session.notes };
    return { report: told, verdict: INTERRUPTED[error.kind] };
  }
  const { cause, advice } = await platform.explain(error);
  const comfort = "Your code is not at fault, and is still here.";
  const told = report("bad", "Could not start", `The cause: ${cause}. ${advice}`, comfort);
  return { report: { ...told, mayRetry: true }, verdict: "unavailable" };
}

/**
 * What a host is told of a run.
 *
 * @param {Findings} findings
 * @param {Language} language
 * @returns {Verdict}
 */
export function detailOf({ verdict = "stopped", result, report: told }, language) {
  return { message: textOf(told), ...result, verdict, solved: isSolved(verdict), language };
}
