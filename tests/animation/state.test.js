// What the state holds for the panels, which no property of the element shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mount, stateOf } from "../support/element.js";

test("play ends the message about a refused hop when it makes a step", () => {
  const state = stateOf("speed=1");
  state.act((player) => player.play());
  state.noteChange("hop", null, "99");
  state.validate();
  const refusedAfter = (seconds) => state.tick(seconds) ?? state.refusals.length;
  assert.deepEqual([0.125, 0.125].map(refusedAfter), [1, 0]);
});

test("a move or a pause overrules autoplay", () => {
  const [untouched, moved, paused] = Array.from({ length: 3 }, () => stateOf("autoplay"));
  moved.act((player) => player.stepBy(1));
  paused.pause();
  assert.deepEqual(
    [untouched, moved, paused].map((state) => state.wantsAutoplay),
    [true, false, false],
  );
});

test("another square is on the board being read, unless `written` is set with it", async () => {
  const walk = await mount('pace="square" written selected="1,2"');
  const after = (change) => Object.assign(walk, change).ready.then(() => walk.written);
  assert.deepEqual([await after({}), await after({ selected: "1,2" })], [true, true]);
  assert.equal(await after({ selected: "2,1" }), false);
  assert.equal(await after({ written: true, selected: "0,0" }), true);
  assert.equal(await after({ selected: "1,1", written: true }), true);
});

test("with no good problem, only an element with fields has a board", () => {
  assert.deepEqual(
    ["n=x", "n=x&editable"].map((query) => stateOf(query).hasBoard()),
    [false, true],
  );
});

test("what was typed goes with the fields", () => {
  const state = stateOf("editable");
  state.typed = { texts: { n: "x" }, refused: true };
  state.noteChange("editable", "", null);
  assert.equal(state.typed, null);
});
