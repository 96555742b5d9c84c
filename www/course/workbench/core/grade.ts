// One graded run: calls the solution on every input, and hands the results to the checker.

import { sameProblem } from "../../../shared/settings.ts";
import type { Case } from "../../../types/check.d.ts";
import { ladderInputs, largeInputs, quickInputs, testCases } from "../../check/cases.ts";
import { type Judged, judge } from "../../check/judge.ts";
import { failed, runTrial, type Trial } from "../../check/trial.ts";
import { Interruption, Refusal } from "../sandbox/failures.ts";
import type { Session } from "./session.ts";

interface Graded {
  trials: Trial[];
  /** If interrupted, only there when what did finish is wrong. */
  judged?: Judged;
  interruption?: Interruption;
  /** Whether the time multiplied with each hop. */
  exponential?: boolean;
}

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

/**
 * @param session It has been started.
 * @param options With that, the first failure ends it, and nothing is `judged`.
 */
export async function grade(
  session: Session,
  onProgress: (done: number, total: number) => void,
  { untilFailure = false }: { untilFailure?: boolean } = {},
): Promise<Graded> {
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

  async function replayAfresh(inputs: Case[]) {
    session.onPrint = () => {};
    await session.reload();
    const replays = [];
    for (const input of inputs) replays.push((await session.call(input)).replay);
    return runTrial(replays[inputs.length - 1], inputs[inputs.length - 1]);
  }

  try {
    await attemptAll(quick);
    while (times.length < ladder.length && !(times[times.length - 1] >= SLOW_MS))
      times.push(await attempt([ladder[times.length]]));
    await attemptAll([...large, ...ladder.slice(times.length)]);
  } catch (interruption) {
    if (!(interruption instanceof Interruption)) throw interruption;
    // From only a few inputs, a mistake could be misnamed.
    const thorough = quick.every((input) => trials.some((trial) => sameProblem(trial, input)));
    const isJudged = isWrong && !untilFailure && interruption.kind !== "stopped";
    const judged = isJudged ? await judge(trials, { thorough }) : undefined;
    return { trials, judged, interruption, exponential: looksExponential(times) };
  }
  if (untilFailure) return { trials };
  try {
    return { trials, judged: await judge(trials, { replay: replayAfresh }) };
  } catch (error) {
    if (!(error instanceof Interruption || error instanceof Refusal)) throw error;
    if ("kind" in error && error.kind === "stopped") return { trials, interruption: error };
    // Loaded again, it failed in another way. Its results stand.
    return { trials, judged: await judge(trials) };
  }
}
