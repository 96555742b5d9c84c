// The learner's code, its language, and what is stored of them.
//
// An edit writes over the stored draft. A replacement keeps that draft, and the learner is offered it
// back. When a host sets `code`, two rules tell which it is:
//
// - With our editor shown, nobody types through `code`, so it is a replacement.
// - Beside a host's editor it is an edit, unless the host had not seen the stored text, or most of
//   that text is gone.
//
// A host sets `code` and `language` in any order. So its code is shown at once, but is stored under a
// language only when it is settled: at the end of the task, or before anything makes use of it.

import { changeBetween } from "../../../shared/text-change.ts";
import type { Stage } from "../../../types/check.d.ts";
import type { Language } from "../../../types/workbench.d.ts";
import { LANGUAGES } from "../languages/index.ts";
import { isMostlyGone } from "./mostly-gone.ts";
import { removedBy, type Store } from "./store.ts";
import { Workbook } from "./workbook.ts";

const OVERTAKEN =
  "Another tab saved a newer draft, which is shown here now. Undo brings yours back.";

export class Draft {
  language: Language = "python";
  /** Without our editor, the code is what the host last set or read, whatever is stored. */
  hasEditor = true;
  /** This language's draft, as it was at the last `refresh`. */
  #text = LANGUAGES.python.starter;
  #replaced: string[] = [];
  /** The code that the host has set in this task. */
  #unsettled: string | undefined;
  /** The text that the host last set, and the one that it last read. */
  #host: { set?: string; read?: string } = {};
  /** The language that was open when the host last gave code. */
  givenIn = this.language;
  #overtaken = false;
  #workbook = new Workbook();

  get code() {
    return this.#unsettled ?? (this.hasEditor ? undefined : this.#inHostEditor) ?? this.#text;
  }

  /** The host may put this in its editor, so it is what a run grades from now on. */
  readForHost() {
    if (!this.hasEditor) this.#host.read = this.#text;
    return this.code;
  }

  /** The stored draft, if a host's editor shows another text. Its next edit will replace this. */
  get unshown() {
    const isWork = this.#workbook.isStoring && this.#text !== LANGUAGES[this.language].starter;
    const isSettled = this.#unsettled === undefined;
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

  get progress() {
    return this.#workbook.progress;
  }

  get passedStages() {
    return this.#workbook.passedStages;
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
  }

  /** An edit in our editor. Gives false, and takes the newer draft instead, if another tab has saved one. */
  edit(code: string) {
    this.settle();
    this.#host = {};
    if (this.#undoesReplacing(code)) this.#workbook.replace(this.language, code);
    const saved = this.#workbook.edit(this.language, code);
    this.refresh();
    this.#overtaken = !saved;
    return saved;
  }

  /** @param code From the host. */
  give(code: string) {
    this.#unsettled = code;
    this.givenIn = this.language;
  }

  /** Stores what the host has given. */
  settle(language = this.language) {
    const code = this.#unsettled;
    if (code !== undefined) {
      const stored = this.#workbook.draft(language);
      const isEdit =
        !this.hasEditor && this.#inHostEditor === stored && !isMostlyGone(stored, code);
      if (isEdit) this.#workbook.edit(language, code);
      else this.#workbook.replace(language, code);
      this.#unsettled = undefined;
      this.#host = { set: code };
      this.refresh();
    } else if (this.hasEditor && this.#host.set !== this.#text) {
      // Our editor has moved on from the host's text, which must not come back if the editor goes.
      this.#host = {};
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

  /** Records what a run has shown so far. */
  advance(progress: "attempted" | "solved", stages: Stage[] = []) {
    this.#workbook.advance(progress, stages);
  }

  reset() {
    this.#unsettled = undefined;
    this.#host = {};
    this.#workbook.reset();
    this.refresh();
  }

  get #inHostEditor() {
    return this.#host.set ?? this.#host.read;
  }

  /** Our editor reports an Undo or a Redo as an edit, even if it swaps the whole text. */
  #undoesReplacing(code: string) {
    if (code === LANGUAGES[this.language].starter) return isMostlyGone(this.#text, code);
    const { from, to, insert } = changeBetween(this.#text, code);
    const isKeystroke = to - from <= 1 && insert.length <= 1;
    // A learner who types a lost character again needs no offer of the text without it.
    return this.#replaced.includes(code) && !isKeystroke;
  }
}
