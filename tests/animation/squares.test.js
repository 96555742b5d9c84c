// pace="square".
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightWalk, survivalGrid } from "knight-probability";
import { Reach } from "../../www/animation/state/reach.ts";
import { mount, record, stateOf } from "../support/element.js";

/** Every step after the first, as its event tells it. */
async function stepsOf(attributes) {
  const walk = await mount(`pace="square" ${attributes}`);
  const log = record(walk, "stepchange");
  for (let seen = -1; seen < log.length; walk.step()) seen = log.length;
  return { walk, log, steps: log.map(([, detail]) => detail) };
}
const name = ({ phase, hop, square }) => `${phase} ${hop} ${square}`;

test("the position view takes the occupied squares in turn, swaps, and sums", async () => {
  const { steps } = await stepsOf('n="3" k="2"');
  assert.deepEqual(steps.map(name), [
    "square 0 0,0",
    "swap 1 null",
    "square 1 1,2",
    "square 1 2,1",
    "swap 2 null",
    "answer 2 null",
  ]);
  assert.deepEqual(
    steps.map(({ next }) => next && [...next].map((chance) => 64 * chance).join("")),
    ["000008080", null, "100000100", "201000100", null, null],
  );
});

test("the survival view gathers every square, row by row", async () => {
  const { steps } = await stepsOf('n="3" k="1" view="survival"');
  assert.deepEqual(
    steps.map(({ square, phase }) => square ?? phase).join(" "),
    "0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2 swap answer",
  );
  assert.deepEqual([...steps[5].next], [0.25, 0.25, 0.25, 0.25, 0, 0.25, 0, 0, 0]);
});

test("the grid that is swapped in is the solver's", async () => {
  for (const view of ["position", "survival"]) {
    const { steps } = await stepsOf(`n="6" k="17" row="1" column="4" view="${view}"`);
    const written = steps
      .filter((_, at) => steps[at + 1]?.phase === "swap")
      .map(({ next }) => next);
    const backward = Array.from({ length: 17 }, (_, hop) => survivalGrid(6, hop + 1));
    assert.deepEqual(written, view === "position" ? [...new KnightWalk(6, 17, 1, 4)] : backward);
  }
});

test("with no hop to make, or no knight left, the walk still reaches its answer", async () => {
  assert.deepEqual((await stepsOf('k="0"')).steps.map(name), ["answer 0 null"]);
  assert.deepEqual((await stepsOf('n="3" k="2" row="1" column="1"')).steps.map(name), [
    "square 0 1,1",
    "swap 1 null",
    "swap 2 null",
    "answer 2 null",
  ]);
});

test("stepping back retraces every step", async () => {
  const { walk, log, steps } = await stepsOf('n="4" k="3"');
  log.length = 0;
  for (const _ of steps) walk.stepBack();
  const start = { phase: "start", hop: 0, square: null, next: null };
  assert.deepEqual(log.map(([, detail]) => detail).reverse(), [start, ...steps.slice(0, -1)]);
});

test("the hop outlasts a change of pace or view, and only seek() rounds to it", async () => {
  const walk = await mount('n="5" pace="square" hop="2" substep="3"');
  const log = record(walk, "hopchange");
  const place = () => [walk.hop, walk.substep];
  await Object.assign(walk, { hop: 2 }).ready;
  assert.deepEqual([...place(), walk.grid], [2, 3, new KnightWalk(5, 2, 0, 0).seek(2)]);
  walk.seek(2);
  assert.deepEqual(place(), [2, 0]);
  for (const values of [{ view: "survival" }, { pace: "hop" }]) {
    walk.step();
    await Object.assign(walk, values).ready;
    assert.deepEqual(place(), [2, 0]);
  }
  await Object.assign(walk, { pace: "square", substep: 999 }).ready;
  assert.deepEqual([place(), log], [[2, 25], []]);
});

test("a host hears of the first step too", async () => {
  const walk = await mount();
  const log = record(walk, "stepchange");
  await Object.assign(walk, { pace: "square" }).ready;
  await Object.assign(walk, { n: 4 }).ready;
  await Object.assign(walk, { scale: "log" }).ready;
  assert.deepEqual(
    log.map(([, detail]) => name(detail)),
    ["start 0 null", "start 0 null"],
  );
});

test("the squares in reach are those that hold a chance", () => {
  for (let n = 1; n <= 7; n++) {
    for (let start = 0; start < n * n; start++) {
      const [row, column] = [Math.floor(start / n), start % n];
      const reach = new Reach({ n, row, column });
      const walk = new KnightWalk(n, 9, row, column);
      for (const [hop, grid] of [walk.grid(), ...walk].entries()) {
        const held = [...grid].map((chance) => chance > 0);
        assert.deepEqual(
          held,
          held.map((_, index) => reach.canStand(index, hop)),
        );
        assert.equal(reach.count(hop), held.filter(Boolean).length);
      }
    }
  }
});

test("the largest walk's 65 million steps can be sought", () => {
  const state = stateOf("n=256&k=1000&pace=square&view=survival");
  assert.equal(state.player.steps.length, 1000 * (256 ** 2 + 1) + 2);
  state.act((player) => player.seek(player.last - 2));
  assert.deepEqual([state.step.hop, state.step.square], [999, { row: 255, column: 255 }]);
});

test("a refused seek stays in the middle of its hop, and a good hop ends a refusal", async () => {
  const walk = await mount('n="5" k="4" pace="square" hop="1" substep="2"');
  walk.seek(99);
  await walk.ready;
  assert.deepEqual([walk.hop, walk.substep, walk.error.split(" ")[0]], [1, 2, "hop"]);
  await Object.assign(walk, { substep: "x" }).ready;
  await Object.assign(walk, { hop: 2 }).ready;
  assert.deepEqual([walk.hop, walk.substep, walk.error], [2, 0, null]);
});
