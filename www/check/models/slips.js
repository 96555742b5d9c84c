// Which switches of the solver each slip throws.

/** @import { Grid } from "./solver.js" */
import { MOVES } from "../../shared/moves.js";
import { combinations } from "./model.js";
import { solvers, TABLES } from "./solver.js";

const EITHER = [false, true];
const SHIFTS = [0, -1, 1];
const FAR = 100;
/** The ways in which an index off the board can end. */
const OVERRUNS = { memory: ["strict", "javascript", "roomy"], skipsZeros: EITHER };
/** What changes the result once a grid is mishandled. Swapping the start stands for looping by columns. */
const HABITS = { flow: TABLES, counts: EITHER, wipes: EITHER, start: ["rc", "cr"] };

/**
 * Every choice for the four edges, but for all zeros.
 *
 * @param {number[]} low
 * @param {number[]} high
 */
const edgesFrom = (low, high) =>
  combinations({ top: low, bottom: high, left: low, right: high }).slice(1).map(Object.values);

/** @param {Grid} grid */
const copy = (grid) => grid.map((line) => [...line]);

// A gathering loop with a tight edge test gives the results of a scattering one that skips a line,
// and the reverse. Gathering forward is the rarest, so both of its slips are left to their twins.
export const bounds = () => [
  ...solvers({
    ...OVERRUNS,
    flow: ["scatter", "backward", "recursion", "guarded"],
    edges: edgesFrom(SHIFTS, SHIFTS),
  }),
  ...solvers({ ...OVERRUNS, flow: ["gather"], edges: edgesFrom([0, -1], [0, 1]) }),
];

export const skippedLine = () => solvers({ flow: ["scatter"], loops: edgesFrom([0, 1], [0, -1]) });

export const missingEdgeTest = () => [
  ...solvers({ ...OVERRUNS, edges: edgesFrom([0, -FAR], [0, FAR]).slice(0, -1) }),
  ...solvers({
    ...OVERRUNS,
    // One `and` swapped for `or`: in a test for being on the board, then in one for being off it.
    joins: [
      ([a, b, c, d]) => a || (b && c && d),
      ([a, b, c, d]) => (a && b) || (c && d),
      ([a, b, c, d]) => (a && b && c) || d,
      ([a, b, c, d]) => a && (b || c) && d,
    ],
  }),
];

export const negativeIndex = () =>
  solvers({
    flow: TABLES,
    memory: ["python"],
    skipsZeros: EITHER,
    edges: edgesFrom([0, -1, -FAR], [0]),
  });

export const mayReturn = () =>
  // A grid with a margin of two, never cleared, lets it back too.
  [FAR, 2].flatMap((margin) =>
    solvers({
      flow: ["guarded"],
      edges: [[-margin, margin, -margin, margin]],
      endsOnBoard: [true],
    }),
  );

export const rowForColumn = () => [
  ...solvers({ start: ["rr", "cc"] }),
  ...solvers({ flow: TABLES, own: ["rr", "cc", "cr"] }),
  ...solvers({ ...OVERRUNS, other: ["yy", "xx", "ux", "vx", "yu", "yv"] }),
  ...solvers({
    ...OVERRUNS,
    flow: TABLES,
    tested: "uyxx vyxx yuxx yvxx yyux yyvx yyxu yyxv".split(" "),
  }),
  // Where the target is worked out once, the test and the index share the slip.
  ...["ux", "vx", "yu", "yv"].flatMap(([y, x]) =>
    solvers({ other: [y + x], tested: [y + y + x + x] }),
  ),
];

export const nForK = () => [
  ...solvers({ counts: EITHER, limits: ["nnnnn"] }),
  ...solvers({ ...OVERRUNS, limits: "kknnn knknn kkknn knnkn knnnk knnkk".split(" ") }),
];

export const wrongSquare = () => [
  ...solvers({ flow: TABLES, own: ["yx", "yc", "rx"] }),
  ...solvers({ other: ["rc", "yc", "rx"] }),
];

export const overwrites = () =>
  solvers({ flow: TABLES, skipsZeros: EITHER, start: ["rc", "cr"], adds: [(_, share) => share] });

export const oneMove = () => solvers({ flow: ["recursion"], moves: MOVES.map((move) => [move]) });

export const subtracts = () => solvers({ adds: [(total, share) => total - share] });

export const roundedSums = () => solvers({ flow: ["backward"], rounds: [Math.floor] });

export const startsFromOnes = () => solvers({ counts: EITHER, blank: [1, 1 / 8] });

export const oneSquareRead = () => solvers({ flow: ["scatter"], returns: ["start"] });

export const allSquaresSummed = () => solvers({ flow: ["backward"], returns: ["sum"] });

export const inPlace = () =>
  solvers({
    ...HABITS,
    writes: [({ grid }) => grid, ({ hop, fresh, grid }) => (hop > 1 ? grid : fresh)],
  });

export const notCleared = () =>
  solvers({
    ...HABITS,
    writes: [
      ({ older }) => older,
      ({ grid }) => copy(grid),
      ({ hop, grid, older }) => (hop > 1 ? older : copy(grid)),
      ({ hop, grid, fresh }) => (hop > 1 ? copy(grid) : fresh),
    ],
  });

export const sharedRows = () =>
  solvers({ ...HABITS, sharesRows: [() => true, (hop) => hop === 0, (hop) => hop > 0] });
