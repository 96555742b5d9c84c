// Times the solvers against each other. Runs in Node and in a browser.
import { KnightWalk, knight_probability } from "../pkg/index.js";
import { textbook, tuned } from "./baselines.js";

const BATCH_MS = 15;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Every grid of a walk, which is what the textbook loop makes too.
 *
 * @type {import("./baselines.js").Solver}
 */
function stepping(...problem) {
  const walk = new KnightWalk(...problem);
  while (walk.step());
  return walk.survival;
}

/**
 * Milliseconds a call, over a batch long enough for a coarse clock.
 *
 * @param {() => unknown} call
 */
function timeBatch(call) {
  // It starts on a tick of the clock, and so ends within a few calls of one.
  const before = performance.now();
  let start = before;
  while (start === before) start = performance.now();
  let calls = 0;
  for (let burst = 1; performance.now() - start < BATCH_MS; burst = Math.ceil(calls / 50)) {
    for (let repeat = 0; repeat < burst; repeat++) call();
    calls += burst;
  }
  return (performance.now() - start) / calls;
}

/**
 * Milliseconds a call, for each problem. Every solver has a turn at every problem in each round, and
 * its quickest counts: a busy machine can only slow a batch.
 *
 * @param {[number, number, number, number][]} problems
 * @param {number} rounds
 */
export async function race(problems, rounds) {
  const solvers = [knight_probability, tuned, textbook, stepping];
  for (const problem of problems) {
    const [expected, ...others] = solvers.map((solve) => solve(...problem));
    if (others.some((answer) => !(Math.abs(answer / expected - 1) < 1e-12)))
      throw new Error(`The solvers disagree at ${problem}: ${expected}, ${others}`);
  }
  const quickest = problems.map(() => solvers.map(() => Number.POSITIVE_INFINITY));
  for (let round = 0; round < rounds; round++) {
    for (const [at, problem] of problems.entries()) {
      quickest[at] = solvers.map((solve, index) =>
        Math.min(
          quickest[at][index],
          timeBatch(() => solve(...problem)),
        ),
      );
      // Some engines install optimised code only between tasks.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return quickest.map(([wasm, best, plain, walk]) => ({ wasm, best, plain, walk }));
}
