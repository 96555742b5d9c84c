//! The knight's whereabouts, hop by hop.

use crate::kernel::Spread;
use crate::problem::{Argument, Error, Limits, Size};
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
    size: Size,
    k: u32,
    row: u32,
    column: u32,
    hop: u32,
    survival: f64,
    spread: Option<Box<Spread>>,
}

impl Walk {
    /// A walk that has made no hop yet.
    ///
    /// # Errors
    /// `n` outside 1..=512, `k` above 10,000, or a start off the board.
    pub fn new(n: u32, k: u32, row: u32, column: u32) -> Result<Self, Error> {
        let size = Limits::FLOATING.check(n, k, row, column)?;
        Ok(Self { size, k, row, column, hop: 0, survival: 1.0, spread: None })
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
        if let Some(spread) = &self.spread {
            return spread.grid();
        }
        let mut spread = self.start();
        for _ in 0..self.hop {
            spread.hop();
        }
        spread.grid()
    }

    /// Makes one hop and returns the new grid, or `None` once `k` hops are made.
    pub fn step(&mut self) -> Option<Vec<f64>> {
        self.seek(self.hop + 1).ok()
    }

    /// Goes to a hop, forward or back, and returns its grid.
    ///
    /// # Errors
    /// `hop` above `k`. The walk stays where it was.
    pub fn seek(&mut self, hop: u32) -> Result<Vec<f64>, Error> {
        Argument::Hop.check(hop, 0, self.k)?;
        if hop < self.hop {
            (self.hop, self.survival, self.spread) = (0, 1.0, None);
        }
        for _ in self.hop..hop {
            self.advance();
        }
        Ok(self.grid())
    }

    /// JavaScript may never drop a walk, so it has a finished one free its two working grids.
    #[cfg(all(target_arch = "wasm32", feature = "js"))]
    pub(crate) fn release_if_finished(&mut self) {
        if self.hop == self.k {
            self.spread = None;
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
        (self.k - self.hop) as usize
    }

    fn start(&self) -> Spread {
        Spread::new(self.size, self.row as usize, self.column as usize)
    }

    fn advance(&mut self) {
        let mut spread = self.spread.take().unwrap_or_else(|| Box::new(self.start()));
        spread.hop();
        self.hop += 1;
        // A rounded sum wobbles. Survival is exactly 1 until the edge is in reach, and then only falls.
        if 2 * self.hop > self.squares_to_edge() {
            self.survival = self.survival.min(spread.total());
        }
        self.spread = Some(spread);
    }

    fn squares_to_edge(&self) -> u32 {
        self.row.min(self.column).min(self.size.get() as u32 - 1 - self.row.max(self.column))
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { k, row, column, hop, .. } = self;
        let n = self.size.get();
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
