// A graded run in words.

import type { BatchResult } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { ENDLESS_RECURSION } from "../../check/mistakes/errors.ts";
import type { LessonPart, Mistake } from "../../check/mistakes/mistake.ts";
import type { Trial } from "../../check/trials/trial.ts";
import { describeInput, STACK_OVERFLOW } from "../../check/trials/wording.ts";
import { isSolved, type Report, report } from "../core/result.ts";
import type { Interruption } from "../sandbox/failures.ts";
import { otherCauses, possibleIn, type Traits, traitsOf } from "./causes.ts";
import type { Session } from "./session.ts";

const VERDICTS = {
  accepted: "Accepted",
  imprecise: "Solved, but imprecise",
  wrong: "Wrong answer",
  error: "Error",
  incomplete: "Incomplete",
};
const LESSON_TITLES: Record<LessonPart, string> = {
  statement: "The problem",
  experiment: "The experiment",
  "one-hop": "One hop",
  recursion: "Recursion",
  memo: "A memo",
  table: "A table",
  forward: "Forward",
  exact: "The exact way",
};
/** It shows in the time taken, and not in the results, so the checker cannot name it. */
const EVERY_PATH: Partial<Mistake> = {
  causes: {
    any: "Its time multiplies with each hop: following every path takes 8^k steps. Work out each square once for each hop, in a grid or a memo with no size limit.",
  },
  lesson: { any: "memo" },
  cures: ["memo"],
};
/** Below this, even following all 8^k paths is quick. */
const MANY_HOPS = 7;
/** Many times a solution's length. The page would freeze while it read a far longer text. */
const LONGEST_READ = 20_000;

const isSmall = (input?: Problem) => !input || input.k < MANY_HOPS;

function lessonOn({ lesson }: Partial<Mistake>, traits?: Traits) {
  const [id = traits?.recursion ? "recursion" : "forward"] = possibleIn(traits, lesson);
  return { id, title: LESSON_TITLES[id] };
}

export const reportVerdict = ({ verdict, message, passed, total }: BatchResult) =>
  report(
    isSolved(verdict) ? "good" : "bad",
    `${VERDICTS[verdict]}: ${passed} of ${total} passed`,
    message,
  );

/** @param source If it is known. */
export function hintsFor(
  { checked, diagnosis, trials }: { checked: BatchResult; diagnosis?: Mistake; trials: Trial[] },
  language: Language,
  source?: string,
): Partial<Report> {
  const isReadable = source !== undefined && source.length <= LONGEST_READ;
  const traits = isReadable ? traitsOf(source, language) : undefined;
  if (!diagnosis)
    return { causes: traits && otherCauses(checked.verdict, trials, traits, language) };
  const { id, finding, causes } = diagnosis;
  return {
    mistake: { id, finding },
    causes: possibleIn(traits, causes),
    lesson: lessonOn(diagnosis, traits),
  };
}

/** The mistake that an interruption shows, if any. */
export function suspectOf(
  { kind, message }: Interruption,
  input?: Problem,
  isExponential?: boolean,
) {
  if (isSmall(input)) return STACK_OVERFLOW.test(message) ? ENDLESS_RECURSION : undefined;
  return kind === "too-slow" && isExponential ? EVERY_PATH : undefined;
}

function adviceOn({ kind, message }: Interruption, input?: Problem) {
  if (kind === "stopped") return "";
  if (STACK_OVERFLOW.test(message))
    return "The recursion is too deep for the browser. A loop over grids needs none.";
  if (kind === "crashed") return `${message}. Look for a very large table.`;
  if (!input) return "Look for a long or endless loop outside your function.";
  return isSmall(input)
    ? "An input this small should be instant, so look for a loop or a recursion that never ends."
    : "About 8·k·n² steps are enough. Look for work that is done more than once, or a loop that never ends on this input.";
}

/** `checked` is the verdict on what did finish, if that was wrong. */
export function reportInterruption(
  interruption: Interruption,
  { input, language }: Session,
  { checked, isExponential }: { checked?: BatchResult; isExponential?: boolean },
): Report {
  const { kind } = interruption;
  const title = {
    stopped: "Stopped",
    "too-slow": `Too slow: stopped after ${language.secondsAllowed} seconds`,
    crashed: STACK_OVERFLOW.test(interruption.message) ? "It ran out of stack" : "It crashed",
  }[kind];
  const where = input ? `It was on ${describeInput(input)}.` : "It was still loading your code.";
  const suspect = suspectOf(interruption, input, isExponential);
  const [advice = adviceOn(interruption, input)] = Object.values(suspect?.causes ?? {});
  if (checked && kind === "too-slow") {
    // On a large input, the mistake may be what makes it slow.
    const why = isSmall(input) ? advice : "";
    return report("bad", "Wrong, and too slow", `${title}. ${where}`, why, checked.message);
  }
  return {
    ...report(kind === "stopped" ? "plain" : "bad", title, where, advice, checked?.message ?? ""),
    lesson: suspect && lessonOn(suspect),
  };
}
