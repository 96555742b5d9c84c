// What the element is showing, and the rules by which attributes change it. Knows no DOM.

/** @import { Refusal, Settings, Square, TextSource } from "./settings.js" */
import {
  attempt,
  DEFAULTS,
  PROBLEM_NAMES,
  readChoice,
  readProblem,
  readSpeed,
  readSquare,
  readWhole,
  sameProblem,
} from "./settings.js";

export class State {
  /** The last good value of each setting. @type {Settings} */
  settings = DEFAULTS;
  /** @type {Square | null} */
  selected = null;
  hop = 0;
  /** The furthest hop that the visitor has seen of this problem. */
  furthest = 0;
  /** The first attribute that is not on show, and why. @type {Refusal | null} */
  refusal = null;
  /** False while there has been no good problem, so that the default stands in. */
  accepted = false;
  /** Whether `selected` is left over from another problem, and does not fit this one. */
  dropsSelection = false;

  /** A hop asked for in this task, or in an earlier one that could not show it. @type {string | null} */
  #requestedHop = null;
  /** What has changed in this task. @type {Set<string>} */
  #changed = new Set();

  /** @param {string} name */
  noteChange(name) {
    this.#changed.add(name);
  }

  /** @param {string} text */
  requestHop(text) {
    this.#requestedHop = text;
    this.noteChange("hop");
  }

  /** @param {number} hop */
  moveTo(hop) {
    this.#requestedHop = null;
    this.hop = hop;
    this.furthest = Math.max(this.furthest, hop);
    if (this.refusal?.setting === "hop") this.refusal = null;
  }

  /** The state that the attributes would lead to. Leaves this one alone. @param {TextSource} source */
  preview(source) {
    const copy = Object.assign(new State(), this);
    copy.#requestedHop = this.#requestedHop;
    copy.#changed = new Set(this.#changed);
    copy.take(source);
    return copy;
  }

  /** Takes the attributes that are good. The others may yet be put right. @param {TextSource} source */
  take(source) {
    const { problem, refusals } = readProblem(source);
    /** @template T @param {() => T} read */
    const tryTo = (read) => attempt(read, refusals);

    if (problem && !sameProblem(problem, this.settings)) this.#startOver();
    this.settings = {
      ...this.settings,
      ...problem,
      view: tryTo(() => readChoice(source, "view")) ?? this.settings.view,
      scale: tryTo(() => readChoice(source, "scale")) ?? this.settings.scale,
      speed: tryTo(() => readSpeed(source)) ?? this.settings.speed,
    };
    this.dropsSelection = false;
    if (!problem) return refusals;

    this.accepted = true;
    const requested = this.#requestedHop;
    if (requested !== null)
      this.hop = tryTo(() => readWhole("hop", requested, 0, problem.k)) ?? this.hop;
    this.furthest = Math.max(this.furthest, this.hop);
    const selected = tryTo(() => readSquare(source("selected"), problem.n));
    const refused = refusals.some(({ setting }) => setting === "selected");
    // A hop or a square left over from another problem is dropped if it does not fit this one.
    const isLeftOver = (/** @type {string} */ name) =>
      ["hop", "selected"].includes(name) &&
      this.#changed.has("problem") &&
      !this.#changed.has(name);
    this.dropsSelection = refused && isLeftOver("selected");
    // After a refusal the last good square stays, as long as its problem does.
    if (!refused || this.#changed.has("problem")) this.selected = selected;
    return refusals.filter(({ setting }) => !isLeftOver(setting));
  }

  /** Ends the task's changes: what is still bad now is an error. @param {TextSource} source */
  judge(source) {
    const refusals = this.take(source);
    this.refusal = refusals[0] ?? null;
    const hopWaits = refusals.some(({ setting }) => [...PROBLEM_NAMES, "hop"].includes(setting));
    if (!hopWaits) this.#requestedHop = null;
    this.#changed.clear();
  }

  #startOver() {
    if (this.refusal?.setting === "hop" && !this.#changed.has("hop")) this.#requestedHop = null;
    this.hop = 0;
    this.furthest = 0;
    this.noteChange("problem");
  }
}
