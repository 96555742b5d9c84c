// The learner's work: a draft for each language, and their progress. Works without storage too.

import { LANGUAGE_IDS } from "../../../shared/languages.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { LANGUAGES } from "../languages/index.ts";
import type { Store } from "./store.ts";
import { StoredDraft } from "./stored-draft.ts";

const NOTICES = {
  blocked: "This browser blocks storage, so your work lasts only until you close the page.",
  full: "Storage is full, so your latest work is not saved. Copy it somewhere safe.",
  conflict:
    "Another tab saved while this one could not, so the work here is not saved. Copy it, then reload.",
  unreadable:
    "Some saved work cannot be read. It is left untouched, so nothing is saved in its place until you reset.",
};

const ALL_IDS = Object.keys(LANGUAGES) as Language[];

export class Workbook {
  #drafts = Object.fromEntries(
    ALL_IDS.map((id) => [id, new StoredDraft(id, LANGUAGES[id].starter)]),
  ) as Record<Language, StoredDraft>;
  /** The language and the progress, while they are not in storage. */
  #unsaved = new Map<"language" | "progress", string>();
  #store: Store | undefined;

  /** Turns storage on or off. Either way, nothing that was written is lost. */
  useStore(store: Store | undefined) {
    for (const language of ALL_IDS) {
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
    const problems = new Set<keyof typeof NOTICES>(store.problems.values());
    if (isOvertaken) problems.add("conflict");
    if (problems.size === 0 && unsaved.length + this.#unsaved.size > 0) problems.add("full");
    return [...problems].map((problem) => NOTICES[problem]).join(" ");
  }

  /** The one last chosen or written in. */
  get language(): Language | undefined {
    const last = this.#unsaved.get("language") ?? this.#store?.read("language");
    return LANGUAGE_IDS.find((id) => id === last);
  }

  choose(language: Language) {
    this.#unsaved.set("language", language);
    this.#flush();
  }

  /** Solved stays solved. What is stored counts, so that a Reset in another tab holds. */
  get progress() {
    const stored = this.#store?.read("progress");
    return stored === "solved" ? stored : (this.#unsaved.get("progress") ?? stored);
  }

  advance(progress: "attempted" | "solved") {
    if (this.progress !== "solved") this.#unsaved.set("progress", progress);
    this.#flush();
  }

  /** The newest draft, which may be another tab's. */
  draft(language: Language) {
    this.#catchUp(language);
    return this.#drafts[language].text;
  }

  /** Refuses if another tab has saved a draft that this one has not seen. */
  edit(language: Language, code: string) {
    if (this.#catchUp(language)) return false;
    this.#drafts[language].edit(code);
    this.#saveIn(language);
    return true;
  }

  /** Stores what is no edit of the draft, and keeps that draft. */
  replace(language: Language, code: string) {
    if (!this.#store || code === this.draft(language)) return void this.edit(language, code);
    this.#drafts[language].replace(code);
    this.#saveIn(language);
  }

  replaced(language: Language) {
    return this.#store ? this.#drafts[language].replaced(this.#store) : [];
  }

  /** @param text One of those replaced. */
  discard(language: Language, text: string) {
    if (this.#store) this.#drafts[language].discard(this.#store, text);
    // There may be room now.
    this.#flush();
  }

  /** @param removed The name of an entry that another tab has removed. */
  follow(removed: string) {
    for (const draft of Object.values(this.#drafts)) draft.follow(removed);
  }

  reset() {
    const store = this.#store;
    if (!store) return;
    this.#unsaved.clear();
    for (const name of ["progress", "language"]) store.remove(name);
    for (const draft of Object.values(this.#drafts)) draft.reset(store);
  }

  #catchUp(language: Language) {
    return this.#store && this.#drafts[language].catchUp(this.#store);
  }

  #saveIn(language: Language) {
    // Or the next visit would open in another language, and the draft would look lost. No
    // editor opens in C++.
    const opens = this.#store && (this.language ?? "python");
    if (opens !== language && language !== "cpp") this.#unsaved.set("language", language);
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
