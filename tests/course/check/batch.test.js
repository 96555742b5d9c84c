// checkInputs and checkResults, and checkSolution's signal. mistakes.test.js compares the two checkers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkInputs, checkResults, checkSolution } from "knight-probability/check";
import { forward, resultsOf } from "./solutions.js";

const RIGHT = resultsOf(knight_probability);
const WRONG = resultsOf(forward({ hops: (k) => k + 1 }));
const cutAt = (results, end) => results.map((result, index) => (index < end ? result : null));
const FIRST_LARGE = checkInputs.findIndex(({ n, k }) => n > 8 || k > 6);

test("the inputs are those that checkSolution tries, as plain data, quick ones first", async () => {
  const called = [];
  await checkSolution((...input) => called.push(input.join()));
  const listed = structuredClone(checkInputs).map((input) => Object.values(input).join());
  assert.deepEqual(listed.toSorted(), called.toSorted());
  const hops = checkInputs.slice(FIRST_LARGE).map(({ k }) => k);
  assert.deepEqual(
    hops,
    hops.toSorted((a, b) => a - b),
  );
  assert.throws(() => checkInputs.pop(), TypeError);
});

test("right and nearly right results get checkSolution's verdict", async () => {
  for (const solve of [forward(), forward({ finish: Math.fround })]) {
    const results = Float64Array.from(resultsOf(solve));
    assert.deepEqual(await checkResults(results), await checkSolution(solve));
  }
});

test("wherever a batch is cut, it is incomplete, or wrong if it had been by then", async () => {
  const firstWrong = WRONG.findIndex((result, index) => Math.abs(result - RIGHT[index]) > 1e-5);
  for (let end = 0; end < checkInputs.length; end++) {
    assert.equal((await checkResults(cutAt(RIGHT, end))).verdict, "incomplete", `${end}`);
    if (end % 50 > 2) continue;
    const { verdict, mistake } = await checkResults(cutAt(WRONG, end));
    assert.equal(verdict, end > firstWrong ? "wrong" : "incomplete", `${end}`);
    assert.equal(mistake?.id, end >= FIRST_LARGE ? "hops-off-by-one" : undefined, `${end}`);
  }
});

test("an incomplete batch counts its gaps, and names the first", async () => {
  const { message, passed, total } = await checkResults(RIGHT.with(0, null).with(500, null));
  assert.match(message, /out of time.*n = 3, k = 1, row = 0, column = 0.* 2 of the 908 inputs/);
  assert.deepEqual([passed, total, message.endsWith("is wrong.")], [14, 15, true]);
  const beyondTheCases = await checkResults(RIGHT.with(500, null));
  assert.deepEqual([beyondTheCases.passed, beyondTheCases.total], [15, 16]);
});

test("no mistake is named from the one error that ends a batch", async () => {
  for (let end = FIRST_LARGE; end < checkInputs.length - 1; end++) {
    const { verdict, mistake } = await checkResults(
      cutAt(RIGHT, end).with(end, { error: "SIGSEGV" }),
    );
    assert.deepEqual([verdict, mistake], ["error", undefined], `${end}`);
  }
});

test("an error's text is kept as it came", async () => {
  const error = "<b>boom</b> `x` $&";
  const { verdict, counterexample, message } = await checkResults(RIGHT.with(0, { error }));
  assert.deepEqual([verdict, counterexample.actual], ["error", error]);
  assert.ok(message.includes(error));
});

test("anything but a whole list of results is refused, with the cause", async () => {
  for (const [results, name, message] of [
    [RIGHT.slice(1), "RangeError", /908, got 907/],
    [[...RIGHT, 1], "RangeError", /908, got 909/],
    [undefined, "TypeError", /must be a list/],
    [JSON.stringify(RIGHT), "TypeError", /must be a list/],
    [RIGHT.with(7, "0.25"), "TypeError", /results\[7\].*got "0\.25"/],
    [RIGHT.with(7, { error: 1 }), "TypeError", /results\[7\]/],
    [Array(908), "TypeError", /results\[0\].*undefined/],
  ])
    await assert.rejects(checkResults(results), { name, message });
});

test("once the signal aborts there is no further call, even if one never answers", async () => {
  for (const [allowed, answer] of [
    [0, 1],
    [5, 1],
    [908, 1],
    [5, new Promise(() => {})],
  ]) {
    const controller = new AbortController();
    const abort = () => controller.abort("enough");
    let calls = 0;
    const solve = () => {
      if (++calls < allowed) return 1;
      abort();
      return answer;
    };
    if (allowed === 0) abort();
    await assert.rejects(checkSolution(solve, controller), (reason) => reason === "enough");
    await new Promise(setImmediate);
    assert.equal(calls, allowed);
  }
});
