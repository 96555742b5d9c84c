// Formats numbers for the element's locale, in forms that a beginner can read (2×10⁻⁷, not 2e-7).

const SMALLEST_DECIMAL = 1e-6;
/** 10^−323 is the smallest power of ten that a double holds. */
export const MAX_DECADES = 323;
/** Matches Hebrew, Arabic and the neighbouring right-to-left scripts, including the Arabic-Indic digits. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export const superscript = (power: number) =>
  String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");

export const isRounded = (value: number, digits: number) =>
  Number(value.toPrecision(digits)) !== value;

export class Numbers {
  #formats: Record<string, Intl.NumberFormat> = {};
  #locales;
  #rightToLeft;

  constructor(locales: string[]) {
    this.#locales = locales;
    // A long date reveals the locale's direction, because it contains both the locale's letters and its
    // digits.
    this.#rightToLeft = RIGHT_TO_LEFT.test(
      new Date().toLocaleString(locales, { dateStyle: "long" }),
    );
  }

  /**
   * Keeps a formula running left to right in a right-to-left locale, without affecting the text around
   * it.
   */
  inOrder(formula: string) {
    // The control characters are a left-to-right override inside a left-to-right isolate.
    return this.#rightToLeft ? `\u2066\u202d${formula}\u202c\u2069` : formula;
  }

  /**
   * Formats a number. Digits are grouped only from 10,000 up, so that an error message shows the limit
   * 1000 exactly as it must be typed.
   */
  plain(value: number, digits = 16) {
    const useGrouping = value >= 1e4;
    const key = `${digits} ${useGrouping}`;
    this.#formats[key] ??= new Intl.NumberFormat(this.#locales, {
      maximumSignificantDigits: digits,
      useGrouping,
    });
    return this.#formats[key].format(value);
  }

  /**
   * Rounds to `digits` significant digits. A value below `smallestDecimal` is written with a power of
   * ten.
   */
  rounded(value: number, digits: number, smallestDecimal = SMALLEST_DECIMAL) {
    if (value === 0 || value >= smallestDecimal) return this.plain(value, digits);
    // The very smallest doubles hold only a few digits.
    const held = Math.max(1, Math.min(digits, Math.floor(Math.log10(value) + MAX_DECADES)));
    const [mantissa, power] = value
      .toExponential(held - 1)
      .split("e")
      .map(Number);
    const factor = mantissa === 1 ? "" : `${this.plain(mantissa, held)}×`;
    return this.inOrder(factor + this.plain(10) + superscript(power));
  }

  /**
   * Like `rounded`, but a chance just below 1 is written as, say, ">0.9999", so that it does not look
   * certain.
   */
  chance(chance: number, digits: number, smallestDecimal?: number) {
    if (chance < 1 && Number(chance.toPrecision(digits)) === 1)
      return this.inOrder(`>${this.plain(1 - 10 ** -digits, digits)}`);
    return this.rounded(chance, digits, smallestDecimal);
  }

  /** Writes a chance as a number of paths over 8^hop, such as "4/64", without reducing or grouping digits. */
  fraction(chance: number, hop: number) {
    if (chance === 0 || hop === 0) return this.plain(chance);
    const parts = [chance * 8 ** hop, 8 ** hop];
    return parts.map((paths) => this.plain(paths).replace(/\P{N}/gu, "")).join("/");
  }

  /** The ways to write a chance inside a square, longest first. 0.125 shortens to .13, and 0.0039 to .004. */
  brief: ((chance: number) => string)[] = [
    (chance) => this.chance(chance, chance < 0.1 || chance > 0.999 ? 2 : 3, 1e-5),
    (chance) => withoutZero(this.chance(chance, 2, 1e-5)),
    (chance) => withoutZero(this.chance(chance, chance < 0.01 ? 1 : 2, 1e-5)),
  ];
}

const withoutZero = (decimal: string) => decimal.replace(/^(>?)0(?=\D)/, "$1");
