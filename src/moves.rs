//! The knight's moves, for the exact counts and for a half hop.
//!
//! This list does not define the piece for the whole crate. The kernel has the same moves built
//! into its stencil and its margins, and `walk.rs` assumes that a hop covers at most two rows or
//! columns. Neither reads `MOVES`, so changing it would only make the results disagree.

const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The squares of an `n` by `n` board that are a knight's move from `square`.
pub fn targets(square: usize, n: usize) -> impl Iterator<Item = usize> {
    MOVES.iter().filter_map(move |&(down, across)| {
        let row = (square / n).wrapping_add_signed(down);
        let column = (square % n).wrapping_add_signed(across);
        (row < n && column < n).then(|| row * n + column)
    })
}
