package main

var moves = [8][2]int{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}

func knightProbability(n int, k int, row int, column int) float64 {
	grid := make([]float64, n*n)
	grid[row*n+column] = 1
	for hop := 0; hop < k; hop++ {
		next := make([]float64, n*n)
		for square, chance := range grid {
			for _, move := range moves {
				r, c := square/n+move[0], square%n+move[1]
				if r >= 0 && r < n && c >= 0 && c < n {
					next[r*n+c] += chance / 8
				}
			}
		}
		grid = next
	}
	total := 0.0
	for _, chance := range grid {
		total += chance
	}
	return total
}
