/** @import * as Api from "../types/check.js" */
/** @import { Trial } from "./trial.js" */
import { init } from "../solver/index.js";
import { bySize, isSmall, overflowInputs, smallInputs, testCases } from "./cases.js";
import { diagnose } from "./mistakes.js";
import { failed, GRADES, runTrial } from "./trial.js";
import { summarise } from "./wording.js";

export { testCases };

/** @type {typeof Api.checkSolution} */
export async function checkSolution(solve) {
  if (typeof solve !== "function") {
    throw new TypeError(`solve must be a function of (n, k, row, column), got ${typeof solve}`);
  }
  await init();
  /** Every call in order, since a solution may remember earlier ones. @type {Trial[]} */
  const trials = [];
  /** @param {readonly Api.Case[]} inputs */
  const tryAll = async (inputs) => {
    for (const input of inputs) trials.push(await runTrial(solve, input));
  };

  await tryAll(testCases);
  const verdict = GRADES[Math.max(...trials.map(({ grade }) => GRADES.indexOf(grade)))];
  const score = {
    verdict,
    passed: trials.filter((trial) => !failed(trial)).length,
    total: trials.length,
  };
  const firstFailure = trials.find(({ grade }) => grade === verdict);
  if (verdict === "accepted" || !firstFailure) return { ...score, message: summarise(score) };

  await tryAll(smallInputs());
  const asBad = trials.filter((trial) => isSmall(trial) && trial.grade === verdict).sort(bySize);
  if (failed(firstFailure) && asBad.length === 0) await tryAll(overflowInputs());
  const diagnosis = failed(firstFailure) ? diagnose(trials) : undefined;

  const { trial, after } = diagnosis?.pair ?? { trial: asBad[0] ?? firstFailure };
  const counterexample = {
    ...caseOf(trial),
    actual: trial.actual,
    ...(after && { after: caseOf(after) }),
  };
  return {
    ...score,
    message: summarise(score, counterexample),
    counterexample,
    ...(diagnosis && { mistake: { id: diagnosis.id, message: diagnosis.message } }),
  };
}

/** @param {Api.Case} trial */
const caseOf = ({ n, k, row, column, expected }) => ({ n, k, row, column, expected });
