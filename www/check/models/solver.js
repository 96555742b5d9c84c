// One solution with a switch wherever a learner may slip. With no switch thrown, it is right.

/** @import { Input, Model } from "./model.js" */
import { MOVES, onBoard } from "../../shared/moves.js";
import { range } from "../cases.js";
import { combinations } from "./model.js";

/** @typedef {number[][]} Grid */
/** @typedef {typeof RIGHT} Switches */

export const TABLES = ["scatter", "gather", "backward"];
/** A guarded recursion tests a square before it calls. So, in effect, does a dictionary of squares. */
const RECURSIONS = ["recursion", "guarded"];

/**
 * Squares are spelt in letters. `r` and `c` are the square whose turn it is, and `y` and `x` the
 * one a hop away. `u` and `v` are slips: the column plus the rows moved, and the reverse.
 */
const RIGHT = {
  flow: "scatter",
  /** What an index off the board does: `strict` throws, `python` wraps, `javascript` is native, `roomy` has space. */
  memory: "strict",
  /** Whether it counts paths, and divides at the end. */
  counts: false,
  skipsZeros: false,
  moves: MOVES,
  start: "rc",
  own: "rc",
  other: "yx",
  /** What is tested against the top, bottom, left and right edges. */
  tested: "yyxx",
  /** How far down or right of each edge its test lies. */
  edges: [0, 0, 0, 0],
  /**
   * Whether a square passes, given those four tests.
   *
   * @type {(tests: boolean[]) => boolean}
   */
  joins: (tests) => tests.every(Boolean),
  /** The same as `edges`, for the loops over the squares. */
  loops: [0, 0, 0, 0],
  /** What limits the hops, the loop over rows, the loop over columns, and the bottom and right tests. */
  limits: "knnnn",
  /** What a sum starts from. */
  blank: 0,
  /** @type {(total: number, share: number) => number} */
  adds: (total, share) => total + share,
  /**
   * Applied to each finished sum.
   *
   * @type {(total: number) => number}
   */
  rounds: (total) => total,
  /**
   * The grid to write.
   *
   * @type {(grids: { hop: number, fresh: Grid, grid: Grid, older: Grid }) => Grid}
   */
  writes: ({ fresh }) => fresh,
  /** Whether a scatter empties its source, and a gather its target first. */
  wipes: false,
  /**
   * Whether a hop's grid is one row, repeated.
   *
   * @type {(hop: number) => boolean}
   */
  sharesRows: () => false,
  /** `start` or `sum`. Otherwise, as the flow needs. */
  returns: "",
  /** Whether a recursion tests the true edge after the last hop. */
  endsOnBoard: false,
};

/**
 * A model for each way to set these switches.
 *
 * @param {{ [Name in keyof Switches]?: Switches[Name][] }} choices
 * @returns {Model[]}
 */
export const solvers = (choices) =>
  combinations({ flow: [...TABLES, ...RECURSIONS], ...choices }).map((chosen) => {
    const switches = /** @type {Switches} */ ({ ...RIGHT, ...chosen });
    const solve = TABLES.includes(switches.flow) ? fillTables : recurse;
    return (input) => {
      try {
        return solve(switches, input) / (switches.counts ? 8 ** input.k : 1);
      } catch {
        return Number.NaN;
      }
    };
  });

/**
 * @param {number} r
 * @param {number} c
 * @param {number[]} move
 * @returns {Record<string, number>}
 */
const lettersOf = (r, c, [down, across] = [0, 0]) => ({
  r,
  c,
  y: r + down,
  x: c + across,
  u: c + down,
  v: r + across,
});

/**
 * @param {Switches} switches
 * @param {Input} input
 */
const limitsOf = ({ limits }, { n, k }) => [...limits].map((letter) => (letter === "n" ? n : k));

/**
 * @param {Switches} switches
 * @param {number[]} sides
 * @param {Record<string, number>} at
 */
const passes = ({ tested, edges, joins }, [height, width], at) =>
  joins([
    at[tested[0]] >= edges[0],
    at[tested[1]] < height + edges[1],
    at[tested[2]] >= edges[2],
    at[tested[3]] < width + edges[3],
  ]);

/**
 * @param {Switches} switches
 * @param {Input} input
 */
function recurse(switches, input) {
  const { n, row, column } = input;
  const [hops, , , ...sides] = limitsOf(switches, input);
  const { flow, moves, other, start, blank, adds, rounds, counts } = switches;
  /** @type {Map<number, number>} */
  const memo = new Map();
  /**
   * @param {number} left
   * @param {number} r
   * @param {number} c
   * @returns {number}
   */
  function visit(left, r, c) {
    if (left === 0) return Number(!switches.endsOnBoard || onBoard(n, r, c));
    const key = (left * 100 + r) * 100 + c;
    let total = memo.get(key);
    if (total !== undefined) return total;
    total = blank;
    for (const move of moves) {
      const at = lettersOf(r, c, move);
      const [y, x] = [at[other[0]], at[other[1]]];
      const stays = passes(switches, sides, flow === "guarded" ? at : lettersOf(y, x));
      if (stays) total = adds(total, visit(left - 1, y, x) / (counts ? 1 : 8));
    }
    memo.set(key, rounds(total));
    return rounds(total);
  }
  const at = lettersOf(row, column);
  return flow === "guarded" || passes(switches, sides, at)
    ? visit(hops, at[start[0]], at[start[1]])
    : 0;
}

/**
 * @param {Switches} switches
 * @param {Input} input
 */
function fillTables(switches, input) {
  const { n, row, column } = input;
  const [hops, rows, columns, ...sides] = limitsOf(switches, input);
  const { flow, own, other, start, loops, counts, wipes } = switches;
  const { make, read, write, sum } = gridsIn(switches, n);
  const [from, to] = flow === "scatter" ? [own, other] : [other, own];
  const first = lettersOf(row, column);
  let [older, grid] = [make(0, 1), make(Number(flow === "backward"), 0)];
  write(grid, start, first, 1);

  for (let hop = 1; hop <= hops; hop++) {
    const next = switches.writes({ hop, fresh: make(switches.blank, hop), grid, older });
    for (let r = loops[0]; r < rows + loops[1]; r++) {
      for (let c = loops[2]; c < columns + loops[3]; c++) {
        const here = lettersOf(r, c);
        if (switches.skipsZeros && flow === "scatter" && read(grid, "rc", here) === 0) continue;
        if (wipes && flow !== "scatter") write(next, own, here, 0);
        for (const move of switches.moves) {
          const at = lettersOf(r, c, move);
          if (!passes(switches, sides, at)) continue;
          const share = read(grid, from, at) / (counts ? 1 : 8);
          write(next, to, at, switches.adds(read(next, to, at), share));
        }
        if (wipes && flow === "scatter") write(grid, own, here, 0);
      }
    }
    for (const line of next) for (const c of range(n)) line[c] = switches.rounds(line[c] ?? 0);
    [older, grid] = [grid, next];
  }
  const returns = switches.returns || (flow === "backward" ? "start" : "sum");
  return returns === "start" ? read(grid, start, first) : sum(grid);
}

/**
 * Arrays as the learner's language has them.
 *
 * @param {Switches} switches
 * @param {number} n
 */
function gridsIn({ memory, sharesRows }, n) {
  /** @param {number} line */
  function index(line) {
    if (memory === "javascript" || memory === "roomy") return line;
    const wrapped = memory === "python" && line < 0 ? line + n : line;
    if (wrapped < 0 || wrapped >= n) throw wrapped;
    return wrapped;
  }
  /**
   * @param {Grid} grid
   * @param {number} row
   */
  function lineOf(grid, row) {
    if (memory === "roomy") grid[row] ??= [];
    return grid[index(row)];
  }
  const missing = memory === "roomy" ? 0 : Number.NaN;
  return {
    /**
     * @param {number} value
     * @param {number} hop
     * @returns {Grid}
     */
    make: (value, hop) =>
      sharesRows(hop)
        ? Array(n).fill(Array(n).fill(value))
        : range(n).map(() => Array(n).fill(value)),
    /**
     * @param {Grid} grid
     * @param {string} square
     * @param {Record<string, number>} at
     */
    read: (grid, square, at) => lineOf(grid, at[square[0]])[index(at[square[1]])] ?? missing,
    /**
     * @param {Grid} grid
     * @param {string} square
     * @param {Record<string, number>} at
     * @param {number} value
     */
    write(grid, square, at, value) {
      lineOf(grid, at[square[0]])[index(at[square[1]])] = value;
    },
    /** @param {Grid} grid */
    sum: (grid) =>
      (memory === "roomy" ? Object.values(grid).flatMap(Object.values) : grid.flat()).reduce(
        (total, value) => total + value,
      ),
  };
}
