import assert from "node:assert/strict";
import { test } from "node:test";
import { FlashGuard } from "../../www/animation/player/flash-guard.ts";

test("the fifth change in a second is blended, until the changes rest", ({ mock }) => {
  let now = 0;
  mock.method(performance, "now", () => now);
  mock.timers.enable({ apis: ["setTimeout"] });
  const settle = mock.fn();
  const guard = new FlashGuard(settle);
  const wait = (ms) => {
    now += ms;
    mock.timers.tick(ms);
  };
  const changeEvery = (ms, count) =>
    Array.from({ length: count }, () => {
      wait(ms);
      guard.note(`at ${now}`);
      guard.note(`at ${now}`);
      return guard.rapid;
    });

  assert.deepEqual(changeEvery(250, 12), Array(12).fill(false));
  wait(1000);
  assert.deepEqual(changeEvery(240, 6), [false, false, false, false, true, true]);
  wait(399);
  assert.deepEqual([guard.rapid, settle.mock.callCount()], [true, 0]);
  wait(1);
  assert.deepEqual([guard.rapid, settle.mock.callCount()], [false, 1]);
});
