// The check itself. The practice page uses options that the package does not offer.

/** @import { Case, CheckResult } from "../types/check.js" */
/** @import { Solve, Trial } from "./trial.js" */
import { init } from "../solver/index.js";
import { bySize, isSmall, overflowInputs, smallInputs, testCases } from "./cases.js";
import { diagnose } from "./mistakes.js";
import { failed, GRADES, runTrial } from "./trial.js";
import { summarise } from "./wording.js";

export { failed, isSmall, testCases };

/**
 * @param {Solve} solve
 * @param {object} [options]
 * @param {readonly Case[]} [options.cases]
 * @param {(trial: Trial) => void} [options.onTrial]
 * @param {() => Promise<void>} [options.reload] Makes the solution forget its earlier calls.
 * @returns {Promise<CheckResult>}
 */
export async function check(solve, { cases = testCases, onTrial, reload } = {}) {
  await init();
  /** Every call in order, since a solution may remember earlier ones. @type {Trial[]} */
  const trials = [];
  /** @param {readonly Case[]} inputs */
  const tryAll = async (inputs) => {
    for (const input of inputs) {
      const trial = await runTrial(solve, input);
      trials.push(trial);
      onTrial?.(trial);
    }
  };

  await tryAll(cases);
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

  const smallest = asBad[0] ?? firstFailure;
  const { trial, after } = diagnosis?.pair ?? (await findSpoiler(solve, smallest, trials, reload));
  const counterexample = {
    ...caseOf(trial),
    actual: trial.actual,
    ...(after && { after: caseOf(after) }),
  };
  const keepsState = !diagnosis && (after !== undefined || isInconsistent(trials));
  return {
    ...score,
    message: summarise(score, counterexample, keepsState),
    counterexample,
    ...(diagnosis && { mistake: { id: diagnosis.id, message: diagnosis.message } }),
  };
}

/**
 * If a failure passes by itself, finds the earlier call that causes it.
 *
 * @param {Solve} solve
 * @param {Trial} failure
 * @param {Trial[]} trials
 * @param {() => Promise<void>} [reload]
 * @returns {Promise<{ trial: Trial, after?: Trial }>}
 */
async function findSpoiler(solve, failure, trials, reload) {
  if (!reload || !isSmall(failure) || !failed(failure)) return { trial: failure };
  await reload();
  if (failed(await runTrial(solve, failure))) return { trial: failure };
  const earlier = trials.slice(0, trials.indexOf(failure)).filter(isSmall);
  // The cases, and the calls just before: trying all of them would take too long.
  for (const after of new Set([...earlier.slice(0, 10), ...earlier.slice(-30)])) {
    await reload();
    await runTrial(solve, after);
    const trial = await runTrial(solve, failure);
    if (failed(trial)) return { trial, after };
  }
  return { trial: failure };
}

/** Whether one input both passed and failed. The small inputs repeat most cases. @param {Trial[]} trials */
function isInconsistent(trials) {
  const inputOf = (/** @type {Trial} */ { n, k, row, column }) => `${n},${k},${row},${column}`;
  const failures = new Set(trials.filter(failed).map(inputOf));
  return trials.some((trial) => !failed(trial) && failures.has(inputOf(trial)));
}

/** @param {Case} trial */
const caseOf = ({ n, k, row, column, expected }) => ({ n, k, row, column, expected });
