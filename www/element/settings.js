// Reads the element's settings from text: attributes, fields and the page's address.

/** @import { Problem } from "../types/element.js" */
/** @typedef {{ row: number, column: number }} Square */
/** @typedef {Problem & { view: string, scale: string, speed: number }} Settings */
/** @typedef {(name: string) => string | null} TextSource */

export const PROBLEM_NAMES = /** @type {const} */ (["n", "k", "row", "column"]);
export const DEFAULTS = {
  n: 8,
  k: 10,
  row: 0,
  column: 0,
  view: "position",
  scale: "relative",
  speed: 1.5,
};
export const FLAG_NAMES = ["autoplay", "editable"];
export const ATTRIBUTE_NAMES = [...Object.keys(DEFAULTS), "hop", "selected", ...FLAG_NAMES];

const ALTERNATIVES = { view: "survival", scale: "log" };
export const LARGEST_N = 256;
const LARGEST_K = 1000;
const FASTEST = 1000;
const LONGEST_QUOTE = 24;

export class Refusal extends Error {
  /** @param {string} setting @param {string} accepted @param {string} text */
  constructor(setting, accepted, text) {
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    super(`${setting} must be ${accepted}, got ${quote.trim() ? `“${quote}”` : "nothing"}.`);
    this.setting = setting;
  }
}

/** What `read` returns, or null with its refusal added to the list. @template T @param {() => T} read @param {Refusal[]} [refusals] */
export function attempt(read, refusals = []) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusals.push(error);
    return null;
  }
}

/** Drops what typing and pasting add: case, spaces, wide digits, invisible marks. @param {string} text */
export const tidy = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();

/** A number as people type it (`08`, `+8`, `8.0`, `1,5`, `1,000`), or NaN. @param {string} text */
export function parseNumber(text) {
  const typed = tidy(text).replace(/^\+\s*/, "");
  const plain = /^[1-9]\d{0,2}[, ]\d{3}$/.test(typed)
    ? typed.replace(/\D/, "")
    : typed.replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) || 0 : Number.NaN;
}

/** @param {string | null} text */
export const isOn = (text) => text !== null && tidy(text) !== "false";

/** @param {number} number @param {number} min @param {number} max */
const isWhole = (number, min, max) => Number.isInteger(number) && number >= min && number <= max;

/** @param {string} name @param {string} text @param {number} min @param {number} max */
export function readWhole(name, text, min, max, maxInWords = String(max)) {
  const number = parseNumber(text);
  if (isWhole(number, min, max)) return number;
  throw new Refusal(name, `a whole number from ${min} to ${maxInWords}`, text);
}

/** @param {TextSource} source @param {keyof typeof DEFAULTS} name */
export const textOf = (source, name) => source(name) ?? String(DEFAULTS[name]);

/** The problem, or a refusal for each bad value. @param {TextSource} source @returns {{ problem?: Problem, refusals: Refusal[] }} */
export function readProblem(source) {
  /** @type {Refusal[]} */
  const refusals = [];
  /** @param {keyof Problem} name @param {number} min @param {number} max @param {string} [maxInWords] */
  const read = (name, min, max, maxInWords) =>
    attempt(() => readWhole(name, textOf(source, name), min, max, maxInWords), refusals);
  const n = read("n", 1, LARGEST_N);
  /** Without a good size, only a line that no board has is refused. @param {"row" | "column"} name */
  const readLine = (name) =>
    n === null ? read(name, 0, LARGEST_N - 1, "n − 1") : read(name, 0, n - 1);
  const values = {
    n,
    k: read("k", 0, LARGEST_K),
    row: readLine("row"),
    column: readLine("column"),
  };
  return refusals.length > 0
    ? { refusals }
    : { problem: /** @type {Problem} */ (values), refusals };
}

/** @param {TextSource} source @param {"view" | "scale"} name */
export function readChoice(source, name) {
  const alternative = ALTERNATIVES[name];
  const text = textOf(source, name);
  if ([DEFAULTS[name], alternative].includes(tidy(text))) return tidy(text);
  throw new Refusal(name, `${DEFAULTS[name]} or ${alternative}`, text);
}

/** @param {TextSource} source */
export function readSpeed(source) {
  const text = textOf(source, "speed");
  const speed = parseNumber(text);
  if (speed > 0 && speed <= FASTEST) return speed;
  throw new Refusal("speed", `a number above 0 and at most ${FASTEST}`, text);
}

/** @param {string | null} text @param {number} n @returns {Square | null} */
export function readSquare(text, n) {
  if (!text?.trim()) return null;
  const numbers = tidy(text)
    .replace(/^[([](.*)[)\]]$/, "$1")
    .split(",")
    .map(parseNumber);
  const [row, column] = numbers;
  if (numbers.length === 2 && numbers.every((number) => isWhole(number, 0, n - 1))) {
    return { row, column };
  }
  throw new Refusal("selected", `row,column with each from 0 to ${n - 1}`, text);
}

/** @param {Square | null} square */
export const writeSquare = (square) => square && `${square.row},${square.column}`;

/** @param {Problem} a @param {Problem} b */
export const sameProblem = (a, b) => PROBLEM_NAMES.every((name) => a[name] === b[name]);
