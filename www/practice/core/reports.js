// How a job ended, in words, as data for a panel to draw.

/** @import { BatchResult } from "../../types/check.js" */
/** @import { Problem } from "../../types/element.js" */
/** @import { Interruption } from "../run/failures.js" */
/** @import { Session } from "../run/session.js" */
import { describeInput, ENDLESS_RECURSION, STACK_OVERFLOW } from "../../check/wording.js";

/**
 * @typedef {object} Report
 * @property {"good" | "bad" | "plain"} tone
 * @property {string} title
 * @property {string[]} paragraphs Plain text, since they quote the learner's.
 * @property {BatchResult["mistake"]} [mistake]
 * @property {string} [topic] What to read about in the lesson: a mistake's id, or `exponential`.
 * @property {string[]} [notes] What went wrong outside the solution.
 * @property {string} [command] Runs a file that was downloaded.
 * @property {boolean} [mayRetry]
 */

const VERDICTS = {
  accepted: "Accepted",
  imprecise: "Solved, but imprecise",
  wrong: "Wrong answer",
  error: "Error",
  incomplete: "Incomplete",
};
/** Below this, even following all 8^k paths is quick. */
const MANY_HOPS = 7;

/** @param {string} verdict */
export const isSolved = (verdict) => ["accepted", "imprecise", "marked-solved"].includes(verdict);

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

/**
 * @param {BatchResult} result
 * @returns {Report}
 */
export function reportVerdict({ verdict, message, passed, total, mistake }) {
  const title = `${VERDICTS[verdict]}: ${passed} of ${total} passed`;
  const tone = isSolved(verdict) ? "good" : "bad";
  return { ...report(tone, title, message), mistake, topic: mistake?.id };
}

/**
 * @param {Interruption} interruption
 * @param {Problem | undefined} input
 * @param {boolean} [exponential]
 */
function hintFor({ kind, message }, input, exponential) {
  const isSmall = !input || input.k < MANY_HOPS;
  if (kind === "stopped") return "";
  if (kind === "crashed" && !STACK_OVERFLOW.test(message))
    return `${message}. Look for a very large table.`;
  if (kind === "crashed")
    return isSmall
      ? ENDLESS_RECURSION
      : "The recursion is too deep for the browser. A loop over grids needs none.";
  if (!input) return "Look for a long or endless loop outside your function.";
  if (isSmall)
    return "An input this small should be instant, so look for a loop or a recursion that never ends.";
  return exponential
    ? "Its time multiplies with each hop: following every path takes 8^k steps. Work out each square once for each hop, in a grid or a memo with no size limit."
    : "About 8·k·n² steps are enough. Look for work that is done more than once, or a loop that never ends on this input.";
}

/**
 * @param {Interruption} interruption
 * @param {Session} session
 * @param {BatchResult} [alsoWrong] The verdict on what did finish.
 * @param {boolean} [exponential]
 * @returns {Report}
 */
export function reportInterruption(interruption, session, alsoWrong, exponential) {
  const { kind } = interruption;
  const { started, input, language } = session;
  const title = {
    stopped: "Stopped",
    "too slow": `Too slow: stopped after ${language.secondsAllowed} seconds`,
    crashed: STACK_OVERFLOW.test(interruption.message) ? "It ran out of stack" : "It crashed",
  }[kind];
  if (!started) return report("plain", title);

  const where = input ? `It was on ${describeInput(input)}.` : "It was still loading your code.";
  const hint = hintFor(interruption, input, exponential);
  const { mistake, message = "" } = alsoWrong ?? {};
  const named = { mistake, topic: mistake?.id };
  // The hint is left out, since the mistake may be what makes it slow.
  if (alsoWrong && kind === "too slow")
    return { ...report("bad", "Wrong, and too slow", `${title}. ${where}`, message), ...named };
  if (exponential && kind === "too slow") named.topic = "exponential";
  return { ...report(kind === "stopped" ? "plain" : "bad", title, where, hint, message), ...named };
}
