// One moment of the state, with the grids and chances that go with it. Every panel draws from this.

import { indexOf, type Square } from "../../shared/moves.ts";
import { sameProblem } from "../../shared/problem.ts";
import { isOfProblem, PANELS, type Refusal, type Settings } from "../../shared/settings.ts";
import type { Timeline } from "../../solver/timeline.ts";
import type { Player } from "../player/player.ts";
import type { Reach } from "../state/reach.ts";
import type { State } from "../state/state.ts";
import type { Step, Steps } from "../state/steps.ts";
import type { Words } from "../words/words.ts";
import { type Selection, selectionOf } from "./selection.ts";

/** Stands in for a chance that is above 0, but too small for a double. */
export const TOO_SMALL = Number.MIN_VALUE;
const ALMOST_ONE = 1 - Number.EPSILON;
/** No chance can underflow to 0 up to this hop, because 8^−358 is the smallest double. */
export const LAST_HOP_BEFORE_UNDERFLOW = 358;
/** The last hop whose chances can be shown as fractions. 8^7 has seven digits, and no more would fit. */
const LAST_FRACTION_HOP = 7;
/** If two chances differ by less than this share of their size, the difference is mostly rounding error. */
export const NOISE = 1e-12;

interface FrameOptions {
  words: Words;
  editable?: boolean;
  /** Whether hops come so quickly that two must be blended to avoid flashing. */
  rapid?: boolean;
}

export class Frame {
  words: Words;
  rapid: boolean;
  settings: Settings;
  /** Whether this is the position view (the forward recurrence), and not the survival view (backward). */
  forward: boolean;
  step: Step;
  hop: number;
  player: Player<Steps>;
  timeline: Timeline;
  reach: Reach;
  grid: Float64Array;
  /** The grid a hop earlier. */
  previous: Float64Array | undefined;
  panels: string[];
  editable: boolean;
  fields: State["fields"];
  refusals: Refusal[];
  /** Whether the fields or attributes ask for a different problem from the one shown. */
  stale: boolean;
  /**
   * The index of the first square that has not been processed in this hop. The current square counts as
   * processed only once its animation has finished.
   */
  turns: number;
  /** The partly written grid of the next hop. It is null unless `pace` is "square". */
  next: Float64Array | null;
  selection: Selection | null;

  constructor(state: State, { words, editable = false, rapid = false }: FrameOptions) {
    const { settings, step, timeline, fields } = state;
    const { grid, previous } = timeline.grids(step.hop, settings.view);
    this.words = words;
    this.rapid = rapid;
    this.settings = settings;
    this.forward = settings.view === "position";
    this.step = step;
    this.hop = step.hop;
    this.player = state.player;
    this.timeline = timeline;
    this.reach = state.reach;
    this.grid = grid;
    this.previous = previous;
    this.panels = settings.panels ?? PANELS.filter((name) => editable || name !== "fields");
    this.editable = editable || this.panels.includes("fields");
    this.fields = fields;
    this.refusals = state.refusals;
    this.stale = fields.typed
      ? !fields.problem || !sameProblem(fields.problem, settings)
      : state.refusals.some(isOfProblem);
    this.turns = step.square
      ? indexOf(step.square, settings.n) + Math.floor(state.player.progress)
      : 0;
    this.next =
      settings.pace === "square" ? timeline.halfHop(step.hop, settings.view, this.turns) : null;
    this.selection = selectionOf(this, state.isOn("written"));
  }

  /** Returns the chance of surviving `hop` hops from the start. It is 0 or 1 only if the exact chance is. */
  survival(hop = this.hop) {
    return this.#correctRounding(this.timeline.survival(hop), this.settings, hop);
  }

  /** The chance of surviving one hop fewer. At hop 0 it is 1. */
  get survivalBefore() {
    return this.survival(Math.max(this.hop - 1, 0));
  }

  /**
   * Returns a square's value at this hop, the previous hop, or the next hop as far as that is written. A
   * value that has underflowed is `TOO_SMALL`, and a chance of surviving is 1 only if the exact chance is.
   */
  valueAt(square: Square, hop = this.hop) {
    const index = indexOf(square, this.settings.n);
    const grids = [this.previous, this.grid, this.next];
    const value = grids[hop - this.hop + 1]?.[index] ?? 0;
    if (!this.forward) return this.#correctRounding(value, square, hop);
    return value === 0 && hop > LAST_HOP_BEFORE_UNDERFLOW && this.reach.canStand(index, hop)
      ? TOO_SMALL
      : value;
  }

  /** Whether some square holds 0 only because its chance has underflowed. */
  get underflows() {
    const { forward, hop, grid, reach, settings } = this;
    if (hop <= LAST_HOP_BEFORE_UNDERFLOW) return false;
    // In the survival view a corner underflows first. Its true chance is above 0 on any board from 3×3
    // up.
    if (!forward) return settings.n > 2 && grid[0] === 0;
    return grid.filter((value) => value > 0).length < reach.count(hop);
  }

  /** Formats a chance. It is a fraction if the settings ask for fractions and the hop is early enough. */
  spell(chance: number, hop = this.hop, digits = 4) {
    const { words } = this;
    if (chance === TOO_SMALL) return words.say("tooSmall");
    if (this.inFractions(hop)) return words.numbers.fraction(chance, hop);
    return words.numbers.chance(chance, digits);
  }

  inFractions(hop: number) {
    return this.settings.values === "fraction" && hop <= LAST_FRACTION_HOP;
  }

  /** Returns the ways to format a hop's values on the board, best first. */
  spellings(hop: number) {
    const { numbers } = this.words;
    const fraction = (chance: number) => numbers.fraction(chance, hop);
    return this.inFractions(hop) ? [fraction, ...numbers.brief] : numbers.brief;
  }

  get answer() {
    return this.spell(this.survival(), this.hop, 6);
  }

  /** The chance that fell off the board in the latest hop, as text. */
  get lost() {
    const before = this.survivalBefore;
    const now = this.survival();
    const someFell = before > 0 && !this.reach.mustSurvive(this.settings, this.hop);
    const unclear = now === TOO_SMALL || before - now < before * NOISE;
    return someFell && unclear ? this.words.say("almostZero") : this.spell(before - now);
  }

  /** Replaces a chance of surviving that was rounded to 0 or 1 with `TOO_SMALL` or `ALMOST_ONE`. */
  #correctRounding(value: number, square: Square, hops: number) {
    if (value === 0 && this.reach.canSurvive(square, hops)) return TOO_SMALL;
    return value === 1 && !this.reach.mustSurvive(square, hops) ? ALMOST_ONE : value;
  }
}
