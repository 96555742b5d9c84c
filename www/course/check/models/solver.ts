// One solution with a switch wherever a learner may slip. With every switch as in RIGHT, it is right.
//
// A learner tests `nextRow < n - 1`, and so their bottom edge lies a line too high. Their model is
//
//     solvers({ style: ["scatter"], edgeShifts: [{ top: 0, bottom: -1, left: 0, right: 0 }] })
//
// From (0, 0) on 3×3 a hop lands on (1, 2) or (2, 1). The model drops the second, as the learner
// does, and gives 0.125 where the answer is 0.25. Each switch is given a list, and every combination
// is a model, since nothing shows how the rest of their code is written. One that fits is enough.

import { MOVES, onBoard, type Square } from "../../../shared/moves.ts";
import type { Input } from "../../../types/check.d.ts";
import { range } from "../trials/cases.ts";
import { arraysIn, type Grid, type Memory } from "./arrays.ts";
import { combinations, EITHER, type Model } from "./model.ts";

type Switches = typeof RIGHT;
type Indices = ReturnType<typeof indicesOf>;
export type Index = keyof Indices;
export type Subscript = [Index, Index];
type Edge = "top" | "bottom" | "left" | "right";
type Limit = "hops" | "rowLoop" | "columnLoop" | "bottomTest" | "rightTest";

/**
 * How a right solution goes about it:
 *
 *     scatter     next[nextRow][nextColumn] += grid[row][column] / 8, from a 1 on the start
 *     gather      next[row][column] += grid[nextRow][nextColumn] / 8, from a 1 on the start
 *     backward    the same, from a grid of ones, and the start is read at the end
 *     recursion   each call tests its own square
 *     guarded     a recursion that tests before it calls, as in effect a dictionary of squares does
 */
type Style = "scatter" | "gather" | "backward" | "recursion" | "guarded";

export const TABLE_STYLES: Style[] = ["scatter", "gather", "backward"];
const STYLES: Style[] = [...TABLE_STYLES, "recursion", "guarded"];

/** All that a learner may write as an index, for one square and one move. */
const indicesOf = (row: number, column: number, [down, across]: number[] = [0, 0]) => ({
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
  style: "scatter" as Style,
  memory: "strict" as Memory,
  /** Whether it divides once at the end, and not on every hop. */
  countsPaths: false,
  /** Whether a scatter passes over a square that holds 0. */
  skipsZeros: false,
  moves: MOVES,
  start: ["row", "column"] as Subscript,
  /** The square whose turn it is. */
  current: ["row", "column"] as Subscript,
  /** The square a hop away from it. */
  neighbour: ["nextRow", "nextColumn"] as Subscript,
  /** What is tested against each edge. */
  tested: { top: "nextRow", bottom: "nextRow", left: "nextColumn", right: "nextColumn" } as Record<
    Edge,
    Index
  >,
  /** How far down or right of each edge its test lies. */
  edgeShifts: NO_SHIFTS,
  /** Whether a square passes, given those four tests. */
  joins: (({ top, bottom, left, right }) => top && bottom && left && right) as (
    tests: Record<Edge, boolean>,
  ) => boolean,
  /** The same as `edgeShifts`, for where the loops over the squares start and stop. */
  loopShifts: NO_SHIFTS,
  /** The limits that have n for k, or k for n. */
  mixedUp: [] as Limit[],
  sumStartsAt: 0,
  adds: ((total, share) => total + share) as (total: number, share: number) => number,
  /** Applied to each finished sum. */
  rounds: ((total) => total) as (total: number) => number,
  /** The grid that a hop writes: a `fresh` one, the `grid` that it reads, or the `older` one before that. */
  writesTo: (({ fresh }) => fresh) as (grids: {
    hop: number;
    fresh: Grid;
    grid: Grid;
    older: Grid;
  }) => Grid,
  /** Whether the current square is zeroed: after it scatters, or before it gathers. */
  wipes: false,
  /** Whether a hop's grid is one row, repeated. */
  sharesRows: (() => false) as (hop: number) => boolean,
  /** What is read from the last grid, if not what the style needs. */
  returns: undefined as "start" | "sum" | undefined,
  /** Whether a recursion tests the true edge after the last hop. */
  endsOnBoard: false,
};

/** Choices that are harmless in right code, and show once an index is off the board. */
export const OFF_BOARD_VARIANTS: { memory: Memory[]; skipsZeros: boolean[] } = {
  memory: ["strict", "javascript", "roomy"],
  skipsZeros: EITHER,
};

/**
 * A model for each way to set these switches, in every style unless some are given. For `=` typed
 * for `+=`, 3 styles of table, with zeros skipped or not, by rows or by columns, make 12 models.
 */
export const solvers = (choices: { [Name in keyof Switches]?: Switches[Name][] }): Model[] =>
  combinations({ style: STYLES, ...choices }).map((chosen) => {
    const switches = { ...RIGHT, ...chosen } as Switches;
    const solve = TABLE_STYLES.includes(switches.style) ? fillTables : recurse;
    return (input) => {
      try {
        return solve(switches, input) / (switches.countsPaths ? 8 ** input.k : 1);
      } catch {
        return Number.NaN;
      }
    };
  });

function limitsOf({ mixedUp }: Switches, { n, k }: Input): Record<Limit, number> {
  const limits = { hops: k, rowLoop: n, columnLoop: n, bottomTest: n, rightTest: n };
  for (const limit of mixedUp) limits[limit] = limit === "hops" ? n : k;
  return limits;
}

const passesEdgeTest = (
  { tested, edgeShifts, joins }: Switches,
  limits: Record<Limit, number>,
  at: Indices,
) =>
  joins({
    top: at[tested.top] >= edgeShifts.top,
    bottom: at[tested.bottom] < limits.bottomTest + edgeShifts.bottom,
    left: at[tested.left] >= edgeShifts.left,
    right: at[tested.right] < limits.rightTest + edgeShifts.right,
  });

const squareAt = (subscript: Subscript, at: Indices) => ({
  row: at[subscript[0]],
  column: at[subscript[1]],
});

function recurse(switches: Switches, input: Input) {
  const { style, moves, neighbour, start, adds, rounds, countsPaths } = switches;
  const limits = limitsOf(switches, input);
  const memo = new Map<number, number>();
  function visit(hopsLeft: number, { row, column }: Square): number {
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

function fillTables(switches: Switches, input: Input) {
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
