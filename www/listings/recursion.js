const MOVES = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/** @type {(n: number, k: number, row: number, column: number) => number} */
function knightProbability(n, k, row, column) {
  /** @type {(left: number, r: number, c: number) => number} */
  function stay(left, r, c) {
    if (r < 0 || r >= n || c < 0 || c >= n) return 0;
    if (left === 0) return 1;
    let total = 0;
    for (const [dr, dc] of MOVES) total += stay(left - 1, r + dr, c + dc);
    return total / 8;
  }

  return stay(k, row, column);
}
