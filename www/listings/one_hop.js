const MOVES = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/** @type {(n: number, k: number, row: number, column: number) => number} */
function knightProbability(n, k, row, column) {
  // This is right for one hop only, since it does not use k yet.
  let landings = 0;
  for (const [dr, dc] of MOVES) {
    if (row + dr >= 0 && row + dr < n && column + dc >= 0 && column + dc < n) landings++;
  }
  return landings / 8;
}
