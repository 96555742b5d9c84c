// The code on the bench, its language, and what is kept of them.

/** @import { Language } from "../languages/index.js" */
import { LANGUAGES } from "../languages/index.js";
import { Store } from "../storage/store.js";
import { Workbook } from "../storage/workbook.js";

const OVERTAKEN =
  "Another tab saved a newer draft, which is shown here now. Undo brings yours back.";

/** Storage that lasts as long as the page. */
function memory() {
  const entries = new Map();
  return {
    /** @param {string} key */
    getItem: (key) => entries.get(key) ?? null,
    setItem: entries.set.bind(entries),
    removeItem: entries.delete.bind(entries),
  };
}

export class Draft {
  /** @type {Language} */
  language = "python";
  code = "";
  /** @type {string | undefined} */
  progress;
  /** Whether the code is that of a host's editor, which nothing stored may replace. */
  isHosts = false;
  #overtaken = false;
  #store;
  #workbook;

  /**
   * @param {Language} [language] Without one, the one that was stored.
   * @param {ConstructorParameters<typeof Store>[0]} [getStorage] Without it, nothing outlasts the page.
   */
  constructor(language, getStorage) {
    const unstored = memory();
    this.#store = new Store(getStorage ?? (() => unstored));
    this.#workbook = new Workbook(this.#store);
    this.open(language ?? this.#workbook.language);
  }

  /** What the learner should know about their storage, or "". */
  get notice() {
    return this.#overtaken ? OVERTAKEN : this.#store.notice;
  }

  /** Whether the code is still the language's starter. */
  get untouched() {
    return this.code === LANGUAGES[this.language].starter;
  }

  /** @param {Language} language */
  open(language) {
    this.language = language;
    this.refresh();
  }

  /**
   * Opens a language that the learner has picked, which the next visit opens too.
   *
   * @param {Language} language
   */
  choose(language) {
    this.#workbook.language = language;
    this.open(language);
  }

  /**
   * Takes what other tabs have saved or removed.
   *
   * @param {StorageEvent} [event]
   */
  refresh(event) {
    if (event) this.#workbook.follow(this.#store.noteRemoval(event));
    this.#overtaken = false;
    const stored = this.#workbook.draft(this.language);
    if (!this.isHosts) this.code = stored;
    this.progress = this.#workbook.progress;
  }

  /**
   * Gives false, and takes the newer draft instead, if another tab has saved one.
   *
   * @param {string} code
   */
  save(code) {
    const saved = this.#workbook.save(this.language, code);
    this.refresh();
    if (this.isHosts) this.code = code;
    else this.#overtaken = !saved;
    return !this.#overtaken;
  }

  /** @param {"attempted" | "solved"} progress */
  advance(progress) {
    this.#workbook.advance(progress);
    this.progress = this.#workbook.progress;
  }

  reset() {
    this.#workbook.reset();
    this.refresh();
  }
}
