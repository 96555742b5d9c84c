// A solution's answers, as grids for the small boards and as rows for the cases.

import { sameProblem } from "../../../shared/problem.ts";
import { testCases } from "../../check/trials/cases.ts";
import { failed, type Trial } from "../../check/trials/trial.ts";
import { describeValue } from "../../check/trials/wording.ts";

export type Answers = { n: number; k: number; trials: Trial[]; wrong: number };

const MOST_HOPS = 8;
const LONGEST_ERROR = 40;

/** Only the grids that are complete, by k and then n. */
export function gridsOf(trials: Trial[]): Answers[] {
  const grids = new Map<string, Answers>();
  // An input that was tried twice shows its failure.
  for (const trial of [...trials.filter(failed), ...trials]) {
    const { n, k, row, column } = trial;
    const grid = grids.get(`${n},${k}`) ?? { n, k, trials: [], wrong: 0 };
    grid.trials[row * n + column] ??= trial;
    grids.set(`${n},${k}`, grid);
  }
  return [...grids.values()]
    .filter(({ n, k, trials }) => k <= MOST_HOPS && trials.filter(Boolean).length === n * n)
    .map((grid) => ({ ...grid, wrong: grid.trials.filter(failed).length }))
    .sort((a, b) => a.k - b.k || a.n - b.n);
}

export function summaryOf({ n, wrong }: Answers) {
  if (wrong === 1) return "1 square differs, and is outlined.";
  if (wrong) return `${wrong} of the ${n * n} squares differ, and are outlined.`;
  return "No square fails on this board.";
}

/** What a square shows. `odd` is for what no chance can be. */
export function cellOf({ grade, actual, value }: Trial) {
  if (grade === "error") return { value: "error", odd: true };
  if (Number.isNaN(value)) return { value: String(actual).slice(0, 9), odd: true };
  return { value, odd: value < 0 || value > 1 + 1e-9 };
}

const MARKS = { accepted: "✓", imprecise: "≈", wrong: "✗", error: "✗" };

/** Enough digits to show any error that is graded as one. */
const shortened = (value: unknown) =>
  typeof value === "number" ? `${Number(value.toPrecision(10))}` : describeValue(value);

function outcomeOf({ grade, actual }: Trial) {
  // The report has the whole text of a judge's error, which may be the same in every row.
  if (grade === "error" && typeof actual === "string")
    return actual.replace(/^java\.[a-z.]+|(: | \(line).*/gs, "").slice(0, LONGEST_ERROR);
  return shortened(actual);
}

/** If the cases all pass, the first other input that fails is one more row. */
export function caseRows(trials: Trial[]) {
  const graded = trials.filter(({ isCase }) => isCase);
  const beyond = graded.some(failed) ? [] : trials.filter(failed).slice(0, 1);
  return [...testCases, ...beyond].map((input) => {
    const { n, k, row, column, expected } = input;
    const trial = [...graded, ...beyond].find((one) => sameProblem(one, input));
    const got = trial ? `${MARKS[trial.grade]} ${outcomeOf(trial)}` : "no result";
    const cells = [[n, k, row, column].join(", "), shortened(expected), got];
    return { cells, isBad: trial && failed(trial), isClose: trial?.grade === "imprecise" };
  });
}
