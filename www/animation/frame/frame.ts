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
/** 8^−358 is the smallest double. */
export const LAST_HELD_HOP = 358;
/** 8^7 has seven digits, and a longer fraction fits nowhere. */
const LAST_FRACTION_HOP = 7;
/** A difference of two chances below this share of them is mostly rounding. */
export const NOISE = 1e-12;

interface Surroundings {
  words: Words;
  editable?: boolean;
  /** Hops come too quickly to be shown singly. */
  rapid?: boolean;
}

export class Frame {
  words: Words;
  rapid: boolean;
  settings: Settings;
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
  /** The fields or attributes ask for another problem than what is on show. */
  stale: boolean;
  /** The squares before this index have had their turn. A turn counts once its eighths arrive. */
  turns: number;
  /** At the pace of squares, the grid being written. */
  next: Float64Array | null;
  selection: Selection | null;

  constructor(state: State, { words, editable = false, rapid = false }: Surroundings) {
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

  /** The start's chance of surviving, and 0 or 1 only if it truly is. */
  survival(hop = this.hop) {
    return this.#asSurvival(this.timeline.survival(hop), this.settings, hop);
  }

  /** The same a hop earlier, if there was one. */
  get survivalBefore() {
    return this.survival(Math.max(this.hop - 1, 0));
  }

  /** A square's value now, a hop earlier, or in the grid being written. 0 or 1 only if it truly is. */
  valueAt(square: Square, hop = this.hop) {
    const index = indexOf(square, this.settings.n);
    const grids = [this.previous, this.grid, this.next];
    const value = grids[hop - this.hop + 1]?.[index] ?? 0;
    if (!this.forward) return this.#asSurvival(value, square, hop);
    return value === 0 && hop > LAST_HELD_HOP && this.reach.canStand(index, hop)
      ? TOO_SMALL
      : value;
  }

  /** Whether a square that looks empty may not be. */
  get underflows() {
    const { forward, hop, grid, reach, settings } = this;
    if (hop <= LAST_HELD_HOP) return false;
    // Backward, a corner is the first to run out, and it has a move on any board from 3×3.
    if (!forward) return settings.n > 2 && grid[0] === 0;
    return grid.filter((value) => value > 0).length < reach.count(hop);
  }

  /** A chance in words: a fraction where asked for and short enough. */
  spell(chance: number, hop = this.hop, digits = 4) {
    const { words } = this;
    if (chance === TOO_SMALL) return words.say("tooSmall");
    if (this.inFractions(hop)) return words.numbers.fraction(chance, hop);
    return words.numbers.chance(chance, digits);
  }

  inFractions(hop: number) {
    return this.settings.values === "fraction" && hop <= LAST_FRACTION_HOP;
  }

  /** The ways to write a hop's values on the board, best first. */
  spellings(hop: number) {
    const { numbers } = this.words;
    const fraction = (chance: number) => numbers.fraction(chance, hop);
    return this.inFractions(hop) ? [fraction, ...numbers.brief] : numbers.brief;
  }

  get answer() {
    return this.spell(this.survival(), this.hop, 6);
  }

  /** What fell off in the last hop, in words. */
  get lost() {
    const before = this.survivalBefore;
    const now = this.survival();
    const someFell = before > 0 && !this.reach.mustSurvive(this.settings, this.hop);
    const unclear = now === TOO_SMALL || before - now < before * NOISE;
    return someFell && unclear ? this.words.say("almostZero") : this.spell(before - now);
  }

  /** Moves a chance off 0 or 1 where only rounding put it there. */
  #asSurvival(value: number, square: Square, hops: number) {
    if (value === 0 && this.reach.canSurvive(square, hops)) return TOO_SMALL;
    return value === 1 && !this.reach.mustSurvive(square, hops) ? ALMOST_ONE : value;
  }
}
