import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { KnightWalk, knight_probability, survivalGrid } from "knight-probability";
import { inFreshProcess } from "../support/fresh-process.js";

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

test("a finished walk gives copies of its last grid, until it goes back or is freed", () => {
  const walk = new KnightWalk(5, 2, 0, 0);
  const last = [...walk].at(-1);
  const expected = [...last];
  for (const grid of [last, walk.grid(), walk.seek(2)]) grid.fill(7);
  assert.deepEqual([walk.step(), [...walk.grid()]], [undefined, expected]);
  assert.deepEqual(walk.seek(1), walk.grid());
  walk.step();
  walk.free();
  assert.throws(() => walk.grid(), /after free/);
});

test("freeing twice is harmless, and use after it is a clear error", () => {
  const walk = new KnightWalk(3, 2, 0, 0);
  walk.free();
  walk[Symbol.dispose]();
  const uses = [
    () => walk.step(),
    () => walk.grid(),
    () => walk.seek(0),
    () => walk.hop,
    () => walk.survival,
    () => [...walk],
  ];
  for (let round = 0; round < 100_000; round++)
    assert.throws(uses[round % uses.length], /after free\(\)/);
  assert.equal([...new KnightWalk(3, 2, 0, 0)].length, 2);
});

test("a walk prints its problem, hop and survival, and a freed one its problem", () => {
  const walk = new KnightWalk(3, 2, 0, 1);
  walk.step();
  assert.equal(
    inspect(walk),
    "KnightWalk { n: 3, k: 2, row: 0, column: 1, hop: 1, survival: 0.25 }",
  );
  assert.equal(JSON.stringify(walk), '{"n":3,"k":2,"row":0,"column":1,"hop":1,"survival":0.25}');
  assert.equal(walk[inspect.custom](2, {}), `KnightWalk ${JSON.stringify(walk)}`);
  walk.free();
  assert.equal(JSON.stringify(walk), '{"n":3,"k":2,"row":0,"column":1}');
});

test("a walk made while init() is pending keeps working", () => {
  const survival = inFreshProcess(`
    const pending = [init(), init()];
    const walk = new KnightWalk(3, 2, 0, 0);
    walk.step();
    await Promise.all([...pending, init()]);
    walk.step();
    console.log(walk.survival);`);
  assert.equal(survival, 0.0625);
});

test("init() works where synchronous compiling is refused", () => {
  const [refusal, answer] = inFreshProcess(`
    WebAssembly.Module = WebAssembly.Instance = function () { throw new RangeError("disallowed on the main thread"); };
    let refusal;
    try { solver.knight_probability(3, 1, 0, 0); } catch (error) { refusal = error.message; }
    await init();
    console.log(JSON.stringify([refusal, solver.knight_probability(3, 1, 0, 0)]));`);
  assert.match(refusal, /disallowed on the main thread.*await init\(\)/);
  assert.equal(answer, 0.25);
});
