// Which of a wrong solution's answers are put beside the right ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { extraInputs, testCases } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import {
  bestToShow,
  cellOf,
  failureBeyond,
  gridsOf,
  summaryOf,
} from "../../../www/course/workbench/panels/answers.ts";
import { forward, inside } from "../check/solutions.js";

async function opening(solve) {
  const trials = [...testCases, ...extraInputs()].map((input) => runTrial(solve, input));
  return bestToShow(gridsOf(await Promise.all(trials)));
}

test("opens on the first k that differs, on a board that shows an edge", async () => {
  const { n, k, trials } = await opening(
    forward({ inside: (n, r, c) => inside(n, r, c) && r > 0 }),
  );
  const rows = trials.filter(({ grade }) => grade === "wrong").map(({ row }) => row);
  assert.deepEqual([n, k, [...new Set(rows)]], [6, 1, [1, 2]]);
});

test("opens on the only board that differs", async () => {
  const { n, k, wrong } = await opening((n, k, row, column) =>
    n === 3 && row === 1 && column === 1 ? 0 : knight_probability(n, k, row, column),
  );
  assert.deepEqual([n, k, wrong], [3, 0, 1]);
});

test("the boards say so when only large inputs fail, or results are merely close", async () => {
  for (const [adjust, summary] of [
    [(value, k) => (k > 40 ? 1 : value), /cannot show the fault.*n = 4, k = 45/],
    [(value) => value + 1e-7, /36 of the 36 squares it is within a judge's tolerance/],
    [(value) => value, /No square differs/],
  ]) {
    const solve = (...input) => adjust(knight_probability(...input), input[1]);
    const trials = await Promise.all(extraInputs().map((input) => runTrial(solve, input)));
    const grids = gridsOf(trials);
    assert.match(summaryOf(bestToShow(grids), failureBeyond(grids, trials)), summary);
  }
});

test("what is no chance looks like what it is", async () => {
  const thrower = () => null.boom;
  const solvers = [thrower, () => Number.NaN, () => undefined, () => 2, () => -1, () => 0.5];
  const cells = await Promise.all(
    solvers.map((solve) => runTrial(solve, testCases[0]).then(cellOf)),
  );
  assert.deepEqual(
    cells.map(({ value }) => value),
    ["error", "NaN", "undefined", 2, -1, 0.5],
  );
  assert.deepEqual(
    cells.map(({ odd }) => odd),
    [true, true, true, true, true, false],
  );
});
