// Solutions that count paths, or work out 8^k, in an integer that is too small.
//
// In 32 bits all is well up to k = 10. At k = 11, 8^k is 2^33. Multiplying wraps it to 0, `1 << 33` is
// 2, and a cast stops at 2^31 - 1. Each model pairs one such divisor with one way to count.
//
// An overflow that throws has no model: it behaves just like a table with too few layers.

import type { Input } from "../../../types/check.d.ts";
import { range } from "../trials/cases.ts";
import { combinations, type Model, neighbours } from "./model.ts";

const sum = (counts: bigint[]) => counts.reduce((total, count) => total + count, 0n);

/** The paths that end on each square. */
function countPaths({ n, k, row, column }: Input) {
  const sources = range(n * n).map((square) => neighbours(n, square));
  let counts = sources.map((_, square) => BigInt(square === row * n + column));
  for (let hop = 0; hop < k; hop++)
    counts = sources.map((from) => sum(from.map((source) => counts[source])));
  return counts;
}

export function overflowModels(): Model[] {
  const numerators: ((counts: bigint[]) => bigint | number)[] = [sum];
  const denominators: ((k: bigint) => bigint | number)[] = [(k) => 8n ** k];
  for (const { bits, signed } of combinations({ bits: [32, 64], signed: [true, false] })) {
    const wrap = (value: bigint) => (signed ? BigInt.asIntN : BigInt.asUintN)(bits, value);
    numerators.push(
      // The total is too small, or only the squares are.
      (counts) => wrap(sum(counts)),
      (counts) => sum(counts.map(wrap)),
    );
    denominators.push(
      (k) => wrap(8n ** k),
      // A shift takes its distance modulo the width, and a cast from a double stops at the top.
      (k) => wrap(1n << ((3n * k) % BigInt(bits))),
      (k) => Math.min(Number(8n ** k), 2 ** (bits - Number(signed)) - 1),
    );
  }

  const counted = new Map<Input, bigint[]>();
  return combinations({ numerator: numerators, denominator: denominators }).map(
    ({ numerator, denominator }) =>
      (input) => {
        const counts = counted.get(input) ?? countPaths(input);
        counted.set(input, counts);
        return Number(numerator(counts)) / Number(denominator(BigInt(input.k)));
      },
  );
}
