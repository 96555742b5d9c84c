// Parses and validates the attributes of <knight-workbench>.

import { LANGUAGE_IDS, readLanguage } from "../../../shared/languages.ts";
import { isOn, tidy } from "../../../shared/typed.ts";
import type { Language } from "../../../types/workbench.d.ts";

export const ATTRIBUTE_NAMES = ["language", "panels", "python", "lesson", "remember"];
const PANELS = ["editor", "input", "verdict", "cases", "printed", "boards"];
const LONGEST_QUOTE = 60;

/** An attribute that is bad counts as absent, and has a message in `errors`. */
export interface Attributes {
  language?: Language;
  panels: string[];
  /** The absolute URL of Pyodide's folder, ending in a slash. */
  python?: string;
  /** The absolute URL of the lesson, with no fragment, or "" if the lesson is on this page. */
  lesson?: string;
  remember: boolean;
  errors: string[];
}

/** @param base The document's base URL, against which relative addresses are resolved. */
export function readAttributes(read: (name: string) => string | null, base: string): Attributes {
  const errors: string[] = [];
  const textOf = (name: string) => read(name)?.trim() ?? "";

  function optional<T>(name: string, expected: string, parse: (text: string) => T | undefined) {
    const text = textOf(name);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      errors.push(`${name} must be ${expected}, got “${text.slice(0, LONGEST_QUOTE)}”.`);
    return value;
  }

  function webAddress(text: string) {
    try {
      const url = new URL(text, base);
      return /^https?:$/.test(url.protocol) ? url.href.replace(/#.*/, "") : undefined;
    } catch {
      return undefined;
    }
  }

  const panels =
    optional("panels", `chosen from ${PANELS.join(", ")}`, (text) => {
      const names = tidy(text).match(/[^\s,]+/g);
      return names?.every((name) => PANELS.includes(name)) ? [...names] : undefined;
    }) ?? PANELS;
  const languages: readonly Language[] = panels.includes("editor")
    ? LANGUAGE_IDS
    : [...LANGUAGE_IDS, "cpp"];
  const choices = `one of ${LANGUAGE_IDS.join(", ")}, or cpp if there is no editor panel`;

  return {
    language: optional("language", choices, (text) =>
      languages.find((id) => id === readLanguage(text)),
    ),
    panels,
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
