/** @import * as Api from "../types/check.js" */
import { check } from "./check.js";

export { testCases } from "./cases.js";

/** @type {typeof Api.checkSolution} */
export async function checkSolution(solve) {
  if (typeof solve !== "function") {
    throw new TypeError(`solve must be a function of (n, k, row, column), got ${typeof solve}`);
  }
  return check(solve);
}
