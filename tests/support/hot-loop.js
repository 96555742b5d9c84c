import assert from "node:assert/strict";
import { inFreshProcess } from "./fresh-process.js";

/**
 * Makes a call 60,000 times in a new process, and keeps every result.
 *
 * The engine optimises the loop, then finds that its objects survive, and deoptimises it in the middle of
 * a call. Node 20 aborts if that call returns a bare object from the wasm. That is likely but not
 * certain, so this runs three times.
 *
 * @param call An expression, which can use `walk` and its `n`.
 */
export function assertSurvivesHotLoop(call, setUp = "") {
  for (let run = 0; run < 3; run++) {
    const kept = inFreshProcess(`${setUp}
      const kept = [];
      for (let made = 0; made < 600; made++) {
        const n = 4 + (made % 9);
        const walk = new KnightWalk(n, 100, 0, 1);
        for (let turn = 0; turn < 100; turn++) kept.push({ n, result: ${call} });
        walk.free();
      }
      console.log(kept.filter(({ result }) => typeof result === "object").length);`);
    assert.equal(kept, 60_000);
  }
}
