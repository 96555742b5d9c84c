class Solution {
    private static final int[][] MOVES = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    public double knightProbability(int n, int k, int row, int column) {
        return stay(n, k, row, column);
    }

    private double stay(int n, int left, int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= n) return 0;
        if (left == 0) return 1;
        double total = 0;
        for (int[] move : MOVES) total += stay(n, left - 1, r + move[0], c + move[1]);
        return total / 8;
    }
}
