import assert from "node:assert/strict";
import { test } from "node:test";
import { exactProbability, KnightWalk, knight_probability, survivalGrid } from "knight-probability";

const PROBLEM = { n: 8, k: 2, row: 1, column: 1 };
const LIMITS = { n: 512, k: 10000, row: 7, column: 7 };
const ENTRY_POINTS = [
  ["knight_probability", knight_probability, PROBLEM, LIMITS],
  ["KnightWalk", (...input) => new KnightWalk(...input), PROBLEM, LIMITS],
  ["survivalGrid", survivalGrid, { n: 8, k: 2 }, LIMITS],
  ["exactProbability", exactProbability, PROBLEM, { ...LIMITS, n: 64, k: 300 }],
  ["seek", (hop) => new KnightWalk(8, 2, 1, 1).seek(hop), { hop: 1 }, { hop: 2 }],
];
const NOT_NUMBERS = [
  ["3", 'the string "3"'],
  ["♞", 'the string "♞"'],
  [null, "null"],
  [undefined, "undefined"],
  [true, "true"],
  [3n, "the BigInt 3"],
  [{ valueOf: () => 3 }, "an object"],
  [Object.create(null), "an object"],
  [Int8Array.of(3), "Int8Array"],
  [() => 3, "a function"],
  [Symbol("three"), "Symbol(three)"],
];

for (const [title, call, good, limits] of ENTRY_POINTS) {
  for (const name of Object.keys(good)) {
    test(`${title} refuses a bad ${name}`, () => {
      const smallest = name === "n" ? 1 : 0;
      const accepted = `${name} must be a whole number from ${smallest} to ${limits[name]}`;
      const callWith = (value) => call(...Object.values({ ...good, [name]: value }));
      for (const value of [
        smallest - 1,
        -1,
        1.5,
        Number.NaN,
        1 / 0,
        2 ** 32 - 1,
        2 ** 32 + 8,
        limits[name] + 1,
      ]) {
        assert.throws(() => callWith(value), new RangeError(`${accepted}, got ${value}`));
      }
      for (const [value, got] of NOT_NUMBERS) {
        assert.throws(() => callWith(value), new TypeError(`${accepted}, got ${got}`));
      }
      assert.notEqual(callWith(limits[name]), undefined);
    });
  }
}

test("step(into) refuses another type or length, and the walk stays where it was", () => {
  const transferred = new Float64Array(9);
  structuredClone(transferred, { transfer: [transferred.buffer] });
  const otherTypes = [
    ...NOT_NUMBERS.filter(([value]) => value !== undefined),
    [0, "0"],
    [new Array(9).fill(0), "an object"],
    [new Float32Array(9), "Float32Array"],
    [new DataView(new ArrayBuffer(72)), "DataView"],
    [Object.create(Float64Array.prototype), "an object"],
    [new Proxy(new Float64Array(9), {}), "an object"],
  ];
  const walk = new KnightWalk(3, 2, 0, 0);
  for (const hop of [0, 1, 2]) {
    for (const [into, got] of otherTypes)
      assert.throws(
        () => walk.step(into),
        new TypeError(`into must be a Float64Array, got ${got}`),
      );
    for (const into of [new Float64Array(8), new Float64Array(10), transferred]) {
      const message = `into must have a length of 9, got ${into.length}`;
      assert.throws(() => walk.step(into), new RangeError(message));
    }
    assert.equal(walk.hop, hop);
    walk.step();
  }
});

test("after 100,000 refusals the next call is right", () => {
  const walk = new KnightWalk(3, 2, 0, 0);
  const refusals = [
    () => knight_probability(3, 1, 3, 0),
    () => new KnightWalk("3"),
    () => walk.seek(3),
    () => exactProbability(),
    () => walk.step([]),
  ];
  for (let round = 0; round < 100_000; round++)
    assert.throws(refusals[round % refusals.length], /must be/);
  walk.seek(2);
  assert.deepEqual([knight_probability(3, 1, -0, 0), walk.survival], [0.25, 0.0625]);
});
