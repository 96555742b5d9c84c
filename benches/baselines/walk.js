// A walk in plain JavaScript, for the wasm to be measured against. A margin of two squares replaces
// the edge test. A hop always changes the square's colour, so it computes one colour, in place.

export class TunedWalk {
  hop = 0;
  survival = 1;

  /**
   * @param {number} n
   * @param {number} k
   * @param {number} row
   * @param {number} column
   */
  constructor(n, k, row, column) {
    this.n = n;
    this.k = k;
    this.colour = (row + column) % 2;
    this.board = new Float64Array((n + 4) ** 2);
    this.board[(row + 2) * (n + 4) + column + 2] = 1;
  }

  /** @param {Float64Array} [into] */
  step(into) {
    if (this.hop === this.k) return undefined;
    const grid = into ?? new Float64Array(this.n * this.n);
    this.#advance(into ? hopOverOldGrid : hopOnce, grid);
    return grid;
  }

  /** @param {number} hop A later one. */
  seek(hop) {
    while (this.hop < hop - 1) this.#advance(hopOnce, undefined);
    return this.step();
  }

  /**
   * @template Grid
   * @param {Hop<Grid>} hop
   * @param {Grid} grid
   */
  #advance(hop, grid) {
    this.hop++;
    this.colour = 1 - this.colour;
    this.survival = hop(this.board, this.n, this.colour, grid);
  }
}

/**
 * Computes the squares of one colour, writes them to the grid, and returns the survival.
 *
 * @template Grid
 * @typedef {(board: Float64Array, n: number, colour: number, grid: Grid) => number} Hop
 */

/** @type {(board: Float64Array, at: number, side: number) => number} */
function gather(board, at, side) {
  const far = 2 * side;
  const above =
    board[at - far - 1] + board[at - far + 1] + board[at - side - 2] + board[at - side + 2];
  const below =
    board[at + far - 1] + board[at + far + 1] + board[at + side - 2] + board[at + side + 2];
  return (above + below) * 0.125;
}

/** @type {Hop<Float64Array | undefined>} */
function hopOnce(board, n, colour, grid) {
  let total = 0;
  for (let row = 0; row < n; row++) {
    for (let column = (row + colour) & 1; column < n; column += 2) {
      const at = (row + 2) * (n + 4) + column + 2;
      const chance = gather(board, at, n + 4);
      board[at] = chance;
      if (grid) grid[row * n + column] = chance;
      total += chance;
    }
  }
  return total;
}

/**
 * This clears the other colour on the way. That is quicker than `fill(0)`, or a flag in `hopOnce`.
 *
 * @type {Hop<Float64Array>}
 */
function hopOverOldGrid(board, n, colour, grid) {
  let total = 0;
  for (let row = 0; row < n; row++) {
    grid[row * n] = 0;
    for (let column = (row + colour) & 1; column < n; column += 2) {
      const at = (row + 2) * (n + 4) + column + 2;
      const chance = gather(board, at, n + 4);
      board[at] = chance;
      grid[row * n + column] = chance;
      if (column + 1 < n) grid[row * n + column + 1] = 0;
      total += chance;
    }
  }
  return total;
}
