// What the npm package adds to the Rust binding: a lazy start, and a forgiving free().
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import initByDefault, { init, KnightWalk } from "knight-probability";
import { inFreshProcess } from "../../support/fresh-process.js";

test("the default export is init", () => assert.equal(initByDefault, init));

test("a walk that is freed through a proxy is not freed again by garbage collection", () => {
  const survivals = inFreshProcess(`
    for (let made = 0; made < 100; made++) {
      const walk = new Proxy(new KnightWalk(8, 5, 0, 0), {});
      walk.step();
      walk.free();
    }
    // These take the memory that the others gave back.
    const walks = Array.from({ length: 100 }, () => new KnightWalk(3, 2, 0, 0));
    for (let round = 0; round < 3; round++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve));
    }
    console.log(JSON.stringify(walks.map((walk) => walk.seek(2) && walk.survival)));`);
  assert.deepEqual(survivals, new Array(100).fill(0.0625));
});

test("a deep proxy, a copy and a frozen walk all share the walk's state", () => {
  const deepProxy = (target) =>
    new Proxy(target, {
      get(...access) {
        const value = Reflect.get(...access);
        return typeof value === "object" ? deepProxy(value) : value;
      },
    });
  const copy = (walk) => Object.assign(Object.create(KnightWalk.prototype), walk);
  for (const standInFor of [deepProxy, copy, Object.freeze]) {
    for (const freed of [0, 1]) {
      const walk = new KnightWalk(3, 2, 0, 0);
      const both = [walk, standInFor(walk)];
      assert.deepEqual([both[1].step()[5], walk.hop], [0.125, 1]);
      both[freed].free();
      for (const one of both) {
        assert.throws(() => one.step(), /after free/);
        assert.deepEqual(one.toJSON(), { n: 3, k: 2, row: 0, column: 0 });
        one.free();
      }
    }
  }
});

test("freeing twice is harmless, and use after it is a clear error", () => {
  const walk = new KnightWalk(3, 2, 0, 0);
  walk.free();
  walk[Symbol.dispose ?? Symbol.for("Symbol.dispose")]();
  const uses = [
    () => walk.step(),
    () => walk.step(new Float64Array(9)),
    () => walk.step([]),
    () => walk.next(),
    () => walk.grid(),
    () => walk.seek(0),
    () => walk.hop,
    () => walk.survival,
    () => [...walk],
  ];
  for (let round = 0; round < 100_000; round++)
    assert.throws(uses[round % uses.length], /after free\(\)/);
  assert.deepEqual([walk.n, walk.k, walk.row, walk.column], [3, 2, 0, 0]);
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
    const pending = [solver.init(), solver.init()];
    const walk = new KnightWalk(3, 2, 0, 0);
    walk.step();
    await Promise.all([...pending, solver.init()]);
    walk.step();
    console.log(walk.survival);`);
  assert.equal(survival, 0.0625);
});

test("init() works where synchronous compiling is refused", () => {
  const [refusal, answer] = inFreshProcess(`
    WebAssembly.Module = WebAssembly.Instance = function () { throw new RangeError("disallowed on the main thread"); };
    let refusal;
    try { solver.knight_probability(3, 1, 0, 0); } catch (error) { refusal = error.message; }
    await solver.init();
    console.log(JSON.stringify([refusal, solver.knight_probability(3, 1, 0, 0)]));`);
  assert.match(refusal, /disallowed on the main thread.*await init\(\)/);
  assert.equal(answer, 0.25);
});
