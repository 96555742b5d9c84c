// Turns the calls made into a verdict, a counterexample and a cause.

/** @import { Case, CheckResult } from "../../types/check.js" */
/** @import { Trial } from "./trial.js" */
import { bySize, isSmall, testCases } from "./cases.js";
import { diagnose } from "./mistakes.js";
import { dependsOnEarlierCalls, KEEPS_STATE, symptomsOf } from "./symptoms.js";
import { failed, GRADES } from "./trial.js";
import { summarise } from "./wording.js";

/**
 * `diagnosis` has the mistake's finding and causes apart, so that the workbench can choose among them.
 *
 * @typedef {{ result: CheckResult, diagnosis?: ReturnType<typeof diagnose> }} Judged
 */
/**
 * Loads the solution anew, makes these calls, and gives the last.
 *
 * @typedef {(inputs: Case[]) => Promise<Trial>} Replay
 */

/**
 * @param {Trial[]} trials Every call in order, since a solution may remember earlier ones.
 * @param {object} [options]
 * @param {Replay} [options.replay]
 * @param {boolean} [options.thorough] Whether every quick input was tried. From fewer, a cause would be a guess.
 * @returns {Promise<Judged>}
 */
export async function judge(trials, { replay, thorough = true } = {}) {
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
      message: [diagnosis.finding, ...Object.values(diagnosis.causes)].join(" "),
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

/**
 * If a failure passes by itself, finds the earlier call that causes it.
 *
 * @param {Trial} failure
 * @param {Trial[]} trials
 * @param {Replay} [replay]
 * @returns {Promise<{ trial: Trial, after?: Trial }>}
 */
async function findSpoiler(failure, trials, replay) {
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

/** @param {Case} trial */
const caseOf = ({ n, k, row, column, expected }) => ({ n, k, row, column, expected });
