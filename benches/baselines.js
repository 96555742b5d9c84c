// The JavaScript solvers that the wasm is measured against.

const MOVES = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

/** @typedef {(n: number, k: number, row: number, column: number) => number} Solver */

/**
 * Forward, over nested arrays, as a textbook has it.
 *
 * @type {Solver}
 */
export function textbook(n, k, row, column) {
  const emptyGrid = () => Array.from({ length: n }, () => new Array(n).fill(0));
  let grid = emptyGrid();
  grid[row][column] = 1;
  for (let hop = 0; hop < k; hop++) {
    const next = emptyGrid();
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        if (grid[r][c] === 0) continue;
        for (const [down, across] of MOVES) {
          const toRow = r + down;
          const toColumn = c + across;
          if (toRow >= 0 && toRow < n && toColumn >= 0 && toColumn < n) {
            next[toRow][toColumn] += grid[r][c] / 8;
          }
        }
      }
    }
    grid = next;
  }
  return grid.flat().reduce((sum, chance) => sum + chance, 0);
}

/**
 * Backward, on one eighth of the board, with a neighbour table and typed arrays.
 *
 * @type {Solver}
 */
export function tuned(n, k, row, column) {
  const half = (n + 1) >> 1;
  const squares = (half * (half + 1)) >> 1;
  /**
   * Every square off the board is the one spare entry, which stays 0.
   *
   * @type {(r: number, c: number) => number}
   */
  const fold = (r, c) => {
    const down = Math.min(r, n - 1 - r);
    const across = Math.min(c, n - 1 - c);
    const low = Math.min(down, across);
    const high = Math.max(down, across);
    return low < 0 ? squares : ((high * (high + 1)) >> 1) + low;
  };

  const table = new Uint16Array(8 * squares);
  for (let r = 0, entry = 0; r < half; r++) {
    for (let c = 0; c <= r; c++) {
      for (let move = 0; move < 8; move++) {
        table[entry++] = fold(r + MOVES[move][0], c + MOVES[move][1]);
      }
    }
  }

  let grid = new Float64Array(squares + 1).fill(1, 0, squares);
  let next = new Float64Array(squares + 1);
  for (let hop = 0; hop < k; hop++) {
    hopOnce(grid, next, table, squares);
    const spare = grid;
    grid = next;
    next = spare;
  }
  return grid[fold(row, column)];
}

/** @type {(grid: Float64Array, next: Float64Array, table: Uint16Array, squares: number) => void} */
function hopOnce(grid, next, table, squares) {
  for (let square = 0, at = 0; square < squares; square++, at += 8) {
    const first = grid[table[at]] + grid[table[at + 1]] + grid[table[at + 2]] + grid[table[at + 3]];
    const second =
      grid[table[at + 4]] + grid[table[at + 5]] + grid[table[at + 6]] + grid[table[at + 7]];
    next[square] = (first + second) * 0.125;
  }
}
