// Calls a solution on the graded inputs, the cheap ones first, and stops early once more calls would not
// change the report.
//
// Take a right recursion with no memo. It passes the first two stages at once. It then climbs the ladder,
// whose inputs have one more hop each, and takes 5, 26 and 140 ms. When the next call has run for 350 ms,
// which is 2.5 times the last, we say that its time has multiplied. `growth` is set and `onProgress` is
// called, so that the learner gets advice straight away. The run goes on with the large inputs, and only
// the time limit ends it. A solution that has given a wrong answer is cut off much sooner: see
// `WRONG_MS`.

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

/** How long to spend on one group of inputs before moving to the next. Skipped inputs are called later. */
const TURN_MS = 250;
/**
 * The time limits for a solution that has already failed an input:
 * - `smallStages` is the total call time after which it is sent no more inputs, in the first two stages.
 *   They get longer than the rest, since a mistake is named from their results.
 * - `rest` is the same limit after those stages.
 * - `grace` is how long a call may run beyond `smallStages` before its worker is ended.
 * - `step` applies on the ladder. The run ends if one more hop multiplies the time to more than this.
 */
const WRONG_MS = { smallStages: 1200, rest: 500, grace: 200, step: 20 };
/**
 * In the first two stages, a call shorter than this is charged no more than the call before it took. So a
 * single pause of the machine is not counted, while steady slowness is.
 */
const LONGEST_PAUSE_MS = 100;
/**
 * The growth per hop at which a solution's time counts as multiplied. Following every path takes at least
 * 5 times as long with each hop, and a memo or a grid less than twice as long.
 */
const MULTIPLIED = 2.5;
/**
 * A call must take this long to count as growth, since a shorter time may be due to a pause of the
 * machine.
 */
const SLOW_STEP_MS = 150;
/**
 * A round trip to the worker takes longer than a quick call, so inputs are sent in batches. A batch
 * doubles in size up to `most` inputs, as long as it is expected to take no more than `ms`.
 */
const BATCH = { most: 32, ms: 20 };

/** The times of calls with one more hop each. The last call had not yet answered after its `ms`. */
export type Growth = { k: number; ms: number }[];

const isShort = ({ k }: Case) => k <= 2;
const isCase = (input: Case) => testCases.includes(input);

export class Grading {
  readonly trials: Trial[] = [];
  /** The reason that the run ended early, if it did. */
  interruption: Interruption | undefined;
  /** The last few times on the ladder. They are set only once one more hop has multiplied the time. */
  growth: Growth | undefined;
  #quick = quickInputs();
  #ladder = ladderInputs();
  #large = largeInputs();
  readonly total = this.#quick.length + this.#ladder.length + this.#large.length;
  #called = new Set<Case>();
  /** The total time spent in the solution's own calls. */
  #spentMs = 0;
  #lastMs = 0;
  #isWrong = false;
  #session;
  #onProgress;
  /** The value of `#spentMs` at which the run ends, if the solution has failed an input. */
  #wrongMs;

  /** @param untilFailure Whether to send no more inputs once one has failed. */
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
      // The test cases go early. If every call is slow, these few are the likeliest to show a wrong
      // answer soon.
      await this.#attempt(this.#quick.filter(isCase));
      await this.#attempt([...oneHop, ...fewHops]);
      this.#wrongMs = Math.min(this.#wrongMs, WRONG_MS.rest);
      await this.#attempt(moreHops, TURN_MS);
      await this.#attempt(this.#large.filter(isShort), TURN_MS);
      await this.#climbLadder();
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

  /**
   * Calls the solution on each input that it has not had yet, until `msAllowed` is spent or the run is
   * over. Returns the time of the longest call in the last batch.
   */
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
    // After an interruption the later calls are never awaited, so this marks their rejections as handled.
    Promise.allSettled(calls);
    let longest = 0;
    for (const [index, call] of calls.entries()) {
      // The time left is worked out from the solution's own time, so that a busy machine does not cut it
      // short.
      const msLeft = Math.max(WRONG_MS.smallStages - this.#spentMs, 0) + WRONG_MS.grace;
      const cancel = this.#isWrong ? this.#session.after(msLeft, this.#session.timeOut) : undefined;
      const { replay, ms } = await call;
      cancel?.();
      const trial = await runTrial(replay, inputs[index]);
      this.trials.push(trial);
      this.#called.add(inputs[index]);
      this.#isWrong ||= failed(trial);
      // On a busy machine, pauses in small calls would add up and end the run before the mistake could be
      // named.
      const mayBePause = ms < LONGEST_PAUSE_MS && stageOf(trial) !== "all";
      this.#spentMs += mayBePause ? Math.min(ms, this.#lastMs) : ms;
      this.#lastMs = ms;
      longest = Math.max(longest, ms);
    }
    return longest;
  }

  /**
   * Calls the ladder's inputs, with one more hop each time. It stops once the time has multiplied, so
   * that a slow solution goes straight on to an input that reaches the time limit.
   */
  async #climbLadder() {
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
