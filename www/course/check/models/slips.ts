// The models of each slip, as settings of the switches in solver.ts.
//
// Each switch is given a list, and every combination is a model. `overwrites` is `=` typed for `+=`.
// Nothing tells how the rest of the learner's code is written, so it has 3 styles of table, with zeros
// skipped or not, looping by rows or by columns: 12 models. One that gives every result is enough.

import { MOVES } from "../../../shared/moves.ts";
import type { Grid, Memory } from "./arrays.ts";
import { combinations, EITHER } from "./model.ts";
import { type Index, RIGHT, type Subscript, solvers, TABLE_STYLES } from "./solver.ts";

const UP_TO_A_LINE = [0, -1, 1];
/** An edge test that is shifted this far never fails, as if it were missing. */
const FAR = 100;

/** Swapping the start's row and column gives the results of looping by columns. */
const BY_ROWS_OR_COLUMNS: Subscript[] = [
  ["row", "column"],
  ["column", "row"],
];
/** Choices that are harmless in right code, and show once an index is off the board. */
const OFF_BOARD_VARIANTS: { memory: Memory[]; skipsZeros: boolean[] } = {
  memory: ["strict", "javascript", "roomy"],
  skipsZeros: EITHER,
};
/** Those that show once a grid is reused or shared. */
const GRID_VARIANTS = {
  style: TABLE_STYLES,
  countsPaths: EITHER,
  wipes: EITHER,
  start: BY_ROWS_OR_COLUMNS,
};

/**
 * Every way to shift the four edges. Both lists start with 0, so the first way, left out, is right.
 * @param low For the top and the left.
 * @param high For the bottom and the right.
 */
const shifts = (low: number[], high: number[]) =>
  combinations({ top: low, bottom: high, left: low, right: high }).slice(1);

const copy = (grid: Grid) => grid.map((line) => [...line]);

// A gather whose edge test is too tight has the results of a scatter whose loop skips a line, and the
// reverse. Gathering is the rarer style, so it has no model of either, and the hints give both causes.
export const bounds = () => [
  ...solvers({
    ...OFF_BOARD_VARIANTS,
    style: ["scatter", "backward", "recursion", "guarded"],
    edgeShifts: shifts(UP_TO_A_LINE, UP_TO_A_LINE),
  }),
  ...solvers({ ...OFF_BOARD_VARIANTS, style: ["gather"], edgeShifts: shifts([0, -1], [0, 1]) }),
];

export const skippedLine = () =>
  solvers({ style: ["scatter"], loopShifts: shifts([0, 1], [0, -1]) });

export const missingEdgeTest = () => [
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
];

export const negativeIndex = () =>
  solvers({
    style: TABLE_STYLES,
    memory: ["python"],
    skipsZeros: EITHER,
    edgeShifts: shifts([0, -1, -FAR], [0]),
  });

export const mayReturn = () =>
  // A grid with a margin of two, never cleared, lets the knight back too.
  [FAR, 2].flatMap((margin) =>
    solvers({
      style: ["guarded"],
      edgeShifts: [{ top: -margin, bottom: margin, left: -margin, right: margin }],
      endsOnBoard: [true],
    }),
  );

const CROSSED_SUMS: Index[] = ["columnPlusDown", "rowPlusAcross"];
/** Such as `[column + down][column + across]`. */
const CROSSED_HOPS: Subscript[] = [
  ["columnPlusDown", "nextColumn"],
  ["rowPlusAcross", "nextColumn"],
  ["nextRow", "columnPlusDown"],
  ["nextRow", "rowPlusAcross"],
];
const twice: (index: Index) => Subscript = (index) => [index, index];

export const rowForColumn = () => [
  ...solvers({ start: [twice("row"), twice("column")] }),
  ...solvers({ style: TABLE_STYLES, current: [twice("row"), twice("column"), ["column", "row"]] }),
  // Only in the index.
  ...solvers({
    ...OFF_BOARD_VARIANTS,
    neighbour: [twice("nextRow"), twice("nextColumn"), ...CROSSED_HOPS],
  }),
  // Only in the test of one edge.
  ...solvers({
    ...OFF_BOARD_VARIANTS,
    style: TABLE_STYLES,
    tested: Object.keys(RIGHT.tested).flatMap((edge) =>
      CROSSED_SUMS.map((index) => ({ ...RIGHT.tested, [edge]: index })),
    ),
  }),
  // In both, where the hop is worked out once.
  ...CROSSED_HOPS.flatMap(([row, column]) =>
    solvers({
      neighbour: [[row, column]],
      tested: [{ top: row, bottom: row, left: column, right: column }],
    }),
  ),
];

export const nForK = () => [
  ...solvers({ countsPaths: EITHER, mixedUp: [["hops"]] }),
  ...solvers({
    ...OFF_BOARD_VARIANTS,
    mixedUp: [
      ["rowLoop"],
      ["columnLoop"],
      ["rowLoop", "columnLoop"],
      ["bottomTest"],
      ["rightTest"],
      ["bottomTest", "rightTest"],
    ],
  }),
];

const HALF_HOPS: Subscript[] = [
  ["nextRow", "column"],
  ["row", "nextColumn"],
];

export const wrongSquare = () => [
  ...solvers({ style: TABLE_STYLES, current: [RIGHT.neighbour, ...HALF_HOPS] }),
  ...solvers({ neighbour: [RIGHT.current, ...HALF_HOPS] }),
];

export const overwrites = () =>
  solvers({
    style: TABLE_STYLES,
    skipsZeros: EITHER,
    start: BY_ROWS_OR_COLUMNS,
    adds: [(_, share) => share],
  });

export const oneMove = () => solvers({ style: ["recursion"], moves: MOVES.map((move) => [move]) });

export const subtracts = () => solvers({ adds: [(total, share) => total - share] });

export const roundedSums = () => solvers({ style: ["backward"], rounds: [Math.floor] });

export const startsFromOnes = () => solvers({ countsPaths: EITHER, sumStartsAt: [1, 1 / 8] });

export const oneSquareRead = () => solvers({ style: ["scatter"], returns: ["start"] });

export const allSquaresSummed = () => solvers({ style: ["backward"], returns: ["sum"] });

export const inPlace = () =>
  solvers({
    ...GRID_VARIANTS,
    writesTo: [
      ({ grid }) => grid,
      // The second grid is made once, and `grid = next` then makes the two one.
      ({ hop, fresh, grid }) => (hop > 1 ? grid : fresh),
    ],
  });

export const notCleared = () =>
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
  });

export const sharedRows = () =>
  solvers({ ...GRID_VARIANTS, sharesRows: [() => true, (hop) => hop === 0, (hop) => hop > 0] });
