// A wrong result as a count of paths, which a learner can check by hand.
//
// Two hops make 64 paths, and from the corner of 3×3, 4 stay on. A result of 0.125 is 8 of the 64, so
// it counts 4 too many. A result of 0.1 is 6.4 of them, so it is no count of paths at all.

import type { Trial } from "./trial.ts";
import { describeValue } from "./wording.ts";

/** Beyond this, the counts are too large to mean anything to a reader. */
export const MOST_HOPS_IN_PATHS = 6;

export const spellCount = (count: number) => count.toLocaleString("en");

function describeShare(staying: number, total: number) {
  const paths = `the ${spellCount(total)} paths`;
  if (staying === total) return `all ${spellCount(total)} paths stay on.`;
  if (staying === 0) return `none of ${paths} stays on.`;
  return `${spellCount(staying)} of ${paths} stay on.`;
}

function describeNoNumber(actual: unknown) {
  const text = describeValue(actual);
  const rule = "It must return a finite number.";
  if (/^(undefined|None)$/.test(text))
    return `${rule} Check that every way through it ends by returning a value, and that this value has been set.`;
  if (/^nan$/i.test(text))
    return `${rule} ${text} means “not a number”: one step had no answer, and it spoils every sum after it.`;
  return /^["']/.test(text) ? `${rule} This is text.` : rule;
}

/** With as many digits as it takes to show that it is not whole. */
const spellPart = (count: number) =>
  [3, 6, 9].map((digits) => Number(count.toPrecision(digits))).find((near) => near % 1) ?? count;

function describeCount(value: number, staying: number, total: number) {
  const count = value * total;
  const all = spellCount(total);
  if (value < 0) return "Yours is below 0, which no count of paths is.";
  if (value > 0 && value < 1e-300) return "Yours is as tiny as a number that was never set.";
  if (value > 1) {
    const tooMany = "Yours is above 1, which no chance is.";
    if (!Number.isInteger(value)) return tooMany;
    const miscount = value === staying ? "" : `it should be ${spellCount(staying)}, and `;
    return `${tooMany} If ${value} is itself the count, ${miscount}it has to be divided by ${all}.`;
  }
  // The margin allows for 32-bit floats.
  if (Math.abs(count - Math.round(count)) <= 1e-6 * count)
    return `Yours counts ${spellCount(Math.round(count))}, in effect.`;
  return `Yours comes to ${spellPart(count)} paths, in effect, which is no whole number.`;
}

/** What follows "it returned this, and the answer is that", for a result that is wrong. */
export function explainInPaths({ k, expected, actual, value }: Trial) {
  const isNumber = typeof actual === "number" && Number.isFinite(actual);
  const fault = isNumber ? "" : describeNoNumber(actual);
  if (k > MOST_HOPS_IN_PATHS) return fault;
  if (k === 0) return `With no hop to make, the knight stays where it is. ${fault}`.trim();
  const total = 8 ** k;
  const staying = Math.round(expected * total);
  return `That is, ${describeShare(staying, total)} ${fault || describeCount(value, staying, total)}`;
}
