// The learner's work: a draft for each language, and their progress. All of it is kept in memory until it
// can be stored, so the workbench also works when storage is off, blocked or full.

import { LANGUAGE_IDS } from "../../../shared/languages.ts";
import type { Stage } from "../../../types/check.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { STAGE_IDS } from "../../check/trials/stage-names.ts";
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
  /** The entries that have changed and are not yet in storage. `#flush` removes each one that it writes. */
  #unsaved: { language?: string; progress?: string; stages?: string[] } = {};
  #store: Store | undefined;

  /** Turns storage on or off. Either way, nothing that was written is lost. */
  useStore(store: Store | undefined) {
    for (const language of ALL_IDS) {
      this.#catchUp(language);
      if (store) this.#drafts[language].attach(store);
    }
    this.#store = store;
    this.#flush();
  }

  get isStoring() {
    return this.#store !== undefined;
  }

  /** A warning for the learner about their storage, or "" if all is well. */
  get notice() {
    const store = this.#store;
    if (!store) return "";
    const unsaved = Object.values(this.#drafts).filter(({ isUnsaved }) => isUnsaved);
    const isOvertaken = unsaved.some((draft) => draft.isOvertaken(store));
    const problems = new Set<keyof typeof NOTICES>(store.problems.values());
    if (isOvertaken) problems.add("conflict");
    if (problems.size === 0 && unsaved.length + Object.keys(this.#unsaved).length > 0)
      problems.add("full");
    return [...problems].map((problem) => NOTICES[problem]).join(" ");
  }

  /** The language that the learner last chose or wrote in. */
  get language(): Language | undefined {
    const last = this.#unsaved.language ?? this.#store?.read("language");
    return LANGUAGE_IDS.find((id) => id === last);
  }

  choose(language: Language) {
    this.#unsaved.language = language;
    this.#flush();
  }

  /**
   * A stored "solved" wins over an unsaved "attempted". Storage is read each time, and not cached, so
   * that a Reset in another tab takes effect here too.
   */
  get progress() {
    const stored = this.#store?.read("progress");
    return stored === "solved" ? stored : (this.#unsaved.progress ?? stored);
  }

  /** A stage stays passed. A solved exercise has passed them all, whether or not they were stored. */
  get passedStages() {
    if (this.progress === "solved") return STAGE_IDS;
    const passed = [this.#unsaved.stages, this.#store?.read("stages")].flat();
    return STAGE_IDS.filter((id) => passed.includes(id));
  }

  /** Records progress, and the stages that have newly passed. Solved stays solved. */
  advance(progress: "attempted" | "solved", stages: Stage[]) {
    const known = this.passedStages;
    const passed = stages.filter(({ id, passed }) => passed && !known.includes(id));
    if (passed.length > 0) this.#unsaved.stages = [...known, ...passed.map(({ id }) => id)];
    if (![progress, "solved"].includes(this.progress ?? "")) this.#unsaved.progress = progress;
    this.#flush();
  }

  /** Returns the newest draft in this language, which another tab may have saved. */
  draft(language: Language) {
    this.#catchUp(language);
    return this.#drafts[language].text;
  }

  /** Saves an edit. If another tab has saved a newer draft, loads that instead, and returns false. */
  edit(language: Language, code: string) {
    if (this.#catchUp(language)) return false;
    this.#drafts[language].edit(code);
    this.#saveIn(language);
    return true;
  }

  /**
   * Saves code that is not an edit of the draft. If storage is on, the old draft is kept as a replaced
   * one.
   */
  replace(language: Language, code: string) {
    if (!this.#store || code === this.draft(language)) return void this.edit(language, code);
    this.#drafts[language].replace(code);
    this.#saveIn(language);
  }

  replaced(language: Language) {
    return this.#store ? this.#drafts[language].replaced(this.#store) : [];
  }

  /** Deletes `text` from this language's replaced drafts. */
  discard(language: Language, text: string) {
    if (this.#store) this.#drafts[language].discard(this.#store, text);
    // The deletion may have made room for work that did not fit in storage before.
    this.#flush();
  }

  /** @param removed The name of the storage entry that another tab has removed. */
  noteRemoval(removed: string) {
    for (const draft of Object.values(this.#drafts)) draft.noteRemoval(removed);
  }

  reset() {
    const store = this.#store;
    if (!store) return;
    this.#unsaved = {};
    for (const name of ["progress", "stages", "language", "listings"]) store.remove(name);
    for (const draft of Object.values(this.#drafts)) draft.reset(store);
  }

  #catchUp(language: Language) {
    return this.#store && this.#drafts[language].catchUp(this.#store);
  }

  #saveIn(language: Language) {
    // The language of the draft is saved too. Otherwise the next visit would open in another language,
    // and the draft would look lost. C++ is the exception, since our editor cannot open in it.
    const opens = this.#store && (this.language ?? "python");
    if (opens !== language && language !== "cpp") this.#unsaved.language = language;
    this.#flush();
  }

  /** Writes everything that is unsaved. Whatever storage refuses is kept for the next try. */
  #flush() {
    const store = this.#store;
    if (!store) return;
    for (const draft of Object.values(this.#drafts)) draft.flush(store);
    // Another tab may have got further in the meantime.
    if (store.read("progress") === "solved") delete this.#unsaved.progress;
    if (this.#unsaved.stages) this.#unsaved.stages = this.passedStages;
    const entries = Object.entries(this.#unsaved);
    this.#unsaved = Object.fromEntries(
      entries.filter(([name, value]) => !store.write(name, value)),
    );
  }
}
