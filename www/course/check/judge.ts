// Turns the calls made into a verdict, a counterexample and a cause.

import type { Case, CheckResult } from "../../types/check.d.ts";
import { diagnose } from "./mistakes/index.ts";
import type { Mistake } from "./mistakes/mistake.ts";
import { bySize, isSmall, testCases } from "./trials/cases.ts";
import { dependsOnEarlierCalls, KEEPS_STATE, symptomsOf } from "./trials/symptoms.ts";
import { failed, GRADES, type Trial } from "./trials/trial.ts";
import { summarise } from "./trials/wording.ts";

/** Loads the solution anew, makes these calls, and gives the last. */
type Replay = (inputs: Case[]) => Promise<Trial>;

/**
 * `diagnosis` is the whole record of the mistake that the result names.
 * @param trials Every call in order, since a solution may remember earlier ones.
 */
export async function judge(
  trials: Trial[],
  {
    replay,
    thorough = true,
  }: {
    replay?: Replay;
    /** Whether every quick input was tried. From fewer, a cause would be a guess. */
    thorough?: boolean;
  } = {},
): Promise<{ result: CheckResult; diagnosis?: Mistake }> {
  const verdict = GRADES[Math.max(...trials.map(({ grade }) => GRADES.indexOf(grade)))];
  const passed = trials.filter((trial) => trial.isCase && !failed(trial)).length;
  const [smallest] = trials.filter(({ grade }) => grade === verdict).sort(bySize);
  // A failure beyond the cases counts as one more, so that full marks always mean solved.
  const total = testCases.length + Number(failed(smallest) && passed === testCases.length);
  const score = { verdict, passed, total };
  if (verdict === "accepted") return { result: { ...score, message: summarise(score) } };

  const diagnosis = thorough && failed(smallest) ? diagnose(trials) : undefined;
  const { trial, after } = diagnosis?.pair ?? (await findSpoiler(smallest, trials, replay));
  const counterexample = {
    ...caseOf(trial),
    actual: trial.actual,
    ...(after && { after: caseOf(after) }),
  };
  if (diagnosis) {
    const mistake = {
      id: diagnosis.id,
      message: [diagnosis.finding, ...Object.values(diagnosis.causes ?? {})].join(" "),
    };
    return {
      result: { ...score, message: summarise(score, counterexample), counterexample, mistake },
      diagnosis,
    };
  }
  const symptoms = thorough ? symptomsOf(trials) : [];
  const remarks = after || dependsOnEarlierCalls(trials) ? [KEEPS_STATE] : symptoms;
  return {
    result: { ...score, message: summarise(score, counterexample, remarks), counterexample },
  };
}

/** If a failure passes by itself, finds the earlier call that causes it. */
async function findSpoiler(
  failure: Trial,
  trials: Trial[],
  replay?: Replay,
): Promise<{ trial: Trial; after?: Trial }> {
  if (!replay || !isSmall(failure) || !failed(failure) || failed(await replay([failure])))
    return { trial: failure };
  const earlier = trials.slice(0, trials.indexOf(failure)).filter(isSmall);
  // The cases, and the calls just before: trying all of them would take too long.
  for (const after of new Set([...earlier.slice(0, 10), ...earlier.slice(-30)])) {
    const trial = await replay([after, failure]);
    if (failed(trial)) return { trial, after };
  }
  return { trial: failure };
}

const caseOf = ({ n, k, row, column, expected }: Case) => ({ n, k, row, column, expected });
