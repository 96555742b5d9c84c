// The element's attributes, properties, methods and events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KnightWalk, knight_probability, survivalGrid } from "knight-probability";
import { mount, record } from "../support/element.js";

const change = (walk, values) => Object.assign(walk, values).ready;
const refused = (walk) => walk.error?.split(" ")[0] ?? null;

test("starts paused with the defaults, and adds nothing to its tag", async () => {
  const walk = await mount();
  const defaults = {
    ...{ n: 8, k: 10, row: 0, column: 0, hop: 0, substep: 0, speed: 1.5, selected: null },
    ...{ view: "position", scale: "relative", values: "decimal", pace: "hop", panels: null },
    ...{ autoplay: false, editable: false, survival: 1, playing: false, error: null },
  };
  for (const [name, value] of Object.entries(defaults)) assert.equal(walk[name], value, name);
  assert.equal(walk.outerHTML, "<knight-walk></knight-walk>");
});

test("properties reflect, except hop", async () => {
  const walk = await mount('hop="1" autoplay="false"');
  assert.equal(walk.autoplay, false);
  Object.assign(walk, { n: "6", k: 4, row: 1, hop: "3", view: "survival", selected: "2,3" });
  Object.assign(walk, { editable: true, autoplay: false, values: "fraction", panels: "board" });
  assert.deepEqual(
    Object.fromEntries([...walk.attributes].map(({ name, value }) => [name, value])),
    {
      ...{ hop: "1", n: "6", k: "4", row: "1", view: "survival", selected: "2,3" },
      ...{ editable: "", values: "fraction", panels: "board" },
    },
  );
  assert.deepEqual([walk.n, walk.hop, walk.survival], [6, 3, knight_probability(6, 3, 1, 0)]);
});

test("changes made together are validated together", async () => {
  const walk = await mount('n="25" k="50" row="20" column="20" hop="40" selected="24,24"');
  const log = record(walk, "errorchange", "problemchange");
  for (const [values, hop] of [
    [{ n: 3, k: 5, row: 1, column: 0 }, 0],
    [{ hop: 9, k: 9 }, 9],
    [{ n: "03", k: 9, hop: 9 }, 9],
    [{ n: 4, hop: 9 }, 9],
    [{ n: 5 }, 0],
  ]) {
    await change(walk, values);
    assert.equal(walk.hop, hop);
  }
  assert.deepEqual([log, walk.selected], [[], null]);
});

test("a task's changes count as one, across awaits and reads", async () => {
  const walk = await mount('row="7" hop="7" selected="7,7" speed="0.01"');
  walk.play();
  const log = record(walk, "errorchange", "hopchange", "playchange", "selectedchange");
  for (const values of [{ n: 9 }, { n: 3, row: 0 }]) {
    Object.assign(walk, values);
    await null;
    assert.deepEqual([walk.hop, walk.survival, walk.playing], [0, 1, false]);
    await change(walk, { n: 8, row: 7 });
    assert.deepEqual([walk.hop, walk.selected, walk.playing, log], [7, "7,7", true, []]);
  }
  for (const values of [{ hop: 4 }, { n: 3 }, { row: 0 }]) await Object.assign(walk, values);
  await walk.ready;
  assert.deepEqual([walk.hop, walk.error], [4, null]);
});

test("a method acts on the changes made before it", async () => {
  const walk = await mount('hop="5"');
  walk.n = 3;
  walk.step();
  assert.deepEqual([walk.hop, walk.survival], [1, 0.25]);
  walk.seek(20);
  await change(walk, { k: 20 });
  assert.deepEqual([walk.hop, walk.error], [20, null]);
  walk.stepBack();
  await walk.ready;
  assert.equal(walk.hop, 19);
});

test("setting the current value does not disturb play", async () => {
  const walk = await mount('k="900" hop="4"');
  walk.play();
  const log = record(walk, "hopchange", "playchange");
  await change(walk, { n: 8, k: "900", hop: 4 });
  assert.deepEqual([log, walk.playing, walk.hop], [[], true, 4]);
});

test("methods send their events at once, and play() starts again at the end", async () => {
  const walk = await mount('n="3" k="2"');
  const log = record(walk, "hopchange", "playchange", "stepchange");
  for (const method of ["step", "step", "step", "play", "pause"]) walk[method]();
  walk.seek(1);
  assert.deepEqual(
    log.map(([, detail]) => detail),
    [
      { hop: 1, survival: 0.25 },
      { hop: 2, survival: 0.0625 },
      { hop: 0, survival: 1 },
      { playing: true },
      { playing: false },
      { hop: 1, survival: 0.25 },
    ],
  );
});

test("a bad attribute is named, and correcting it recovers", async () => {
  const walk = await mount();
  for (const [name, bad, good] of [
    ["n", "0", "8"],
    ["n", "5²", "8"],
    ["k", "1001", "10"],
    ["k", "1.000", "10"],
    ["row", "8", "0"],
    ["column", "-1", "0"],
    ["hop", "11", "2"],
    ["substep", "-1", "0"],
    ["view", "<img src=x>", "survival"],
    ["scale", "", "log"],
    ["values", "percent", "fraction"],
    ["pace", "slow", "square"],
    ["panels", "board chart", "board"],
    ["speed", "0", "2"],
    ["selected", "8,0", "1,1"],
  ]) {
    walk.setAttribute(name, bad);
    await walk.ready;
    assert.ok(walk.error?.startsWith(`${name} must be`) && walk.error.includes(bad), walk.error);
    walk.setAttribute(name, good);
    await walk.ready;
    assert.equal(walk.error, null);
  }
});

test("1.000 is 1 where a thousand is too many, and a long value is quoted in part", async () => {
  const walk = await mount('n="1.000"');
  assert.deepEqual([walk.error, walk.grid.length], [null, 1]);
  await change(walk, { n: "x".repeat(99) });
  assert.match(walk.error, /“x{24}…”/);
});

test("setters never throw", async () => {
  const walk = await mount();
  for (const value of [Object.create(null), Symbol("x"), Number.NaN, 2.5, [1, 2], null]) {
    const names = ["n", "hop", "substep", "selected", "editable", "pace", "panels", "words"];
    await change(walk, Object.fromEntries(names.map((name) => [name, value])));
    assert.equal(refused(walk), value === null ? null : "n");
  }
});

test("a refused hop is forgotten, and one bad setting holds back no other", async () => {
  const walk = await mount('n="5" hop="11" speed="0"');
  for (const [values, name] of [
    [{}, "speed"],
    [{ speed: 2 }, "hop"],
    [{ k: 20 }, null],
    [{ hop: 99 }, "hop"],
  ]) {
    await change(walk, values);
    assert.deepEqual([refused(walk), walk.hop, walk.grid.length], [name, 0, 25]);
  }
  walk.step();
  assert.deepEqual([walk.error, walk.hop], [null, 1]);
});

test("what does not fit is an error, unless it is left over from another problem", async () => {
  for (const [attributes, values, expected] of [
    ['selected="7,7"', { n: 3 }, [null, 0, null]],
    ['selected="9,9"', { speed: 2 }, ["selected", 0, "9,9"]],
    ["", { n: 3, selected: "7,7" }, ["selected", 0, "7,7"]],
    ['k="x" hop="5"', { k: 6 }, [null, 5, null]],
    ['k="x" hop="5"', { k: 3 }, [null, 0, null]],
    ['k="x" hop="50"', { k: 10 }, [null, 0, null]],
    ['n="x" selected="9,9"', { n: 8 }, [null, 0, null]],
    ['k="x" hop="5"', { k: 3, hop: 5 }, ["hop", 0, null]],
    ['k="x" hop="5"', { k: 3, substep: 0 }, [null, 0, null]],
  ]) {
    const walk = await mount(attributes);
    await change(walk, values);
    const outcome = [refused(walk), walk.hop, walk.selected];
    assert.deepEqual(outcome, expected, `${attributes}, then ${JSON.stringify(values)}`);
  }
});

test("a bad selection keeps the last good one, and a left-over one goes", async () => {
  const walk = await mount('selected="7,7"');
  const log = record(walk, "selectedchange");
  for (const [values, expected] of [
    [{ selected: "9,9" }, ["selected", "9,9", 0]],
    [{ selected: "7,7" }, [null, "7,7", 0]],
    [{ n: 3, speed: 0 }, ["speed", null, 1]],
    [{ speed: 2 }, [null, null, 1]],
    [{ n: 4, selected: "5,5" }, ["selected", "5,5", 1]],
  ]) {
    await change(walk, values);
    assert.deepEqual([refused(walk), walk.getAttribute("selected"), log.length], expected);
  }
});

test("with no good problem there is nothing to step through", async () => {
  const walk = await mount('n="x" pace="square"');
  const log = record(walk, "hopchange", "playchange", "stepchange");
  walk.step();
  walk.play();
  assert.deepEqual(
    [walk.survival, walk.grid, walk.hop, walk.playing, log],
    [Number.NaN, null, 0, false, []],
  );
  Object.assign(walk, { n: 3, pace: "hop" }).step();
  assert.equal(walk.survival, 0.25);
});

test("getters give the tidy form, and keep to their types", async () => {
  const walk = await mount(
    'selected="(1, 02)" view=" Survival " scale="sideways" panels=" Board,legend "',
  );
  assert.deepEqual(
    [walk.selected, walk.view, walk.scale, walk.panels],
    ["1,2", "survival", "relative", "board legend"],
  );
  walk.selected = "here";
  assert.equal(walk.selected, null);
  await change(walk, { selected: null, scale: "log", speed: 0.0000001 });
  assert.deepEqual([walk.speed, walk.error], [1e-7, null]);
});

test("grid is a copy of the view's grid, as the attributes stand", async () => {
  const walk = await mount('n="5" k="4" row="1" hop="3"');
  walk.grid.fill(9);
  assert.deepEqual(walk.grid, new KnightWalk(5, 4, 1, 0).seek(3));
  Object.assign(walk, { n: 4, hop: 2, view: "survival" });
  assert.deepEqual(walk.grid, survivalGrid(4, 2));
});

test("removing the element pauses it", async () => {
  const walk = await mount();
  walk.play();
  walk.remove();
  assert.equal(walk.playing, false);
});

test("a method in the middle of a task loses nothing that the task goes on to mend", async () => {
  const walk = await mount('n="5" selected="4,4" speed="0.01"');
  walk.n = 3;
  walk.pause();
  await change(walk, { n: 5 });
  assert.deepEqual([walk.selected, walk.error], ["4,4", null]);
  walk.n = 3;
  walk.seek(1);
  await change(walk, { selected: "4,4" });
  assert.deepEqual([walk.selected, walk.error, walk.hop], [null, null, 1]);

  await change(walk, { k: "x", hop: 5 });
  walk.k = 3;
  walk.pause();
  await change(walk, { k: 6 });
  assert.deepEqual([walk.error, walk.hop], [null, 5]);

  walk.play();
  walk.hop = 99;
  walk.play();
  await walk.ready;
  assert.equal(refused(walk), "hop");
});

test("phase, square and data-phase are what the last stepchange said", async () => {
  const walk = await mount('n="3" k="2" pace="square"');
  const shown = () => [walk.phase, walk.getAttribute("data-phase"), walk.square];
  assert.deepEqual(shown(), ["start", "start", null]);
  const heard = [];
  walk.addEventListener("stepchange", ({ detail: { phase, square } }) =>
    heard.push([shown(), [phase, phase, square]]),
  );
  for (let step = 0; step < 6; step++) walk.step();
  assert.equal(heard.length, 6);
  for (const [during, said] of heard) assert.deepEqual(during, said);
  await Object.assign(walk, { pace: "hop" }).ready;
  assert.deepEqual(shown(), [null, null, null]);
  await Object.assign(walk, { pace: "square" }).ready;
  assert.deepEqual(shown(), ["swap", "swap", null]);
  assert.throws(() => Object.assign(walk, { phase: "start" }), TypeError);
});
