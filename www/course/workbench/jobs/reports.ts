// A graded run in words: what works, and then the first thing that does not.

import type { Stage } from "../../../types/check.d.ts";
import type { Problem } from "../../../types/element.d.ts";
import { ADVICE_ON_TIME, EVERY_PATH } from "../../check/advice.ts";
import type { Judgement } from "../../check/judge.ts";
import { ENDLESS_RECURSION } from "../../check/mistakes/errors.ts";
import type { LessonPart, Mistake } from "../../check/mistakes/mistake.ts";
import { stageOf } from "../../check/trials/cases.ts";
import { passesSmallStages } from "../../check/trials/stages.ts";
import type { Trial } from "../../check/trials/trial.ts";
import { describeInput, STACK_OVERFLOW } from "../../check/trials/wording.ts";
import { type Report, report } from "../core/result.ts";
import type { Interruption } from "../sandbox/failures.ts";
import { causesOfImprecision, possibleIn, type Traits } from "./causes.ts";
import { describeGrowth, type Timing } from "./growth.ts";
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
/** Below this, even following all 8^k paths is quick. */
export const MANY_HOPS = 7;
const SLOW_TITLE = "Its answers are right. Next, make it faster";

const hasFewHops = (input?: Problem) => !input || input.k < MANY_HOPS;

const linkTo = (id: LessonPart) => ({ id, title: LESSON_TITLES[id] });

/** The part for the mistake, or else for one hop if that is wrong, or else on the code's own method. */
function lessonOn(example: Trial, mistake?: Mistake, traits?: Traits) {
  const [named] = possibleIn(traits, mistake?.lesson);
  if (named) return linkTo(named);
  // With no name, an error or a fault on a large input may have nothing to do with the lesson.
  if (!mistake && (example.grade === "error" || stageOf(example) === "all")) return undefined;
  if (!mistake && example.k === 1) return linkTo("one-hop");
  return linkTo(traits?.recursion || traits?.straight ? "recursion" : "forward");
}

/** To stand before the rest of a title. */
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

function reportAccepted(title: string, traits?: Traits): Report {
  const [part, step] = traits?.recursion
    ? (["table", "write it with no recursion: a loop that fills one grid for each hop"] as const)
    : (["cost", "try the same idea on another problem, such as Knight Dialer"] as const);
  return { ...report("good", title, `Next, ${step}.`), lesson: linkTo(part) };
}

/** @param traits Lacking where the source is not known. */
export function reportJudgement(judgement: Judgement, traits?: Traits): Report {
  const { result, diagnosis, example } = judgement;
  const { verdict, message, stages, passed, total } = result;
  if (example)
    return {
      ...reportFailure(example, stages, message),
      mistake: diagnosis && { id: diagnosis.id, finding: diagnosis.finding },
      // The lesson's first task asks for just this.
      isUnfinished: diagnosis?.id === "one-hop-only" && traits?.straight,
      causes: possibleIn(traits, diagnosis?.causes),
      lesson: lessonOn(example, diagnosis, traits),
    };
  const score = `${passed} of ${total} passed`;
  if (verdict === "accepted") return reportAccepted(`Accepted: ${score}`, traits);
  if (verdict === "imprecise")
    return {
      ...report("good", `Solved, but imprecise: ${score}`, message),
      causes: traits && causesOfImprecision(traits),
    };
  return reportCutShort(judgement, traits);
}

/** For a judge's run that ended early, with no wrong result. */
function reportCutShort({ result, slow }: Judgement, traits?: Traits): Report {
  const { verdict, stages, message } = result;
  if (slow?.cause === "everyPath") {
    const [part, idea] = ideaFor(traits);
    const advice = `${EVERY_PATH} ${idea}`;
    return { ...report("next", SLOW_TITLE, slow.facts, advice), lesson: linkTo(part) };
  }
  if (slow?.cause === "tooMuchWork")
    return { ...report("next", SLOW_TITLE, message), lesson: linkTo("cost") };
  if (verdict === "incomplete") return report("plain", `${whatWorks(stages)}Incomplete`, message);
  const title = verdict === "error" ? "It crashed" : "Too slow";
  return report("bad", whatWorks(stages) + title, message);
}

/** What a solution that follows every path lacks. */
function ideaFor(traits?: Traits): [LessonPart, string] {
  if (traits?.memo)
    return [
      "memo",
      "A memo should prevent that, so this one is never hit, or too seldom. Make it once for each problem: inside your solution, but outside a helper that does the recursion, and with no size limit. Store each answer under the hops left, the row and the column, and look there before trying the moves. To test that, print something at each hit.",
    ];
  const insight = "But paths that reach one square with the same hops left have the same future.";
  if (traits && !traits.recursion)
    return [
      "forward",
      `${insight} So keep one number for each square, such as how many paths are on it, and move those numbers hop by hop.`,
    ];
  return [
    "memo",
    `${insight} So let a call return the answer for its square and its hops left, and keep that in a memo.`,
  ];
}

/** For a solution that is right wherever it finishes. @param growth If its time multiplied. */
export function reportSlow(session: Session, growth?: Timing[], traits?: Traits): Report {
  if (growth) {
    const [part, idea] = ideaFor(traits);
    const pace = `${describeGrowth(growth)} At that rate it is far too slow for 100 hops, so it was stopped.`;
    const cause = `Following every path takes about 8^k steps. ${idea}`;
    return { ...report("next", SLOW_TITLE, pace, cause), lesson: linkTo(part) };
  }
  const { input, language } = session;
  const where = `It is too slow for ${describeInput(input as Problem)}, and was stopped after ${language.secondsAllowed} seconds.`;
  if (traits?.queue) {
    const cause = "If its queue has an entry for every path, that is up to 8^k of them.";
    const [part, idea] = ideaFor(traits);
    return { ...report("next", SLOW_TITLE, where, `${cause} ${idea}`), lesson: linkTo(part) };
  }
  const onMemo = traits?.memo
    ? "Check that its memo keeps every answer. One with a size limit, such as a bare @lru_cache, does not."
    : "";
  const lesson = linkTo(onMemo ? "memo" : "cost");
  return { ...report("next", SLOW_TITLE, where, ADVICE_ON_TIME.tooMuchWork, onMemo), lesson };
}

/** The mistake that an interruption shows, if any. */
export const suspectOf = ({ message }: Interruption, input?: Problem) =>
  hasFewHops(input) && STACK_OVERFLOW.test(message) ? ENDLESS_RECURSION : undefined;

function adviceOn({ kind, message }: Interruption, input?: Problem) {
  if (STACK_OVERFLOW.test(message))
    return "The recursion is too deep for the browser. A loop over grids needs none.";
  if (kind === "crashed") return `${message}. Look for a very large table.`;
  if (!input) return "Look for a long or endless loop outside your function.";
  return hasFewHops(input) ? ADVICE_ON_TIME.smallInput : ADVICE_ON_TIME.tooMuchWork;
}

export function reportInterruption(
  interruption: Interruption,
  { input, language }: Session,
  stages: Stage[],
): Report {
  const { kind } = interruption;
  const where = input ? `It was on ${describeInput(input)}.` : "It was still loading your code.";
  if (kind === "stopped") return report("plain", "Stopped", where);
  const crash = STACK_OVERFLOW.test(interruption.message) ? "It ran out of stack" : "It crashed";
  const title =
    kind === "crashed" ? crash : `Too slow: stopped after ${language.secondsAllowed} seconds`;
  const suspect = suspectOf(interruption, input);
  const advice = suspect?.causes.recursion ?? adviceOn(interruption, input);
  return {
    ...report("bad", whatWorks(stages) + title, where, advice),
    lesson: suspect && linkTo("recursion"),
  };
}
