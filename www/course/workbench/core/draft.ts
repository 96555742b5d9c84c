// The code and the language that are open in the workbench, and how changes to them are stored.
//
// A change is either an edit or a replacement. An edit overwrites the stored draft. A replacement keeps
// the old draft, and the learner is offered it back. When a host sets `code`, two rules tell which it is:
//
// - If our editor is shown, the learner's typing does not arrive through `code`, so it is a replacement.
// - If the host has its own editor, it is an edit, unless the host had not seen the stored text, or most
//   of that text is gone.
//
// A host may set `code` and `language` in either order. After `code = text; language = "javascript"`, the
// text must be stored as JavaScript, although Python was open when it was set. So `give` shows the code
// at once, and `settle` stores it later: at the end of the event loop's task, or before anything uses it.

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
  /** Whether our editor is shown. If not, `code` is what the host last set or read, whatever is stored. */
  hasEditor = true;
  /** This language's draft, as it was at the last `refresh`. */
  #text = LANGUAGES.python.starter;
  #replaced: string[] = [];
  /** Code that the host has set, and that `settle` has not stored yet. */
  #unsettled: string | undefined;
  /** The text that the host last set, and the one that it last read. */
  #host: { set?: string; read?: string } = {};
  /** The language that was open when the host last gave code. */
  languageWhenGiven = this.language;
  #overtaken = false;
  #workbook = new Workbook();

  get code() {
    return this.#unsettled ?? (this.hasEditor ? undefined : this.#inHostEditor) ?? this.#text;
  }

  /**
   * Returns the code for the element's `code` getter. A host with its own editor may show that text, so
   * it is remembered: a run must grade what the learner sees, even if another tab saves a newer draft.
   */
  readForHost() {
    if (!this.hasEditor) this.#host.read = this.#text;
    return this.code;
  }

  /**
   * The stored draft if the host's editor shows a different text, or else "". The next edit in that
   * editor will replace the stored draft.
   */
  get unshownDraft() {
    const isWork = this.#workbook.isStoring && this.#text !== LANGUAGES[this.language].starter;
    const isSettled = this.#unsettled === undefined;
    return isWork && isSettled && this.#text !== this.code ? this.#text : "";
  }

  /** This language's other drafts, newest first. */
  get replaced() {
    return [this.unshownDraft, ...this.#replaced].filter((text) => text && text !== this.code);
  }

  /** A warning for the learner about their storage, or "" if all is well. */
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

  /** Turns storage on, or with no store turns it off, so that work lasts only as long as the page. */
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

  /** Rereads the draft, to pick up what other tabs have saved or removed. */
  refresh(change?: Pick<StorageEvent, "key" | "newValue">) {
    if (change) this.#workbook.noteRemoval(removedBy(change));
    this.#overtaken = false;
    this.#text = this.#workbook.draft(this.language);
    this.#replaced = this.#workbook.replaced(this.language);
  }

  /**
   * Saves an edit from our editor. If another tab has saved a newer draft, it opens that draft instead
   * and returns false.
   */
  edit(code: string) {
    this.settle();
    this.#host = {};
    if (this.#undoesReplacing(code)) this.#workbook.replace(this.language, code);
    const saved = this.#workbook.edit(this.language, code);
    this.refresh();
    this.#overtaken = !saved;
    return saved;
  }

  /** Shows the code that the host has set. It is not stored until `settle` is called. */
  give(code: string) {
    this.#unsettled = code;
    this.languageWhenGiven = this.language;
  }

  /** Stores the code from the last `give`, if there is any, as an edit or as a replacement. */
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
      // Our editor no longer shows the host's text. That text is forgotten, or `code` would return it
      // again if the host later hid our editor.
      this.#host = {};
    }
  }

  /** Saves the code for a job. Gives false if another tab's newer draft has taken its place. */
  saveForJob() {
    this.settle();
    // A host's code is not saved a second time. It was stored when it was set, perhaps under another
    // language than the one that is open now.
    return this.code === this.#inHostEditor || this.edit(this.code);
  }

  /** Makes `text`, one of the replaced drafts, the draft again. The present draft becomes a replaced one. */
  restore(text: string) {
    this.settle();
    this.#workbook.replace(this.language, text);
    this.refresh();
  }

  /** Deletes `text` from the replaced drafts. */
  discard(text: string) {
    this.#workbook.discard(this.language, text);
    this.refresh();
  }

  /** Records the learner's progress, and the stages that a run has passed so far. */
  advance(progress: "attempted" | "solved", stages: Stage[] = []) {
    this.#workbook.advance(progress, stages);
  }

  reset() {
    this.#unsettled = undefined;
    this.#host = {};
    this.#workbook.reset();
    this.refresh();
  }

  /** The text that the host's editor presumably shows: what the host last set, or else last read. */
  get #inHostEditor() {
    return this.#host.set ?? this.#host.read;
  }

  /**
   * Returns whether an edit really swaps the whole text, for the starter or for a replaced draft. Our
   * editor reports an Undo or a Redo of a replacement as an ordinary edit, which would overwrite the
   * draft.
   */
  #undoesReplacing(code: string) {
    if (code === LANGUAGES[this.language].starter) return isMostlyGone(this.#text, code);
    const { from, to, insert } = changeBetween(this.#text, code);
    const isKeystroke = to - from <= 1 && insert.length <= 1;
    // One keystroke can happen to recreate a replaced draft. That is still an edit, since the learner has
    // no use for a kept copy that differs by one character.
    return this.#replaced.includes(code) && !isKeystroke;
  }
}
