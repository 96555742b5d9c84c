MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def knight_probability(n: int, k: int, row: int, column: int) -> float:
    grid = [[0.0] * n for _ in range(n)]
    grid[row][column] = 1.0
    for _ in range(k):
        next_grid = [[0.0] * n for _ in range(n)]
        for r in range(n):
            for c in range(n):
                for dr, dc in MOVES:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        next_grid[r + dr][c + dc] += grid[r][c] / 8
        grid = next_grid
    return sum(map(sum, grid))


# For a judge that expects a class.
class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        return knight_probability(n, k, row, column)
