// Calls a solution on every input that is graded.

import type { Case } from "../../../types/check.d.ts";
import { ladderInputs, largeInputs, quickInputs, testCases } from "../../check/trials/cases.ts";
import { failed, runTrial, type Trial } from "../../check/trials/trial.ts";
import { Interruption } from "../sandbox/failures.ts";
import type { Session } from "./session.ts";

/** The ladder is left for later at this step, so that a slow solution meets the limit only once. */
const SLOW_MS = 200;
const QUICK_MS = 5;
const BATCH = 32;
/** Once a solution is known to be wrong, this is all the time spent on finding out more. */
const SEARCH_MS = 4000;

/** @param times For one more hop each. */
function looksExponential(times: number[]) {
  const [earlier, previous, last] = times.slice(-3);
  return last >= SLOW_MS && previous >= 10 && last >= 2 * previous && last >= 5 * earlier;
}

/** `isExponential` is whether the time multiplied with each hop. */
export async function callAll(
  session: Session,
  onProgress: (done: number, total: number) => void,
  { untilFailure = false } = {},
) {
  // The quick inputs go first, so that being slow cannot hide being wrong.
  const quick = quickInputs();
  const ladder = ladderInputs();
  const large = largeInputs();
  const total = quick.length + ladder.length + large.length;
  const trials: Trial[] = [];
  const times: number[] = [];
  let isWrong = false;
  let msSinceWrong = 0;

  /** Sends them off together, and gives the time of the last. */
  async function attempt(inputs: Case[]) {
    if (untilFailure && isWrong) return 0;
    const due = inputs.filter((input) => msSinceWrong < SEARCH_MS || testCases.includes(input));
    onProgress(trials.length, total);
    const calls = await Promise.allSettled(due.map((input) => session.call(input)));
    let last = 0;
    for (const [index, call] of calls.entries()) {
      if (call.status === "rejected") throw call.reason;
      const trial = await runTrial(call.value.replay, due[index]);
      trials.push(trial);
      last = call.value.ms;
      if (isWrong) msSinceWrong += last;
      isWrong ||= failed(trial);
    }
    return last;
  }

  /** Waiting for each quick answer would take longer than they do. */
  async function attemptAll(inputs: Case[]) {
    for (let done = 0, count = 1; done < inputs.length; ) {
      const ms = await attempt(inputs.slice(done, done + count));
      done += count;
      count = ms < QUICK_MS ? BATCH : 1;
    }
  }

  try {
    await attemptAll(quick);
    while (times.length < ladder.length && !(times[times.length - 1] >= SLOW_MS))
      times.push(await attempt([ladder[times.length]]));
    await attemptAll([...large, ...ladder.slice(times.length)]);
  } catch (interruption) {
    if (!(interruption instanceof Interruption)) throw interruption;
    return { trials, interruption, isExponential: looksExponential(times) };
  }
  return { trials };
}
