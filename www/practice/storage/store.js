// Drafts and progress in localStorage. The format is in docs/practice.md.

const PREFIX = "knight-probability:";
const VERSION = 1;
const NOTICES = {
  blocked: "This browser blocks storage, so your work lasts only until you close the page.",
  full: "Storage is full, so your latest work is not saved. Copy it somewhere safe.",
  conflict:
    "Another tab saved while this one could not, so the work here is not saved. Copy it, then reload.",
  unreadable:
    "Some saved work cannot be read. It is left untouched, so nothing is saved in its place until you reset.",
};

/**
 * @param {string} name
 * @param {unknown} value
 */
const isValid = (name, value) =>
  name === "progress" ? value === "attempted" || value === "solved" : typeof value === "string";

export class Store {
  /**
   * What each entry held when this tab last read or wrote it.
   *
   * @type {Map<string, string | undefined>}
   */
  #seen = new Map();
  /**
   * Entries whose last write failed, so that this tab holds the only copy.
   *
   * @type {Set<string>}
   */
  #unsaved = new Set();
  /** @type {Map<string, keyof typeof NOTICES>} */
  #problems = new Map();
  #getStorage;

  /** @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} getStorage Where storage is blocked, even getting it throws. */
  constructor(getStorage) {
    this.#getStorage = getStorage;
  }

  /** What the visitor should know about their storage, or "". */
  get notice() {
    return [...new Set(this.#problems.values())].map((problem) => NOTICES[problem]).join(" ");
  }

  /**
   * Takes the stored value as seen, so that it may be written over.
   *
   * @param {string} name
   */
  read(name) {
    this.#unsaved.delete(name);
    const value = this.#peek(name);
    this.#seen.set(name, value);
    return value;
  }

  /**
   * Whether another tab has saved an entry since this one last saw it. A removed entry does not
   * count, nor one that this tab failed to save: either way, this tab holds the only copy.
   *
   * @param {string} name
   */
  changedElsewhere(name) {
    const value = this.#peek(name);
    return value !== undefined && value !== this.#seen.get(name) && !this.#unsaved.has(name);
  }

  /**
   * Whether this tab holds the only copy.
   *
   * @param {string} name
   */
  isUnsaved(name) {
    return this.#unsaved.has(name);
  }

  /**
   * Forgets the entry that another tab has just removed, unless this one holds the only copy. Gives
   * its name.
   *
   * @param {StorageEvent} event
   */
  noteRemoval({ key, newValue }) {
    const name = key?.startsWith(PREFIX) && newValue === null ? key.slice(PREFIX.length) : "";
    if (this.#unsaved.has(name)) return "";
    this.#seen.delete(name);
    return name;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  write(name, value) {
    this.#peek(name);
    this.#unsaved.add(name);
    if (this.#isLocked(name)) return;
    try {
      this.#getStorage().setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
      this.#seen.set(name, value);
      this.#unsaved.delete(name);
      this.#problems.delete(name);
    } catch {
      this.#problems.set(name, "full");
    }
  }

  /** @param {string[]} names */
  remove(names) {
    for (const name of names) {
      this.#problems.delete(name);
      this.#seen.delete(name);
      this.#unsaved.delete(name);
      try {
        this.#getStorage().removeItem(PREFIX + name);
      } catch {
        this.#problems.set(name, "blocked");
      }
    }
  }

  /** @param {string} name */
  #isLocked(name) {
    return this.#problems.has(name) && this.#problems.get(name) !== "full";
  }

  /**
   * @param {string} name
   * @returns {string | undefined}
   */
  #peek(name) {
    if (this.#isLocked(name)) this.#problems.delete(name);
    let text;
    try {
      text = this.#getStorage().getItem(PREFIX + name);
    } catch {
      this.#problems.set(name, "blocked");
    }
    if (typeof text !== "string") return undefined;
    try {
      const { version, value } = JSON.parse(text);
      if (version === VERSION && isValid(name, value)) {
        if (this.#unsaved.has(name) && value !== this.#seen.get(name))
          this.#problems.set(name, "conflict");
        return value;
      }
    } catch {
      // Damaged, and reported below like an entry from a newer version.
    }
    this.#problems.set(name, "unreadable");
    return undefined;
  }
}
