import assert from "node:assert/strict";
import { test } from "node:test";
import { fitBoards } from "../../www/animation/fit-boards.ts";

test("two boards stack where that makes them larger, or where they cannot stand side by side", () => {
  const fit = (width, height) => {
    const { stacked, height: taken } = fitBoards(2, width, height, 20);
    return [stacked, taken];
  };
  assert.deepEqual(fit(400, 400), [false, 220]);
  assert.deepEqual(fit(400, 600), [true, 600]);
  // Too short for either way, so the boards keep their smallest size.
  assert.deepEqual(fit(312, 100), [false, 176]);
  assert.deepEqual(fit(311, 100), [true, 352]);
});
