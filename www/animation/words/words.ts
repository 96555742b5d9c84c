// A set of texts in one language, and how to fill them in.

import type { Text } from "../../types/element.d.ts";
import { toText } from "../state/reflect.ts";
import { ENGLISH } from "./english.ts";
import { Numbers } from "./numbers.ts";

/** `reason` names a message, which the rest fills in. */
export type Complaint = { reason: string; name?: string; text?: string };

/** As wide as chances and counts get. */
export const LONG_CHANCE = 0.00000123456;
const LONG_COUNTS = { n: 100, k: 100, hop: 100, row: 100, column: 100, count: 8 };

/** A string, or plural forms that include `other`. */
const isText = (text: unknown) =>
  typeof text === "string" ||
  ("other" in Object(text) &&
    Object.values(Object(text)).every((form) => typeof form === "string"));

export class Words {
  locale: string;
  numbers: Numbers;
  /** The first thing given that could not be used. */
  refusal: Complaint | undefined;
  #texts: Record<string, Text> = { ...ENGLISH };
  #plurals;

  /** @param given Merged over English. Unknown keys may be meant for another release. */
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
    // A language that the engine does not know must not turn into the visitor's own.
    this.#plurals = new Intl.PluralRules([this.locale, ENGLISH.locale]);
    this.numbers = new Numbers([this.locale, ENGLISH.locale]);
  }

  copy(): Record<string, Text> {
    return JSON.parse(JSON.stringify(this.#texts));
  }

  /** @param values `count` chooses among plural forms. */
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
      // Words, and whole numbers in Western digits, need no help.
      return /\p{L}|^\d*$/u.test(filling) ? filling : this.numbers.inOrder(filling);
    });
  }

  /** The longest of some texts, with long numbers in it. A panel keeps room for that. */
  longest(...keys: string[]) {
    const chance = this.numbers.plain(LONG_CHANCE);
    const values = { ...LONG_COUNTS, chance, lost: chance };
    return keys.map((key) => this.say(key, values)).sort((a, b) => b.length - a.length)[0];
  }
}
