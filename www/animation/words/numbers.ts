// Numbers as a newcomer reads them, in any locale.

const SMALLEST_DECIMAL = 1e-6;
/** 10^−323 is the smallest power of ten that a double holds. */
export const MOST_DECADES = 323;
/** Hebrew, Arabic and their neighbours, with the digits that Arabic has of its own. */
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
    // A date shows both the locale's letters and its digits.
    this.#rightToLeft = RIGHT_TO_LEFT.test(
      new Date().toLocaleString(locales, { dateStyle: "long" }),
    );
  }

  /** Keeps a formula in its order, and apart from its neighbours, where the locale would turn it round. */
  inOrder(formula: string) {
    // A left-to-right override, inside an isolate.
    return this.#rightToLeft ? `\u2066\u202d${formula}\u202c\u2069` : formula;
  }

  /** Grouped only from five digits, so that a limit reads as it must be typed. */
  plain(value: number, digits = 16) {
    const useGrouping = value >= 1e4;
    const key = `${digits} ${useGrouping}`;
    this.#formats[key] ??= new Intl.NumberFormat(this.#locales, {
      maximumSignificantDigits: digits,
      useGrouping,
    });
    return this.#formats[key].format(value);
  }

  /** A decimal, or times a power of ten where the zeros are too many to count. */
  rounded(value: number, digits: number, smallestDecimal = SMALLEST_DECIMAL) {
    if (value === 0 || value >= smallestDecimal) return this.plain(value, digits);
    // The very smallest doubles hold only a few digits.
    const held = Math.max(1, Math.min(digits, Math.floor(Math.log10(value) + MOST_DECADES)));
    const [mantissa, power] = value
      .toExponential(held - 1)
      .split("e")
      .map(Number);
    const factor = mantissa === 1 ? "" : `${this.plain(mantissa, held)}×`;
    return this.inOrder(factor + this.plain(10) + superscript(power));
  }

  /** Never rounds to 1 what is not certain. */
  chance(chance: number, digits: number, smallestDecimal?: number) {
    if (chance < 1 && Number(chance.toPrecision(digits)) === 1)
      return this.inOrder(`>${this.plain(1 - 10 ** -digits, digits)}`);
    return this.rounded(chance, digits, smallestDecimal);
  }

  /** Paths over all paths, not reduced, and never grouped. */
  fraction(chance: number, hop: number) {
    if (chance === 0 || hop === 0) return this.plain(chance);
    const parts = [chance * 8 ** hop, 8 ** hop];
    return parts.map((paths) => this.plain(paths).replace(/\P{N}/gu, "")).join("/");
  }

  /** Ways to write a chance in a square, longest first: 0.125, then .13. 0.0039 ends as .004. */
  brief: ((chance: number) => string)[] = [
    (chance) => this.chance(chance, chance < 0.1 || chance > 0.999 ? 2 : 3, 1e-5),
    (chance) => withoutZero(this.chance(chance, 2, 1e-5)),
    (chance) => withoutZero(this.chance(chance, chance < 0.01 ? 1 : 2, 1e-5)),
  ];
}

const withoutZero = (decimal: string) => decimal.replace(/^(>?)0(?=\D)/, "$1");
