// Solutions whose grid is one row, repeated n times.

/** @import { Model } from "./model.js" */
import { range } from "../cases.js";
import { combinations, neighbours } from "./model.js";

/** @returns {Model[]} */
export const sharedRowModels = () =>
  combinations({
    sharedIn: ["the first grid", "the later grids", "every grid"],
    flow: ["scatter", "gather", "backward"],
    assigns: [false, true],
    divisor: [8, 1],
  }).map(({ sharedIn, flow, assigns, divisor }) => ({ n, k, row, column }) => {
    const squares = range(n * n);
    /** Where a square is stored in a hop's grid. @param {number} hop @param {number} square */
    const slot = (hop, square) =>
      sharedIn === (hop === 0 ? "the later grids" : "the first grid") ? square : square % n;
    const start = row * n + column;
    /** @type {number[]} */
    let grid = squares.map((square) => (flow === "backward" || square === slot(0, start) ? 1 : 0));
    for (let hop = 1; hop <= k; hop++) {
      const next = squares.map(() => 0);
      for (const square of squares) {
        if (assigns && flow !== "scatter") next[slot(hop, square)] = 0;
        for (const other of neighbours(n, square)) {
          const [from, to] = flow === "scatter" ? [square, other] : [other, square];
          next[slot(hop, to)] += grid[slot(hop - 1, from)] / divisor;
        }
      }
      grid = next;
    }
    const counted = flow === "backward" ? [start] : squares;
    return counted.reduce((sum, square) => sum + grid[slot(k, square)], 0) / (8 / divisor) ** k;
  });
