// How a job ended, as data. This much is needed even when nothing more can be downloaded.

/** @import { Verdict } from "../../../types/workbench.js" */
/** @import { Language } from "../languages/index.js" */
/** @import { Session } from "./session.js" */
/** @import { Findings } from "./jobs.js" */
/** @import { Platform } from "./platform.js" */
import { Interruption, Refusal } from "../sandbox/failures.js";

/**
 * @typedef {object} Report
 * @property {"good" | "bad" | "plain"} tone
 * @property {string} title
 * @property {string[]} paragraphs Plain text, since they quote the learner's.
 * @property {{ id: string, finding: string }} [mistake] What the results show. Backticks mark code.
 * @property {string[]} [causes] What could have led to them in this code.
 * @property {string} [topic] What to read about in the lesson, such as a mistake's id.
 * @property {boolean} [recursive] Whether the code is known to be a recursion.
 * @property {string[]} [notes] What went wrong outside the solution.
 * @property {string} [command] Runs a file that was downloaded.
 * @property {boolean} [mayRetry]
 */

/**
 * @param {Report["tone"]} tone
 * @param {string} title
 * @param {string[]} paragraphs Empty ones are left out.
 * @returns {Report}
 */
export const report = (tone, title, ...paragraphs) => ({
  tone,
  title,
  paragraphs: paragraphs.filter(Boolean),
});

/** @param {Report} [told] */
export const textOf = (told) => (told ? [`${told.title}.`, ...told.paragraphs].join(" ") : "");

/** @param {string} verdict */
export const isSolved = (verdict) => ["accepted", "imprecise", "marked-solved"].includes(verdict);

/**
 * For a job that has thrown.
 *
 * @param {unknown} error
 * @param {Platform} platform
 * @param {Session} [session]
 * @returns {Promise<Findings>}
 */
export async function findingsOfFailure(error, platform, session) {
  const isLearners = error instanceof Refusal || error instanceof Interruption;
  if (isLearners && session?.started)
    return (await platform.loadChecker()).findingsOfEnd(error, session);
  if (error instanceof Interruption)
    return { report: report("plain", "Stopped"), verdict: "stopped" };
  if (isLearners)
    return {
      report: report("bad", "Your code did not load", error.message),
      verdict: "not-loaded",
    };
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
