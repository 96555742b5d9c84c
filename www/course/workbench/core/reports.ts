// A graded run in words.

import type { BatchResult } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Judged } from "../../check/judge.ts";
import type { Trial } from "../../check/trial.ts";
import { describeInput, ENDLESS_RECURSION, STACK_OVERFLOW } from "../../check/wording.ts";
import type { Language } from "../languages/index.ts";
import type { Interruption } from "../sandbox/failures.ts";
import { otherCauses, possibleCauses, traitsOf } from "./causes.ts";
import { isSolved, type Report, report } from "./endings.ts";
import type { Session } from "./session.ts";

const VERDICTS = {
  accepted: "Accepted",
  imprecise: "Solved, but imprecise",
  wrong: "Wrong answer",
  error: "Error",
  incomplete: "Incomplete",
};
/** Below this, even following all 8^k paths is quick. */
const MANY_HOPS = 7;
/** Many times a solution's length. The page would freeze while it read a far longer text. */
const LONGEST_READ = 20_000;

const isSmall = (input?: Problem) => !input || input.k < MANY_HOPS;

export function reportVerdict({ verdict, message, passed, total }: BatchResult): Report {
  const title = `${VERDICTS[verdict]}: ${passed} of ${total} passed`;
  const tone = isSolved(verdict) ? "good" : "bad";
  return report(tone, title, message);
}

/** @param source If it is known. */
export function hintsFor(
  { result, diagnosis }: { result: BatchResult; diagnosis?: Judged["diagnosis"] },
  trials: Trial[],
  language: Language,
  source?: string,
): Partial<Report> {
  const isReadable = source !== undefined && source.length <= LONGEST_READ;
  const traits = isReadable ? traitsOf(source, language) : undefined;
  if (!diagnosis)
    return { causes: traits && otherCauses(result.verdict, trials, traits, language) };
  const { id, finding, causes } = diagnosis;
  let topic = id;
  if (id === "one-hop-only" && traits?.straight) topic = "no-loop";
  if (id === "index-out-of-range" && traits?.layers === false) topic = "bounds";
  return {
    mistake: { id, finding },
    causes: possibleCauses(causes, traits),
    topic,
    recursive: traits?.recursion,
  };
}

function hintFor(
  { kind, message }: Interruption,
  input: Problem | undefined,
  exponential?: boolean,
) {
  if (kind === "stopped") return "";
  if (kind === "crashed" && !STACK_OVERFLOW.test(message))
    return `${message}. Look for a very large table.`;
  if (kind === "crashed")
    return isSmall(input)
      ? ENDLESS_RECURSION
      : "The recursion is too deep for the browser. A loop over grids needs none.";
  if (!input) return "Look for a long or endless loop outside your function.";
  if (isSmall(input))
    return "An input this small should be instant, so look for a loop or a recursion that never ends.";
  return exponential
    ? "Its time multiplies with each hop: following every path takes 8^k steps. Work out each square once for each hop, in a grid or a memo with no size limit."
    : "About 8·k·n² steps are enough. Look for work that is done more than once, or a loop that never ends on this input.";
}

/** @param alsoWrong The verdict on what did finish. */
export function reportInterruption(
  interruption: Interruption,
  session: Session,
  alsoWrong?: BatchResult,
  exponential?: boolean,
): Report {
  const { kind } = interruption;
  const { input, language } = session;
  const title = {
    stopped: "Stopped",
    "too slow": `Too slow: stopped after ${language.secondsAllowed} seconds`,
    crashed: STACK_OVERFLOW.test(interruption.message) ? "It ran out of stack" : "It crashed",
  }[kind];

  const where = input ? `It was on ${describeInput(input)}.` : "It was still loading your code.";
  const hint = hintFor(interruption, input, exponential);
  const { message = "" } = alsoWrong ?? {};
  if (alsoWrong && kind === "too slow") {
    // On a large input, the mistake may be what makes it slow.
    const why = isSmall(input) ? hint : "";
    return report("bad", "Wrong, and too slow", `${title}. ${where}`, why, message);
  }
  let topic = hint === ENDLESS_RECURSION ? "endless-recursion" : undefined;
  if (exponential && kind === "too slow") topic = "exponential";
  return { ...report(kind === "stopped" ? "plain" : "bad", title, where, hint, message), topic };
}
