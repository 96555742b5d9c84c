// The answer in plain JavaScript, for the wasm to be measured against.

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
 * The board's eight symmetric parts hold the same values, so one part is enough to compute.
 * `fold` gives a square's place in that part, and `table` the places of each one's eight targets.
 *
 * @param {number} n
 */
function eighthOfBoard(n) {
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
  return { squares, fold, table };
}

/** @type {(eighth: ReturnType<typeof eighthOfBoard>, k: number) => Float64Array} */
function chancesAfter({ squares, table }, k) {
  let grid = new Float64Array(squares + 1).fill(1, 0, squares);
  let next = new Float64Array(squares + 1);
  for (let hop = 0; hop < k; hop++) {
    hopOnce(grid, next, table, squares);
    const spare = grid;
    grid = next;
    next = spare;
  }
  return grid;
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

/**
 * Backward, on an eighth of the board, with a neighbour table and typed arrays.
 *
 * @type {Solver}
 */
export function tuned(n, k, row, column) {
  const eighth = eighthOfBoard(n);
  return chancesAfter(eighth, k)[eighth.fold(row, column)];
}

/**
 * The same, unfolded to the whole board.
 *
 * @type {(n: number, k: number) => Float64Array}
 */
export function tunedGrid(n, k) {
  const eighth = eighthOfBoard(n);
  const chances = chancesAfter(eighth, k);
  const grid = new Float64Array(n * n);
  for (let r = 0; 2 * r < n; r++) {
    for (let c = 0; 2 * c < n; c++)
      grid[r * n + c] = grid[r * n + n - 1 - c] = chances[eighth.fold(r, c)];
    grid.copyWithin((n - 1 - r) * n, r * n, (r + 1) * n);
  }
  return grid;
}

/**
 * The same, counting paths in BigInts.
 *
 * @type {(...problem: Parameters<Solver>) => { numerator: bigint, denominator: bigint }}
 */
export function tunedFraction(n, k, row, column) {
  const { squares, fold, table } = eighthOfBoard(n);
  let counts = new Array(squares).fill(1n);
  let next = new Array(squares).fill(0n);
  for (let hop = 0; hop < k; hop++) {
    countOnce(counts, next, table);
    const spare = counts;
    counts = next;
    next = spare;
  }
  return { numerator: counts[fold(row, column)], denominator: 1n << BigInt(3 * k) };
}

/** @type {(counts: bigint[], next: bigint[], table: Uint16Array) => void} */
function countOnce(counts, next, table) {
  for (let square = 0; square < counts.length; square++) {
    let sum = 0n;
    for (let at = 8 * square; at < 8 * square + 8; at++)
      if (table[at] < counts.length) sum += counts[table[at]];
    next[square] = sum;
  }
}
