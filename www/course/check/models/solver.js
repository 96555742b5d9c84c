// One solution with a switch wherever a learner may slip. With every switch as in RIGHT, it is right.
//
// A learner tests `nextRow < n - 1`, and so their bottom edge lies a line too high. Their model is
//
//     solvers({ style: ["scatter"], edgeShifts: [{ top: 0, bottom: -1, left: 0, right: 0 }] })
//
// From (0, 0) on 3×3 a hop lands on (1, 2) or (2, 1). The model drops the second, as the learner
// does, and gives 0.125 where the answer is 0.25. slips.js has the switches for each mistake.

/** @import { Grid, Memory } from "./arrays.js" */
/** @import { Input, Model } from "./model.js" */
import { MOVES, onBoard } from "../../../shared/moves.js";
import { range } from "../cases.js";
import { arraysIn } from "./arrays.js";
import { combinations } from "./model.js";

/** @typedef {typeof RIGHT} Switches */
/** @typedef {ReturnType<typeof indicesOf>} Indices */
/** @typedef {keyof Indices} Index */
/** @typedef {[Index, Index]} Subscript */
/** @typedef {"top" | "bottom" | "left" | "right"} Edge */
/** @typedef {"hops" | "rowLoop" | "columnLoop" | "bottomTest" | "rightTest"} Limit */

/**
 * How a right solution goes about it:
 *
 *     scatter     next[nextRow][nextColumn] += grid[row][column] / 8, from a 1 on the start
 *     gather      next[row][column] += grid[nextRow][nextColumn] / 8, from a 1 on the start
 *     backward    the same, from a grid of ones, and the start is read at the end
 *     recursion   each call tests its own square
 *     guarded     a recursion that tests before it calls, as in effect a dictionary of squares does
 *
 * @typedef {"scatter" | "gather" | "backward" | "recursion" | "guarded"} Style
 */

/** @type {Style[]} */
export const TABLE_STYLES = ["scatter", "gather", "backward"];
/** @type {Style[]} */
const STYLES = [...TABLE_STYLES, "recursion", "guarded"];

/**
 * All that a learner may write as an index, for one square and one move.
 *
 * @param {number} row
 * @param {number} column
 * @param {number[]} move
 */
const indicesOf = (row, column, [down, across] = [0, 0]) => ({
  row,
  column,
  nextRow: row + down,
  nextColumn: column + across,
  // Only a slip uses these two.
  columnPlusDown: column + down,
  rowPlusAcross: row + across,
});

const NO_SHIFTS = { top: 0, bottom: 0, left: 0, right: 0 };

export const RIGHT = {
  /** @type {Style} */
  style: "scatter",
  /** @type {Memory} */
  memory: "strict",
  /** Whether it divides once at the end, and not on every hop. */
  countsPaths: false,
  /** Whether a scatter passes over a square that holds 0. */
  skipsZeros: false,
  moves: MOVES,
  /** @type {Subscript} */
  start: ["row", "column"],
  /**
   * The square whose turn it is.
   *
   * @type {Subscript}
   */
  current: ["row", "column"],
  /**
   * The square a hop away from it.
   *
   * @type {Subscript}
   */
  neighbour: ["nextRow", "nextColumn"],
  /**
   * What is tested against each edge.
   *
   * @type {Record<Edge, Index>}
   */
  tested: { top: "nextRow", bottom: "nextRow", left: "nextColumn", right: "nextColumn" },
  /** How far down or right of each edge its test lies. */
  edgeShifts: NO_SHIFTS,
  /**
   * Whether a square passes, given those four tests.
   *
   * @type {(tests: Record<Edge, boolean>) => boolean}
   */
  joins: ({ top, bottom, left, right }) => top && bottom && left && right,
  /** The same as `edgeShifts`, for where the loops over the squares start and stop. */
  loopShifts: NO_SHIFTS,
  /**
   * The limits that have n for k, or k for n.
   *
   * @type {Limit[]}
   */
  mixedUp: [],
  sumStartsAt: 0,
  /** @type {(total: number, share: number) => number} */
  adds: (total, share) => total + share,
  /**
   * Applied to each finished sum.
   *
   * @type {(total: number) => number}
   */
  rounds: (total) => total,
  /**
   * The grid that a hop writes: a `fresh` one, the `grid` that it reads, or the `older` one before that.
   *
   * @type {(grids: { hop: number, fresh: Grid, grid: Grid, older: Grid }) => Grid}
   */
  writesTo: ({ fresh }) => fresh,
  /** Whether the current square is zeroed: after it scatters, or before it gathers. */
  wipes: false,
  /**
   * Whether a hop's grid is one row, repeated.
   *
   * @type {(hop: number) => boolean}
   */
  sharesRows: () => false,
  /**
   * What is read from the last grid, if not what the style needs.
   *
   * @type {"start" | "sum" | undefined}
   */
  returns: undefined,
  /** Whether a recursion tests the true edge after the last hop. */
  endsOnBoard: false,
};

/**
 * A model for each way to set these switches, in every style unless some are given.
 *
 * @param {{ [Name in keyof Switches]?: Switches[Name][] }} choices
 * @returns {Model[]}
 */
export const solvers = (choices) =>
  combinations({ style: STYLES, ...choices }).map((chosen) => {
    const switches = /** @type {Switches} */ ({ ...RIGHT, ...chosen });
    const solve = TABLE_STYLES.includes(switches.style) ? fillTables : recurse;
    return (input) => {
      try {
        return solve(switches, input) / (switches.countsPaths ? 8 ** input.k : 1);
      } catch {
        return Number.NaN;
      }
    };
  });

/**
 * @param {Switches} switches
 * @param {Input} input
 * @returns {Record<Limit, number>}
 */
function limitsOf({ mixedUp }, { n, k }) {
  const limits = { hops: k, rowLoop: n, columnLoop: n, bottomTest: n, rightTest: n };
  for (const limit of mixedUp) limits[limit] = limit === "hops" ? n : k;
  return limits;
}

/**
 * @param {Switches} switches
 * @param {Record<Limit, number>} limits
 * @param {Indices} at
 */
const passesEdgeTest = ({ tested, edgeShifts, joins }, limits, at) =>
  joins({
    top: at[tested.top] >= edgeShifts.top,
    bottom: at[tested.bottom] < limits.bottomTest + edgeShifts.bottom,
    left: at[tested.left] >= edgeShifts.left,
    right: at[tested.right] < limits.rightTest + edgeShifts.right,
  });

/**
 * @param {Subscript} subscript
 * @param {Indices} at
 */
const squareAt = (subscript, at) => ({ row: at[subscript[0]], column: at[subscript[1]] });

/**
 * @param {Switches} switches
 * @param {Input} input
 */
function recurse(switches, input) {
  const { style, moves, neighbour, start, adds, rounds, countsPaths } = switches;
  const limits = limitsOf(switches, input);
  /** @type {Map<number, number>} */
  const memo = new Map();
  /**
   * @param {number} hopsLeft
   * @param {import("../../../shared/moves.js").Square} square
   * @returns {number}
   */
  function visit(hopsLeft, { row, column }) {
    if (hopsLeft === 0) return Number(!switches.endsOnBoard || onBoard(input.n, row, column));
    const key = (hopsLeft * 100 + row) * 100 + column;
    const known = memo.get(key);
    if (known !== undefined) return known;
    let total = switches.sumStartsAt;
    for (const move of moves) {
      const at = indicesOf(row, column, move);
      const target = squareAt(neighbour, at);
      // A call that tests its own square sees only what it was passed.
      const tested = style === "guarded" ? at : indicesOf(target.row, target.column);
      if (passesEdgeTest(switches, limits, tested))
        total = adds(total, visit(hopsLeft - 1, target) / (countsPaths ? 1 : 8));
    }
    memo.set(key, rounds(total));
    return rounds(total);
  }
  const at = indicesOf(input.row, input.column);
  if (style === "recursion" && !passesEdgeTest(switches, limits, at)) return 0;
  return visit(limits.hops, squareAt(start, at));
}

/**
 * @param {Switches} switches
 * @param {Input} input
 */
function fillTables(switches, input) {
  const { style, current, neighbour, loopShifts, countsPaths, wipes, sharesRows } = switches;
  const limits = limitsOf(switches, input);
  const { make, read, write, sum } = arraysIn(switches.memory, input.n);
  const scatters = style === "scatter";
  const [from, to] = scatters ? [current, neighbour] : [neighbour, current];
  const start = squareAt(switches.start, indicesOf(input.row, input.column));
  let older = make(0, sharesRows(1));
  let grid = make(style === "backward" ? 1 : 0, sharesRows(0));
  write(grid, start, 1);

  for (let hop = 1; hop <= limits.hops; hop++) {
    const fresh = make(switches.sumStartsAt, sharesRows(hop));
    const next = switches.writesTo({ hop, fresh, grid, older });
    for (let row = loopShifts.top; row < limits.rowLoop + loopShifts.bottom; row++) {
      for (let column = loopShifts.left; column < limits.columnLoop + loopShifts.right; column++) {
        if (scatters && switches.skipsZeros && read(grid, { row, column }) === 0) continue;
        const here = squareAt(current, indicesOf(row, column));
        if (wipes && !scatters) write(next, here, 0);
        for (const move of switches.moves) {
          const at = indicesOf(row, column, move);
          if (!passesEdgeTest(switches, limits, at)) continue;
          const share = read(grid, squareAt(from, at)) / (countsPaths ? 1 : 8);
          const target = squareAt(to, at);
          write(next, target, switches.adds(read(next, target), share));
        }
        if (wipes && scatters) write(grid, here, 0);
      }
    }
    for (const line of next)
      for (const column of range(input.n)) line[column] = switches.rounds(line[column] ?? 0);
    [older, grid] = [grid, next];
  }
  const returns = switches.returns ?? (style === "backward" ? "start" : "sum");
  return returns === "start" ? read(grid, start) : sum(grid);
}
