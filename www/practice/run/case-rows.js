// The list of cases, each with its input, the answer, and what the solution gave.

/** @import { Trial } from "../../check/trial.js" */
import { testCases } from "../../check/cases.js";
import { failed } from "../../check/trial.js";
import { describeValue } from "../../check/wording.js";
import { sameProblem } from "../../shared/settings.js";

/** @typedef {{ cells: string[], bad: boolean }} CaseRow */

/**
 * @param {Trial[]} trials
 * @returns {CaseRow[]}
 */
export function caseRows(trials) {
  const graded = trials.filter(({ isCase }) => isCase);
  const beyond = graded.some(failed) ? [] : trials.filter(failed).slice(0, 1);
  return [...testCases, ...beyond].map((input) => {
    const { n, k, row, column, expected } = input;
    const trial = [...graded, ...beyond].find((one) => sameProblem(one, input));
    const got = trial
      ? `${failed(trial) ? "✗" : "✓"} ${describeValue(trial.actual)}`
      : "not reached";
    const cells = [[n, k, row, column].join(", "), `${expected}`, got];
    return { cells, bad: trial !== undefined && failed(trial) };
  });
}
