// Solutions that mismanage their two grids.

/** @import { Model } from "./model.js" */
import { range } from "../cases.js";
import { combinations, neighbours } from "./model.js";

/** @typedef {(grid: number[], spare: number[]) => [grid: number[], spare: number[]]} Handover */

/** How each hop finds the grid that it reads and the one that it writes. @typedef {{ first: Handover, later: Handover }} Buffering */

/** @type {Handover} */
const apart = (grid, spare) => [grid, spare];
/** @type {Handover} */
const spareAsBoth = (_, spare) => [spare, spare];

export const inPlaceModels = () =>
  modelsWith([
    { first: (grid) => [grid, grid], later: spareAsBoth },
    { first: apart, later: spareAsBoth },
  ]);

export const unclearedModels = () =>
  modelsWith([
    { first: apart, later: (grid, spare) => [spare, grid] },
    { first: (grid) => [grid, [...grid]], later: (grid, spare) => [spare, grid] },
    { first: apart, later: (_, spare) => [[...spare], spare] },
    { first: (grid) => [grid, [...grid]], later: (_, spare) => [[...spare], spare] },
  ]);

/** @param {Buffering[]} bufferings @returns {Model[]} */
function modelsWith(bufferings) {
  return combinations({
    buffering: bufferings,
    flow: ["scatter", "gather", "backward"],
    // A scatter that wipes empties its source; a gather that wipes assigns instead of adding.
    wipes: [false, true],
    divisor: [8, 1],
    byColumns: [false, true],
  }).map(({ buffering, flow, wipes, divisor, byColumns }) => ({ n, k, row, column }) => {
    const start = byColumns ? column * n + row : row * n + column;
    const squares = range(n * n);
    /** @type {number[]} */
    let grid = squares.map((square) => (flow === "backward" || square === start ? 1 : 0));
    let spare = squares.map(() => 0);
    for (let hop = 0; hop < k; hop++) {
      [grid, spare] = buffering[hop === 0 ? "first" : "later"](grid, spare);
      for (const square of squares) {
        if (flow === "scatter") {
          for (const target of neighbours(n, square)) spare[target] += grid[square] / divisor;
          if (wipes) grid[square] = 0;
        } else {
          if (wipes) spare[square] = 0;
          for (const source of neighbours(n, square)) spare[square] += grid[source] / divisor;
        }
      }
    }
    const result = flow === "backward" ? spare[start] : spare.reduce((sum, value) => sum + value);
    return result / (8 / divisor) ** k;
  });
}
