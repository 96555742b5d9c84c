// One language's draft, and the drafts that it has replaced.
//
// Only an edit of the stored text may write over it. Before anything else does, that text is kept:
//
//                        draft      replaced
//     edit("ab")         "ab"
//     edit("abc")        "abc"
//     replace("x")       "x"        "abc"
//     replace("abc")     "abc"      "x"
//
// What cannot be stored stays here, and each later `flush` tries again.

import type { Store } from "./store.ts";

export class StoredDraft {
  /** Lacking until there is one. */
  #text: string | undefined;
  /** What storage held when this tab last took or wrote it. */
  #seen: string | undefined;
  /** Replaced drafts that are not in storage yet, newest first. */
  #unkept: string[] = [];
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

  /** Whether another tab has saved since this one looked. A removal does not count. */
  isOvertaken(store: Store) {
    return ![undefined, this.#seen].includes(store.read(this.#name));
  }

  /** Takes another tab's newer draft, unless this one holds an only copy. Gives whether it did. */
  catchUp(store: Store) {
    if (this.isUnsaved || !this.isOvertaken(store)) return false;
    this.#text = this.#seen = store.read(this.#name);
    return true;
  }

  /**
   * Forgets the draft if a Reset in another tab has removed it.
   * @param removed The entry's name.
   */
  follow(removed: string) {
    if (removed === this.#name && !this.isUnsaved) this.#text = this.#seen = undefined;
  }

  edit(text: string) {
    this.#text = text;
    this.isUnsaved = true;
  }

  replace(text: string) {
    this.#keep(this.text);
    this.edit(text);
  }

  /** Storage has been turned on. What was written without it is no edit of what it holds. */
  meet(store: Store) {
    if (this.text === this.#starter) {
      this.#seen = undefined;
      this.isUnsaved = false;
    }
    if (!this.isUnsaved) return;
    this.#seen = store.read(this.#name);
    this.#keep(this.#seen ?? "");
  }

  /** Newest first. */
  replaced(store: Store) {
    return [...new Set([...this.#unkept, ...(store.read(this.#listName) ?? [])])];
  }

  /** @param text One of those replaced. */
  discard(store: Store, text: string) {
    this.#unkept = this.#unkept.filter((other) => other !== text);
    const stored = store.read(this.#listName) ?? [];
    if (!stored.includes(text)) return;
    const others = stored.filter((other) => other !== text);
    if (others.length > 0) store.write(this.#listName, others);
    else store.remove(this.#listName);
  }

  flush(store: Store) {
    if (!this.isUnsaved || this.isOvertaken(store)) return;
    if (this.#unkept.length > 0 && !store.write(this.#listName, this.replaced(store))) return;
    this.#unkept = [];
    if (!store.write(this.#name, this.text)) return;
    this.#seen = this.text;
    this.isUnsaved = false;
    // If it was one of those replaced, it is back.
    this.discard(store, this.text);
  }

  reset(store: Store) {
    this.#text = this.#seen = undefined;
    this.#unkept = [];
    this.isUnsaved = false;
    for (const name of [this.#name, this.#listName]) store.remove(name);
  }

  #keep(text: string) {
    if (text.trim() && text !== this.#starter) this.#unkept.unshift(text);
  }
}
