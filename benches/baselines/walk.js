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
    this.#advance(grid, grid === into);
    return grid;
  }

  /** @param {number} hop A later one. */
  seek(hop) {
    while (this.hop < hop - 1) this.#advance();
    return this.step();
  }

  /** @param {Float64Array} [grid] */
  #advance(grid, isUsed = false) {
    this.hop++;
    this.colour = 1 - this.colour;
    this.survival = hopOnce(this.board, this.n, this.colour, isUsed, grid);
  }
}

/**
 * Returns the survival. A used grid is cleared on the way, which is quicker than `fill(0)`.
 *
 * @type {(board: Float64Array, n: number, colour: number, isUsed: boolean, grid?: Float64Array) => number}
 */
function hopOnce(board, n, colour, isUsed, grid) {
  const side = n + 4;
  let total = 0;
  for (let row = 0; row < n; row++) {
    if (grid && isUsed) grid[row * n] = 0;
    for (let column = (row + colour) & 1; column < n; column += 2) {
      const at = (row + 2) * side + column + 2;
      const far = 2 * side;
      const above =
        board[at - far - 1] + board[at - far + 1] + board[at - side - 2] + board[at - side + 2];
      const below =
        board[at + far - 1] + board[at + far + 1] + board[at + side - 2] + board[at + side + 2];
      const chance = (above + below) * 0.125;
      board[at] = chance;
      if (grid) grid[row * n + column] = chance;
      if (grid && isUsed && column + 1 < n) grid[row * n + column + 1] = 0;
      total += chance;
    }
  }
  return total;
}
