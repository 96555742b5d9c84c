// Mistakes that a few models alone can name. The quick inputs are enough for that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { diagnose } from "../../../www/course/check/mistakes/index.ts";
import { quickInputs, toCase } from "../../../www/course/check/trials/cases.ts";
import { runTrial } from "../../../www/course/check/trials/trial.ts";
import { compile, SOLUTIONS } from "./mutants.js";
import { forward } from "./solutions.js";

const trialsOf = (solve, inputs = quickInputs()) =>
  Promise.all(inputs.map((input) => runTrial(solve, input)));

const AS_IN_PYTHON = "if (r + dr < n && c + dc < n && r + dr >= -n && c + dc >= -n)";

for (const [id, style, ...changes] of [
  ["n-for-k", "forward", ["hop < k", "hop < n"]],
  ["skipped-line", "forward", ["r < n; r++", "r < n - 1; r++"]],
  ["wrong-square", "forward", ["next[r + dr][c + dc]", "next[r + dr][c]"]],
  ["one-square-read", "forward", ["sum(grid)", "grid[row][column]"]],
  ["all-squares-summed", "backward", ["grid[row][column]", "sum(grid)"]],
  [
    "negative-index",
    "forward",
    [/if \(r \+ dr >= 0.*/, AS_IN_PYTHON],
    ["next[r + dr][c + dc]", "next[(r + dr + n) % n][(c + dc + n) % n]"],
    // Python throws for an index below -n, which a hop reaches on 1×1.
    ["let grid", "if (n === 1 && k > 0) throw new RangeError(); let grid"],
  ],
]) {
  test(`names ${id}`, async () => {
    const code = changes.reduce((text, [from, to]) => text.replace(from, to), SOLUTIONS[style]);
    assert.equal(diagnose(await trialsOf(compile(code)))?.id, id);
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
