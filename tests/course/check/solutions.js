// Solutions as learners write them, in three styles, each with switches for its mistakes.
// They share no code with the checker's models, and list their moves in another order.
import { checkInputs } from "knight-probability/check";

export const MOVES = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
];

const board = (n, value) => Array.from({ length: n }, () => Array(n).fill(value));
const sum = (grid) => grid.flat().reduce((total, value) => total + value);
export const inside = (n, r, c) => r >= 0 && r < n && c >= 0 && c < n;

function withDefaults(switches) {
  return {
    moves: MOVES,
    inside,
    hops: (k) => k,
    divisor: () => 8,
    store: (value) => value,
    finish: (value) => value,
    firstGrid: board,
    nextGrid: (n) => board(n, 0),
    ...switches,
  };
}

const targets = (s, n, r, c) =>
  s.moves.map(([down, across]) => [r + down, c + across]).filter(([y, x]) => s.inside(n, y, x));

export function forward(switches) {
  const s = withDefaults(switches);
  return (n, k, row, column) => {
    let grid = s.firstGrid(n, 0);
    let old = board(n, 0);
    grid[row][column] = 1;
    for (let hop = 0; hop < s.hops(k); hop++) {
      const next = s.nextGrid(n, grid, old);
      for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
          const here = grid[r][c];
          if (here === 0) continue;
          if (next === grid) grid[r][c] = 0;
          const to = targets(s, n, r, c);
          for (const [y, x] of to) next[y][x] = s.store(next[y][x] + here / s.divisor(to));
        }
      }
      [old, grid] = [grid, next];
    }
    return s.finish(sum(grid), k);
  };
}

export function backward(switches) {
  const s = withDefaults(switches);
  return (n, k, row, column) => {
    let grid = s.firstGrid(n, 1);
    let old = board(n, 0);
    for (let hop = 0; hop < s.hops(k); hop++) {
      const next = s.nextGrid(n, grid, old);
      for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
          if (next === grid) grid[r][c] = 0;
          const to = targets(s, n, r, c);
          for (const [y, x] of to) next[r][c] = s.store(next[r][c] + grid[y][x] / s.divisor(to));
        }
      }
      [old, grid] = [grid, next];
    }
    return s.finish(grid[row][column], k);
  };
}

export function recursive(switches) {
  const s = withDefaults({ key: (left, r, c) => `${left},${r},${c}`, ...switches });
  const kept = new Map();
  return (n, k, row, column) => {
    const memo = s.keepsMemo ? kept : new Map();
    const compute = (left, r, c) => {
      if (s.baseFirst && left === 0) return 1;
      if (!s.inside(n, r, c)) return 0;
      if (left <= 0) return 1;
      const key = s.key(left, r, c, k, n);
      if (!memo.has(key)) {
        const parts = s.moves.map(([down, across]) => visit(left - 1, r + down, c + across));
        const total = parts.reduce((a, b) => s.store(a + b));
        memo.set(key, total / s.divisor(targets(s, n, r, c)));
      }
      return memo.get(key);
    };
    // As a caching decorator does it: around the whole function.
    const decorated = (left, r, c) => {
      const key = s.key(left, r, c);
      if (s.inside(n, r, c) || s.keepsMemo) {
        if (!memo.has(key)) memo.set(key, compute(left, r, c));
        return memo.get(key);
      }
      return 0;
    };
    const visit = s.decorated ? decorated : compute;
    return s.finish(visit(s.hops(k), row, column), k);
  };
}

export const STYLES = { forward, backward, recursive };

/** Surviving and exited paths, walked on an endless board. */
export function tally(n, k, row, column, mayReturn = false) {
  let paths = new Map([[`${row},${column}`, 1n]]);
  let exits = 0n;
  const isInside = (key) => inside(n, ...key.split(",").map(Number));
  for (let hop = 0; hop < k; hop++) {
    const next = new Map();
    for (const [key, count] of paths) {
      const [r, c] = key.split(",").map(Number);
      for (const [down, across] of MOVES) {
        const to = `${r + down},${c + across}`;
        if (mayReturn || inside(n, r + down, c + across))
          next.set(to, (next.get(to) ?? 0n) + count);
        else exits += count;
      }
    }
    paths = next;
  }
  const cells = [...paths].filter(([key]) => isInside(key)).map(([, count]) => count);
  return { cells, alive: cells.reduce((a, b) => a + b, 0n), exits };
}

/** What a judge would report of a solution. */
export const resultsOf = (solve) =>
  checkInputs.map(({ n, k, row, column }) => {
    try {
      return Number(solve(n, k, row, column));
    } catch (error) {
      return { error: String(error) };
    }
  });
