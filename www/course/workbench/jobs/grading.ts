// Calls a solution on the inputs that are graded, the cheap ones first, and for no longer than it helps.
//
// A right recursion with no memo passes the first two stages at once. It then climbs a ladder of inputs,
// with one more hop each, which take 5, 26 and 140 ms. When the next has run for 350 ms, its time has
// multiplied, and `onProgress` tells of that, so that the learner can be advised. The run goes on with
// the large inputs, and only the time limit ends it. A wrong solution is not kept that long.

import type { Case } from "../../../types/check.d.ts";
import {
  inStage,
  ladderInputs,
  largeInputs,
  quickInputs,
  stageOf,
  testCases,
} from "../../check/trials/cases.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
import { failed, runTrial, type Trial } from "../../check/trials/trial.ts";
import { Interruption } from "../sandbox/failures.ts";
import type { Session } from "./session.ts";

/** How long to go on with one group of inputs, before a look at the next. */
const TURN_MS = 250;
/**
 * A wrong solution is sent no input after this long, and has only a little longer to answer the last.
 * The first two stages get more, since a mistake is named by them. The run also ends when
 * one more hop multiplies its time to over `step`.
 */
const WRONG_MS = { smallStages: 1200, rest: 500, grace: 200, step: 20 };
/** A call this short counts for no more than the one before it, so that only steady slowness adds up. */
const LONGEST_PAUSE_MS = 100;
/** Following every path takes at least 5 times as long with each hop, and a memo or a grid under 2. */
const MULTIPLIED = 2.5;
/** A call that is shorter than this may owe its time to a pause of the machine. */
const SLOW_STEP_MS = 150;
/** Waiting for each quick answer would take longer than they do, so several are sent together. */
const BATCH = { most: 32, ms: 20 };

/** The times of calls with one more hop each. The last call had not yet answered after its `ms`. */
export type Growth = { k: number; ms: number }[];

const isShort = ({ k }: Case) => k <= 2;
const isCase = (input: Case) => testCases.includes(input);

export class Grading {
  readonly trials: Trial[] = [];
  /** Why it ended early, if it did. */
  interruption: Interruption | undefined;
  /** This is set once one more hop has multiplied the solution's time. */
  growth: Growth | undefined;
  #quick = quickInputs();
  #ladder = ladderInputs();
  #large = largeInputs();
  readonly total = this.#quick.length + this.#ladder.length + this.#large.length;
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
    onProgress: (grading: Grading) => void,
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
      await this.#attempt(this.#large.filter(isShort), TURN_MS);
      await this.#climb();
      await this.#attempt([...this.#quick, ...this.#large, ...this.#ladder]);
    } catch (interruption) {
      if (!(interruption instanceof Interruption)) throw interruption;
      this.interruption = interruption;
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
    this.#onProgress(this);
    const calls = inputs.map((input) => this.#session.call(input));
    // After an interruption, the later ones are never awaited.
    Promise.allSettled(calls);
    let longest = 0;
    for (const [index, call] of calls.entries()) {
      // Only its own time counts, so that a busy machine does not cut it short.
      const msLeft = Math.max(WRONG_MS.smallStages - this.#spentMs, 0) + WRONG_MS.grace;
      const cancel = this.#isWrong ? this.#session.after(msLeft, this.#session.timeOut) : undefined;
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

  /** Tries one more hop each time. It stops once the time has multiplied, so that a slow solution goes straight to an input that reaches the time limit. */
  async #climb() {
    const steps: Growth = [];
    for (const input of this.#ladder) {
      const { k } = input;
      const multipliedMs = MULTIPLIED * (steps.at(-1)?.ms ?? Number.POSITIVE_INFINITY);
      const slowMs = Math.max(SLOW_STEP_MS, multipliedMs);
      const cancel = this.#session.after(slowMs, () => {
        this.growth = [...steps.slice(-2), { k, ms: slowMs }];
        this.#onProgress(this);
      });
      const ms = await this.#attempt([input]).finally(cancel);
      steps.push({ k, ms });
      // A wrong solution whose time has multiplied would finish none of the rest.
      if (this.#isWrong && ms > Math.max(WRONG_MS.step, multipliedMs)) this.#wrongMs = 0;
      if (this.growth || this.#isOver) return;
    }
  }
}
