// One call of a solution, and its grade.

import type { Case } from "../../../types/check.d.ts";
import { testCases } from "./cases.ts";

export type Solve = (n: number, k: number, row: number, column: number) => unknown;
type Grade = (typeof GRADES)[number];
export interface Trial extends Case {
  actual: unknown;
  /** The result as a number, with NaN for a throw and for anything not finite. */
  value: number;
  grade: Grade;
  isCase: boolean;
  /** Whether the error ended a judge's whole run. */
  isCrash?: boolean;
}

/** From best to worst. */
export const GRADES = ["accepted", "imprecise", "wrong", "error"] as const;
export const RIGHT_WITHIN = 1e-9;
export const CLOSE_WITHIN = 1e-5;

export async function runTrial(solve: Solve, given: Case): Promise<Trial> {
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

function gradeOf(actual: unknown, expected: number): Grade {
  if (typeof actual !== "number") return "wrong";
  const error = Math.abs(actual - expected);
  if (error <= RIGHT_WITHIN * expected) return "accepted";
  return error <= CLOSE_WITHIN ? "imprecise" : "wrong";
}

export const failed = ({ grade }: Trial) => grade === "wrong" || grade === "error";

/** Whether a model's value is the trial's, allowing for 32-bit floats. */
export function agrees({ value }: Trial, predicted: number | undefined) {
  if (predicted === undefined) return true;
  if (!Number.isFinite(predicted)) return Number.isNaN(value);
  return Math.abs(value - predicted) <= 1e-6 * Math.abs(predicted);
}
