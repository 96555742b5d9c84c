// Tries many sources in one worker, on a few small inputs and with a budget of steps.

import type { Case } from "../../../types/check.d.ts";
import { inStage, quickInputs, toCase } from "../../check/trials/cases.ts";
import { CLOSE_WITHIN } from "../../check/trials/trial.ts";
import type { Effect } from "../edits/candidates.ts";
import { Interruption, isStop } from "../sandbox/failures.ts";
import type { Attempt, Check, Screening } from "../sandbox/screening.ts";
import type { Session } from "./session.ts";

/** One start on two boards shows a memo that is kept. */
const INPUTS = [
  [3, 1, 0, 0],
  [4, 2, 1, 0],
  [1, 0, 0, 0],
  [5, 2, 1, 0],
  [5, 3, 4, 2],
  [3, 4, 2, 1],
  [6, 1, 2, 5],
].map(toCase);
/** They show whether an edit helps: no hop, one from each of two opposite corners, and two. */
const PROBES = [
  [3, 0, 1, 0],
  [3, 1, 0, 0],
  [3, 1, 2, 2],
  [3, 2, 0, 0],
].map(toCase);
/** For code that ignores k. On 5×5 every move both lands and falls off, so few wrong edits get through. */
const ONE_HOP_INPUTS = inStage("one-hop", quickInputs()).filter(({ n }) => n === 4 || n === 5);
const ONE_HOP_PROBES = PROBES.map(({ n, row, column }) => toCase([n, 1, row, column]));
/** It runs a solution that follows every path out of steps. */
const LONG_WALK = toCase([6, 9, 3, 4]);
/** What a solution may spend on tables for the largest input, before it starts on the one given. */
const MOST_SETUP_STEPS = 500_000;
const PASSED_OVER: Attempt = { passed: false, steps: 0, values: [] };

/** About the steps of a textbook solution, on a padded board. */
export const workOf = ({ n, k }: { n: number; k: number }) => 10 * (k + 1) * (n + 4) ** 2;

/** A point for each probe that gets a number, for each that is right, and for any difference that a hop makes. */
function scoreOf(values: number[], probes: Case[]) {
  const right = values.filter((value, at) => Math.abs(value - probes[at].expected) <= CLOSE_WITHIN);
  return values.length + right.length + Number(new Set(values.slice(1)).size > 1);
}

export class Screener {
  #session: Session | undefined;
  #inputs;
  #probes;
  #setupSteps = 0;
  /** What the source gives for the probes, with no edit. */
  #unedited: number[] = [];
  #open;

  constructor(open: () => Session, isOneHopOnly = false) {
    this.#inputs = isOneHopOnly ? ONE_HOP_INPUTS : INPUTS;
    this.#probes = isOneHopOnly ? ONE_HOP_PROBES : PROBES;
    this.#open = open;
  }

  async session() {
    if (this.#session) return this.#session;
    this.#session = this.#open();
    await this.#session.start();
    return this.#session;
  }

  /** Measures the source that is to be edited. With no hop to make on 1×1, its steps are its setup. */
  async prepare(source: string) {
    const check = { input: [1, 0, 0, 0], expected: 1, within: 0, steps: MOST_SETUP_STEPS };
    const [{ steps }] = await this.#ask({ sources: [source], checks: [check] });
    this.#setupSteps = steps < MOST_SETUP_STEPS ? steps : 0;
    const [{ values }] = await this.screen([source], { probe: true });
    this.#unedited = values.slice(0, PROBES.length);
  }

  /** @param failure It joins the inputs: first, unless it is costly. */
  learn(failure: Case) {
    const isCheap = workOf(failure) < workOf({ n: 6, k: 4 });
    this.#inputs = isCheap ? [failure, ...this.#inputs] : [...this.#inputs, failure];
  }

  /** Tries some of the sources, from the first, and none after one that passes. */
  screen(sources: string[], { probe }: { probe: boolean }) {
    const probes = probe ? this.#probes : [];
    const checks = [...probes, ...this.#inputs].map((input) => this.#checkOn(input));
    return this.#ask({ sources, checks, atLeast: probes.length });
  }

  /** @param attempt One that was probed. */
  effectOf(attempt: Attempt): Effect {
    const values = attempt.values.slice(0, PROBES.length);
    if (values.length < this.#unedited.length) return "breaks";
    return scoreOf(values, this.#probes) > scoreOf(this.#unedited, this.#probes)
      ? "helps"
      : "unclear";
  }

  async walkFar(source: string) {
    const check = this.#checkOn(LONG_WALK);
    const [{ passed, steps }] = await this.#ask({ sources: [source], checks: [check] });
    return { passed, ranOut: steps > check.steps };
  }

  #checkOn({ n, k, row, column, expected }: Case): Check {
    // A few hops have room for following every path, even off the board.
    const work = Math.max(4 * workOf({ n, k }), k < 5 ? 12 * 8 ** k : 0);
    const steps = 2 * this.#setupSteps + work;
    return { input: [n, k, row, column], expected, within: CLOSE_WITHIN, steps };
  }

  /** A source that hangs or crashes where no step is counted costs a worker, and is passed over. */
  async #ask(screening: Screening) {
    const session = await this.session();
    try {
      return await session.screen(screening);
    } catch (error) {
      if (!(error instanceof Interruption) || isStop(error)) throw error;
      session.close();
      this.#session = undefined;
      return screening.sources.slice(0, session.reached + 1).map(() => PASSED_OVER);
    }
  }
}
