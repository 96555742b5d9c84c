// Wrong solutions that a program makes, so that the checker is tried on more than it was built for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { survivalGrid } from "knight-probability";
import { checkInputs, checkSolution } from "knight-probability/check";
import { judge } from "../../../www/course/check/judge.ts";
import { quickInputs, stageOf } from "../../../www/course/check/trials/cases.ts";
import { CLOSE_WITHIN, runTrial } from "../../../www/course/check/trials/trial.ts";
import { compile, mutantsOf, SOLUTIONS } from "./mutants.js";

const SMALL_STAGES = quickInputs().filter((input) => stageOf(input) !== "all");
const range = (count) => Array.from({ length: count }, (_, index) => index);
const ANSWERS = range(25).map((below) => range(101).map((k) => survivalGrid(below + 1, k)));

/** The first input of the exercise, up to these sizes, on which a judge would fail it. */
function firstFailure(solve, sizes, hops) {
  for (let n = 1; n <= sizes; n++) {
    for (let k = 0; k <= hops; k++) {
      for (const [square, answer] of ANSWERS[n - 1][k].entries()) {
        const input = [n, k, Math.floor(square / n), square % n];
        if (!(Math.abs(solve(...input) - answer) <= 1e-5)) return input;
      }
    }
  }
}

test("of one-token slips none is accepted, at least 70% are named, and none wrongly", async (t) => {
  let [wrong, named] = [0, 0];
  for (const source of Object.values(SOLUTIONS)) {
    assert.equal((await checkSolution(compile(source))).verdict, "accepted");
    for (const { line, labels, solve } of mutantsOf(source)) {
      const { verdict, passed, total, mistake } = await checkSolution(solve);
      if (verdict === "accepted") {
        assert.equal(firstFailure(solve, 10, 5), undefined, line);
        continue;
      }
      assert.ok(passed < total, line);
      assert.ok(!mistake || labels.includes(mistake.id), `${line} is named ${mistake?.id}`);
      // The workbench names a slow solution's mistake from the first two stages alone.
      const trials = await Promise.all(SMALL_STAGES.map((input) => runTrial(solve, input)));
      const early = (await judge(trials)).result.mistake;
      assert.ok(!early || labels.includes(early.id), `${line} is at first named ${early?.id}`);
      wrong++;
      if (mistake) named++;
    }
  }
  t.diagnostic(`${named} of ${wrong} are named`);
  assert.ok(wrong > 150 && named >= 0.7 * wrong);
});

const SIZES = [
  "true",
  "n === 1",
  "n === 2",
  "n < 4",
  "n === 3",
  "n === 4",
  "n === 7",
  "n > 8",
  "n === 19",
];
const HOPS = ["true", "k === 0", "k === 1", "k > 0", "k >= n", "k < n / 2"];
const STARTS = [
  "true",
  "row === column",
  "row === n - 1",
  "column === n - 1",
  "row > column",
  "row === 1 && column === 1",
  "Math.min(row, column, n - 1 - row, n - 1 - column) >= 2 * k - 1",
];

test("of shortcuts made from common tests, those that a judge could fail differ on an input, but for one", (t) => {
  const conditions = SIZES.flatMap((size) =>
    HOPS.flatMap((hops) => STARTS.map((start) => [size, hops, start])),
  ).filter((tests) => tests.includes("true"));
  const missed = [];
  for (const tests of conditions) {
    for (const value of [0, 1]) {
      const holds = new Function("n", "k", "row", "column", `return ${tests.join(" && ")}`);
      const lookUp = (n, k, row, column) =>
        holds(n, k, row, column) ? value : ANSWERS[n - 1][k][row * n + column];
      const isCaught = checkInputs.some(
        ({ n, k, row, column }) =>
          Math.abs(lookUp(n, k, row, column) - ANSWERS[n - 1][k][row * n + column]) > CLOSE_WITHIN,
      );
      if (!isCaught && firstFailure(lookUp, 25, 100)) missed.push(`${tests}: ${value}`);
    }
  }
  t.diagnostic(`${2 * conditions.length} shortcuts`);
  // Many hops on every large board would double the time that Python takes.
  assert.deepEqual(missed, ["n === 19,k >= n,true: 0", "n === 19,k >= n,true: 1"]);
});
