// The learner's work: a draft for each language, and their progress. Works without storage too.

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
  /** These entries wait here while they are not in storage. */
  #unsaved: { language?: string; progress?: string; stages?: string[] } = {};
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
    if (problems.size === 0 && unsaved.length + Object.keys(this.#unsaved).length > 0)
      problems.add("full");
    return [...problems].map((problem) => NOTICES[problem]).join(" ");
  }

  /** The one last chosen or written in. */
  get language(): Language | undefined {
    const last = this.#unsaved.language ?? this.#store?.read("language");
    return LANGUAGE_IDS.find((id) => id === last);
  }

  choose(language: Language) {
    this.#unsaved.language = language;
    this.#flush();
  }

  /** Solved stays solved. What is stored counts, so that a Reset in another tab holds. */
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

  advance(progress: "attempted" | "solved", stages: Stage[]) {
    const known = this.passedStages;
    const passed = stages.filter(({ id, passed }) => passed && !known.includes(id));
    if (passed.length > 0) this.#unsaved.stages = [...known, ...passed.map(({ id }) => id)];
    if (![progress, "solved"].includes(this.progress ?? "")) this.#unsaved.progress = progress;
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
    this.#unsaved = {};
    for (const name of ["progress", "stages", "language", "listings"]) store.remove(name);
    for (const draft of Object.values(this.#drafts)) draft.reset(store);
  }

  #catchUp(language: Language) {
    return this.#store && this.#drafts[language].catchUp(this.#store);
  }

  #saveIn(language: Language) {
    // Or the next visit would open in another language, and the draft would look lost. No
    // editor opens in C++.
    const opens = this.#store && (this.language ?? "python");
    if (opens !== language && language !== "cpp") this.#unsaved.language = language;
    this.#flush();
  }

  /** Stores all that is not yet stored, as far as it can be. */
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
