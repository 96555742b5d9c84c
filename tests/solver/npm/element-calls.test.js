// The exports that only the element calls cannot take the process down either.
import { test } from "node:test";
import { assertSurvivesHotLoop } from "../../support/hot-loop.js";

const SET_UP = `
  const rust = (await import("./pkg/wasm.js")).wasm();
  const ones = new Float64Array(144).fill(1);
  const palette = new Uint8Array(8);
  const backward = new rust.SurvivalGrids(8);
  globalThis.ImageData = class {};`;

for (const call of [
  "rust.halfHop(ones, n, true, 5)",
  "rust.valueRange(ones)",
  "rust.heatmap(ones, 12, palette, false, 0, 1)",
  "rust.survivalCurve(n, 9, 0, 0)",
  "backward.at(3)",
]) {
  test(`${call} in a hot loop`, () => assertSurvivesHotLoop(call, SET_UP));
}
