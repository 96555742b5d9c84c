// Reads a typed chance, and grades it. It takes only what has one reading:
//
//   3/16   0,19   18.75%   (2/8)²   2/8 × 6/8   12/64 = 3/16 = 0.19   12 of 64   6/64 ÷ 8   (2+1+1+2)/512
//
// So `4/64 (1/16)`, `1/4 of 25%` and `4/8/1/8` are not read at all.
import { tidy } from "../../shared/typed.ts";

interface Guess {
  value: number;
  /** What it is worth in a lone decimal or percentage, which may have been rounded. Otherwise 0. */
  lastDigit: number;
}

const LONGEST_GUESS = 200;
/** Allows for the rounding of doubles. */
const SLACK = 1e-12;
const NUMBER = /^(\d+|\d*\.\d+)(%?)$/;
/** Each of these has two readings. */
const AMBIGUOUS = [
  // 1,000 and 1.000 are a thousand in one country, and 1 in another.
  /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?!\d| ?%)/,
  // 0·19 may be a decimal, and 12/8·8 may be 12/64.
  /(^|[=/] *)\d+[·⋅]\d+ *(%|=|$)/,
  // So may 12/(8)(8).
  /\/ *\([^()]*\)\(/,
  // 6 ÷ 64/8 may be 6/512, or 6/8.
  /(^|=)[^/=]*÷ *\d+ *\//,
  // In 1/4% the sign may belong to the 4 or to the whole.
  /[/÷] *[\d.,]+ *%/,
];
/** What people write, and its plain form. */
const SPELLINGS: [RegExp, string][] = [
  [/^[=≈~]|(?<=[\d%)])\.$/g, ""],
  [/,/g, "."],
  [/[⁄∕]/g, "/"],
  [/(?<![^= ])(\d+) (?:out of|of the|of|in) (\d+)(?: paths)?(?= *(=|$))/g, "$1/$2"],
  // In 6/64/8, and in 6/64 / 1/8, the second stroke divides one fraction.
  [/^(\d+\/\d+)(?: \/ |\/(?=\d+ *(=|$)))/, "$1÷"],
  [/\*\*/g, "^"],
  [/[×x·⋅]|(?<=\))(?=\()/g, "*"],
  [/−/g, "-"],
  [/≈/g, "="],
  [/ %/g, "%"],
];

export function readGuess(text: string): Guess | null {
  if (text.length > LONGEST_GUESS) return null;
  // Raised digits and ¼ are marked first, as they would otherwise join the digit before them.
  const marked = text.replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&").replace(/[¼-¾⅐-⅞]/g, "($&)");
  const typed = tidy(marked.normalize("NFKC"));
  if (AMBIGUOUS.some((form) => form.test(typed))) return null;
  const plain = SPELLINGS.reduce((text, [form, meant]) => text.replace(form, meant), typed);
  const sides = plain.split("=").map((side) => readSide(side.trim()));
  // Of a chain, the most exact side is the guess. The others must be it, or its first digits.
  const [guess] = sides.sort((one, other) => one.lastDigit - other.lastDigit);
  return sides.every((side) => gradeGuess(side, guess.value) !== "wrong") ? guess : null;
}

/** @returns Its value is NaN if it cannot be read. */
function readSide(text: string): Guess {
  const value = evaluate(text);
  // 0.190 says no more than 0.19 does, and 20% no more than 0.2.
  const decimals = NUMBER.test(text) ? value.toFixed(12).replace(/^\d+\.|0+$/g, "") : "";
  const places = decimals.length;
  return { value, lastDigit: places > 0 ? 10 ** -places : 0 };
}

/** A sum of products of fractions, whose two parts are each a number or a bracket, perhaps to a power. */
function evaluate(text: string) {
  const tokens = text.match(/[\d.]+%?|\S/g) ?? [];
  const take = (token: string) => tokens[0] === token && Boolean(tokens.shift());

  function sum(): number {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-")
      value += tokens.shift() === "+" ? product() : -product();
    return value;
  }
  function product() {
    let value = fraction();
    while (tokens[0] === "*" || tokens[0] === "÷")
      value = tokens.shift() === "*" ? value * fraction() : value / fraction();
    return value;
  }
  function fraction() {
    const above = power();
    return take("/") ? above / power() : above;
  }
  function power() {
    const base = take("(") ? bracket() : number();
    if (!take("^")) return base;
    const sign = take("-") ? -1 : 1;
    const exponent = tokens.shift() ?? "";
    const isWhole = /^\d+$/.test(exponent) && !Number.isNaN(base);
    return isWhole ? base ** (sign * Number(exponent)) : Number.NaN;
  }
  function bracket() {
    const value: number = sum();
    return take(")") ? value : Number.NaN;
  }
  function number() {
    const [, digits, percent] = tokens.shift()?.match(NUMBER) ?? [];
    return Number(digits) / (percent ? 100 : 1);
  }

  const value = sum();
  return tokens.length === 0 ? value : Number.NaN;
}

/**
 * For 0.1875, these are right: 3/16, 0.19 (rounded to two figures) and 0.187 (cut short at three).
 * 0.2 and 0.18 are too coarse to tell.
 */
export function gradeGuess({ value, lastDigit }: Guess, answer: number) {
  const error = Math.abs(value - answer);
  if (error < SLACK) return "right";
  const isRounded = error < lastDigit / 2 + SLACK;
  const isCutShort = value < answer && error < lastDigit - SLACK;
  const figures = String(Math.round(value / lastDigit)).length;
  if (value === 0 || !(isRounded || isCutShort)) return "wrong";
  return figures >= (isRounded ? 2 : 3) ? "right" : "coarse";
}
