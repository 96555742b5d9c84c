import assert from "node:assert/strict";
import { test } from "node:test";
import { formatBriefly, formatChance, formatLoss, formatShares } from "../../www/element/format.js";
import { makePalette } from "../../www/element/palette.js";

test("chances are short, and never round to certain or impossible", () => {
  assert.deepEqual(
    [0, 1, 0.25, 1 / 3, 1e-13, 1.23456e-10, 0.99999].map((chance) => formatChance(chance)),
    ["0", "1", "0.25", "0.3333", "1e-13", "1.235e-10", ">0.9999"],
  );
  assert.deepEqual([0.125, 0.03125, 2e-4, 1.26e-13, 0.9995].map(formatBriefly), [
    "0.125",
    "0.031",
    "2e-4",
    "1e-13",
    ">0.99",
  ]);
  assert.deepEqual(
    [formatLoss(1, 1), formatLoss(1, 1 - 2e-16), formatLoss(4e-40, 3e-40)],
    ["0", "under 1e-12", "1e-40"],
  );
});

test("the shown shares add up to exactly 1", () => {
  const scaled = (text) => Math.round(Number(text) * 1e9);
  for (let survival = 1; survival > 1e-4; survival *= 0.9987) {
    const [onBoard, gone] = formatShares(survival);
    assert.equal(scaled(onBoard) + scaled(gone), 1e9);
    assert.ok(Math.abs(Number(onBoard) / survival - 1) < 1e-3);
  }
  assert.deepEqual(formatShares(1e-13), ["1e-13", "almost 1"]);
});

test("the colour map takes even steps in Oklab, and its lightness only falls", () => {
  const times = (rows, vector) =>
    rows.map((row) => row.reduce((sum, weight, at) => sum + weight * vector[at], 0));
  const { bytes } = makePalette(false);
  const stops = Array.from({ length: 16 }, (_, stop) => {
    const linear = [...bytes.subarray(68 * stop, 68 * stop + 3)].map((byte) =>
      byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 255 / 12.92,
    );
    const cones = times(
      [
        [0.4122, 0.5363, 0.0514],
        [0.2119, 0.6807, 0.1074],
        [0.0883, 0.2817, 0.63],
      ],
      linear,
    ).map(Math.cbrt);
    return times(
      [
        [0.2105, 0.7936, -0.0041],
        [1.978, -2.4286, 0.4506],
        [0.0259, 0.7828, -0.8087],
      ],
      cones,
    );
  });
  const steps = stops
    .slice(1)
    .map((stop, at) => Math.hypot(...stop.map((value, axis) => value - stops[at][axis])));
  assert.ok(Math.max(...steps) / Math.min(...steps) < 1.15);
  assert.ok(stops.slice(1).every(([lightness], at) => lightness < stops[at][0]));
});
