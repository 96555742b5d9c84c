// A walk's settings as text. Attributes, fields and the page's address all spell them this way.

import type { Problem } from "../types/element.d.ts";
import type { Square } from "./moves.ts";
import { PROBLEM_NAMES } from "./problem.ts";
import { isWhole, parseNumber, quote, tidy } from "./typed.ts";

type Choice = keyof typeof CHOICES;
type Others = { speed: number; panels: string[] | null; selected: Square | null };
export type Settings = Problem & Record<Choice, string> & Others;
export type TextSource = (name: string) => string | null;

/** A value that cannot be used. `reason` names its message, which the rest fills in. */
export type Refusal = {
  name: string;
  reason: string;
  text: string;
  max?: number | string;
  choices?: string;
};

export const CHOICES = {
  view: ["position", "survival"],
  scale: ["relative", "log", "fixed"],
  values: ["decimal", "fraction"],
  pace: ["hop", "square"],
};
export const CHOICE_NAMES = Object.keys(CHOICES) as Choice[];
export const PANELS = "board legend controls readout fields inspector ledger curve options".split(
  " ",
);
export const DEFAULTS: Settings = {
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
export const FLAG_NAMES = ["autoplay", "editable", "written", "more"];
export const ATTRIBUTE_NAMES = [...Object.keys(DEFAULTS), ...PLACE_NAMES, ...FLAG_NAMES];

export const LARGEST_N = 256;
const LARGEST_K = 1000;
const FASTEST = 1000;

export const isOfProblem = ({ name }: Refusal) => PROBLEM_NAMES.some((known) => known === name);

/** Each method gives a good value, or notes a refusal and gives undefined. */
export class Reader {
  refusals: Refusal[] = [];
  #source;

  constructor(source: TextSource) {
    this.#source = source;
  }

  text(name: string) {
    return this.#source(name) ?? String(Reflect.get(DEFAULTS, name) ?? "");
  }

  #refuse(name: string, details: Partial<Refusal>): undefined {
    const text = quote(this.text(name));
    this.refusals.push({ name, reason: `${name}Refused`, text, ...details });
  }

  /** @param shownMax What a refusal calls the limit. */
  whole(name: string, min: number, max: number, shownMax: number | string = max) {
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
    return Object.values(problem).includes(undefined) ? undefined : (problem as Problem);
  }

  choice(name: Choice) {
    const choice = tidy(this.text(name));
    if (CHOICES[name].includes(choice)) return choice;
    return this.#refuse(name, { reason: "choiceRefused", choices: CHOICES[name].join(", ") });
  }

  speed() {
    const speed = parseNumber(this.text("speed"));
    return speed > 0 && speed <= FASTEST ? speed : this.#refuse("speed", { max: FASTEST });
  }

  /** Null where none is named. */
  panels(): string[] | null | undefined {
    const names = tidy(this.text("panels")).match(/[^\s,]+/g);
    if (!names || names.every((name) => PANELS.includes(name))) return names;
    return this.#refuse("panels", { choices: PANELS.join(", ") });
  }

  /** Reads `1,2`, `(1, 2)` or `[1, 2]`. Null where there is none. */
  selected(n: number) {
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

  /** The settings that are good. */
  settings(): Partial<Settings> {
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

export const writeSquare = (square: Square | null | undefined) =>
  square ? `${square.row},${square.column}` : null;
