/** @import * as Api from "../../types/check.js" */
import { init } from "../../solver/index.js";
import { checkInputs, judgeBatch } from "./batch.js";
import { extraInputs, testCases } from "./cases.js";
import { judge } from "./judge.js";
import { runTrial } from "./trial.js";

export { checkInputs, testCases };

/** @type {typeof Api.checkSolution} */
export async function checkSolution(solve, options) {
  if (typeof solve !== "function") {
    throw new TypeError(`solve must be a function of (n, k, row, column), got ${typeof solve}`);
  }
  const signal = options?.signal;
  if (signal && typeof signal.addEventListener !== "function")
    throw new TypeError("signal must be an AbortSignal, such as an AbortController's signal");

  let onAbort = () => {};
  /**
   * A call that never answers must not hold up the rejection.
   *
   * @type {Promise<never>}
   */
  const aborted = new Promise((_, reject) => {
    onAbort = () => reject(signal?.reason);
  });
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([aborted, callAndJudge(solve, signal)]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/**
 * @param {import("./trial.js").Solve} solve
 * @param {AbortSignal} [signal]
 */
async function callAndJudge(solve, signal) {
  await init();
  const trials = [];
  for (const input of [...testCases, ...extraInputs()]) {
    if (signal?.aborted) throw signal.reason;
    trials.push(await runTrial(solve, input));
  }
  return (await judge(trials)).result;
}

/** @type {typeof Api.checkResults} */
export async function checkResults(results) {
  return (await judgeBatch(results)).result;
}
