// Each named mistake, made by hand. mutants.slow.test.js checks that no other slip gets a false name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { checkResults, checkSolution } from "knight-probability/check";
import { diagnose } from "../../../www/course/check/mistakes/index.ts";
import { quickInputs, toCase } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import { seeded } from "../../support/random.js";
import { compile, SOLUTIONS } from "./mutants.js";
import {
  backward,
  forward,
  inside,
  MOVES,
  recursive,
  resultsOf,
  STYLES,
  tally,
} from "./solutions.js";

const inEveryStyle = (label, switches, styles = STYLES) =>
  Object.entries(styles).map(([style, make]) => [`${label}, ${style}`, make(switches)]);
const counting = { divisor: () => 1, finish: (count, k) => count / 8 ** k };
const loops = { forward, backward };
const oneRow = (n, value) => Array(n).fill(Array(n).fill(value));
const oneRowThroughout = { firstGrid: oneRow, nextGrid: (n) => oneRow(n, 0) };
const noK = (_, r, c) => `${r},${c}`;
const fromTally = (finish) => (n, k, row, column) => finish(tally(n, k, row, column), BigInt(k));

const failingZeroHops = (fails) => (n, k, row, column) =>
  k === 0 && fails(n) ? 0 : knight_probability(n, k, row, column);

/** Made anew for each check, since some remember their calls. */
const wrongSolutions = () => ({
  "wrong-moves": [
    ...inEveryStyle("missing", { moves: MOVES.slice(1) }),
    ...inEveryStyle("missing, over 7", { moves: MOVES.slice(0, 7), divisor: () => 7 }),
    ...inEveryStyle("repeated", { moves: MOVES.with(3, MOVES[0]) }),
    ...inEveryStyle("mistyped", { moves: MOVES.with(5, [-1, -1]) }),
    ...inEveryStyle("two mistyped", { moves: MOVES.with(0, [2, 2]).with(6, [1, -3]) }),
    ...inEveryStyle("one too many", { moves: [...MOVES, [1, 2]] }),
  ],
  bounds: [
    ...inEveryStyle("> 0", { inside: (n, r, c) => r > 0 && r < n && c > 0 && c < n }),
    ...inEveryStyle("column > 0", { inside: (n, r, c) => inside(n, r, c) && c > 0 }),
    ...inEveryStyle("< n - 1", { inside: (n, r, c) => inside(n - 1, r, c) }),
    ...inEveryStyle("<= n", { inside: (n, r, c) => inside(n + 1, r, c) }),
    ...inEveryStyle("row <= n", { inside: (n, r, c) => inside(n + 1, r, c) && c < n }),
    ...inEveryStyle("column <= n", { inside: (n, r, c) => inside(n + 1, r, c) && r < n }),
  ],
  "hops-off-by-one": [
    ...inEveryStyle("k - 1", { hops: (k) => k - 1 }),
    ...inEveryStyle("k + 1", { hops: (k) => k + 1 }),
    ...inEveryStyle("k + 1, counting", { hops: (k) => k + 1, ...counting }),
    ["base case before the edge", recursive({ baseFirst: true })],
  ],
  "in-place": [
    ...inEveryStyle("chances", { nextGrid: (_, grid) => grid }, loops),
    ...inEveryStyle("counts", { nextGrid: (_, grid) => grid, ...counting }, loops),
  ],
  "grid-not-cleared": [
    ...inEveryStyle("swapped", { nextGrid: (_n, _grid, old) => old }, loops),
    ...inEveryStyle("copied", { nextGrid: (_, grid) => structuredClone(grid) }, loops),
  ],
  "shared-rows": [
    ...inEveryStyle("every grid", oneRowThroughout, loops),
    ...inEveryStyle("every grid, counting", { ...oneRowThroughout, ...counting }, loops),
    ["the first grid", forward({ firstGrid: oneRow })],
    ["the later grids", forward({ nextGrid: (n) => oneRow(n, 0) })],
  ],
  "legal-moves-only": inEveryStyle("by targets", { divisor: (targets) => targets.length }),
  "may-return": [
    [
      "forward",
      (n, k, row, column) =>
        Number(tally(n, Math.min(k, 30), row, column, true).alive) / 8 ** Math.min(k, 30),
    ],
    ["backward", (n, k, row, column) => padded(n, k, row, column)],
    ["recursive", (n, k, row, column) => roaming(n, Math.min(k, 15), row, column, new Map())],
  ],
  "paths-equally-likely": [
    ["forward", fromTally(({ alive, exits }) => Number(alive) / Number(alive + exits))],
    ...Object.entries({ backward, recursive }).map(([style, make]) => {
      const count = make({ divisor: () => 1 });
      return [
        style,
        (n, k, row, column) => count(n, k, row, column) / Number(ended(n, k, row, column)),
      ];
    }),
  ],
  "not-divided": inEveryStyle("count", { divisor: () => 1 }),
  "memo-without-k": [
    ["base case first", recursive({ key: noK })],
    [
      "another order",
      recursive({ key: noK, moves: [5, 0, 3, 6, 1, 7, 2, 4].map((at) => MOVES[at]) }),
    ],
    ["memo first", recursive({ key: noK, decorated: true })],
    ["counting", recursive({ key: noK, ...counting })],
  ],
  "stale-memo": [
    ["shared map", recursive({ keepsMemo: true })],
    [
      "counting up",
      recursive({ keepsMemo: true, key: (left, r, c, k) => `${k - left},${r},${c}` }),
    ],
    ["decorator", recursive({ keepsMemo: true, decorated: true })],
    ...Object.entries(loops).map(([style, make]) => [`answers, ${style}`, remembering(make())]),
  ],
  "integer-overflow": [
    ...inEveryStyle("32-bit counts", { ...counting, store: (count) => count | 0 }),
    ...inEveryStyle("1 << 3k", { ...counting, finish: (count, k) => count / (1 << (3 * k)) }),
    [
      "64-bit total",
      fromTally(({ alive }, k) => Number(BigInt.asIntN(64, alive)) / Number(8n ** k)),
    ],
    [
      "64-bit power",
      fromTally(({ alive }, k) => Number(alive) / Number(BigInt.asIntN(64, 8n ** k))),
    ],
  ],
  "wrong-divisor": [4, 7].flatMap((by) => inEveryStyle(`by ${by}`, { divisor: () => by })),
  "nothing-arrives": inEveryStyle("each share rounded down", { store: Math.floor }, loops),
  "rounds-down": [["at the end", forward({ finish: Math.floor })]],
  "one-hop-only": inEveryStyle("a return in the loop", { hops: (k) => Math.min(k, 1) }),
  "power-of-one-hop": [
    ["no walk", (n, k, row, column) => knight_probability(n, 1, row, column) ** k],
  ],
  "nothing-leaves": [["always 1", () => 1]],
  "argument-order": [
    ["k last", (n, row, column, k) => recursive()(n, k, row, column)],
    ["k first", (k, n, row, column) => forward()(n, k, row, column)],
  ],
  "endless-recursion": [
    [
      "no base case",
      (n) => {
        const stay = () => stay() / 8;
        return n === 1 ? stay() : 0;
      },
    ],
  ],
  "zero-hops": [
    ...inEveryStyle("0", { finish: (value, k) => (k === 0 ? 0 : value) }),
    ...inEveryStyle("at least one hop", { hops: (k) => Math.max(k, 1) }),
    ["behind a shortcut for n = 1", failingZeroHops((n) => n > 1)],
    ["behind a shortcut for n < 3", failingZeroHops((n) => n >= 3)],
    ["in a shortcut for n = 2", failingZeroHops((n) => n === 2)],
  ],
});

function ended(n, k, row, column) {
  const { alive, exits } = tally(n, k, row, column);
  return alive + exits;
}

function remembering(solve) {
  const answers = {};
  return (n, k, row, column) => {
    answers[[k, row, column]] ??= solve(n, k, row, column);
    return answers[[k, row, column]];
  };
}

function roaming(n, left, r, c, memo) {
  if (left === 0) return Number(inside(n, r, c));
  const key = `${left},${r},${c}`;
  if (!memo.has(key)) {
    memo.set(
      key,
      MOVES.reduce((sum, [y, x]) => sum + roaming(n, left - 1, r + y, c + x, memo) / 8, 0),
    );
  }
  return memo.get(key);
}

function padded(n, k, row, column) {
  const lines = Array.from({ length: n + 4 }, (_, line) => line);
  let grid = lines.map((r) => lines.map((c) => Number(inside(n, r - 2, c - 2))));
  for (let hop = 0; hop < k; hop++) {
    grid = lines.map((r) =>
      lines.map((c) => MOVES.reduce((sum, [y, x]) => sum + (grid[r + y]?.[c + x] ?? 0) / 8, 0)),
    );
  }
  return grid[row + 2][column + 2];
}

/** All but what the solution gave, which a judge reports as a number or as text. */
const findings = ({ verdict, passed, total, mistake, counterexample: { actual, ...input } }) => ({
  verdict,
  passed,
  total,
  mistake,
  input,
});

const twins = wrongSolutions();
for (const [id, solutions] of Object.entries(wrongSolutions())) {
  for (const [index, [label, solve]] of solutions.entries()) {
    test(`rejects and names ${id}: ${label}`, async () => {
      const called = await checkSolution(solve);
      assert.match(called.verdict, /^(wrong|error)$/);
      assert.equal(called.mistake?.id, id);
      // A batch differs only in the order of its calls, which matters only to a kept memo.
      if (index > 0 && id !== "stale-memo") return;
      const batch = await checkResults(resultsOf(twins[id][index][1]));
      if (id === "stale-memo") assert.deepEqual(batch.mistake, called.mistake);
      else assert.deepEqual(findings(batch), findings(called));
    });
  }
}

test("a count of paths as a BigInt is named too", async () => {
  const { verdict, mistake } = await checkSolution(fromTally(({ alive }) => alive));
  assert.deepEqual([verdict, mistake.id], ["wrong", "not-divided"]);
});

test("random walks are named, however many", async () => {
  const random = seeded(1);
  const randomMove = () => MOVES[Math.floor(8 * random())];
  const survives = (n, k, r, c) => {
    if (k === 0 || !inside(n, r, c)) return Number(inside(n, r, c));
    const [down, across] = randomMove();
    return survives(n, k - 1, r + down, c + across);
  };
  for (const walks of [100, 1000, 3000]) {
    const { mistake } = await checkSolution(
      (...input) =>
        Array.from({ length: walks }, () => survives(...input)).reduce((a, b) => a + b) / walks,
    );
    assert.equal(mistake?.id, "sampling", `${walks}`);
  }
});

const layers = (count) => (n, k, row, column) => {
  if (k >= count) throw new RangeError("no such layer");
  return knight_probability(n, k, row, column);
};

const UNNAMED = {
  "always 0": () => 0,
  "always throws": layers(0),
  ...Object.fromEntries([
    ...inEveryStyle("a misspelt name in the hop", { store: (value) => value.misspelt() }, loops),
    ...inEveryStyle("a NaN in the hop", { store: () => Number.NaN }, loops),
  ]),
  "the chance of leaving": forward({ finish: (value) => 1 - value }),
  "a percentage": forward({ finish: (value) => 100 * value }),
  "a board that is always 8×8": (_, k, row, column) =>
    knight_probability(8, k, row % 8, column % 8),
  "two hops too many": forward({ hops: (k) => k + 2 }),
  "two mistakes at once": forward({ hops: (k) => k + 1, moves: MOVES.slice(1) }),
  "a table of 100 layers": layers(100),
  "an index outside a table": (...input) =>
    Array(100).fill([0])[input[1]][0] + knight_probability(...input),
  "a table of 26 layers": layers(26),
  "rounding to two places": forward({ finish: (value) => Number(value.toFixed(2)) }),
};

for (const [label, solve] of Object.entries(UNNAMED)) {
  test(`rejects without a name: ${label}`, async () => {
    const { verdict, mistake } = await checkSolution(solve);
    assert.match(verdict, /^(wrong|error)$/);
    assert.equal(mistake, undefined);
  });
}

test("the message for k - 1 hops gives both causes", async () => {
  const { mistake } = await checkSolution(recursive({ baseFirst: true }));
  assert.match(mistake.message, /once too few.*base case before the edge/);
});

test("the message for wrong moves says which", async () => {
  const { mistake } = await checkSolution(forward({ moves: MOVES.with(0, [2, 2]) }));
  assert.match(mistake.message, /without \(2, 1\) and with an extra \(2, 2\)/);
});

for (const [solve, symptom] of [
  [() => 0.5, /returns 0\.5 for every input/],
  [forward({ finish: (value) => 100 * value }), /100 times the answer/],
  [forward({ finish: (value) => 1 - value }), /1 minus the answer/],
  [(n, k) => knight_probability(n, k, 0, 0), /never changes with the start/],
]) {
  test(`with no name to give, says what is true: ${symptom.source}`, async () => {
    const { message, mistake } = await checkSolution(solve);
    assert.equal(mistake, undefined);
    assert.match(message, symptom);
  });
}

test("an endless recursion is named from one call", async () => {
  const results = resultsOf(() => 0)
    .fill(null)
    .with(0, { error: "RecursionError" });
  assert.equal((await checkResults(results)).mistake.id, "endless-recursion");
});

const trialsOf = (solve, inputs = quickInputs()) =>
  Promise.all(inputs.map((input) => runTrial(solve, input)));

// These show on the quick inputs alone.
for (const [id, style, right, slip] of [
  ["n-for-k", "forward", "hop < k", "hop < n"],
  ["skipped-line", "forward", "r < n; r++", "r < n - 1; r++"],
  ["wrong-square", "forward", "next[r + dr][c + dc]", "next[r + dr][c]"],
  ["overwrites", "forward", "+= grid", "= grid"],
  ["nothing-leaves", "forward", "grid = next;", ""],
  ["starts-from-ones", "forward", "next = board(n, 0)", "next = board(n, 1)"],
  ["one-square-read", "forward", "sum(grid)", "grid[row][column]"],
  ["all-squares-summed", "backward", "grid[row][column]", "sum(grid)"],
]) {
  test(`names ${id}: ${slip || "nothing"} for ${right}`, async () => {
    const solve = compile(SOLUTIONS[style].replace(right, slip));
    assert.equal(diagnose(await trialsOf(solve))?.id, id);
  });
}

test("names 8^k that is cast to a 32-bit integer", async () => {
  const solve = forward({
    divisor: () => 1,
    finish: (count, k) => count / Math.min(8 ** k, 2 ** 31 - 1),
  });
  const inputs = [...quickInputs(), toCase([8, 11, 3, 4]), toCase([8, 12, 3, 4])];
  assert.equal(diagnose(await trialsOf(solve, inputs))?.id, "integer-overflow");
});

test("gives no name where two mistakes fit", async () => {
  const solve = (n, k, row, column) => knight_probability(n, Math.min(k, 1), row, column) ** k;
  const trials = await trialsOf(solve);
  assert.equal(diagnose(trials)?.id, "power-of-one-hop");
  // Where one hop's chance is 0 or 1, its power is what a single hop gives too.
  const certain = trials.filter(({ value, k }) => k > 0 && (value === 0 || value === 1));
  const more = await trialsOf(solve, [toCase([5, 2, 2, 2])]);
  assert.equal(diagnose([...certain, ...more]), undefined);
});
