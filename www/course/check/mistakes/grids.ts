// Mistakes in how a grid is made, written, passed on and read.

import type { Grid } from "../models/arrays.ts";
import { answerTo } from "../models/formulas.ts";
import { EITHER } from "../models/model.ts";
import { type Subscript, solvers, TABLE_STYLES } from "../models/solver.ts";
import { like, type Mistake } from "./mistake.ts";

const SWAP = "Check that each hop ends by making the new grid the current one.";

/** Swapping the start's row and column gives the results of looping by columns. */
const BY_ROWS_OR_COLUMNS: Subscript[] = [
  ["row", "column"],
  ["column", "row"],
];
/** Choices that are harmless in right code, and show once a grid is reused or shared. */
const GRID_VARIANTS = {
  style: TABLE_STYLES,
  countsPaths: EITHER,
  wipes: EITHER,
  start: BY_ROWS_OR_COLUMNS,
};

const copy = (grid: Grid) => grid.map((line) => [...line]);

export const GRIDS: Mistake[] = [
  {
    id: "overwrites",
    finding:
      "Its results are those of squares that each keep the chance from only one of their moves.",
    causes: {
      sets: "A set keeps a square once, however many paths reach it, so keep a count for each square.",
      grids: "Look for `=` where `+=` was meant.",
    },
    cures: ["assignment", "indent"],
    find: like(() =>
      solvers({
        style: TABLE_STYLES,
        skipsZeros: EITHER,
        start: BY_ROWS_OR_COLUMNS,
        adds: [(_, share) => share],
      }),
    ),
  },
  {
    id: "never-swaps",
    finding: "It returns 1/8 to the power k, wherever the knight starts.",
    causes: { grids: SWAP },
    cures: ["swap"],
    find: like(() => [({ k }) => 8 ** -k]),
  },
  {
    id: "nothing-leaves",
    finding: "It always returns 1.",
    causes: {
      grids: `${SWAP} Check too that the loop over hops runs at all.`,
      recursion:
        "Check that a square off the board gives 0, and that the base case is not met at once.",
    },
    cures: ["swap", "counter", "name"],
    find: (trials) => trials.every(({ value }) => Math.abs(value - 1) < 1e-9),
  },
  {
    id: "one-hop-only",
    finding: "It answers for one hop, whatever k is.",
    causes: {
      straight:
        "With one hop worked out, the same has to be done from each square that it lands on, k times over.",
      earlyReturn: "Look for a `return` that ends a loop too soon.",
      grids: `${SWAP} Check too that the loop over hops runs k times.`,
      recursion: "Check what each call passes on as the hops left.",
    },
    lesson: { grids: "forward", straight: "recursion" },
    cures: ["indent", "swap"],
    find: like(() => [(input) => answerTo({ ...input, k: 1 })]),
  },
  {
    id: "one-square-read",
    finding: "It returns only the chance of ending back at the start.",
    causes: {
      grids: "Add up every square of the last grid.",
    },
    cures: ["answer"],
    find: like(() => solvers({ style: ["scatter"], returns: ["start"] })),
  },
  {
    id: "all-squares-summed",
    finding: "It returns the sum of the answers for every start.",
    causes: {
      grids:
        "Start with 1 on the start alone and add up, or start with ones and read the start alone.",
    },
    lesson: { any: "table" },
    cures: ["answer"],
    find: like(() => solvers({ style: ["backward"], returns: ["sum"] })),
  },
  {
    id: "in-place",
    finding: "Its results are those of one grid that is updated while it is read.",
    causes: {
      grids:
        "Some chance then hops twice in one round, so write each hop into a new grid. Note that `grid = next` copies nothing: both names then mean one grid.",
    },
    cures: ["new-table", "name"],
    find: like(() =>
      solvers({
        ...GRID_VARIANTS,
        writesTo: [
          ({ grid }) => grid,
          // The second grid is made once, and `grid = next` then makes the two one.
          ({ hop, fresh, grid }) => (hop > 1 ? grid : fresh),
        ],
      }),
    ),
  },
  {
    id: "grid-not-cleared",
    finding: "Its results are those of a new hop added on top of old values.",
    causes: {
      grids: "Check that the second grid starts from zeros on every hop.",
    },
    cures: ["new-table"],
    find: like(() =>
      solvers({
        ...GRID_VARIANTS,
        writesTo: [
          // Two grids are swapped, or each starts as a copy of the last.
          ({ older }) => older,
          ({ grid }) => copy(grid),
          // Two that are swapped start alike.
          ({ hop, grid, older }) => (hop > 1 ? older : copy(grid)),
          // The second grid is made once, and copied to the first after each hop.
          ({ hop, grid, fresh }) => (hop > 1 ? copy(grid) : fresh),
        ],
      }),
    ),
  },
  {
    id: "shared-rows",
    finding:
      "Its results are those of a grid in which writing to a square writes to its whole column.",
    causes: {
      grids: "Check that each row is made anew, and is not one row repeated n times.",
      wrapping:
        "In Python, `[[0] * n] * n` repeats one row, and `[[0] * n for _ in range(n)]` does not.",
    },
    cures: ["new-table"],
    find: like(() =>
      solvers({ ...GRID_VARIANTS, sharesRows: [() => true, (hop) => hop === 0, (hop) => hop > 0] }),
    ),
  },
];
