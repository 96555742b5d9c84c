// The list of cases, each with its input, the answer, and what the solution gave.

import { sameProblem } from "../../../shared/settings.ts";
import { testCases } from "../../check/cases.ts";
import { failed, type Trial } from "../../check/trial.ts";
import { describeValue } from "../../check/wording.ts";

export type CaseRow = { cells: string[]; grade?: Trial["grade"] };

const MARKS = { accepted: "✓", imprecise: "≈", wrong: "✗", error: "✗" };

/** Enough digits to show any error that is graded as one. */
const shortened = (value: unknown) =>
  typeof value === "number" ? `${Number(value.toPrecision(10))}` : describeValue(value);

export function caseRows(trials: Trial[]): CaseRow[] {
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
