import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkSolution, testCases } from "knight-probability/check";
import { forward, MOVES, recursive, STYLES } from "./solutions.js";

const inputOf = ({ n, k, row, column }) => [n, k, row, column];
const adjusted =
  (adjust) =>
  (...input) =>
    adjust(knight_probability(...input), ...input);

test("there are 15 cases: the worked examples, then small to large", () => {
  const inputs = testCases.map((input) => inputOf(input).join());
  assert.equal(new Set(inputs).size, 15);
  assert.deepEqual(inputs.slice(0, 3), ["3,1,0,0", "3,1,1,1", "8,1,3,3"]);
  for (const needed of ["1,0,0,0", "1,1,0,0", "3,100,0,0", "12,100,0,1", "25,100,12,12"]) {
    assert.ok(inputs.includes(needed), needed);
  }
  const rest = testCases.slice(3);
  assert.deepEqual(
    rest,
    rest.toSorted((a, b) => a.k - b.k || a.n - b.n),
  );
  assert.deepEqual(structuredClone(testCases[0]), {
    n: 3,
    k: 1,
    row: 0,
    column: 0,
    expected: 0.25,
  });
});

for (const [style, make] of Object.entries(STYLES)) {
  test(`accepts a right ${style} solution, with row and column either way round`, async () => {
    const solve = make();
    const accepted = {
      verdict: "accepted",
      passed: 15,
      total: 15,
      stages: ["one-hop", "few-hops", "all"].map((id) => ({ id, passed: true })),
      message: "All 15 cases are right.",
    };
    assert.deepEqual(await checkSolution(solve), accepted);
    assert.deepEqual(
      await checkSolution((n, k, row, column) => solve(n, k, column, row)),
      accepted,
    );
  });
}

test("the cases catch every way to mistype one move", () => {
  const offsets = [-3, -2, -1, 0, 1, 2, 3];
  for (const [index, move] of MOVES.entries()) {
    for (const typo of offsets.flatMap((down) => offsets.map((across) => [down, across]))) {
      const solve = forward({ moves: MOVES.with(index, typo) });
      const caught = testCases.some(
        (input) => Math.abs(solve(...inputOf(input)) - input.expected) > 1e-5,
      );
      assert.equal(caught, `${typo}` !== `${move}`, `${move} as ${typo}`);
    }
  }
});

test("grades by the two tolerances", async () => {
  const verdictOf = async (adjust) => (await checkSolution(adjusted(adjust))).verdict;
  assert.equal(await verdictOf((answer) => answer * (1 + 0.9e-9)), "accepted");
  assert.equal(await verdictOf((answer) => answer * (1 + 1.1e-9)), "imprecise");
  assert.equal(await verdictOf((answer) => answer + 0.9e-5), "imprecise");
  assert.equal(await verdictOf((answer) => answer + 1.1e-5), "wrong");
});

test("results that are only close count as solved", async () => {
  for (const solve of [forward({ store: Math.fround }), adjusted((answer) => 1 - (1 - answer))]) {
    const { verdict, passed, message, mistake, counterexample } = await checkSolution(solve);
    assert.deepEqual([verdict, passed, mistake], ["imprecise", 15, undefined]);
    assert.match(message, /as judges allow, but not all are exact\. For/);
    assert.notEqual(counterexample.actual, counterexample.expected);
  }
});

test("anything but a finite number is wrong", async () => {
  for (const value of [
    Number.NaN,
    1 / 0,
    "1",
    true,
    null,
    undefined,
    1n,
    [1],
    Object.create(null),
    Symbol(),
  ]) {
    const { verdict, passed, counterexample, message } = await checkSolution(() => value);
    assert.deepEqual([verdict, passed, counterexample.actual], ["wrong", 0, value]);
    assert.match(message, /finite number/);
  }
});

test("reports the smallest input that fails as badly as the verdict", async () => {
  const thrown = new Error("boom");
  const { verdict, counterexample, message } = await checkSolution(
    adjusted((answer, n, k) => {
      if (n >= 4 && k >= 2) throw thrown;
      return k === 0 ? 0 : answer;
    }),
  );
  assert.equal(verdict, "error");
  assert.deepEqual(counterexample, {
    n: 4,
    k: 2,
    row: 0,
    column: 0,
    expected: 0.125,
    actual: thrown,
  });
  assert.match(message, /n = 4, k = 2, row = 0, column = 0, it threw Error: boom/);
});

test("a failure that the cases miss is one case more", async () => {
  const { verdict, passed, total, counterexample } = await checkSolution(
    adjusted((answer, n, _, row, column) => (n === 3 && row === 1 && column === 1 ? 0 : answer)),
  );
  assert.deepEqual([verdict, passed, total], ["wrong", 15, 16]);
  assert.deepEqual(inputOf(counterexample), [3, 0, 1, 1]);
});

test("falls back to the first failing case", async () => {
  const { counterexample, passed } = await checkSolution(
    adjusted((answer, _, k) => (k < 30 ? answer : 1)),
  );
  assert.deepEqual([inputOf(counterexample), passed], [[8, 30, 6, 4], 11]);
});

const STALE = {
  memo: {},
  decorator: { decorated: true },
  "memo of numbered squares": { key: (left, r, c, _, n) => `${left},${r * n + c}` },
  "flat table, by hops": { key: (left, r, c, _, n) => left * n * n + r * n + c },
  "flat table, by squares": { key: (left, r, c, k, n) => (r * n + c) * (k + 1) + left },
};

for (const [label, switches] of Object.entries(STALE)) {
  test(`a stale ${label} comes with the call that spoiled it`, async () => {
    const fresh = () => recursive({ keepsMemo: true, ...switches });
    const { counterexample, mistake } = await checkSolution(fresh());
    assert.equal(mistake?.id, "stale-memo");
    assert.equal(fresh()(...inputOf(counterexample)), counterexample.expected);
    const solve = fresh();
    solve(...inputOf(counterexample.after));
    assert.equal(solve(...inputOf(counterexample)), counterexample.actual);
    assert.notEqual(counterexample.actual, counterexample.expected);
  });
}

test("calls an async solution one at a time, a bounded number of times, within the exercise", async () => {
  let [running, most, calls] = [0, 0, 0];
  await checkSolution(async (n, k, row, column) => {
    assert.ok(n <= 25 && k <= 100 && row < n && column < n);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    calls++;
    return k > 50 ? 1 : knight_probability(n, k, row, column);
  });
  assert.deepEqual([most, calls], [1, 908]);
});

test("refuses a solution that is not a function", async () => {
  await assert.rejects(checkSolution("return 1"), { name: "TypeError", message: /got string/ });
});

test("says so when results depend on earlier calls in some other way", async () => {
  let total = 0;
  const { message, mistake } = await checkSolution((...input) => {
    total += knight_probability(...input);
    return total;
  });
  assert.match(message, /depend on earlier calls/);
  assert.equal(mistake, undefined);
});
