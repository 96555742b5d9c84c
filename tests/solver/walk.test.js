import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { KnightWalk, knight_probability, survivalGrid } from "knight-probability";

const occupied = (grid) => [...grid.keys()].filter((square) => grid[square] > 0);

test("a grid is laid out by rows", () => {
  const walk = new KnightWalk(7, 1, 0, 5);
  assert.deepEqual(
    [walk.n, walk.k, walk.row, walk.column, walk.hop, walk.survival],
    [7, 1, 0, 5, 0, 1],
  );
  assert.deepEqual(occupied(walk.grid()), [5]);
  assert.deepEqual(occupied(walk.step()), [1 * 7 + 3, 2 * 7 + 4, 2 * 7 + 6]);
  assert.equal(walk.step(), undefined);
});

test("iteration goes on after a break, and a finished walk can seek", () => {
  const all = [...new KnightWalk(6, 9, 1, 4)];
  const walk = new KnightWalk(6, 9, 1, 4);
  for (const _ of walk) if (walk.hop === 3) break;
  assert.deepEqual([...walk], all.slice(3));
  assert.deepEqual(
    [walk.grid(), walk.seek(2), walk.step(), walk.seek(9)],
    [all[8], all[1], all[2], all[8]],
  );
});

test("forward and backward agree, on boards of every size class", () => {
  for (const n of [24, 25, 26, 27, 511, 512]) {
    const walk = new KnightWalk(n, 600, 3, 7);
    walk.seek(600);
    assert.ok(Math.abs(walk.survival / knight_probability(n, 600, 3, 7) - 1) < 1e-13, `n = ${n}`);
  }
});

test("a grid is the caller's own, even when wasm memory grows", () => {
  const walk = new KnightWalk(8, 3, 0, 1);
  const [kept, scribbled] = [walk.step(), walk.grid()];
  const copy = [...kept];
  scribbled.fill(9);
  const large = Array.from({ length: 40 }, () => new KnightWalk(512, 2, 0, 0));
  for (const other of large) other.step();
  survivalGrid(512, 1);
  assert.deepEqual([...kept], copy);
  assert.deepEqual(walk.step(), new KnightWalk(8, 3, 0, 1).seek(2));
});

test("a finished walk gives copies of its last grid", () => {
  const walk = new KnightWalk(5, 2, 0, 0);
  const last = [...walk].at(-1);
  const expected = [...last];
  for (const grid of [last, walk.grid(), walk.seek(2)]) grid.fill(7);
  assert.deepEqual([walk.step(), [...walk.grid()]], [undefined, expected]);
  assert.deepEqual(walk.seek(1), walk.grid());
});

test("finished walks that are read in turn each give their own last grid", () => {
  const problems = [
    [5, 3, 0, 0],
    [5, 3, 0, 0],
    [5, 3, 0, 1],
    [5, 3, 1, 0],
    [5, 4, 0, 0],
    [6, 3, 0, 0],
    [5, 0, 2, 2],
  ];
  const walks = problems.map((problem) => new KnightWalk(...problem));
  const seen = (walk) => [walk.grid(), walk.hop, walk.survival];
  const ends = walks.map((walk) => [walk.seek(walk.k), walk.k, walk.survival]);
  for (const first of walks.keys()) {
    for (const second of walks.keys())
      assert.deepEqual([seen(walks[first]), seen(walks[second])], [ends[first], ends[second]]);
    walks[first].seek(0);
    walks[first].seek(walks[first].k);
  }
});

test("step(), step(into), next() and seek() give the same grids, on each size of board", () => {
  const sizes = [...Array.from({ length: 40 }, (_, index) => index + 1), 64, 255, 256, 511, 512];
  for (const n of sizes) {
    const [stepped, filled, iterated, sought] = [1, 2, 3, 4].map(
      () => new KnightWalk(n, 12, n - 1, Math.max(n - 3, 0)),
    );
    // The array is part of a larger one, so that a write past either end would show.
    const padded = new Float64Array(n * n + 2).fill(7);
    const into = padded.subarray(1, -1);
    for (let hop = 1; hop <= 12; hop++) {
      const grid = sought.seek(hop);
      assert.deepEqual(stepped.step(), grid);
      assert.equal(filled.step(into), into);
      assert.deepEqual(into, grid);
      assert.deepEqual(iterated.next(), { value: grid, done: false });
      assert.deepEqual([filled.hop, filled.survival], [hop, sought.survival]);
    }
    assert.deepEqual([filled.step(into), padded[0], padded.at(-1)], [undefined, 7, 7]);
    assert.deepEqual(into, sought.grid());
    assert.deepEqual(iterated.next(), { value: undefined, done: true });
  }
});

test("step(into) fills an array from another realm, and one in shared memory", () => {
  const walk = new KnightWalk(3, 2, 0, 0);
  assert.equal(walk.step(runInNewContext("new Float64Array(9)"))[5], 0.125);
  assert.equal(walk.step(new Float64Array(new SharedArrayBuffer(72)))[0], 2 / 64);
});

test("each grid has a buffer of its own, which can be transferred", () => {
  const walk = new KnightWalk(4, 9, 0, 0);
  const grids = [walk.grid(), walk.step(), walk.next().value, walk.seek(5), survivalGrid(4, 2)];
  for (const grid of grids) {
    assert.equal(grid.buffer.byteLength, 8 * 16);
    structuredClone(grid, { transfer: [grid.buffer] });
  }
  assert.deepEqual(walk.step(), new KnightWalk(4, 9, 0, 0).seek(6));
});

test("a walk is its own iterator, and inherits from the engine's", () => {
  const walk = new KnightWalk(3, 2, 0, 0);
  assert.equal(walk[Symbol.iterator](), walk);
  const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  assert.ok(Object.prototype.isPrototypeOf.call(iteratorPrototype, walk));
});

const skip = ![].values().take && "needs an engine with iterator helpers";

test("iterator helpers work, and leave the walk able to go on", { skip }, () => {
  const all = [...new KnightWalk(6, 5, 1, 4)];
  const walk = new KnightWalk(6, 5, 1, 4);
  assert.deepEqual(walk.take(2).toArray(), all.slice(0, 2));
  assert.deepEqual(walk.map(() => walk.hop).toArray(), [3, 4, 5]);
});

test("steps after free() throw, and harm no other walk", () => {
  const [freed, live] = [new KnightWalk(3, 2, 0, 0), new KnightWalk(3, 2, 0, 0)];
  freed.free();
  for (let round = 0; round < 3000; round++) assert.throws(() => freed.step(), /free|null pointer/);
  assert.equal(live.seek(1)[5], 0.125);
});

test("as JSON, a walk is its problem, hop and survival", () => {
  const walk = new KnightWalk(3, 2, 0, 1);
  walk.step();
  const expected = { n: 3, k: 2, row: 0, column: 1, hop: 1, survival: 0.25 };
  assert.deepEqual(JSON.parse(JSON.stringify(walk)), expected);
});
