// The code on the bench, its language, and what is kept of them.
//
// A host sets `code` and `language` in any order, so its code is shown at once, but belongs to a
// language only when it is settled: at the end of the task, or before anything makes use of it.

import { changeBetween } from "../../../shared/text-change.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { LANGUAGES } from "../languages/index.ts";
import { isSmallEdit } from "./small-edit.ts";
import { removedBy, type Store } from "./store.ts";
import { Workbook } from "./workbook.ts";

const OVERTAKEN =
  "Another tab saved a newer draft, which is shown here now. Undo brings yours back.";

export class Draft {
  language: Language = "python";
  progress: string | undefined;
  /** Without our editor, the code is what the host last set or read, whatever is stored. */
  hasEditor = true;
  /** This language's draft, as it was at the last `refresh`. */
  #text = LANGUAGES.python.starter;
  #replaced: string[] = [];
  /**
   * What the host has set: in this task, before that, and the very first time. Until then, what it has read.
   */
  #given: { unsettled?: string; last?: string; first?: string; read?: string } = {};
  /** The language that was open when the host last gave code. */
  givenIn = this.language;
  #overtaken = false;
  #workbook = new Workbook();

  get code() {
    return this.#given.unsettled ?? (this.hasEditor ? undefined : this.#inHostEditor) ?? this.#text;
  }

  /** The host may put this in its editor, so it is what a run grades from now on. */
  readForHost() {
    if (!this.hasEditor) this.#given.read = this.#text;
    return this.code;
  }

  /** The stored draft, if a host's editor shows another text. Its next edit will replace this. */
  get unshown() {
    const isWork = this.#workbook.isStoring && this.#text !== LANGUAGES[this.language].starter;
    const isSettled = this.#given.unsettled === undefined;
    return isWork && isSettled && this.#text !== this.code ? this.#text : "";
  }

  /** This language's other drafts, newest first. */
  get replaced() {
    return [this.unshown, ...this.#replaced].filter((text) => text && text !== this.code);
  }

  /** What the learner should know about their storage, or "". */
  get notice() {
    return this.#overtaken ? OVERTAKEN : this.#workbook.notice;
  }

  /** Whether the code is still the language's starter. */
  get untouched() {
    return this.code === LANGUAGES[this.language].starter;
  }

  /** The language that was last chosen or written in, if any. */
  get lastLanguage() {
    return this.#workbook.language;
  }

  /** @param store Without one, nothing outlasts the page. */
  useStore(store: Store | undefined) {
    this.#workbook.useStore(store);
    this.refresh();
  }

  open(language: Language) {
    this.language = language;
    this.refresh();
  }

  /** Opens a language that the learner has picked, which the next visit opens too. */
  choose(language: Language) {
    this.settle();
    this.#workbook.choose(language);
    this.open(language);
  }

  /** Takes what other tabs have saved or removed. */
  refresh(change?: Pick<StorageEvent, "key" | "newValue">) {
    if (change) this.#workbook.follow(removedBy(change));
    this.#overtaken = false;
    this.#text = this.#workbook.draft(this.language);
    this.#replaced = this.#workbook.replaced(this.language);
    this.progress = this.#workbook.progress;
  }

  /** An edit in our editor. Gives false, and takes the newer draft instead, if another tab has saved one. */
  edit(code: string) {
    this.settle();
    this.#given.last = this.#given.read = undefined;
    if (this.#undoesReplacing(code)) this.#workbook.replace(this.language, code);
    const saved = this.#workbook.edit(this.language, code);
    this.refresh();
    this.#overtaken = !saved;
    return saved;
  }

  /** @param code From the host. */
  give(code: string) {
    this.#given.unsettled = code;
    this.givenIn = this.language;
  }

  /** Stores what the host has given. */
  settle(language = this.language) {
    const { unsettled: code, first = code, last } = this.#given;
    if (code !== undefined) {
      if (this.#isEdit(language, code)) this.#workbook.edit(language, code);
      else this.#workbook.replace(language, code);
      this.#given = { last: code, first };
      this.refresh();
    } else if (this.hasEditor && last !== this.#text) {
      // Our editor has moved on from it, so it must not come back if the editor goes.
      this.#given.last = this.#given.read = undefined;
    }
  }

  /** Saves the code for a job. Gives false if another tab's newer draft has taken its place. */
  saveForJob() {
    this.settle();
    // A host's code was stored when it was given, and may be of the language that was open then.
    return this.code === this.#inHostEditor || this.edit(this.code);
  }

  /** @param text One of those replaced. It changes places with the draft. */
  restore(text: string) {
    this.settle();
    this.#workbook.replace(this.language, text);
    this.refresh();
  }

  /** @param text One of those replaced. */
  discard(text: string) {
    this.#workbook.discard(this.language, text);
    this.refresh();
  }

  advance(progress: "attempted" | "solved") {
    this.#workbook.advance(progress);
    this.progress = this.#workbook.progress;
  }

  reset() {
    this.#given = {};
    this.#workbook.reset();
    this.refresh();
  }

  get #inHostEditor() {
    return this.#given.last ?? this.#given.read;
  }

  /** Our editor reports an Undo or a Redo as an edit, even if it swaps the whole text. */
  #undoesReplacing(code: string) {
    const isKnown = [...this.#replaced, LANGUAGES[this.language].starter].includes(code);
    return isKnown && !isSmallEdit(this.#text, code);
  }

  /** @param code From the host. */
  #isEdit(language: Language, code: string) {
    const { last, first = code } = this.#given;
    const draft = this.#workbook.draft(language);
    // The host's editor shows another text than is stored: another tab's, or another language's.
    if ((this.#inHostEditor ?? draft) !== draft) return false;
    const { from, to, insert } = changeBetween(draft, code);
    const lost = to - from;
    if (lost === 0 || lost + insert.length === 1) return true;
    // The first text that a host gives may be its starter.
    return last !== undefined && code !== first && isSmallEdit(draft, code);
  }
}
