// A solution's answers, as grids for the small boards and as rows for the cases.

import { sameProblem } from "../../../shared/settings.ts";
import { bySize, testCases } from "../../check/trials/cases.ts";
import { failed, type Trial } from "../../check/trials/trial.ts";
import { describeInput, describeValue } from "../../check/trials/wording.ts";

export type Answers = { n: number; k: number; trials: Trial[]; wrong: number };

const MOST_HOPS = 8;
/** The first has squares of every kind, and their numbers still fit. */
const SIZES_BY_MERIT = [6, 5, 7, 8, 4, 3, 2, 1];

/** Only the grids that are complete, by k and then n. */
export function gridsOf(trials: Trial[]): Answers[] {
  const grids = new Map<string, Answers>();
  for (const trial of trials) {
    const { n, k, row, column, isCase } = trial;
    const grid = grids.get(`${n},${k}`) ?? { n, k, trials: [], wrong: 0 };
    if (!isCase) grid.trials[row * n + column] ??= trial;
    grids.set(`${n},${k}`, grid);
  }
  return [...grids.values()]
    .filter(({ n, k, trials }) => k <= MOST_HOPS && trials.filter(Boolean).length === n * n)
    .map((grid) => ({ ...grid, wrong: grid.trials.filter(failed).length }))
    .sort((a, b) => a.k - b.k || a.n - b.n);
}

/** The first k that differs, on the best board that shows it. */
export function bestToShow(grids: Answers[]) {
  const byMerit = SIZES_BY_MERIT.flatMap((size) => grids.filter(({ n }) => n === size));
  return (
    byMerit.find(({ wrong }) => wrong > 0) ?? byMerit.find(({ k }) => k === 2) ?? byMerit.at(0)
  );
}

/** The smallest failure, if none of the grids shows one. */
export const failureBeyond = (grids: Answers[], trials: Trial[]) =>
  grids.some(({ wrong }) => wrong > 0) ? undefined : trials.filter(failed).sort(bySize)[0];

/** @param elsewhere A failure that no grid shows. */
export function summaryOf({ n, trials, wrong }: Answers, elsewhere?: Trial) {
  if (wrong === 1) return "1 square differs, and is outlined.";
  if (wrong) return `${wrong} of the ${n * n} squares differ, and are outlined.`;
  if (elsewhere)
    return `These small boards cannot show the fault: they all pass. The smallest input that fails is ${describeInput(elsewhere)}.`;
  const close = trials.filter(({ grade }) => grade === "imprecise").length;
  return close
    ? `On ${close} of the ${n * n} squares it is within a judge's tolerance, but is not the answer.`
    : "No square differs on this board.";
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

/** If the cases all pass, the first other input that fails is one more row. */
export function caseRows(trials: Trial[]) {
  const graded = trials.filter(({ isCase }) => isCase);
  const beyond = graded.some(failed) ? [] : trials.filter(failed).slice(0, 1);
  return [...testCases, ...beyond].map((input) => {
    const { n, k, row, column, expected } = input;
    const trial = [...graded, ...beyond].find((one) => sameProblem(one, input));
    const got = trial ? `${MARKS[trial.grade]} ${shortened(trial.actual)}` : "no result";
    const cells = [[n, k, row, column].join(", "), shortened(expected), got];
    return { cells, isBad: trial && failed(trial), isClose: trial?.grade === "imprecise" };
  });
}
