class Solution {
    private static final int[][] MOVES = {
        {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}
    };

    public double knightProbability(int n, int k, int row, int column) {
        // This is right for one hop only, since it does not use k yet.
        int landings = 0;
        for (int[] move : MOVES) {
            int r = row + move[0];
            int c = column + move[1];
            if (r >= 0 && r < n && c >= 0 && c < n) landings++;
        }
        return landings / 8.0;
    }
}
