import assert from "node:assert/strict";
import { test } from "node:test";
import {
  exactProbability,
  knight_probability,
  knightProbability,
  survivalGrid,
} from "knight-probability";

const OFFSETS = [-2, -1, 1, 2];
const MOVES = OFFSETS.flatMap((down) => OFFSETS.map((across) => [down, across])).filter(
  ([down, across]) => Math.abs(down * across) === 2,
);

test("known answers", () => {
  const known = [
    [3, 1, 0, 0, 0.25],
    [3, 1, 1, 1, 0],
    [8, 1, 3, 3, 1],
    [3, 2, 0, 0, 0.0625],
    [1, 0, 0, 0, 1],
    [4, 1, 2, 2, 0.5],
    [3, 100, 0, 0, 2 ** -200],
    [201, 45, 100, 100, 1],
    [14, 10000, 5, 5, 0],
  ];
  for (const [n, k, row, column, answer] of known)
    assert.equal(knightProbability(n, k, row, column), answer);
  assert.deepEqual(exactProbability(3, 2, 0, 0), { numerator: 4n, denominator: 64n });
  assert.deepEqual(exactProbability(1, 300, 0, 0), { numerator: 0n, denominator: 8n ** 300n });
});

test("all 558,025 inputs of the exercise match path counts made here", () => {
  let inputs = 0;
  for (let n = 1; n <= 25; n++) {
    const lines = Array.from({ length: n }, (_, line) => line);
    let counts = lines.map(() => lines.map(() => 1n));
    for (let k = 0; k <= 100; k++) {
      const grid = survivalGrid(n, k);
      for (const row of lines) {
        for (const column of lines) {
          const chance = knight_probability(n, k, row, column);
          const count = counts[row][column];
          // Scaling by a power of two is exact, so the error is found without rounding.
          const gap = Number(BigInt(chance * 8 ** k) - count);
          const mirrors = [row * n + column, column * n + row, row * n + n - 1 - column];
          if (
            Math.abs(gap) > (k <= 17 ? 0 : 2e-15 * Number(count)) ||
            mirrors.some((at) => grid[at] !== chance)
          ) {
            assert.fail(`(${[n, k, row, column]}) gave ${chance}`);
          }
          inputs++;
        }
      }
      assert.deepEqual(exactProbability(n, k, n >> 1, k % n), {
        numerator: counts[n >> 1][k % n],
        denominator: 8n ** BigInt(k),
      });
      counts = lines.map((row) =>
        lines.map((column) =>
          MOVES.reduce((sum, [y, x]) => sum + (counts[row + y]?.[column + x] ?? 0n), 0n),
        ),
      );
    }
  }
  assert.equal(inputs, 558_025);
});
