// No export that returns an object can take the process down.
import { test } from "node:test";
import { assertSurvivesHotLoop } from "../support/hot-loop.js";

for (const call of [
  "walk.step()",
  "walk.step(new Float64Array(n * n))",
  "walk.next()",
  "walk.grid()",
  "walk.seek(walk.hop + 1)",
  "solver.survivalGrid(n, 1)",
  "solver.exactProbability(n, 1, 0, 0)",
]) {
  test(`${call} in a hot loop`, () => assertSurvivesHotLoop(call));
}
