// The properties that mirror attributes.
import {
  attempt,
  DEFAULTS,
  FLAG_NAMES,
  isOn,
  LARGEST_N,
  parseNumber,
  readChoice,
  readSquare,
  writeSquare,
} from "./settings.js";

/** A property's value as an attribute's text. Never throws. @param {unknown} value */
export function toText(value) {
  try {
    return value === null || value === undefined ? null : String(value);
  } catch {
    return "an object";
  }
}

/** @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  /** @param {string} name @param {(text: string | null) => unknown} read */
  const reflect = (name, read, write = toText) =>
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return read(this.getAttribute(name));
      },
      set(value) {
        const text = write(value);
        if (text === null) this.removeAttribute(name);
        else if (text !== this.getAttribute(name)) this.setAttribute(name, text);
      },
    });

  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    if (typeof fallback === "number")
      reflect(name, (text) => (text === null ? fallback : parseNumber(text)));
  }
  for (const name of /** @type {const} */ (["view", "scale"])) {
    reflect(name, (text) => attempt(() => readChoice(() => text, name)) ?? DEFAULTS[name]);
  }
  for (const name of FLAG_NAMES) {
    reflect(name, isOn, (value) => ((typeof value === "string" ? isOn(value) : value) ? "" : null));
  }
  reflect("selected", (text) => writeSquare(attempt(() => readSquare(text, LARGEST_N))));
}
