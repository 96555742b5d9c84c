// Chances as text.

const SMALLEST_DECIMAL = 1e-4;
/** A difference of two chances below this share of them is mostly rounding. */
const NOISE = 1e-12;

/** Never rounds to 1 what is not certain. @param {number} chance */
export function formatChance(chance, digits = 4) {
  if (chance > 0 && chance < SMALLEST_DECIMAL)
    return chance.toExponential(digits - 1).replace(/\.?0*e/, "e");
  const rounded = Number(chance.toPrecision(digits));
  return rounded === 1 && chance < 1 ? `>0.${"9".repeat(digits)}` : String(rounded);
}

/** Short enough for a square. @param {number} chance */
export function formatBriefly(chance) {
  if (chance < 1e-3) return chance.toExponential(chance < 1e-9 ? 0 : 1).replace(".0", "");
  return formatChance(chance, chance < 0.1 || chance > 0.999 ? 2 : 3);
}

/** @param {number} before @param {number} after */
export function formatLoss(before, after) {
  const loss = before - after;
  return loss > 0 && loss < before * NOISE ? `under ${NOISE}` : formatChance(loss);
}

/** What is on the board and what is gone, rounded so that they add up to 1. @param {number} survival */
export function formatShares(survival) {
  const smaller = Math.min(survival, 1 - survival);
  if (smaller > 0 && smaller < SMALLEST_DECIMAL) {
    return survival < 0.5
      ? [formatChance(survival), "almost 1"]
      : ["almost 1", formatLoss(1, survival)];
  }
  const decimals = smaller === 0 ? 0 : 3 - Math.floor(Math.log10(smaller));
  const onBoard = Number(survival.toFixed(decimals));
  return [String(onBoard), String(Number((1 - onBoard).toFixed(decimals)))];
}

/** @param {number} count @param {string} noun */
export const plural = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} power */
export const superscript = (power) =>
  String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
