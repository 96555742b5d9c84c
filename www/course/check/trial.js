// One call of a solution, and its grade.

/** @import { Case } from "../../types/check.js" */
/** @typedef {(n: number, k: number, row: number, column: number) => unknown} Solve */
/** @typedef {(typeof GRADES)[number]} Grade */
/**
 * `value` is the result as a number, with NaN for a throw and for anything not finite.
 *
 * @typedef {Case & { actual: unknown, value: number, grade: Grade, isCase: boolean }} Trial
 */

import { testCases } from "./cases.js";

/** From best to worst. */
export const GRADES = /** @type {const} */ (["accepted", "imprecise", "wrong", "error"]);
export const RIGHT_WITHIN = 1e-9;
export const CLOSE_WITHIN = 1e-5;

/**
 * @param {Solve} solve
 * @param {Case} given
 * @returns {Promise<Trial>}
 */
export async function runTrial(solve, given) {
  const { n, k, row, column, expected } = given;
  const input = { n, k, row, column, expected, isCase: testCases.includes(given) };
  try {
    const actual = await solve(n, k, row, column);
    const number = typeof actual === "bigint" ? Number(actual) : actual;
    const value = typeof number === "number" && Number.isFinite(number) ? number : Number.NaN;
    return { ...input, actual, value, grade: gradeOf(actual, expected) };
  } catch (thrown) {
    return { ...input, actual: thrown, value: Number.NaN, grade: "error" };
  }
}

/**
 * @param {unknown} actual
 * @param {number} expected
 * @returns {Grade}
 */
function gradeOf(actual, expected) {
  if (typeof actual !== "number") return "wrong";
  const error = Math.abs(actual - expected);
  if (error <= RIGHT_WITHIN * expected) return "accepted";
  return error <= CLOSE_WITHIN ? "imprecise" : "wrong";
}

/** @param {Trial} trial */
export const failed = ({ grade }) => grade === "wrong" || grade === "error";

/**
 * Whether a model's value is the trial's, allowing for 32-bit floats.
 *
 * @param {Trial} trial
 * @param {number | undefined} predicted
 */
export function agrees({ value }, predicted) {
  if (predicted === undefined) return true;
  if (!Number.isFinite(predicted)) return Number.isNaN(value);
  return Math.abs(value - predicted) <= 1e-6 * Math.abs(predicted);
}
