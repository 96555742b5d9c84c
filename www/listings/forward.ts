const MOVES = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number, row: number, column: number): number {
  const emptyGrid = (): number[][] => Array.from({ length: n }, () => Array(n).fill(0));
  let grid = emptyGrid();
  grid[row][column] = 1;
  for (let hop = 0; hop < k; hop++) {
    const next = emptyGrid();
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        for (const [dr, dc] of MOVES) {
          if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < n) {
            next[r + dr][c + dc] += grid[r][c] / 8;
          }
        }
      }
    }
    grid = next;
  }
  return grid.flat().reduce((sum, chance) => sum + chance, 0);
}
