// What the element is showing, and the rules by which attributes change it. Knows no DOM.

/** @import { Settings, Square, TextSource } from "./settings.js" */
import {
  attempt,
  DEFAULTS,
  Refusal,
  readSettings,
  readSquare,
  readWhole,
  sameProblem,
} from "./settings.js";

export class State {
  /** The last good settings. @type {Settings} */
  settings = DEFAULTS;
  /** @type {Square | null} */
  selected = null;
  hop = 0;
  /** The furthest hop that the visitor has seen of this problem. */
  furthest = 0;
  /** Why the attributes are not on show. @type {Refusal | null} */
  refusal = null;
  /** False while there have been no good settings, so that the defaults stand in. */
  accepted = false;

  /** A hop asked for in this batch, or in an earlier one that was refused. @type {string | null} */
  #requestedHop = null;
  /** What has changed in this batch. @type {Set<string>} */
  #batch = new Set();

  /** @param {string} name */
  noteChange(name) {
    this.#batch.add(name);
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
  }

  /**
   * Takes the attributes if they are good. Until the batch ends, bad ones may yet be put right.
   *
   * @param {TextSource} source
   * @param {boolean} endOfBatch
   */
  judge(source, endOfBatch) {
    const settings = attempt(() => readSettings(source));
    const refusal =
      settings instanceof Refusal ? settings : this.#accept(settings, source("selected"));
    if (!endOfBatch) return;
    this.refusal = refusal;
    if (!refusal) this.#requestedHop = null;
    this.#batch.clear();
  }

  /** @param {Settings} settings @param {string | null} selectedText */
  #accept(settings, selectedText) {
    const requested = this.#requestedHop;
    const hop =
      requested === null ? null : attempt(() => readWhole("hop", requested, 0, settings.k));
    const selected = attempt(() => readSquare(selectedText, settings.n));
    if (!sameProblem(settings, this.settings)) {
      this.hop = 0;
      this.furthest = 0;
      this.#batch.add("problem");
    }
    this.settings = settings;
    this.accepted = true;
    if (typeof hop === "number") this.hop = hop;
    this.furthest = Math.max(this.furthest, this.hop);
    this.selected = selected instanceof Refusal ? null : selected;

    // A hop or a square left over from another problem is dropped if it does not fit this one.
    const refusals = [hop, selected].filter((value) => value instanceof Refusal);
    return (
      refusals.find(({ setting }) => this.#batch.has(setting) || !this.#batch.has("problem")) ??
      null
    );
  }
}
