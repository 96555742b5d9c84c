// Reads and writes versioned entries in localStorage, and records which ones are blocked or unreadable.
// The format is in docs/practice.md.

const PREFIX = "knight-probability:";
const VERSION = 1;

function isValid(name: string, value: unknown) {
  if (name === "progress") return value === "attempted" || value === "solved";
  if (name !== "stages" && !name.startsWith("replaced:")) return typeof value === "string";
  return Array.isArray(value) && value.every((text) => typeof text === "string");
}

/** Returns the name of our entry that a storage event has removed, or "" for any other event. */
export const removedBy = ({ key, newValue }: Pick<StorageEvent, "key" | "newValue">) =>
  key?.startsWith(PREFIX) && newValue === null ? key.slice(PREFIX.length) : "";

export class Store {
  /** The entries that could not be read when they were last tried. None of them is written over. */
  problems = new Map<string, "blocked" | "unreadable">();
  #getStorage;
  #onChange;

  /**
   * @param getStorage This is a function because even reading `localStorage` throws if storage is
   *   blocked.
   */
  constructor(
    getStorage: () => Pick<Storage, "getItem" | "setItem" | "removeItem">,
    onChange?: (change: Pick<StorageEvent, "key" | "newValue">) => void,
  ) {
    this.#getStorage = getStorage;
    this.#onChange = onChange;
  }

  read<Name extends string>(
    name: Name,
  ): (Name extends "stages" | `replaced:${string}` ? string[] : string) | undefined {
    this.problems.delete(name);
    let text: string | null | undefined;
    try {
      text = this.#getStorage().getItem(PREFIX + name);
    } catch {
      this.problems.set(name, "blocked");
    }
    if (typeof text !== "string") return undefined;
    try {
      const { version, value } = JSON.parse(text);
      if (version === VERSION && isValid(name, value)) return value;
    } catch {
      // The entry is damaged. It is reported as unreadable below, as an entry from a newer version is.
    }
    this.problems.set(name, "unreadable");
    return undefined;
  }

  /** Returns whether the value was stored. */
  write(name: string, value: string | string[]) {
    this.read(name);
    if (this.problems.has(name)) return false;
    const [key, newValue] = [PREFIX + name, JSON.stringify({ version: VERSION, value })];
    try {
      this.#getStorage().setItem(key, newValue);
    } catch {
      return false;
    }
    this.#onChange?.({ key, newValue });
    return true;
  }

  remove(name: string) {
    try {
      this.#getStorage().removeItem(PREFIX + name);
    } catch {
      this.problems.set(name, "blocked");
      return;
    }
    this.problems.delete(name);
    this.#onChange?.({ key: PREFIX + name, newValue: null });
  }
}
