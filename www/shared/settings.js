// A walk's settings as text. Attributes, fields and the page's address all spell them this way.

/** @import { Problem } from "../types/element.js" */
/** @import { Square } from "./moves.js" */
import { parseNumber, tidy } from "./typed.js";

/** @typedef {keyof typeof CHOICES} Choice */
/** @typedef {{ speed: number, panels: string[] | null, selected: Square | null }} Others */
/** @typedef {Problem & Record<Choice, string> & Others} Settings */
/** @typedef {(name: string) => string | null} TextSource */

/**
 * A value that cannot be used. `reason` names its message, which the rest fills in.
 *
 * @typedef {{ name: string, reason: string, text: string, max?: number | string, choices?: string }} Refusal
 */

export const PROBLEM_NAMES = /** @type {const} */ (["n", "k", "row", "column"]);
export const CHOICES = {
  view: ["position", "survival"],
  scale: ["relative", "log", "fixed"],
  values: ["decimal", "fraction"],
  pace: ["hop", "square"],
};
export const CHOICE_NAMES = /** @type {Choice[]} */ (Object.keys(CHOICES));
export const PANELS = "board legend controls readout fields inspector ledger curve options".split(
  " ",
);
/** @type {Settings} */
export const DEFAULTS = {
  n: 8,
  k: 10,
  row: 0,
  column: 0,
  view: "position",
  scale: "relative",
  values: "decimal",
  pace: "hop",
  speed: 1.5,
  panels: null,
  selected: null,
};
/** These say where the walk is to go, and do not follow it afterwards. */
export const PLACE_NAMES = ["hop", "substep"];
export const FLAG_NAMES = ["autoplay", "editable"];
export const ATTRIBUTE_NAMES = [...Object.keys(DEFAULTS), ...PLACE_NAMES, ...FLAG_NAMES];

export const LARGEST_N = 256;
const LARGEST_K = 1000;
const FASTEST = 1000;
const LONGEST_QUOTE = 24;

/** @param {string | null} text */
export const isOn = (text) => text !== null && tidy(text) !== "false";

/**
 * @param {number} number
 * @param {number} min
 * @param {number} max
 */
const isWhole = (number, min, max) => Number.isInteger(number) && number >= min && number <= max;

/** @param {Refusal} refusal */
export const isOfProblem = ({ name }) => PROBLEM_NAMES.some((known) => known === name);

/** Each method gives a good value, or notes a refusal and gives undefined. */
export class Reader {
  /** @type {Refusal[]} */
  refusals = [];
  #source;

  /** @param {TextSource} source */
  constructor(source) {
    this.#source = source;
  }

  /** @param {string} name */
  text(name) {
    return this.#source(name) ?? String(Reflect.get(DEFAULTS, name) ?? "");
  }

  /**
   * @param {string} name
   * @param {Partial<Refusal>} details
   * @returns {undefined}
   */
  #refuse(name, details) {
    const whole = this.text(name);
    const text = whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole;
    this.refusals.push({ name, reason: `${name}Refused`, text, ...details });
  }

  /**
   * @param {string} name
   * @param {number} min
   * @param {number} max
   * @param {number | string} [shownMax] What a refusal calls the limit.
   */
  whole(name, min, max, shownMax = max) {
    const number = parseNumber(this.text(name));
    if (!isWhole(number, min, max)) return this.#refuse(name, { max: shownMax });
    // In much of the world, 1.000 is a thousand.
    const ambiguous = /^\+?[1-9]\d*\.000$/.test(tidy(this.text(name))) && 1000 * number <= max;
    return ambiguous ? this.#refuse(name, { reason: "ambiguous" }) : number;
  }

  /** All four numbers, or none. */
  problem() {
    const n = this.whole("n", 1, LARGEST_N);
    const k = this.whole("k", 0, LARGEST_K);
    // Without a good size, only a row or column that no board has is refused.
    const [row, column] = ["row", "column"].map((name) =>
      n ? this.whole(name, 0, n - 1) : this.whole(name, 0, LARGEST_N - 1, "n − 1"),
    );
    const problem = { n, k, row, column };
    return Object.values(problem).includes(undefined)
      ? undefined
      : /** @type {Problem} */ (problem);
  }

  /** @param {Choice} name */
  choice(name) {
    const choice = tidy(this.text(name));
    if (CHOICES[name].includes(choice)) return choice;
    return this.#refuse(name, { reason: "choiceRefused", choices: CHOICES[name].join(", ") });
  }

  speed() {
    const speed = parseNumber(this.text("speed"));
    return speed > 0 && speed <= FASTEST ? speed : this.#refuse("speed", { max: FASTEST });
  }

  /**
   * Null where none is named.
   *
   * @returns {string[] | null | undefined}
   */
  panels() {
    const names = tidy(this.text("panels")).match(/[^\s,]+/g);
    if (!names || names.every((name) => PANELS.includes(name))) return names;
    return this.#refuse("panels", { choices: PANELS.join(", ") });
  }

  /**
   * Reads `1,2`, `(1, 2)` or `[1, 2]`. Null where there is none.
   *
   * @param {number} n
   */
  selected(n) {
    const text = this.text("selected");
    if (!text.trim()) return null;
    const numbers = tidy(text)
      .replace(/^[([](.*)[)\]]$/, "$1")
      .split(",")
      .map(parseNumber);
    const [row, column] = numbers;
    const fits = numbers.length === 2 && numbers.every((line) => isWhole(line, 0, n - 1));
    return fits ? { row, column } : this.#refuse("selected", { max: n - 1 });
  }

  /**
   * The settings that are good.
   *
   * @returns {Partial<Settings>}
   */
  settings() {
    const problem = this.problem();
    const all = {
      ...problem,
      ...Object.fromEntries(CHOICE_NAMES.map((name) => [name, this.choice(name)])),
      speed: this.speed(),
      panels: this.panels(),
      selected: problem && this.selected(problem.n),
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }
}

/** @param {Square | null | undefined} square */
export const writeSquare = (square) => (square ? `${square.row},${square.column}` : null);

/**
 * @param {Partial<Problem>} a
 * @param {Partial<Problem>} b
 */
export const sameProblem = (a, b) => PROBLEM_NAMES.every((name) => a[name] === b[name]);
