// The right grids for a trace's input, from the solver.

import { KnightWalk, survivalGrid } from "../../solver/index.ts";
import type { Problem } from "../../types/element.d.ts";

export type RightGrids = Record<"forward" | "backward", Float64Array[]>;

/** For 0 to k + 1 hops, since a learner's loop may run once too often. */
export function rightGrids({ n, k, row, column }: Problem): RightGrids {
  const walk = new KnightWalk(n, k + 1, row, column);
  const forward = [walk.grid(), ...walk];
  return { forward, backward: forward.map((_, hop) => survivalGrid(n, hop)) };
}

export const isNear = (value: unknown, right: number) =>
  typeof value === "number" && Math.abs(value - right) <= 1e-9 * Math.abs(right);

/** Whether a value is this chance, or the count of paths that gives it. */
export const standsFor = (value: unknown, chance: number, hop: number) =>
  isNear(value, chance) || isNear(value, chance * 8 ** hop);
