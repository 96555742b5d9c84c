// A set of texts in one language, and how to fill them in.

/** @import { Text } from "../../types/element.js" */
import { toText } from "../state/reflect.js";
import { ENGLISH } from "./english.js";
import { Numbers } from "./numbers.js";

/**
 * `reason` names a message, which the rest fills in.
 *
 * @typedef {{ reason: string, name?: string, text?: string }} Fault
 */

/** As wide as chances and counts get. */
export const LONG_CHANCE = 0.0000012345;
const LONG_COUNTS = { n: 100, k: 100, hop: 100, row: 100, column: 100, count: 8 };

/**
 * A string, or plural forms that include `other`.
 *
 * @param {unknown} text
 */
const isText = (text) =>
  typeof text === "string" ||
  ("other" in Object(text) &&
    Object.values(Object(text)).every((form) => typeof form === "string"));

export class Words {
  /**
   * The first thing given that could not be used.
   *
   * @type {Fault | undefined}
   */
  refusal;
  /** @type {Record<string, Text>} */
  #texts = { ...ENGLISH };
  /** The keys that the host gave. */
  #given = new Set();
  #plurals;

  /** @param {unknown} [given] Merged over English. Unknown keys may be meant for another release. */
  constructor(given) {
    if (typeof (given ?? {}) !== "object") this.refusal = { reason: "wordsRefused" };
    for (const key of Object.keys(ENGLISH)) {
      const text = Object(given)[key];
      if (text === undefined || text === null) continue;
      this.#given.add(key);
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

  /** @returns {Record<string, Text>} */
  copy() {
    return JSON.parse(JSON.stringify(this.#texts));
  }

  /**
   * @param {string} key
   * @param {object} [values] `count` chooses among plural forms.
   */
  say(key, values = {}) {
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

  /**
   * A text that only adds to another. It is left out where it would be English beside a translation.
   *
   * @param {string} other
   * @param {string} key
   * @param {object} [values]
   */
  sayBeside(other, key, values) {
    return this.#given.has(other) && !this.#given.has(key) ? "" : this.say(key, values);
  }

  /**
   * The longest of some texts, with long numbers in it. A panel keeps room for that.
   *
   * @param {string[]} keys
   */
  longest(...keys) {
    const chance = this.numbers.plain(LONG_CHANCE);
    const values = { ...LONG_COUNTS, chance, lost: chance };
    return keys.map((key) => this.say(key, values)).sort((a, b) => b.length - a.length)[0];
  }
}
