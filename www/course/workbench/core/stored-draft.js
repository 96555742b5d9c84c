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

/** @import { Store } from "./store.js" */

export class StoredDraft {
  /**
   * Lacking until there is one.
   *
   * @type {string | undefined}
   */
  #text;
  /**
   * What storage held when this tab last took or wrote it.
   *
   * @type {string | undefined}
   */
  #seen;
  /**
   * Replaced drafts that are not in storage yet, newest first.
   *
   * @type {string[]}
   */
  #unkept = [];
  /** Whether this tab holds the only copy of the text. */
  isUnsaved = false;
  #name;
  #listName;
  #starter;

  /**
   * @param {string} language
   * @param {string} starter
   */
  constructor(language, starter) {
    this.#name = /** @type {const} */ (`draft:${language}`);
    this.#listName = /** @type {const} */ (`replaced:${language}`);
    this.#starter = starter;
  }

  get text() {
    return this.#text ?? this.#starter;
  }

  /**
   * Whether another tab has saved since this one looked. A removal does not count.
   *
   * @param {Store} store
   */
  isOvertaken(store) {
    return ![undefined, this.#seen].includes(store.read(this.#name));
  }

  /**
   * Takes another tab's newer draft, unless this one holds an only copy. Gives whether it did.
   *
   * @param {Store} store
   */
  catchUp(store) {
    if (this.isUnsaved || !this.isOvertaken(store)) return false;
    this.#text = this.#seen = store.read(this.#name);
    return true;
  }

  /**
   * Forgets the draft if a Reset in another tab has removed it.
   *
   * @param {string} removed The entry's name.
   */
  follow(removed) {
    if (removed === this.#name && !this.isUnsaved) this.#text = this.#seen = undefined;
  }

  /** @param {string} text */
  edit(text) {
    this.#text = text;
    this.isUnsaved = true;
  }

  /** @param {string} text */
  replace(text) {
    this.#keep(this.text);
    this.edit(text);
  }

  /**
   * Storage has been turned on. What was written without it is no edit of what it holds.
   *
   * @param {Store} store
   */
  meet(store) {
    if (this.text === this.#starter) {
      this.#seen = undefined;
      this.isUnsaved = false;
    }
    if (!this.isUnsaved) return;
    this.#seen = store.read(this.#name);
    this.#keep(this.#seen ?? "");
  }

  /**
   * Newest first.
   *
   * @param {Store} store
   */
  replaced(store) {
    return [...new Set([...this.#unkept, ...(store.read(this.#listName) ?? [])])];
  }

  /**
   * @param {Store} store
   * @param {string} text One of those replaced.
   */
  discard(store, text) {
    this.#unkept = this.#unkept.filter((other) => other !== text);
    const stored = store.read(this.#listName) ?? [];
    if (!stored.includes(text)) return;
    const others = stored.filter((other) => other !== text);
    if (others.length > 0) store.write(this.#listName, others);
    else store.remove(this.#listName);
  }

  /** @param {Store} store */
  flush(store) {
    if (!this.isUnsaved || this.isOvertaken(store)) return;
    if (this.#unkept.length > 0 && !store.write(this.#listName, this.replaced(store))) return;
    this.#unkept = [];
    if (!store.write(this.#name, this.text)) return;
    this.#seen = this.text;
    this.isUnsaved = false;
    // If it was one of those replaced, it is back.
    this.discard(store, this.text);
  }

  /** @param {Store} store */
  reset(store) {
    this.#text = this.#seen = undefined;
    this.#unkept = [];
    this.isUnsaved = false;
    for (const name of [this.#name, this.#listName]) store.remove(name);
  }

  /** @param {string} text */
  #keep(text) {
    if (text.trim() && text !== this.#starter) this.#unkept.unshift(text);
  }
}
