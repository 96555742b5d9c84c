//! Counts paths with the simple algorithm, in big integers. The tests check the fast solvers against
//! these counts.

use crate::moves::targets;
use crate::problem::{Error, Limits};
use num_bigint::BigUint;

/// How many paths from each square stay on the board, for one more hop at a time.
///
/// ```
/// let mut paths = knight_probability::PathCounts::new(8)?;
/// paths.hop();
/// assert_eq!(paths.counts()[0], 2u32.into());
/// # Ok::<(), knight_probability::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathCounts {
    n: usize,
    counts: Vec<BigUint>,
}

impl PathCounts {
    /// The counts for no hops: 1 on every square.
    ///
    /// # Errors
    /// `n` outside 1..=64.
    pub fn new(n: u32) -> Result<Self, Error> {
        let n = Limits::EXACT.check_size(n)?.get();
        Ok(Self { n, counts: vec![BigUint::from(1u32); n * n] })
    }

    /// The grid of counts.
    pub fn counts(&self) -> &[BigUint] {
        &self.counts
    }

    /// Makes every path one hop longer.
    pub fn hop(&mut self) {
        let paths_from = |square| targets(square, self.n).map(|target| &self.counts[target]).sum();
        self.counts = (0..self.counts.len()).map(paths_from).collect();
    }
}
