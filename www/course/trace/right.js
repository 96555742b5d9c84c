// The right grids for a trace's input, from the solver.

/** @import { Problem } from "../../types/element.js" */
import { KnightWalk, survivalGrid } from "../../solver/index.js";

/** @typedef {Record<"forward" | "backward", Float64Array[]>} RightGrids */

/**
 * For 0 to k + 1 hops, since a learner's loop may run once too often.
 *
 * @param {Problem} input
 * @returns {RightGrids}
 */
export function rightGrids({ n, k, row, column }) {
  const walk = new KnightWalk(n, k + 1, row, column);
  const forward = [walk.grid(), ...walk];
  return { forward, backward: forward.map((_, hop) => survivalGrid(n, hop)) };
}

/**
 * @param {unknown} value
 * @param {number} right
 */
export const isNear = (value, right) =>
  typeof value === "number" && Math.abs(value - right) <= 1e-9 * Math.abs(right);

/**
 * Whether a value is this chance, or the count of paths that gives it.
 *
 * @param {unknown} value
 * @param {number} chance
 * @param {number} hop
 */
export const standsFor = (value, chance, hop) =>
  isNear(value, chance) || isNear(value, chance * 8 ** hop);
