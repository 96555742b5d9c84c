// The list of cases, each with its input, the answer, and what the solution gave.

import { sameProblem } from "../../../shared/settings.js";
/** @import { Trial } from "../../check/trial.js" */
import { testCases } from "../../check/cases.js";
import { failed } from "../../check/trial.js";
import { describeValue } from "../../check/wording.js";

/** @typedef {{ cells: string[], grade?: Trial["grade"] }} CaseRow */

const MARKS = { accepted: "✓", imprecise: "≈", wrong: "✗", error: "✗" };

/**
 * Enough digits to show any error that is graded as one.
 *
 * @param {unknown} value
 */
const shortened = (value) =>
  typeof value === "number" ? `${Number(value.toPrecision(10))}` : describeValue(value);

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
    const got = trial ? `${MARKS[trial.grade]} ${shortened(trial.actual)}` : "no result";
    const cells = [[n, k, row, column].join(", "), shortened(expected), got];
    return { cells, grade: trial?.grade };
  });
}
