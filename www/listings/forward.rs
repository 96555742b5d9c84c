const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Solution {
    pub fn knight_probability(n: i32, k: i32, row: i32, column: i32) -> f64 {
        let at = |r: i32, c: i32| (r * n + c) as usize;
        let mut grid = vec![0.0; (n * n) as usize];
        grid[at(row, column)] = 1.0;
        for _ in 0..k {
            let mut next = vec![0.0; grid.len()];
            for r in 0..n {
                for c in 0..n {
                    for (dr, dc) in MOVES {
                        if (0..n).contains(&(r + dr)) && (0..n).contains(&(c + dc)) {
                            next[at(r + dr, c + dc)] += grid[at(r, c)] / 8.0;
                        }
                    }
                }
            }
            grid = next;
        }
        grid.iter().sum()
    }
}
