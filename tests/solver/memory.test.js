// How much memory the solver takes, and what it does when there is none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inFreshProcess } from "../support/fresh-process.js";

test("100,000 finished walks in one loop keep none of their grids", () => {
  const [wasmBytes, grown] = inFreshProcess(`
    solver.knight_probability(1, 0, 0, 0);
    const before = process.memoryUsage.rss();
    for (let made = 0; made < 100000; made++) {
      const walk = new KnightWalk(25, 3, 12, 12);
      if (made % 2) walk.seek(3); else for (const _ of walk);
      if (made % 3) walk.grid();
    }
    console.log(JSON.stringify([wasmBytes(), process.memoryUsage.rss() - before]));`);
  assert.ok(wasmBytes < 15e6, `${wasmBytes} bytes of wasm memory`);
  // Much of this is garbage, which engines after Node 20 collect later.
  const allowed = Number.parseInt(process.versions.node, 10) > 20 ? 250e6 : 100e6;
  assert.ok(grown < allowed, `${grown} bytes, where keeping one grid each takes 500 MB`);
});

test("unfinished walks go with garbage collection", () => {
  const grown = inFreshProcess(`
    const before = process.memoryUsage.rss();
    for (let task = 0; task < 40; task++) {
      for (let made = 0; made < 10; made++) new KnightWalk(512, 9, 0, 0).step();
      gc();
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    console.log(process.memoryUsage.rss() - before);`);
  assert.ok(grown < 200e6, `${grown} bytes, where keeping them all takes 850 MB`);
});

// Each growth can start a garbage collection, so one for every few walks takes quadratic time.
test("20,000 unfinished walks grow the wasm memory in few steps, and not much too far", () => {
  for (const n of [1, 8, 25, 64]) {
    const [growths, bytes] = inFreshProcess(`
      const sizes = new Set();
      for (let made = 0; made < 20000; made++) {
        new KnightWalk(${n}, 9, 0, 0).step();
        sizes.add(wasmBytes());
      }
      console.log(JSON.stringify([sizes.size, wasmBytes()]));`);
    assert.ok(growths < 80, `${growths} growths for n = ${n}`);
    // The grids have a margin of two squares, and an odd side is rounded up.
    assert.ok(bytes < 2e6 + 1.25 * 20000 * (8 * (n + 5) ** 2 + 300), `${bytes} bytes for n = ${n}`);
  }
});

test("walks that have not started take no room for their grids", () => {
  const bytes = inFreshProcess(`
    const walks = Array.from({ length: 10000 }, () => new KnightWalk(512, 9, 0, 0));
    console.log(wasmBytes());`);
  assert.ok(bytes < 4e6, `${bytes} bytes`);
});

test("memory stays flat under walks of mixed sizes", () => {
  const [warm, later] = inFreshProcess(`
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const live = [];
    const churn = (count) => {
      for (let made = 0; made < count; made++) {
        const slot = below(8);
        live[slot]?.free();
        live[slot] = new KnightWalk(1 + below(512), 2, 0, 0);
        live[slot].step();
      }
      return wasmBytes();
    };
    // The default allocator, which wasm-pack's build has, takes over 600 walks to settle.
    console.log(JSON.stringify([churn(1800), churn(1800)]));`);
  // Eight live walks of the largest size need 17 MB.
  assert.ok(later <= 1.25 * warm && later < 28e6, `${warm} bytes, then ${later}`);
});

test("a walk, a grid and a fraction of every size leave the wasm under 13 MB", () => {
  const bytes = inFreshProcess(`
    for (let n = 1; n <= 512; n++) {
      const walk = new KnightWalk(n, 3, 0, 0);
      walk.step();
      walk.step();
      walk.free();
      solver.survivalGrid(n, 1);
      try { solver.exactProbability(n, 1, 0, 0); } catch (error) { if (n <= 64) throw error; }
    }
    console.log(wasmBytes());`);
  assert.ok(bytes < 13e6, `${bytes} bytes`);
});

test("out of memory, every call says so or works, and no walk is harmed", () => {
  const script = `
    const errors = new Set();
    const attempt = (call) => { try { call(); return true; } catch (error) { errors.add(String(error)); } };
    const kept = new KnightWalk(200, 4, 0, 0);
    kept.step();
    const hoard = [];
    // Each size fills what the larger ones have left, and every call is tried as it does.
    for (const n of [512, 363, 362, 256, 181, 128, 64, 45, 25, 8, 1]) {
      for (let fits = true; fits; ) {
        attempt(() => solver.knight_probability(n, 300, 0, 0));
        attempt(() => solver.survivalGrid(n, 1));
        if (n <= 64 && hoard.length % 16 === 0) attempt(() => solver.exactProbability(n, 300, 0, 0));
        fits = attempt(() => {
          const walk = new KnightWalk(n, 3, 0, 0);
          hoard.push(walk);
          for (const hop of [0, 1, 2, 3, 1]) walk.seek(hop);
          walk.grid();
        });
      }
    }
    // A walk that is under way needs no more memory.
    kept.step();
    const whenFull = [kept.hop, kept.seek(1).length, kept.step().length, kept.survival];
    for (const walk of hoard) walk.free();
    console.log(JSON.stringify([[...errors], ...whenFull, solver.survivalGrid(128, 1)[0]]));`;
  for (const pages of [60, 100, 130, 250]) {
    const [errors, ...rest] = inFreshProcess(script, [`--wasm-max-mem-pages=${pages}`]);
    assert.deepEqual(
      errors.map((error) => error.split(".")[0]),
      ["Error: knight-probability is out of memory"],
    );
    assert.deepEqual(rest, [2, 200 * 200, 200 * 200, 12 / 64, 0.25]);
  }
});
