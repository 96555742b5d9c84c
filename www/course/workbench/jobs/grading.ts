// Calls a solution on the inputs that are graded, the cheap ones first, and for no longer than it helps.
//
// A right recursion with no memo passes the first two stages at once. It then climbs a ladder of
// inputs, with one more hop each. Its time jumps from 1 ms to 5, and is as long when it is timed again.
// It then jumps to 26 ms. So it gets only a moment for 30 hops, and is found too slow with no wait for
// the time limit. A right solution whose time does not jump has that limit for every input.

import type { Case, Stage } from "../../../types/check.d.ts";
import {
  inStage,
  ladderInputs,
  largeInputs,
  quickInputs,
  stageOf,
  testCases,
} from "../../check/trials/cases.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
import { stagesOf } from "../../check/trials/stages.ts";
import { failed, runTrial, type Trial } from "../../check/trials/trial.ts";
import { Interruption } from "../sandbox/failures.ts";
import { hasJumped, type Timing } from "./growth.ts";
import type { Session } from "./session.ts";

/** How long to go on with one group of inputs, before a look at the next. */
const TURN_MS = 250;
/**
 * A wrong solution is sent no input after this long, and has only a little longer to answer the last.
 * The first two stages get more, since a mistake is named by them.
 */
const WRONG_MS = { smallStages: 1200, rest: 500, grace: 200 };
/** A call this short counts for no more than the one before it, so that only steady slowness adds up. */
const LONGEST_PAUSE_MS = 100;
/** The ladder is left for later at this step, so that a slow solution meets the limit only once. */
const SLOW_STEP_MS = 500;
/** The least that an input is given, once the time has jumped. */
const AFTER_JUMP_MS = 800;
/** Waiting for each quick answer would take longer than they do, so several are sent together. */
const BATCH = { most: 32, ms: 20 };

const [THIRTY_HOPS] = testCases.filter(({ k }) => k === 30);

const isCase = (input: Case) => testCases.includes(input);

export class Grading {
  readonly trials: Trial[] = [];
  /** Why it ended early, if it did. */
  interruption: Interruption | undefined;
  /** The times that multiplied, if it was too slow for that reason. */
  growth: Timing[] | undefined;
  #quick = quickInputs();
  #ladder = ladderInputs();
  #large = largeInputs();
  #called = new Set<Case>();
  /** In the solution's own calls. */
  #spentMs = 0;
  #lastMs = 0;
  #isWrong = false;
  #session;
  #onProgress;
  /** How long to go on for, if it is wrong. */
  #wrongMs;

  /** @param untilFailure Whether one failure is all that is wanted. */
  constructor(
    session: Session,
    onProgress?: (done: number, total: number, stages: Stage[]) => void,
    { untilFailure = false } = {},
  ) {
    this.#session = session;
    this.#onProgress = onProgress;
    this.#wrongMs = untilFailure ? 0 : WRONG_MS.smallStages;
  }

  async run() {
    const [oneHop, fewHops, moreHops] = STAGE_IDS.map((id) => inStage(id, this.#quick));
    try {
      await this.#attempt(oneHop, TURN_MS);
      // If every call is slow, these few are the likeliest to show soon that it is wrong.
      await this.#attempt(this.#quick.filter(isCase));
      await this.#attempt([...oneHop, ...fewHops]);
      this.#wrongMs = Math.min(this.#wrongMs, WRONG_MS.rest);
      await this.#attempt(moreHops, TURN_MS);
      await this.#attempt(
        this.#large.filter(({ k }) => k <= 2),
        TURN_MS,
      );
      await this.#climb();
      await this.#attempt([...this.#quick, ...this.#large, ...this.#ladder]);
    } catch (interruption) {
      if (!(interruption instanceof Interruption)) throw interruption;
      this.interruption = interruption;
      if (interruption.kind !== "too-slow") this.growth = undefined;
    }
    return this;
  }

  get #isOver() {
    return this.#isWrong && this.#spentMs >= this.#wrongMs;
  }

  /** Calls those that have not been called, or as many as there is time for. Gives the last batch's longest time. */
  async #attempt(inputs: Case[], msAllowed = Number.POSITIVE_INFINITY) {
    const due = inputs.filter((input) => !this.#called.has(input));
    const end = this.#spentMs + msAllowed;
    let longest = 0;
    for (let count = 1; due.length > 0 && this.#spentMs < end && !this.#isOver; ) {
      longest = await this.#callTogether(due.splice(0, count));
      count = Math.max(1, Math.min(2 * count, BATCH.most, Math.floor(BATCH.ms / longest)));
    }
    return longest;
  }

  async #callTogether(inputs: Case[]) {
    const total = this.#quick.length + this.#ladder.length + this.#large.length;
    this.#onProgress?.(this.trials.length, total, stagesOf(this.trials));
    const calls = inputs.map((input) => this.#session.call(input));
    // After an interruption, the later ones are never awaited.
    Promise.allSettled(calls);
    let longest = 0;
    for (const [index, call] of calls.entries()) {
      // Only its own time counts, so that a busy machine does not cut it short.
      const msLeft = Math.max(WRONG_MS.smallStages - this.#spentMs, 0) + WRONG_MS.grace;
      const cancel = this.#isWrong ? this.#session.endAfter(msLeft) : undefined;
      const { replay, ms } = await call;
      cancel?.();
      const trial = await runTrial(replay, inputs[index]);
      this.trials.push(trial);
      this.#called.add(inputs[index]);
      this.#isWrong ||= failed(trial);
      // On a busy machine, the pauses among small calls would add up, and cost a mistake its name.
      const mayBePause = ms < LONGEST_PAUSE_MS && stageOf(trial) !== "all";
      this.#spentMs += mayBePause ? Math.min(ms, this.#lastMs) : ms;
      this.#lastMs = ms;
      longest = Math.max(longest, ms);
    }
    return longest;
  }

  /** Times one more hop each time, until the time has jumped twice in a row, or it is plain that it will not. */
  async #climb() {
    const timings: Timing[] = [];
    for (const input of this.#ladder) {
      const { k } = input;
      const isAfterJump = hasJumped(timings);
      // The next jump may be longer than the time limit.
      const msAllowed = isAfterJump
        ? Math.max(AFTER_JUMP_MS, 3 * timings[timings.length - 1].ms)
        : 0;
      const cutOff: Timing = { k, ms: msAllowed, isCutOff: true };
      const ms = isAfterJump
        ? await this.#attemptWithin(msAllowed, input, [...timings.slice(-2), cutOff])
        : await this.#attempt([input]);
      timings.push({ k, ms });
      if (!hasJumped(timings)) {
        if (ms >= SLOW_STEP_MS) return;
      } else if (this.#isWrong) {
        // It would finish none of the rest.
        this.#wrongMs = 0;
        return;
      } else {
        await this.#timeAgain(input, timings[timings.length - 1]);
        if (!isAfterJump || !hasJumped(timings)) continue;
        // It may yet change its method where the paths are many.
        await this.#attemptWithin(msAllowed, THIRTY_HOPS, timings.slice(-3));
        return;
      }
    }
  }

  /** Noise can only slow a call, so the shorter time stands. */
  async #timeAgain(input: Case, timing: Timing) {
    // From the start's mirror image, which is as much work, and is in no cache.
    const { ms } = await this.#session.call({ ...input, column: input.n - 1 - input.column });
    timing.ms = Math.min(timing.ms, ms);
  }

  /** @param growth The reason, which stands if it does not answer in time. */
  async #attemptWithin(msAllowed: number, input: Case, growth: Timing[]) {
    this.growth = growth;
    const cancel = this.#session.endAfter(msAllowed);
    const ms = await this.#attempt([input]);
    cancel();
    this.growth = undefined;
    return ms;
  }
}
