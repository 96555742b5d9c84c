// Turns the calls made into a verdict, a counterexample and a cause.

import { sameProblem } from "../../shared/problem.ts";
import type { Case, RunResult } from "../../types/check.d.ts";
import type { Slowness } from "./advice.ts";
import { diagnose } from "./mistakes/index.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import { bySize, isSmall, testCases } from "./trials/cases.ts";
import { explainInPaths } from "./trials/paths.ts";
import { byInterest, exampleOf, stagesOf } from "./trials/stages.ts";
import { dependsOnEarlierCalls, KEEPS_STATE, symptomOf } from "./trials/symptoms.ts";
import { failed, GRADES, type Trial } from "./trials/trial.ts";
import { describeInput, describeOutcome } from "./trials/wording.ts";

export interface Evaluation {
  trials: Trial[];
  result: RunResult;
  /** The whole record of the mistake that the result names. */
  diagnosis?: Mistake;
  /** The failure that the message speaks of. */
  example?: Trial;
  /** Which of several solutions a judge ran. The message does not have it yet. */
  note?: string;
  /** If a batch may have run out of time with nothing wrong: the likely cause, and the message less its advice. */
  slow?: { cause: Slowness; facts: string };
}

/** `after` is the call that causes it. With `keepsState`, its result is another when it is called alone. */
type Failure = { trial: Trial; after?: Trial; keepsState?: boolean };

/** Loads the solution anew, makes these calls, and gives the last, if it can. */
type Replay = (inputs: Case[]) => Promise<Trial | undefined>;

/** @param trials Every call in order, since a solution may remember earlier ones. */
export async function evaluate(
  trials: Trial[],
  {
    replay,
    thorough = true,
  }: {
    replay?: Replay;
    /** Whether enough inputs were tried. From fewer, a cause would be a guess. */
    thorough?: boolean;
  } = {},
): Promise<Evaluation> {
  const verdict = GRADES[Math.max(...trials.map(({ grade }) => GRADES.indexOf(grade)))];
  const passed = trials.filter((trial) => trial.isCase && !failed(trial)).length;
  const [smallest] = trials.filter(({ grade }) => grade === verdict).sort(bySize);
  // A failure beyond the cases counts as one more, so that full marks always mean solved.
  const total = testCases.length + Number(failed(smallest) && passed === testCases.length);
  const score = { verdict, passed, total, stages: stagesOf(trials) };
  if (verdict === "accepted")
    return { trials, result: { ...score, message: `All ${total} cases are right.` } };

  const clearest = exampleOf(trials);
  if (!clearest) {
    const message = `Every result is within 0.00001 of the answer, as judges allow, but not all are exact. ${describeTrial(smallest)}`;
    return { trials, result: { ...score, message, counterexample: counterexampleOf(smallest) } };
  }

  const diagnosis = diagnose(trials, thorough);
  /** Of the failures that one earlier call is known to cause, the first in this order. */
  function firstWithCause(order: (a: Trial, b: Trial) => number): Failure | undefined {
    const { causeOf } = diagnosis ?? {};
    const trial = causeOf && trials.filter(failed).sort(order).find(causeOf);
    return trial && { trial, after: causeOf(trial) };
  }
  const shown = firstWithCause(byInterest) ?? (await findCause(clearest, trials, replay));
  const least =
    firstWithCause(bySize) ??
    (smallest === clearest ? shown : await findCause(smallest, trials, replay));
  const sentences = [describeTrial(shown.trial, shown.after)];
  const result: RunResult = {
    ...score,
    message: "",
    counterexample: counterexampleOf(least.trial, least.after),
  };
  if (diagnosis) {
    const { id, finding, causes = {} } = diagnosis;
    result.mistake = { id, message: [finding, ...Object.values(causes)].join(" ") };
  } else if (least.keepsState || shown.keepsState || dependsOnEarlierCalls(trials)) {
    sentences.push(KEEPS_STATE);
  } else if (thorough) sentences.push(symptomOf(trials) ?? "");
  result.message = sentences.join(" ").trim();
  return { trials, result, diagnosis, example: shown.trial };
}

/** One call in words. @param after The call that it fails after. */
export function describeTrial(trial: Trial, after?: Case) {
  let earlier = after ? `, after a call with ${describeInput(after)}` : "";
  if (after && sameProblem(after, trial)) earlier = ", on a second call";
  const opening = `For ${describeInput(trial)}${earlier}, it ${describeOutcome(trial)}`;
  if (trial.grade === "error") return `${opening.replace(/\.$/, "")}.`;
  const inPaths = failed(trial) ? explainInPaths(trial) : "";
  return `${opening}, and the answer is ${trial.expected}. ${inPaths}`.trim();
}

/** If a failure passes by itself, finds the earlier call that causes it. */
async function findCause(failure: Trial, trials: Trial[], replay?: Replay): Promise<Failure> {
  if (!replay || !isSmall(failure)) return { trial: failure };
  const alone = await replay([failure]);
  if (!alone) return { trial: failure };
  if (failed(alone)) {
    // A second try tells a kept table from chance.
    const isOther = !Object.is(alone.value, failure.value);
    return {
      trial: failure,
      keepsState: isOther && (await replay([failure]))?.value === alone.value,
    };
  }
  const earlier = trials.slice(0, trials.indexOf(failure)).filter(isSmall);
  // The first calls, and those just before: trying all of them would take too long.
  for (const after of new Set([...earlier.slice(0, 10), ...earlier.slice(-30)])) {
    const trial = await replay([after, failure]);
    if (!trial) break;
    if (failed(trial)) return { trial, after, keepsState: true };
  }
  return { trial: failure };
}

const caseOf = ({ n, k, row, column, expected }: Case) => ({ n, k, row, column, expected });

const counterexampleOf = (trial: Trial, after?: Case) => ({
  ...caseOf(trial),
  actual: trial.actual,
  ...(after && { after: caseOf(after) }),
});
