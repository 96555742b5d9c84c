// What the element asks its boards to draw.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightWalk, survivalGrid } from "knight-probability";
import { sceneOf } from "../../www/animation/frame/scene.ts";
import { frameOf, stateOf } from "../support/element.js";

const scene = (source, surroundings, dense = false) =>
  sceneOf(frameOf(source, surroundings), dense);
const marks = ({ pictures }, kind, board = 0) =>
  pictures[board].marks.filter((mark) => mark.kind === kind);
const place = ({ row, column }) => `${row},${column}`;

test("the knight stands on the start only before its first hop", () => {
  const [before, after] = [0, 1].map((hop) => scene(`n=3&k=1&row=1&column=1&hop=${hop}`));
  assert.deepEqual(
    [before, after].map((one) => marks(one, "piece").length),
    [1, 0],
  );
  assert.deepEqual(
    marks(after, "origin").map(({ at }) => place(at)),
    ["1,1"],
  );
  assert.equal(
    marks(after, "move")
      .map(({ to }) => place(to))
      .join(" "),
    "-1,0 -1,2 0,-1 0,3 2,-1 2,3 3,0 3,2",
  );
  assert.deepEqual([before.crosses, after.crosses], [false, true]);
});

test("a hop's moves stay while they are few, then its exits, then none", () => {
  const counts = [1, 2, 3].map(
    (hop) => marks(scene(`n=5&row=1&column=1&hop=${hop}`), "move").length,
  );
  assert.deepEqual(counts, [8, 14, 0]);
  assert.deepEqual(marks(scene("n=25&hop=1"), "move"), []);
});

test("every move is seen in flight after a step, and none after a jump", () => {
  const state = stateOf("n=5&row=1&column=1&hop=2");
  state.act((player) => player.stepBy(1));
  state.tick(0.25);
  const flying = marks(scene(state), "move");
  assert.equal(flying.length, 8 * 11);
  assert.ok(flying.every(({ progress, fleeting }) => progress === 0.5 && fleeting));
  state.act((player) => player.seek(4));
  assert.deepEqual(marks(scene(state), "move"), []);
});

test("a ring always holds the hop before, whatever is selected", () => {
  const before = { position: new KnightWalk(5, 8, 1, 3).seek(3), survival: survivalGrid(5, 3) };
  for (const view of ["position", "survival"]) {
    for (let square = 0; square < 25; square++) {
      const selected = `${Math.floor(square / 5)},${square % 5}`;
      const rings = marks(
        scene(`n=5&row=1&column=3&hop=4&view=${view}&selected=${selected}`),
        "ring",
      );
      assert.ok(rings.length >= 2);
      for (const { at, value } of rings) assert.equal(value, before[view][5 * at.row + at.column]);
    }
  }
  assert.equal(scene("selected=2,1").rings, false);
});

test("the legend's scale is the one that is painted, and inspecting changes no colour", () => {
  const [plain, inspected] = ["", "&selected=2,2"].map((rest) => scene(`hop=4&scale=log${rest}`));
  const [{ grid, scale, opacity }] = inspected.pictures[0].layers;
  assert.deepEqual([grid, scale, opacity], [plain.pictures[0].layers[0].grid, plain.scale, 1]);
  assert.deepEqual(scale, {
    low: Math.min(...grid.filter(Boolean)),
    high: Math.max(...grid),
    log: true,
  });
});

test("quick hops and tiny squares are blended, with no value claimed", () => {
  for (const blend of [scene("hop=9", { rapid: true }), scene("hop=9", {}, true)]) {
    const [{ grid, spellings }] = blend.pictures[0].layers;
    assert.deepEqual([blend.scale, spellings, grid.every(Boolean)], [null, [], true]);
  }
  assert.ok(scene("hop=9&view=survival", {}, true).scale);
});

test("square by square, the eighths are added when they arrive", () => {
  const state = stateOf("n=3&pace=square&hop=1&substep=1");
  const written = () =>
    [...scene(state).pictures[1].layers[0].grid].map((chance) => 64 * chance).join("");
  state.act((player) => player.stepBy(1));
  assert.equal(written(), "100000100");
  state.tick(1);
  assert.equal(written(), "201000100");
  const both = scene(state);
  assert.deepEqual(
    marks(both, "corners").map(({ at }) => place(at)),
    ["2,1"],
  );
  assert.deepEqual([marks(both, "move", 1).length, both.crosses], [8, true]);
  assert.equal(both.pictures[0].layers[0].scale, both.pictures[1].layers[0].scale);
  assert.equal(scene("n=3&pace=square&hop=1&scale=log").scale.low, 1 / 64);
});

test("in the survival view the arrows point at the square that gathers", () => {
  const gathering = scene("n=3&pace=square&view=survival&substep=1");
  const inward = marks(gathering, "move").filter(({ to }) => place(to) === "0,0");
  assert.deepEqual(
    inward.map(({ from }) => place(from)),
    ["1,2", "2,1"],
  );
  assert.deepEqual(
    marks(gathering, "corners", 1).map(({ at }) => place(at)),
    ["0,0"],
  );
});

/** How far along the palette a value is. */
const depth = ({ low }, value) => Math.max(0, 1 - Math.log(value) / Math.log(low));

test("the fixed scale is one for the whole walk, pales with it, and keeps its middle in colour", () => {
  for (const problem of [
    "n=5&k=6&row=1&column=1",
    "n=8&k=20",
    "n=25&k=100&row=12&column=12",
    "n=3&k=300",
  ]) {
    for (const rest of ["", "&view=survival", "&pace=square"]) {
      const state = stateOf(`${problem}${rest}&scale=fixed`);
      const { k } = state.settings;
      const { scale } = scene(state);
      const peaks = Array.from({ length: k + 1 }, (_, hop) => {
        state.player.seek(state.player.steps.positionOf(hop, 0));
        const [{ layers }] = scene(state).pictures;
        for (const one of [layers[0], scene(state, { rapid: true }).pictures[0].layers[0]])
          assert.deepEqual(one.scale, scale);
        return depth(scale, Math.max(...layers[0].grid));
      });
      const story = `${problem}${rest}: ${peaks}`;
      assert.ok(
        peaks.every((peak, hop) => hop === 0 || peak <= peaks[hop - 1]),
        story,
      );
      assert.ok(peaks[0] === 1 && peaks[k / 2] > 0.25 && peaks[k] > 0 && peaks[k] < 0.6, story);
    }
  }
});

test("the fixed scale has a range where nothing is left, or too little to hold", () => {
  const low = (problem) => scene(`${problem}&scale=fixed`).scale.low;
  assert.deepEqual(["k=0", "n=2&k=999", "n=3&k=999"].map(low), [0.1, 0.1, Number.MIN_VALUE]);
});

test("a blend on the fixed scale is as pale as its hop", () => {
  for (const view of ["position", "survival"]) {
    const query = `k=40&hop=30&scale=fixed&view=${view}`;
    const [single, blend] = [{}, { rapid: true }].map((surroundings) =>
      Math.max(...scene(query, surroundings).pictures[0].layers[0].grid),
    );
    assert.ok(Math.abs(blend / single - 1) < 0.01, `${blend} against ${single}`);
  }
});

test("the start has its caption unless a ring is on it", () => {
  for (let index = 0; index < 16; index++) {
    const frame = frameOf(`n=4&k=3&hop=3&selected=${index >> 2},${index % 4}`);
    const { marks } = sceneOf(frame, false).pictures[0];
    const isRinged = marks.some(({ kind, at }) => kind === "ring" && at.row + at.column === 0);
    assert.equal(isRinged, [6, 9].includes(index));
    assert.equal(marks.find(({ kind }) => kind === "origin").caption, isRinged ? "" : "start");
  }
});
