// Reads a typed chance, and judges it. It takes only what has one reading:
//
//   3/16   0,19   18.75%   (2/8)²   2/8 × 6/8   12/64 = 3/16 = 0.19
//
// So `4/64 (1/16)`, `1/4 of 25%` and `4/8 ÷ 1/8` are not read at all.
import { tidy } from "../../shared/typed.ts";

interface Guess {
  value: number;
  /** What it is worth in a lone decimal or percentage, which may have been rounded. Otherwise 0. */
  lastDigit: number;
}

const LONGEST_GUESS = 200;
/** Allows for the rounding of doubles. */
const SLACK = 1e-12;
const NUMBER = /^(\d+|\d*\.(\d+))(%?)$/;
/** Each of these has two readings. */
const AMBIGUOUS = [
  // 1,000 and 1.000 are a thousand in one country, and 1 in another.
  /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?!\d| ?%)/,
  // 0·19 may be a decimal, and 12/8·8 may be 12/64.
  /(^|[=/] *)\d+[·⋅]\d+ *(%|=|$)/,
  // So may 12/(8)(8).
  /\/ *\([^()]*\)\(/,
  // In 1/4% the sign may belong to the 4 or to the whole.
  /[/÷] *[\d.,]+ *%/,
];
/** What people write, and its plain form. */
const SPELLINGS: [RegExp, string][] = [
  [/^[=≈~]|(?<=[\d%)])\.$/g, ""],
  [/,/g, "."],
  [/[⁄∕÷]/g, "/"],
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
  return sides.every((side) => judgeGuess(side, guess.value) !== "wrong") ? guess : null;
}

/** @returns Its value is NaN if it cannot be read. */
function readSide(text: string): Guess {
  const [, , decimals = "", percent] = text.match(NUMBER) ?? [];
  // 20% says no more than 0.2 does.
  const places = /^\d0%$/.test(text) ? 1 : decimals.length + (percent ? 2 : 0);
  return { value: evaluate(text), lastDigit: places > 0 ? 10 ** -places : 0 };
}

/** A product of fractions, whose two parts are each a number or a bracket, perhaps to a power. */
function evaluate(text: string) {
  const tokens = text.match(/-?[\d.]+%?|\S/g) ?? [];
  const take = (token: string) => tokens[0] === token && Boolean(tokens.shift());

  function product(): number {
    const above = power();
    const fraction = take("/") ? above / power() : above;
    return take("*") ? fraction * product() : fraction;
  }
  function power() {
    const base = take("(") ? bracket() : number();
    if (!take("^")) return base;
    const exponent = tokens.shift() ?? "";
    return /^-?\d+$/.test(exponent) && !Number.isNaN(base) ? base ** Number(exponent) : Number.NaN;
  }
  function bracket() {
    const value = product();
    return take(")") ? value : Number.NaN;
  }
  function number() {
    const [, digits, , percent] = tokens.shift()?.match(NUMBER) ?? [];
    return Number(digits) / (percent ? 100 : 1);
  }

  const value = product();
  return tokens.length === 0 ? value : Number.NaN;
}

/**
 * For 0.1875, these are right: 3/16, 0.19 (rounded to two figures) and 0.187 (cut short at three).
 * 0.2 and 0.18 are too coarse to tell.
 */
export function judgeGuess({ value, lastDigit }: Guess, answer: number) {
  const error = Math.abs(value - answer);
  if (error < SLACK) return "right";
  const isRounded = error < lastDigit / 2 + SLACK;
  const isCutShort = value < answer && error < lastDigit - SLACK;
  const figures = String(Math.round(value / lastDigit)).length;
  if (value === 0 || !(isRounded || isCutShort)) return "wrong";
  return figures >= (isRounded ? 2 : 3) ? "right" : "coarse";
}
