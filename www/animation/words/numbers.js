// Numbers as a newcomer reads them, in any locale.

const SMALLEST_DECIMAL = 1e-6;
/** 10^−323 is the smallest power of ten that a double holds. */
export const MOST_DECADES = 323;
/** Hebrew, Arabic and their neighbours, with the digits that Arabic has of its own. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** @param {number} power */
export const superscript = (power) =>
  String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");

/**
 * @param {number} value
 * @param {number} digits
 */
export const isRounded = (value, digits) => Number(value.toPrecision(digits)) !== value;

export class Numbers {
  /** @type {Record<string, Intl.NumberFormat>} */
  #formats = {};
  #locales;
  #rightToLeft;

  /** @param {string[]} locales */
  constructor(locales) {
    this.#locales = locales;
    // A date shows both the locale's letters and its digits.
    this.#rightToLeft = RIGHT_TO_LEFT.test(
      new Date().toLocaleString(locales, { dateStyle: "long" }),
    );
  }

  /**
   * Keeps a formula in its order, and apart from its neighbours, where the locale would turn it round.
   *
   * @param {string} formula
   */
  inOrder(formula) {
    // A left-to-right override, inside an isolate.
    return this.#rightToLeft ? `\u2066\u202d${formula}\u202c\u2069` : formula;
  }

  /**
   * Grouped only from five digits, so that a limit reads as it must be typed.
   *
   * @param {number} value
   */
  plain(value, digits = 16) {
    const useGrouping = value >= 1e4;
    const key = `${digits} ${useGrouping}`;
    this.#formats[key] ??= new Intl.NumberFormat(this.#locales, {
      maximumSignificantDigits: digits,
      useGrouping,
    });
    return this.#formats[key].format(value);
  }

  /**
   * A decimal, or times a power of ten where the zeros are too many to count.
   *
   * @param {number} value
   * @param {number} digits
   */
  rounded(value, digits, smallestDecimal = SMALLEST_DECIMAL) {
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

  /**
   * Never rounds to 1 what is not certain.
   *
   * @param {number} chance
   * @param {number} digits
   * @param {number} [smallestDecimal]
   */
  chance(chance, digits, smallestDecimal) {
    if (chance < 1 && Number(chance.toPrecision(digits)) === 1)
      return this.inOrder(`>${this.plain(1 - 10 ** -digits, digits)}`);
    return this.rounded(chance, digits, smallestDecimal);
  }

  /**
   * Paths over all paths, not reduced, and never grouped.
   *
   * @param {number} chance
   * @param {number} hop
   */
  fraction(chance, hop) {
    if (chance === 0 || hop === 0) return this.plain(chance);
    const parts = [chance * 8 ** hop, 8 ** hop];
    return parts.map((paths) => this.plain(paths).replace(/\P{N}/gu, "")).join("/");
  }

  /**
   * Ways to write a chance in a square, longest first: 0.125, then .13. 0.0039 ends as .004.
   *
   * @type {((chance: number) => string)[]}
   */
  brief = [
    (chance) => this.chance(chance, chance < 0.1 || chance > 0.999 ? 2 : 3, 1e-5),
    (chance) => withoutZero(this.chance(chance, 2, 1e-5)),
    (chance) => withoutZero(this.chance(chance, chance < 0.01 ? 1 : 2, 1e-5)),
  ];
}

/** @param {string} decimal */
const withoutZero = (decimal) => decimal.replace(/^(>?)0(?=\D)/, "$1");
