//! The chance that the knight stands on each square, hop by hop.

use crate::kernel::Spread;
use crate::problem::{Argument, Error, Limits, Problem};
use std::fmt;

/// An iterator over the grids of a walk: the chance of standing on each square after each hop.
///
/// Going back replays it from the start.
///
/// ```
/// let mut walk = knight_probability::Walk::new(3, 2, 0, 1)?;
/// assert_eq!(walk.step().unwrap()[6..], [0.125, 0.0, 0.125]);
/// assert_eq!((walk.hop(), walk.survival()), (1, 0.25));
/// assert_eq!(format!("{walk:?}"), "Walk { n: 3, k: 2, row: 0, column: 1, hop: 1, .. }");
/// assert_eq!(walk.seek(0)?[..3], [0.0, 1.0, 0.0]);
/// assert_eq!(walk.count(), 2);
/// # Ok::<(), knight_probability::Error>(())
/// ```
#[derive(Clone)]
pub struct Walk {
    pub(crate) problem: Problem,
    hop: u32,
    survival: f64,
    spread: Spread,
}

impl Walk {
    /// A walk that has made no hop yet.
    ///
    /// # Errors
    /// `n` outside 1..=512, `k` above 10,000, or a start off the board.
    pub fn new(n: u32, k: u32, row: u32, column: u32) -> Result<Self, Error> {
        Limits::FLOATING.check(n, k, row, column).map(Self::start)
    }

    pub(crate) fn start(problem: Problem) -> Self {
        Self { problem, hop: 0, survival: 1.0, spread: Spread::new(problem) }
    }

    /// Hops made so far, from 0 to `k`.
    pub fn hop(&self) -> u32 {
        self.hop
    }

    /// The chance of being on the board now. It never rises from one hop to the next.
    pub fn survival(&self) -> f64 {
        self.survival
    }

    /// The chance of standing on each square now.
    pub fn grid(&self) -> Vec<f64> {
        let mut grid = vec![0.0; self.problem.size.squares()];
        self.write_grid(&mut grid);
        grid
    }

    pub(crate) fn write_grid(&self, grid: &mut [f64]) {
        self.spread.write_grid(grid);
    }

    /// Makes one hop and returns the new grid, or `None` once `k` hops are made.
    pub fn step(&mut self) -> Option<Vec<f64>> {
        self.seek(self.hop + 1).ok()
    }

    /// Like [`step`](Self::step), but fills a grid of your own, and allocates nothing.
    ///
    /// # Panics
    /// If the length of `grid` is not `n * n`.
    ///
    /// ```
    /// let mut walk = knight_probability::Walk::new(3, 2, 0, 0)?;
    /// let mut grid = [0.0; 9];
    /// while let Some(grid) = walk.step_into(&mut grid) {
    ///     assert_eq!(grid.iter().sum::<f64>(), walk.survival());
    /// }
    /// assert_eq!(grid[0], 2.0 / 64.0);
    /// # Ok::<(), knight_probability::Error>(())
    /// ```
    pub fn step_into<'a>(&mut self, grid: &'a mut [f64]) -> Option<&'a mut [f64]> {
        assert_eq!(grid.len(), self.problem.size.squares(), "the grid's length must be n * n");
        if self.hops_left() == 0 {
            return None;
        }
        self.advance();
        self.write_grid(grid);
        Some(grid)
    }

    /// Goes to a hop, forward or back, and returns its grid.
    ///
    /// # Errors
    /// `hop` above `k`. The walk stays where it was.
    pub fn seek(&mut self, hop: u32) -> Result<Vec<f64>, Error> {
        Argument::Hop.check(hop, 0, self.problem.k)?;
        self.go_to(hop);
        Ok(self.grid())
    }

    /// Moves to `hop`, which the caller has checked is at most `k`. Even going back allocates nothing.
    pub(crate) fn go_to(&mut self, hop: u32) {
        if hop < self.hop {
            (self.hop, self.survival) = (0, 1.0);
            self.spread.restart(self.problem);
        }
        while self.hop < hop {
            self.advance();
        }
    }

    /// The survival now and after each remaining hop, without the cost of their grids.
    ///
    /// ```
    /// let walk = knight_probability::Walk::new(3, 2, 0, 0)?;
    /// assert_eq!(walk.survival_curve(), [1.0, 0.25, 0.0625]);
    /// # Ok::<(), knight_probability::Error>(())
    /// ```
    pub fn survival_curve(mut self) -> Vec<f64> {
        let mut curve = vec![self.survival; self.hops_left() + 1];
        for survival in &mut curve[1..] {
            self.advance();
            *survival = self.survival;
        }
        curve
    }

    fn hops_left(&self) -> usize {
        (self.problem.k - self.hop) as usize
    }

    // An engine switches to a wasm function's optimised code only between calls. If this function were
    // inlined into a loop over hops, that whole loop could run unoptimised.
    #[inline(never)]
    fn advance(&mut self) {
        self.spread.hop();
        self.hop += 1;
        // Rounding can put the grid's total slightly above or below its true value. So survival is kept
        // at exactly 1 until the knight can reach past the edge, and is never allowed to rise.
        if 2 * self.hop > self.squares_to_edge() {
            self.survival = self.survival.min(self.spread.total());
        }
    }

    fn squares_to_edge(&self) -> u32 {
        let Problem { size, row, column, .. } = self.problem;
        row.min(column).min(size.get() as u32 - 1 - row.max(column))
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Problem { size, k, row, column } = self.problem;
        let (n, hop) = (size.get(), self.hop);
        write!(formatter, "Walk {{ n: {n}, k: {k}, row: {row}, column: {column}, hop: {hop}, .. }}")
    }
}

impl Iterator for Walk {
    type Item = Vec<f64>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.hops_left(), Some(self.hops_left()))
    }
}

impl ExactSizeIterator for Walk {}
