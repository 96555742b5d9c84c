// Times the three solvers against each other. Runs in Node and in a browser.
import { knight_probability } from "../pkg/index.js";
import { textbook, tuned } from "./baselines.js";

const ROUNDS = 9;
const BATCH_MS = 60;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Milliseconds a call, over a batch long enough for a coarse clock. @param {() => unknown} call */
function timeBatch(call) {
  const start = performance.now();
  let calls = 0;
  for (let burst = 1; performance.now() - start < BATCH_MS; burst = Math.ceil(calls / 4)) {
    for (let repeat = 0; repeat < burst; repeat++) call();
    calls += burst;
  }
  return (performance.now() - start) / calls;
}

/**
 * Median milliseconds a call. The solvers take turns, so that a busy moment slows all of them.
 *
 * @param {[number, number, number, number]} problem
 */
export async function race(problem) {
  const solvers = [knight_probability, tuned, textbook];
  const [expected, ...others] = solvers.map((solve) => solve(...problem));
  if (others.some((answer) => !(Math.abs(answer / expected - 1) < 1e-12))) {
    throw new Error(`The solvers disagree at ${problem}: ${expected}, ${others}`);
  }
  const times = solvers.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, solve] of solvers.entries()) {
      times[index].push(timeBatch(() => solve(...problem)));
      // Some engines install optimised code only between tasks.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  const [wasm, best, plain] = times.map(median);
  return { wasm, best, plain };
}
