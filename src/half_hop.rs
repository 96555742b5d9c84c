//! A hop stopped part of the way, as the textbook loop would leave it.

use crate::moves::targets;

/// The two ways to make a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recurrence {
    /// Each square hands an eighth of its chance to each target, as in a [`Walk`](crate::Walk).
    Forward,
    /// Each square gathers an eighth of each target's chance, as in a
    /// [`survival_grid`](crate::survival_grid).
    Backward,
}

/// Returns the next hop's grid as it stands after the loop has processed only the first `squares` squares
/// of `grid`, in row order.
///
/// With `squares` equal to `n * n`, the result is the whole next grid. It matches the solver's grid
/// exactly up to hop 17, and to within rounding after that.
///
/// # Panics
/// If `grid` is shorter than `n * n`.
///
/// ```
/// use knight_probability::{Recurrence, half_hop};
///
/// let written = half_hop(&[1.0; 9], 3, Recurrence::Backward, 2);
/// assert_eq!(written[..3], [0.25, 0.25, 0.0]);
/// ```
pub fn half_hop(grid: &[f64], n: usize, recurrence: Recurrence, squares: usize) -> Vec<f64> {
    let mut next = vec![0.0; n * n];
    for square in 0..squares.min(n * n) {
        for target in targets(square, n) {
            let is_forward = recurrence == Recurrence::Forward;
            let (from, to) = if is_forward { (square, target) } else { (target, square) };
            next[to] += grid[from] / 8.0;
        }
    }
    next
}
