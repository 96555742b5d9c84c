// The learner's work: a draft for each language, and their progress. Works without storage too.

/** @import { Language } from "../languages/index.js" */
/** @import { Store } from "./store.js" */
import { LANGUAGE_IDS, LANGUAGES } from "../languages/index.js";

export class Workbook {
  /** @type {Partial<Record<Language, string>>} */
  #drafts = {};
  /**
   * Progress that storage refused.
   *
   * @type {string | undefined}
   */
  #unstored;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Language} */
  get language() {
    const stored = this.#store.read("language");
    return LANGUAGE_IDS.find((id) => id === stored) ?? "python";
  }

  set language(language) {
    // The last choice wins, whichever tab made it.
    this.#store.read("language");
    this.#store.write("language", language);
  }

  /** What is stored counts, so that a Reset in another tab holds. What could not be stored counts too. */
  get progress() {
    const stored = this.#store.read("progress");
    return this.#unstored === "solved" ? "solved" : (stored ?? this.#unstored);
  }

  /**
   * Solved stays solved.
   *
   * @param {"attempted" | "solved"} progress
   */
  advance(progress) {
    const reached = this.progress === "solved" ? "solved" : progress;
    this.#store.write("progress", reached);
    this.#unstored = this.#store.isUnsaved("progress") ? reached : undefined;
  }

  /**
   * The newest draft, which may be another tab's.
   *
   * @param {Language} language
   */
  draft(language) {
    const name = `draft:${language}`;
    if (this.#store.changedElsewhere(name)) this.#drafts[language] = this.#store.read(name);
    return this.#drafts[language] ?? LANGUAGES[language].starter;
  }

  /**
   * Refuses if another tab has saved a draft that this one has not seen.
   *
   * @param {Language} language
   * @param {string} code
   */
  save(language, code) {
    const name = `draft:${language}`;
    if (this.#store.changedElsewhere(name)) return false;
    this.#drafts[language] = code;
    this.#store.write(name, code);
    // Or the next visit would open in another language, and the draft would look lost.
    if (this.language !== language) this.language = language;
    return true;
  }

  /**
   * Forgets a draft that a Reset in another tab has removed.
   *
   * @param {string} removed
   */
  follow(removed) {
    for (const id of LANGUAGE_IDS) if (removed === `draft:${id}`) this.#drafts[id] = undefined;
  }

  reset() {
    this.#drafts = {};
    this.#unstored = undefined;
    this.#store.remove(["progress", "language", ...LANGUAGE_IDS.map((id) => `draft:${id}`)]);
  }
}
