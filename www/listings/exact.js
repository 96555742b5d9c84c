const MOVES = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/** @type {(n: number, k: number, row: number, column: number) => [bigint, bigint]} */
function exactProbability(n, k, row, column) {
  const emptyGrid = () => Array.from({ length: n }, () => Array(n).fill(0n));
  let grid = emptyGrid();
  grid[row][column] = 1n;
  for (let hop = 0; hop < k; hop++) {
    const next = emptyGrid();
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        for (const [dr, dc] of MOVES) {
          if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < n) {
            next[r + dr][c + dc] += grid[r][c];
          }
        }
      }
    }
    grid = next;
  }
  return [grid.flat().reduce((sum, paths) => sum + paths), 8n ** BigInt(k)];
}

/** @type {(n: number, k: number, row: number, column: number) => number} */
function knightProbability(n, k, row, column) {
  const [surviving, all] = exactProbability(n, k, row, column);
  return Number(surviving) / Number(all);
}
