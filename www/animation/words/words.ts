// A set of texts in one language, and how to fill them in.

import type { Text } from "../../types/element.d.ts";
import { toText } from "../state/reflect.ts";
import { ENGLISH } from "./english.ts";
import { Numbers } from "./numbers.ts";

/** An error to report. `reason` is the key of its message, and the other fields fill in the placeholders. */
export type Complaint = { reason: string; name?: string; text?: string };

/**
 * Sample values that are about as wide as chances and counts get, for the placeholders that reserve
 * space.
 */
export const LONG_CHANCE = 0.00000123456;
const LONG_COUNTS = { n: 100, k: 100, hop: 100, row: 100, column: 100, count: 8 };

/**
 * Whether a value is usable as a text: either a string, or an object of plural forms that includes
 * `other`.
 */
const isText = (text: unknown) =>
  typeof text === "string" ||
  ("other" in Object(text) &&
    Object.values(Object(text)).every((form) => typeof form === "string"));

export class Words {
  locale: string;
  numbers: Numbers;
  /** The first error in the host's texts, if there is one. */
  refusal: Complaint | undefined;
  #texts: Record<string, Text> = { ...ENGLISH };
  #plurals;

  /**
   * @param given The host's texts, which override the English ones. Unknown keys are ignored, because
   * they may be meant for another release.
   */
  constructor(given?: unknown) {
    if (typeof (given ?? {}) !== "object") this.refusal = { reason: "wordsRefused" };
    for (const key of Object.keys(ENGLISH)) {
      const text = Object(given)[key];
      if (text === undefined || text === null) continue;
      if (isText(text)) this.#texts[key] = typeof text === "string" ? text : { ...text };
      else this.refusal ??= { reason: "wordRefused", name: `words.${key}` };
    }
    const locale = `${toText(this.#texts.locale)}`;
    try {
      [this.locale] = Intl.getCanonicalLocales(locale.trim().replaceAll("_", "-"));
    } catch {
      this.refusal ??= { reason: "localeRefused", text: locale };
      this.locale = ENGLISH.locale;
    }
    this.#texts.locale = this.locale;
    // If the engine does not know the language, it falls back to English and not to the visitor's locale.
    this.#plurals = new Intl.PluralRules([this.locale, ENGLISH.locale]);
    this.numbers = new Numbers([this.locale, ENGLISH.locale]);
  }

  copy(): Record<string, Text> {
    return JSON.parse(JSON.stringify(this.#texts));
  }

  /**
   * Returns the text for `key` with its placeholders filled in.
   * @param values The placeholders' values. `count` also chooses the plural form.
   */
  say(key: string, values: object = {}) {
    const text = this.#texts[key];
    const form =
      typeof text === "string"
        ? text
        : (text[this.#plurals.select(Reflect.get(values, "count"))] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = Reflect.get(values, name);
      const filling = typeof value === "number" ? this.numbers.plain(value) : value;
      if (typeof filling !== "string") return placeholder;
      // Words, and whole numbers in Western digits, keep their order in right-to-left text without help.
      return /\p{L}|^\d*$/u.test(filling) ? filling : this.numbers.inOrder(filling);
    });
  }

  /** Fills in the given texts with wide numbers and returns the longest, for a panel to reserve space for. */
  longest(...keys: string[]) {
    const chance = this.numbers.plain(LONG_CHANCE);
    const values = { ...LONG_COUNTS, chance, lost: chance };
    return keys.map((key) => this.say(key, values)).sort((a, b) => b.length - a.length)[0];
  }
}
