// Puts a graded run into words. A report says what works, and then the first thing that does not.

import type { Stage } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import { ADVICE_ON_TIME, EVERY_PATH, type Slowness, slownessOf } from "../../check/advice.ts";
import type { Evaluation } from "../../check/evaluate.ts";
import { ENDLESS_RECURSION } from "../../check/mistakes/errors.ts";
import type { LessonPart, Mistake } from "../../check/mistakes/mistake.ts";
import { isSmall, stageOf } from "../../check/trials/cases.ts";
import { spellCount } from "../../check/trials/paths.ts";
import { passesSmallStages, stagesOf } from "../../check/trials/stages.ts";
import { failed, type Trial } from "../../check/trials/trial.ts";
import { describeInput, STACK_OVERFLOW } from "../../check/trials/wording.ts";
import { type Report, report } from "../core/result.ts";
import type { Interruption } from "../sandbox/failures.ts";
import { possibleIn, type Traits } from "./causes.ts";
import type { Grading, Growth } from "./grading.ts";
import type { Session } from "./session.ts";

const LESSON_TITLES: Record<LessonPart, string> = {
  statement: "The problem",
  experiment: "The experiment",
  "one-hop": "One hop",
  recursion: "Recursion",
  memo: "A memo",
  table: "A table",
  forward: "Forward",
  cost: "The cost, and next time",
  exact: "The exact way",
};
const SLOW_TITLE = "Its answers are right so far. Next, make it faster";
const NEXT_PROBLEM = "Next, try the same idea on another problem, such as Knight Dialer.";

const linkTo = (id: LessonPart) => ({ id, title: LESSON_TITLES[id] });

/**
 * Chooses the part of the lesson to link to. That is the named mistake's own part if it has one, or "One
 * hop" for an unnamed failure with one hop, or else the part on the method that the code uses.
 */
function lessonOn(example: Trial, mistake?: Mistake, traits?: Traits) {
  const [named] = possibleIn(traits, mistake?.lesson);
  if (named) return linkTo(named);
  // If no mistake was named, an error or a failure on a large input may have nothing to do with the
  // lesson.
  if (!mistake && (example.grade === "error" || stageOf(example) === "all")) return undefined;
  if (!mistake && example.k === 1) return linkTo("one-hop");
  return linkTo(traits?.recursion || traits?.straight ? "recursion" : "forward");
}

/** Returns the opening sentence of a title, which says which stages have passed, or "" if none has. */
function whatWorks(stages: Stage[]) {
  if (passesSmallStages(stages)) return "One hop and a few hops are right. ";
  return stages[0].passed ? "One hop is right. " : "";
}

function reportFailure(example: Trial, stages: Stage[], message: string) {
  const threw = example.grade === "error";
  const where = {
    "one-hop": "with one hop",
    "few-hops": example.k === 0 ? "with no hops" : "with more hops",
    all: "on a larger input",
  }[stageOf(example)];
  const works = whatWorks(stages);
  let [noun, verb] = threw ? ["Error", "throws an error"] : ["Wrong answer", "goes wrong"];
  if (example.isCrash) [noun, verb] = ["Crash", "crashes"];
  if (!works) return report("bad", `${noun} ${where}`, message);
  return report("next", `${works}It ${verb} ${where}`, message);
}

/** @param traits Undefined if the source is not known. */
export function reportEvaluation(evaluation: Evaluation, traits?: Traits): Report {
  const { result, diagnosis, example, slow } = evaluation;
  const { verdict, message, stages, passed, total } = result;
  if (example)
    return {
      ...reportFailure(example, stages, message),
      mistake: diagnosis && { id: diagnosis.id, finding: diagnosis.finding },
      // The lesson's first task asks for one hop only, so such code is unfinished, and not mistaken.
      isUnfinished: diagnosis?.id === "one-hop-only" && traits?.straight,
      causes: possibleIn(traits, diagnosis?.causes),
      lesson: lessonOn(example, diagnosis, traits),
    };
  const score = `${passed} of ${total} passed`;
  if (verdict === "accepted")
    return { ...report("good", `Accepted: ${score}`, NEXT_PROBLEM), lesson: linkTo("cost") };
  if (verdict === "imprecise") return report("good", `Solved, but imprecise: ${score}`, message);
  // Every other verdict comes from a judge's run that ended early with no wrong result.
  if (slow?.cause === "everyPath" || slow?.cause === "tooMuchWork")
    return reportSlow(slow.cause, slow.facts, traits);
  if (verdict === "incomplete") return report("plain", `${whatWorks(stages)}Incomplete`, message);
  const title = verdict === "error" ? "It crashed" : "Too slow";
  return report("bad", whatWorks(stages) + title, message);
}

/**
 * Returns the idea that a solution that follows every path is missing, and the lesson part that teaches
 * it.
 */
function ideaFor({ memo, recursion }: Traits): [LessonPart, string] {
  if (memo)
    return [
      "memo",
      "A memo prevents that only if it is hit. Check that it is made once for each problem, outside the helper that does the recursion, and that no limit on its size throws entries out. Each answer must be stored under the hops left, the row and the column, in a key that is compared by value, and looked up before the moves are tried. To test that, print something at each hit.",
    ];
  const insight = "But paths that reach one square with the same hops left have the same future.";
  if (!recursion)
    return [
      "forward",
      `${insight} So keep one number for each square, such as how many paths are on it, and move those numbers hop by hop.`,
    ];
  return [
    "memo",
    `${insight} So let a call return the answer for its square and its hops left, and keep that in a memo.`,
  ];
}

function describeGrowth(steps: Growth) {
  const times = steps.map(({ k, ms }, index) => {
    const bound = index === steps.length - 1 ? "over " : "";
    return `${k} hops took ${ms < 1 ? "under 1" : bound + spellCount(Math.round(ms))} ms`;
  });
  return `On a chessboard, ${new Intl.ListFormat("en").format(times)}.`;
}

/** Reports on a solution that is slow, and right wherever it has finished. */
function reportSlow(cause: Slowness, facts: string, traits?: Traits): Report {
  const slow = report("next", SLOW_TITLE, facts, ADVICE_ON_TIME[cause]);
  if (cause !== "everyPath") return { ...slow, lesson: linkTo("cost") };
  // Where it is not known whether there is a memo, the advice has to suit both.
  const mayHaveMemo = !traits || (traits.recursion && traits.keepsResults && !traits.memo);
  if (mayHaveMemo) return { ...slow, lesson: linkTo("memo") };
  const [part, idea] = ideaFor(traits);
  return { ...slow, paragraphs: [facts, `${EVERY_PATH} ${idea}`], lesson: linkTo(part) };
}

/**
 * Returns advice on speed if the solution's time has multiplied. The advice is withdrawn if the solution
 * then gives a wrong result, or answers an input with too many paths to follow.
 */
export function adviceOnGrowth({ growth, trials }: Grading, traits?: Traits) {
  if (!growth || trials.some(failed) || slownessOf(trials) !== "everyPath") return undefined;
  return reportSlow("everyPath", describeGrowth(growth), traits);
}

/**
 * Returns the likely reason that time ran out on this input. A small input should be quick, so a timeout
 * there suggests an endless loop, unless the time was already multiplying with each hop.
 */
export function slownessAt(input?: Problem, grading?: Grading): Slowness {
  if (!input) return "loading";
  const isQuick = !grading?.growth && (input.k <= 3 || isSmall(input));
  return isQuick ? "smallInput" : slownessOf(grading?.trials ?? []);
}

/** @param grading Undefined if the job was not a graded run, or had not finished loading the code. */
export function reportInterruption(
  { kind, message }: Interruption,
  { input, language }: Session,
  grading?: Grading,
  traits?: Traits,
): Report {
  const { trials = [], growth } = grading ?? {};
  const where = input ? `It was on ${describeInput(input)}.` : "It was still loading your code.";
  const fault = (title: string, advice: string) =>
    report("bad", whatWorks(stagesOf(trials)) + title, where, advice);
  if (kind === "stopped") {
    const advice = grading && adviceOnGrowth(grading, traits);
    return advice
      ? { ...advice, title: `Stopped. ${advice.title}` }
      : report("plain", "Stopped", where);
  }
  if (STACK_OVERFLOW.test(message))
    return {
      ...fault("It ran out of stack", ENDLESS_RECURSION.causes.recursion),
      lesson: linkTo("recursion"),
    };
  if (kind === "crashed")
    return fault(
      "It crashed",
      `${message}. Look for a table or a list that grows very large, or a very deep recursion.`,
    );
  const limit = `stopped after ${language.secondsAllowed} seconds`;
  const cause = slownessAt(input, grading);
  if (!input || cause === "smallInput") return fault(`Too slow: ${limit}`, ADVICE_ON_TIME[cause]);
  const facts = `It is too slow for ${describeInput(input)}, and was ${limit}.`;
  return reportSlow(cause, growth ? `${describeGrowth(growth)} ${facts}` : facts, traits);
}
