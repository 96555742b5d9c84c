// What the boards show of a wrong solution: its answers, and the right calculation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { extraInputs, testCases } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import { cellOf, gridsOf } from "../../../www/course/workbench/panels/answers.ts";
import { calculate } from "../../../www/course/workbench/panels/calculation.ts";
import { tally } from "../check/solutions.js";

test("a square that was tried twice shows its failure", async () => {
  const inputs = [...testCases, ...extraInputs()];
  const solverOf = (input) => (input === testCases[0] ? () => 1 : knight_probability);
  const trials = await Promise.all(inputs.map((input) => runTrial(solverOf(input), input)));
  const wrong = gridsOf(trials).filter((grid) => grid.wrong > 0);
  assert.deepEqual(
    wrong.map(({ n, k, trials }) => [n, k, trials[0].value]),
    [[3, 1, 1]],
  );
});

test("every hop of every calculation in paths has the counts of a walk by hand", () => {
  const numbersIn = (text) =>
    text.match(/\d[\d,]*/g).map((digits) => Number(digits.replaceAll(",", "")));
  for (const input of extraInputs().filter(({ k }) => k <= 6)) {
    const { n, k, row, column } = input;
    const { hops, ending } = calculate(input);
    let before = 1;
    for (const [hop, { grid, sentence }] of hops.entries()) {
      const { cells, alive } = tally(n, hop, row, column);
      assert.deepEqual([...grid].filter(Boolean).sort(), cells.map(Number).sort(), sentence);
      const staying = Number(alive);
      if (hop > 0 && before > 0)
        assert.deepEqual(numbersIn(sentence).slice(-2), [staying, 8 * before - staying], sentence);
      before = staying;
    }
    assert.ok(ending.endsWith(` ${before / 8 ** k}.`), ending);
    assert.equal(hops.length, k + 1);
  }
});

test("a long walk is worked out in chances", () => {
  const { key, hops, ending } = calculate({ n: 8, k: 30, row: 6, column: 4 });
  assert.deepEqual([hops.length, ending], [31, "So the answer is 0.000190526."]);
  assert.match(key, /chance/);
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
