//! The chance that the knight stays on the board, from one start square or from all of them.

use crate::kernel::Octant;
use crate::problem::{Error, Limits, Size};
use std::fmt;

/// The chance that the knight is still on the board after `k` hops.
///
/// Takes O(k·n²) time and O(n²) memory. An answer too small for a double is 0.
///
/// # Errors
/// `n` outside 1..=512, `k` above 10,000, or a start off the board.
///
/// ```
/// assert_eq!(knight_probability::knight_probability(3, 1, 0, 0), Ok(0.25));
/// ```
pub fn knight_probability(n: u32, k: u32, row: u32, column: u32) -> Result<f64, Error> {
    Limits::FLOATING.check(n, k, row, column).map(Octant::for_start)
}

/// The answer for every start square, equal to the bit to [`knight_probability`].
///
/// # Errors
/// `n` outside 1..=512, or `k` above 10,000.
///
/// ```
/// let grid = knight_probability::survival_grid(3, 1)?;
/// assert_eq!(grid[3..6], [0.25, 0.0, 0.25]);
/// # Ok::<(), knight_probability::Error>(())
/// ```
pub fn survival_grid(n: u32, k: u32) -> Result<Vec<f64>, Error> {
    SurvivalGrids::new(n)?.at(k)
}

/// [`survival_grid`] for one `k` after another: a larger `k` goes on from the last.
///
/// ```
/// let mut grids = knight_probability::SurvivalGrids::new(3)?;
/// assert_eq!([grids.at(1)?[0], grids.at(2)?[0]], [0.25, 0.0625]);
/// assert_eq!(format!("{grids:?}"), "SurvivalGrids { n: 3, k: 2, .. }");
/// # Ok::<(), knight_probability::Error>(())
/// ```
#[derive(Clone)]
pub struct SurvivalGrids {
    size: Size,
    k: u32,
    octant: Octant,
}

impl SurvivalGrids {
    /// # Errors
    /// `n` outside 1..=512.
    pub fn new(n: u32) -> Result<Self, Error> {
        let size = Limits::FLOATING.check_size(n)?;
        Ok(Self { size, k: 0, octant: Octant::new(size) })
    }

    /// The answer after `k` hops for every start square.
    ///
    /// # Errors
    /// `k` above 10,000.
    pub fn at(&mut self, k: u32) -> Result<Vec<f64>, Error> {
        Limits::FLOATING.check_hops(k)?;
        if k < self.k {
            (self.k, self.octant) = (0, Octant::new(self.size));
        }
        self.octant.advance((k - self.k) as usize);
        self.k = k;
        let mut grid = vec![0.0; self.size.squares()];
        self.octant.write_grid(&mut grid);
        Ok(grid)
    }
}

impl fmt::Debug for SurvivalGrids {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "SurvivalGrids {{ n: {}, k: {}, .. }}", self.size.get(), self.k)
    }
}
