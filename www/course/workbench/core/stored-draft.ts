// One language's draft, and the earlier drafts that it has replaced.
//
// Only an edit may simply overwrite the stored draft. Any other change first adds that draft to the list
// of replaced drafts, from which the learner can get it back:
//
//                        draft      replaced
//     edit("ab")         "ab"
//     edit("abc")        "abc"
//     replace("x")       "x"        "abc"
//     replace("abc")     "abc"      "x"
//
// Whatever cannot be stored stays in memory, and each later `flush` tries again.

import type { Store } from "./store.ts";

export class StoredDraft {
  /** The draft, or undefined if there is none yet. The language's starter then stands in for it. */
  #text: string | undefined;
  /** The stored draft as this tab last read or wrote it. If storage differs, another tab has changed it. */
  #lastSeen: string | undefined;
  /** Replaced drafts that are not in storage yet, newest first. */
  #unsavedReplaced: string[] = [];
  /** Whether this tab holds the only copy of the text. */
  isUnsaved = false;
  #name;
  #listName;
  #starter;

  constructor(language: string, starter: string) {
    this.#name = `draft:${language}` as const;
    this.#listName = `replaced:${language}` as const;
    this.#starter = starter;
  }

  get text() {
    return this.#text ?? this.#starter;
  }

  /** Returns whether another tab has saved a draft that this tab has not seen. A removal does not count. */
  isOvertaken(store: Store) {
    return ![undefined, this.#lastSeen].includes(store.read(this.#name));
  }

  /** Adopts another tab's newer draft, unless this tab has unsaved text. Returns whether it did so. */
  catchUp(store: Store) {
    if (this.isUnsaved || !this.isOvertaken(store)) return false;
    this.#text = this.#lastSeen = store.read(this.#name);
    return true;
  }

  /**
   * Forgets the draft if a Reset in another tab has removed it, unless this tab has unsaved text.
   * @param removed The name of the storage entry that was removed.
   */
  noteRemoval(removed: string) {
    if (removed === this.#name && !this.isUnsaved) this.#text = this.#lastSeen = undefined;
  }

  edit(text: string) {
    this.#text = text;
    this.isUnsaved = true;
  }

  replace(text: string) {
    this.#keep(this.text);
    this.edit(text);
  }

  /**
   * Reconciles the draft with storage that has just been turned on. An untouched starter gives way to the
   * stored draft. Text that was written while storage was off is not an edit of the stored draft, so that
   * draft is kept as a replaced one.
   */
  attach(store: Store) {
    if (this.text === this.#starter) {
      this.#lastSeen = undefined;
      this.isUnsaved = false;
    }
    if (!this.isUnsaved) return;
    this.#lastSeen = store.read(this.#name);
    this.#keep(this.#lastSeen ?? "");
  }

  /** Returns the replaced drafts, stored or not, newest first. */
  replaced(store: Store) {
    return [...new Set([...this.#unsavedReplaced, ...(store.read(this.#listName) ?? [])])];
  }

  /** Deletes `text` from the replaced drafts. */
  discard(store: Store, text: string) {
    this.#unsavedReplaced = this.#unsavedReplaced.filter((other) => other !== text);
    const stored = store.read(this.#listName) ?? [];
    if (!stored.includes(text)) return;
    const others = stored.filter((other) => other !== text);
    if (others.length > 0) store.write(this.#listName, others);
    else store.remove(this.#listName);
  }

  /**
   * Stores the draft if it is unsaved, unless that would overwrite another tab's newer one. The replaced
   * drafts are written first, so that a full storage cannot lose the text that is being overwritten.
   */
  flush(store: Store) {
    if (!this.isUnsaved || this.isOvertaken(store)) return;
    if (this.#unsavedReplaced.length > 0 && !store.write(this.#listName, this.replaced(store)))
      return;
    this.#unsavedReplaced = [];
    if (!store.write(this.#name, this.text)) return;
    this.#lastSeen = this.text;
    this.isUnsaved = false;
    // If the text was a replaced draft, it has now been restored, and leaves that list.
    this.discard(store, this.text);
  }

  reset(store: Store) {
    this.#text = this.#lastSeen = undefined;
    this.#unsavedReplaced = [];
    this.isUnsaved = false;
    for (const name of [this.#name, this.#listName]) store.remove(name);
  }

  #keep(text: string) {
    if (text.trim() && text !== this.#starter) this.#unsavedReplaced.unshift(text);
  }
}
