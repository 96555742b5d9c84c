// The learner's work: a draft for each language, and their progress. Works without storage too.

/** @import { Language } from "../languages/index.js" */
/** @import { Store } from "./store.js" */
import { LANGUAGE_IDS } from "../../../shared/languages.js";
import { LANGUAGES } from "../languages/index.js";
import { StoredDraft } from "./stored-draft.js";

const NOTICES = {
  blocked: "This browser blocks storage, so your work lasts only until you close the page.",
  full: "Storage is full, so your latest work is not saved. Copy it somewhere safe.",
  conflict:
    "Another tab saved while this one could not, so the work here is not saved. Copy it, then reload.",
  unreadable:
    "Some saved work cannot be read. It is left untouched, so nothing is saved in its place until you reset.",
};

export class Workbook {
  #drafts = /** @type {Record<Language, StoredDraft>} */ (
    Object.fromEntries(LANGUAGE_IDS.map((id) => [id, new StoredDraft(id, LANGUAGES[id].starter)]))
  );
  /**
   * The language and the progress, while they are not in storage.
   *
   * @type {Map<"language" | "progress", string>}
   */
  #unsaved = new Map();
  /** @type {Store | undefined} */
  #store;

  /**
   * Turns storage on or off. Either way, nothing that was written is lost.
   *
   * @param {Store | undefined} store
   */
  useStore(store) {
    for (const language of LANGUAGE_IDS) {
      this.#catchUp(language);
      if (store) this.#drafts[language].meet(store);
    }
    this.#store = store;
    this.#flush();
  }

  get isStoring() {
    return this.#store !== undefined;
  }

  /** What the learner should know about their storage, or "". */
  get notice() {
    const store = this.#store;
    if (!store) return "";
    const unsaved = Object.values(this.#drafts).filter(({ isUnsaved }) => isUnsaved);
    const isOvertaken = unsaved.some((draft) => draft.isOvertaken(store));
    /** @type {Set<keyof typeof NOTICES>} */
    const problems = new Set(store.problems.values());
    if (isOvertaken) problems.add("conflict");
    if (problems.size === 0 && unsaved.length + this.#unsaved.size > 0) problems.add("full");
    return [...problems].map((problem) => NOTICES[problem]).join(" ");
  }

  /**
   * The one last chosen or written in.
   *
   * @returns {Language | undefined}
   */
  get language() {
    const last = this.#unsaved.get("language") ?? this.#store?.read("language");
    return LANGUAGE_IDS.find((id) => id === last);
  }

  /** @param {Language} language */
  choose(language) {
    this.#unsaved.set("language", language);
    this.#flush();
  }

  /** Solved stays solved. What is stored counts, so that a Reset in another tab holds. */
  get progress() {
    const stored = this.#store?.read("progress");
    return stored === "solved" ? stored : (this.#unsaved.get("progress") ?? stored);
  }

  /** @param {"attempted" | "solved"} progress */
  advance(progress) {
    if (this.progress !== "solved") this.#unsaved.set("progress", progress);
    this.#flush();
  }

  /**
   * The newest draft, which may be another tab's.
   *
   * @param {Language} language
   */
  draft(language) {
    this.#catchUp(language);
    return this.#drafts[language].text;
  }

  /**
   * Refuses if another tab has saved a draft that this one has not seen.
   *
   * @param {Language} language
   * @param {string} code
   */
  edit(language, code) {
    if (this.#catchUp(language)) return false;
    this.#drafts[language].edit(code);
    this.#saveIn(language);
    return true;
  }

  /**
   * Stores what is no edit of the draft, and keeps that draft.
   *
   * @param {Language} language
   * @param {string} code
   */
  replace(language, code) {
    if (!this.#store || code === this.draft(language)) return void this.edit(language, code);
    this.#drafts[language].replace(code);
    this.#saveIn(language);
  }

  /** @param {Language} language */
  replaced(language) {
    return this.#store ? this.#drafts[language].replaced(this.#store) : [];
  }

  /**
   * @param {Language} language
   * @param {string} text One of those replaced.
   */
  discard(language, text) {
    if (this.#store) this.#drafts[language].discard(this.#store, text);
    // There may be room now.
    this.#flush();
  }

  /** @param {string} removed The name of an entry that another tab has removed. */
  follow(removed) {
    for (const draft of Object.values(this.#drafts)) draft.follow(removed);
  }

  reset() {
    const store = this.#store;
    if (!store) return;
    this.#unsaved.clear();
    for (const name of ["progress", "language"]) store.remove(name);
    for (const draft of Object.values(this.#drafts)) draft.reset(store);
  }

  /** @param {Language} language */
  #catchUp(language) {
    return this.#store && this.#drafts[language].catchUp(this.#store);
  }

  /** @param {Language} language */
  #saveIn(language) {
    // Or the next visit would open in another language, and the draft would look lost.
    const opens = this.#store && (this.language ?? "python");
    if (opens !== language) this.#unsaved.set("language", language);
    this.#flush();
  }

  /** Stores all that is not yet stored, as far as it can be. */
  #flush() {
    const store = this.#store;
    if (!store) return;
    for (const draft of Object.values(this.#drafts)) draft.flush(store);
    if (store.read("progress") === "solved") this.#unsaved.delete("progress");
    for (const [name, value] of this.#unsaved)
      if (store.write(name, value)) this.#unsaved.delete(name);
  }
}
