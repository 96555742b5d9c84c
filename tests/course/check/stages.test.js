// The three stages, the input that a message speaks of, and its count of paths.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkInputs, checkResults, checkSolution } from "knight-probability/check";
import { explainInPaths } from "../../../www/course/check/trials/paths.ts";
import { stagesOf } from "../../../www/course/check/trials/stages.ts";
import { forward, inside, resultsOf, tally } from "./solutions.js";

const RIGHT = resultsOf(knight_probability);
const outcomesOf = (stages) => stages.map(({ passed }) => passed);
const indexOfStage = ({ n, k }) => {
  if (k === 1 && n <= 8) return 0;
  return (k === 0 && n <= 8) || ((k === 2 || k === 3) && n <= 6) ? 1 : 2;
};
const wrongIf =
  (holds, value) =>
  (...input) =>
    holds(...input) ? value : knight_probability(...input);

test("each input fails its own stage if it is wrong, and leaves it open if it is missing", () => {
  const trials = checkInputs.map((input) => ({ ...input, grade: "accepted" }));
  for (const [index, trial] of trials.entries()) {
    const only = (outcome) => [true, true, true].with(indexOfStage(trial), outcome);
    for (const [grade, outcome] of [
      ["imprecise", true],
      ["wrong", false],
      ["error", false],
    ])
      assert.deepEqual(
        outcomesOf(stagesOf(trials.with(index, { ...trial, grade }))),
        only(outcome),
      );
    assert.deepEqual(outcomesOf(stagesOf(trials.toSpliced(index, 1))), only(null));
  }
});

test("a judge meets the stages in order, so a batch that is cut short keeps those before", async () => {
  const order = checkInputs.map(indexOfStage);
  assert.deepEqual(order, order.toSorted());
  for (const [stage, expected] of [
    [1, [true, null, null]],
    [2, [true, true, null]],
  ]) {
    const { stages } = await checkResults(RIGHT.map((one, at) => (order[at] < stage ? one : null)));
    assert.deepEqual(outcomesOf(stages), expected);
  }
});

test("the message is of the first stage that fails, on its smallest input with something to see", async () => {
  for (const [solve, outcomes, input, smallest] of [
    [
      forward({ hops: (k) => k + 1 }),
      [false, false, false],
      "3, k = 1, row = 0, column = 0",
      [1, 0],
    ],
    [forward({ hops: () => 1 }), [true, false, false], "3, k = 2, row = 0, column = 0", [1, 0]],
    [
      forward({ inside: (n, r, c) => inside(n, r, c) && r > 0 }),
      [false, false, false],
      "3, k = 1, row = 1, column = 0",
      [3, 1],
    ],
    [wrongIf((_, k) => k === 0, 0), [true, false, false], "3, k = 0, row = 0, column = 0", [1, 0]],
    [wrongIf((n) => n < 3, 0), [true, false, true], "1, k = 0, row = 0, column = 0", [1, 0]],
    [wrongIf((_, k) => k > 3, 1), [true, true, false], "3, k = 4, row = 0, column = 0", [1, 4]],
  ]) {
    const { stages, message, counterexample } = await checkSolution(solve);
    assert.deepEqual(outcomesOf(stages), outcomes, message);
    assert.ok(message.startsWith(`For n = ${input},`), message);
    assert.deepEqual([counterexample.n, counterexample.k], smallest, message);
  }
});

const explained = (input, actual) =>
  explainInPaths({
    ...input,
    expected: knight_probability(...Object.values(input)),
    actual,
    value: Number(actual),
  }).replace(/(\d),(\d)/g, "$1$2");

test("on every input of a few hops, the paths are those of a walk by hand", () => {
  for (const input of checkInputs.filter(({ k }) => k >= 1 && k <= 6)) {
    const total = 8 ** input.k;
    const staying = Number(tally(...Object.values(input)).alive);
    const share =
      { 0: `none of the ${total}`, [total]: `all ${total}` }[staying] ??
      `${staying} of the ${total}`;
    const count = staying === 3 ? 5 : 3;
    const pattern = new RegExp(`${share} paths stays? on\\. Yours counts ${count}, in effect\\.$`);
    for (const rounded of [(value) => value, (value) => value * (1 + 1e-7)])
      assert.match(explained(input, rounded(count / total)), pattern);
    assert.match(
      explained(input, (count + 0.001) / total),
      /\.001 paths, in effect, which is no whole number/,
    );
  }
});

test("what is no count of paths is called that, and no cause is guessed", () => {
  const input = { n: 3, k: 2, row: 0, column: 0 };
  for (const [actual, sentence] of [
    [0.1, /on\. Yours comes to 6\.4 paths, in effect, which is no whole number\.$/],
    [-0.25, /on\. Yours is below 0/],
    [1.5, /above 1, which no chance is\.$/],
    [4, /If 4 is itself the count, it has to be divided by 64/],
    [16, /If 16 is itself the count, it should be 4, and/],
    [Number.NaN, /finite number\. NaN means “not a number”/],
    [undefined, /finite number\. Check that every way/],
    [1 / 0, /on\. It must return a finite number\.$/],
    ["0.0625", /finite number\. This is text\.$/],
  ])
    assert.match(explained(input, actual), sentence);
  assert.equal(explained({ ...input, k: 7 }, 0.5), "");
});
