// The workbench's attributes, read from their text.

/** @import { Language } from "./languages/index.js" */
import { LANGUAGE_IDS, readLanguage } from "../../shared/languages.js";
import { isOn } from "../../shared/settings.js";
import { tidy } from "../../shared/typed.js";

export const ATTRIBUTE_NAMES = ["language", "panels", "python", "lesson", "remember"];
const PANELS = ["editor", "input", "verdict", "cases", "printed", "boards"];
const LONGEST_QUOTE = 60;

/**
 * An attribute that is bad counts as absent, and has a message in `errors`.
 *
 * @typedef {object} Attributes
 * @property {Language} [language]
 * @property {string[]} panels
 * @property {string} [python] A whole address, ending in a slash.
 * @property {string} [lesson] A whole address with no fragment, or "" for this page.
 * @property {boolean} remember
 * @property {string[]} errors
 */

/**
 * @param {(name: string) => string | null} read
 * @param {string} base The document's address.
 * @returns {Attributes}
 */
export function readAttributes(read, base) {
  /** @type {string[]} */
  const errors = [];
  const textOf = (/** @type {string} */ name) => read(name)?.trim() ?? "";

  /**
   * @template T
   * @param {string} name
   * @param {string} expected
   * @param {(text: string) => T | undefined} parse
   */
  function optional(name, expected, parse) {
    const text = textOf(name);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      errors.push(`${name} must be ${expected}, got “${text.slice(0, LONGEST_QUOTE)}”.`);
    return value;
  }

  /** @param {string} text */
  function webAddress(text) {
    try {
      const url = new URL(text, base);
      return /^https?:$/.test(url.protocol) ? url.href.replace(/#.*/, "") : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    language: optional("language", `one of ${LANGUAGE_IDS.join(", ")}`, (text) =>
      LANGUAGE_IDS.find((id) => id === readLanguage(text)),
    ),
    panels:
      optional("panels", `chosen from ${PANELS.join(", ")}`, (text) => {
        const names = tidy(text).match(/[^\s,]+/g);
        return names?.every((name) => PANELS.includes(name)) ? [...names] : undefined;
      }) ?? PANELS,
    python: optional("python", "the web address of Pyodide's folder", (text) =>
      webAddress(text)?.replace(/\/?$/, "/"),
    ),
    lesson:
      tidy(textOf("lesson")) === "off"
        ? undefined
        : optional("lesson", "the web address of a page", (text) =>
            text === "#" ? "" : webAddress(text),
          ),
    remember: isOn(read("remember")),
    errors,
  };
}
