// Screens edited sources: tries many in one worker, on a few small inputs, to find the few that deserve a
// full run. Each call has a budget of steps (turns of a loop, and calls), so an endless loop fails
// quickly.
//
// Two sets of inputs are used. A source must get all the "inputs" right to pass. The "probes" are tiny
// inputs that are added for the first edits, to score whether an edit that fails has still helped.

import type { Case } from "../../../types/check.d.ts";
import { inStage, quickInputs, toCase } from "../../check/trials/cases.ts";
import { CLOSE_WITHIN } from "../../check/trials/trial.ts";
import type { Effect } from "../edits/candidates.ts";
import { Interruption, isStop } from "../sandbox/failures.ts";
import type { Attempt, Check, Screening } from "../sandbox/screening.ts";
import type { Session } from "./session.ts";

/** Two of these differ only in n, which exposes a memo that is wrongly kept from one call to the next. */
const INPUTS = [
  [3, 1, 0, 0],
  [4, 2, 1, 0],
  [1, 0, 0, 0],
  [5, 2, 1, 0],
  [5, 3, 4, 2],
  [3, 4, 2, 1],
  [6, 1, 2, 5],
].map(toCase);
/** The probes are no hop, one hop from each of two opposite corners, and two hops. */
const PROBES = [
  [3, 0, 1, 0],
  [3, 1, 0, 0],
  [3, 1, 2, 2],
  [3, 2, 0, 0],
].map(toCase);
/**
 * The inputs for code that ignores k. On 5×5, each move lands from some squares and falls off from
 * others, so few wrong edits get through.
 */
const ONE_HOP_INPUTS = inStage("one-hop", quickInputs()).filter(({ n }) => n === 4 || n === 5);
const ONE_HOP_PROBES = PROBES.map(({ n, row, column }) => toCase([n, 1, row, column]));
/** An input with so many hops that a solution that follows every path runs out of steps. */
const LONG_WALK = toCase([6, 9, 3, 4]);
/**
 * The most steps allowed for setup. Some solutions build tables for the largest input, whatever the input
 * is.
 */
const MOST_SETUP_STEPS = 500_000;
/** The failed attempt that is recorded for a source whose result was lost with its worker. */
const LOST_ATTEMPT: Attempt = { passed: false, steps: 0, values: [] };

/** Estimates the steps that a textbook solution takes on a board with a margin of two squares. */
export const workOf = ({ n, k }: { n: number; k: number }) => 10 * (k + 1) * (n + 4) ** 2;

/**
 * Scores the results of the probes. There is a point for each probe that returned a number, another for
 * each that is right, and one more if the probes with hops did not all return the same value.
 */
function scoreOf(values: number[], probes: Case[]) {
  const right = values.filter((value, at) => Math.abs(value - probes[at].expected) <= CLOSE_WITHIN);
  return values.length + right.length + Number(new Set(values.slice(1)).size > 1);
}

export class Screener {
  #session: Session | undefined;
  #inputs;
  #probes;
  #setupSteps = 0;
  /** The results of the probes for the source with no edit. */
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

  /**
   * Measures the unedited source: its setup steps and its results for the probes. With no hop to make on
   * a 1×1 board, every step that it takes counts as setup.
   */
  async prepare(source: string) {
    const check = { input: [1, 0, 0, 0], expected: 1, within: 0, steps: MOST_SETUP_STEPS };
    const [{ steps }] = await this.#ask({ sources: [source], checks: [check] });
    this.#setupSteps = steps < MOST_SETUP_STEPS ? steps : 0;
    const [{ values }] = await this.screen([source], { probe: true });
    this.#unedited = values.slice(0, PROBES.length);
  }

  /** Adds a failing input to the screening. It goes first, to reject edits sooner, unless it is costly. */
  addInput(failure: Case) {
    const isCheap = workOf(failure) < workOf({ n: 6, k: 4 });
    this.#inputs = isCheap ? [failure, ...this.#inputs] : [...this.#inputs, failure];
  }

  /**
   * Tries the sources in order, and returns an attempt for each that was tried. The worker stops after
   * the first that passes, or when its turn is up, so there may be fewer attempts than sources.
   */
  screen(sources: string[], { probe }: { probe: boolean }) {
    const probes = probe ? this.#probes : [];
    const checks = [...probes, ...this.#inputs].map((input) => this.#checkOn(input));
    return this.#ask({ sources, checks, atLeast: probes.length });
  }

  /** Compares an edit with the unedited source. The attempt must have been screened with `probe` set. */
  effectOf(attempt: Attempt): Effect {
    const values = attempt.values.slice(0, PROBES.length);
    if (values.length < this.#unedited.length) return "breaks";
    return scoreOf(values, this.#probes) > scoreOf(this.#unedited, this.#probes)
      ? "helps"
      : "unclear";
  }

  async tryLongWalk(source: string) {
    const check = this.#checkOn(LONG_WALK);
    const [{ passed, steps }] = await this.#ask({ sources: [source], checks: [check] });
    return { passed, ranOut: steps > check.steps };
  }

  #checkOn({ n, k, row, column, expected }: Case): Check {
    // Below five hops, the budget is enough to follow every path, even those that leave the board.
    const work = Math.max(4 * workOf({ n, k }), k < 5 ? 12 * 8 ** k : 0);
    const steps = 2 * this.#setupSteps + work;
    return { input: [n, k, row, column], expected, within: CLOSE_WITHIN, steps };
  }

  /**
   * Sends a screening to the worker. A source can still hang or crash in code whose steps are not
   * counted. The worker is then dropped, and the batch's sources up to and including that one count as
   * failed.
   */
  async #ask(screening: Screening) {
    const session = await this.session();
    try {
      return await session.screen(screening);
    } catch (error) {
      if (!(error instanceof Interruption) || isStop(error)) throw error;
      session.close();
      this.#session = undefined;
      return screening.sources.slice(0, session.reached + 1).map(() => LOST_ATTEMPT);
    }
  }
}
