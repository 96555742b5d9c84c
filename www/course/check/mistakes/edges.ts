// Mistakes in the moves, and in the test of the edge.

import { combinations, EITHER } from "../models/model.ts";
import { findWrongMoves } from "../models/moves.ts";
import { OFF_BOARD_VARIANTS, solvers, TABLE_STYLES } from "../models/solver.ts";
import { like, type Mistake } from "./mistake.ts";

const UP_TO_A_LINE = [0, -1, 1];
/** An edge test that is shifted this far never fails, as if it were missing. */
const FAR = 100;

/**
 * Every way to shift the four edges. Both lists start with 0, so the first way, left out, is right.
 * @param low For the top and the left.
 * @param high For the bottom and the right.
 */
const shifts = (low: number[], high: number[]) =>
  combinations({ top: low, bottom: high, left: low, right: high }).slice(1);

// A gather whose edge test is too tight has the results of a scatter whose loop skips a line, and the
// reverse. Gathering is the rarer style, so it has no model of either, and the hints give both causes.
export const boundsModels = () => [
  ...solvers({
    ...OFF_BOARD_VARIANTS,
    style: ["scatter", "backward", "recursion", "guarded"],
    edgeShifts: shifts(UP_TO_A_LINE, UP_TO_A_LINE),
  }),
  ...solvers({ ...OFF_BOARD_VARIANTS, style: ["gather"], edgeShifts: shifts([0, -1], [0, 1]) }),
];

export const EDGES: Mistake[] = [
  {
    id: "wrong-moves",
    finding: "Its results are those of a knight that does not have the right eight moves.",
    causes: {
      any: "Look for one that is missing, repeated or mistyped, or that the loop over them skips.",
    },
    lesson: { any: "one-hop" },
    cures: ["moves"],
    find: findWrongMoves,
  },
  {
    id: "bounds",
    finding: "Its results are those of a board with an edge one line out of place.",
    causes: {
      any: "Check the edge test: a square is on the board when its row and its column are both from 0 to n − 1.",
      grids: "Check too that no loop over the squares skips its first or last line.",
    },
    lesson: { any: "one-hop" },
    cures: ["comparison", "step"],
    find: like(boundsModels),
  },
  {
    id: "skipped-line",
    finding: "Its results are those of a board whose first or last line is passed over.",
    causes: {
      grids: "Check that the loops over rows and columns both run from 0 to n − 1.",
      any: "The edge test may be off by one.",
    },
    cures: ["step", "number"],
    find: like(() => solvers({ style: ["scatter"], loopShifts: shifts([0, 1], [0, -1]) })),
  },
  {
    id: "missing-edge-test",
    finding: "Its results are those of a board that is open on one side or more.",
    causes: {
      any: "Check that the row and the column are each tested against both 0 and n, and how the tests are joined.",
    },
    lesson: { any: "one-hop" },
    cures: ["edge", "guard", "logic"],
    find: like(() => [
      // The last way has no test at all.
      ...solvers({ ...OFF_BOARD_VARIANTS, edgeShifts: shifts([0, -FAR], [0, FAR]).slice(0, -1) }),
      ...solvers({
        ...OFF_BOARD_VARIANTS,
        joins: [
          // `or` for one `and`, in a test for being on the board.
          ({ top, bottom, left, right }) => top || (bottom && left && right),
          ({ top, bottom, left, right }) => (top && bottom) || (left && right),
          ({ top, bottom, left, right }) => (top && bottom && left) || right,
          // `and` for the middle `or`, in a test for being off it.
          ({ top, bottom, left, right }) => top && (bottom || left) && right,
        ],
      }),
    ]),
  },
  {
    id: "negative-index",
    finding:
      "Its results are those of a knight that leaves by the top or the left, and comes back on the far side.",
    causes: {
      wrapping: "In Python, `grid[-1]` is the last row.",
      any: "Test that the row and the column are both at least 0.",
    },
    lesson: { any: "one-hop" },
    cures: ["edge", "guard"],
    find: like(() =>
      solvers({
        style: TABLE_STYLES,
        memory: ["python"],
        skipsZeros: EITHER,
        edgeShifts: shifts([0, -1, -FAR], [0]),
      }),
    ),
  },
  {
    id: "may-return",
    finding: "Its results are those of a knight that can hop back on after it has left.",
    causes: {
      any: "Drop its chance as soon as it leaves, not only at the end.",
    },
    lesson: { any: "one-hop" },
    find: like(() =>
      // A grid with a margin of two, never cleared, lets the knight back too.
      [FAR, 2].flatMap((margin) =>
        solvers({
          style: ["guarded"],
          edgeShifts: [{ top: -margin, bottom: margin, left: -margin, right: margin }],
          endsOnBoard: [true],
        }),
      ),
    ),
  },
];
