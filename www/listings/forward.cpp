#include <numeric>
#include <utility>
#include <vector>

class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        static constexpr std::pair<int, int> moves[] = {
            {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

        std::vector<double> grid(n * n);
        grid[row * n + column] = 1;
        for (int hop = 0; hop < k; ++hop) {
            std::vector<double> next(n * n);
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    for (auto [dr, dc] : moves) {
                        if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < n) {
                            next[(r + dr) * n + c + dc] += grid[r * n + c] / 8;
                        }
                    }
                }
            }
            grid = std::move(next);
        }
        return std::accumulate(grid.begin(), grid.end(), 0.0);
    }
};
