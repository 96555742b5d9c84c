import { init } from "../../solver/index.ts";
import type * as Api from "../../types/check.d.ts";
import { evaluateBatch } from "./batch.ts";
import { evaluate } from "./evaluate.ts";
import { checkInputs } from "./inputs.ts";
import { extraInputs, testCases } from "./trials/cases.ts";
import { runTrial, type Solve } from "./trials/trial.ts";

export { checkInputs, testCases };

export const checkSolution: typeof Api.checkSolution = async (solve, options) => {
  if (typeof solve !== "function") {
    throw new TypeError(`solve must be a function of (n, k, row, column), got ${typeof solve}`);
  }
  const signal = options?.signal;
  if (signal && typeof signal.addEventListener !== "function")
    throw new TypeError("signal must be an AbortSignal, such as an AbortController's signal");

  let onAbort = () => {};
  /** A call that never answers must not hold up the rejection. */
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal?.reason);
  });
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([aborted, callAndEvaluate(solve, signal)]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
};

async function callAndEvaluate(solve: Solve, signal?: AbortSignal) {
  await init();
  const trials = [];
  for (const input of [...testCases, ...extraInputs()]) {
    if (signal?.aborted) throw signal.reason;
    trials.push(await runTrial(solve, input));
  }
  return (await evaluate(trials)).result as Api.CheckResult;
}

export const checkResults = (async (results: unknown) => {
  const { result, note } = await evaluateBatch(results);
  return note ? { ...result, message: `${result.message} ${note}.` } : result;
}) as typeof Api.checkResults;
