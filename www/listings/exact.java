import java.math.BigInteger;
import java.util.Arrays;

class Solution {
    private static final int[][] MOVES = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    public BigInteger survivingPaths(int n, int k, int row, int column) {
        BigInteger[][] grid = emptyGrid(n);
        grid[row][column] = BigInteger.ONE;
        for (int hop = 0; hop < k; hop++) {
            BigInteger[][] next = emptyGrid(n);
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    for (int[] move : MOVES) {
                        int toRow = r + move[0];
                        int toColumn = c + move[1];
                        if (toRow >= 0 && toRow < n && toColumn >= 0 && toColumn < n) {
                            next[toRow][toColumn] = next[toRow][toColumn].add(grid[r][c]);
                        }
                    }
                }
            }
            grid = next;
        }
        return Arrays.stream(grid).flatMap(Arrays::stream).reduce(BigInteger.ZERO, BigInteger::add);
    }

    public double knightProbability(int n, int k, int row, int column) {
        return survivingPaths(n, k, row, column).doubleValue() / Math.pow(8, k);
    }

    private BigInteger[][] emptyGrid(int n) {
        BigInteger[][] grid = new BigInteger[n][n];
        for (BigInteger[] line : grid) Arrays.fill(line, BigInteger.ZERO);
        return grid;
    }
}
