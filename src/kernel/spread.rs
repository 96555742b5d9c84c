//! The forward recurrence, on the whole board but one colour at a time.

use super::magnitude::Magnitude;
use super::pair::Pair;
use super::plane::{LIGHT, Plane, colour_of};
use crate::problem::Problem;

/// The chance of standing on each square.
#[derive(Clone)]
pub struct Spread {
    n: usize,
    /// The colour that the knight stands on. Every square of the other colour has a chance of 0.
    colour: usize,
    current: Plane,
    spare: Plane,
    magnitude: Magnitude,
}

impl Spread {
    pub fn new(problem: Problem) -> Self {
        let n = problem.size.get();
        let (current, spare) = (Plane::new(n.div_ceil(2)), Plane::new(n.div_ceil(2)));
        let mut spread = Self { n, colour: LIGHT, current, spare, magnitude: Magnitude::default() };
        spread.restart(problem);
        spread
    }

    /// Puts the whole chance on the start square.
    pub fn restart(&mut self, problem: Problem) {
        let (row, column) = (problem.row as usize, problem.column as usize);
        self.current.pairs_mut().fill(Pair::ZERO);
        self.current.set_square(row, column, 1.0);
        (self.colour, self.magnitude) = (colour_of(row, column), Magnitude::default());
    }

    pub fn hop(&mut self) {
        let tiles = self.n.div_ceil(2);
        self.colour = 1 - self.colour;
        for strip in 1..=tiles {
            // SAFETY: both planes have these `tiles`, and `strip` is in `1..=tiles`.
            unsafe { self.spare.hop_strip(&self.current, self.colour, 1, strip) };
        }
        std::mem::swap(&mut self.current, &mut self.spare);
        if self.n % 2 == 1 {
            self.clear_overhang();
        }
        self.magnitude.record_hop(std::slice::from_mut(&mut self.current));
    }

    /// Zeroes the squares just past the bottom and right edges. The last tiles of an odd board stick out
    /// over those edges, and a knight that lands there has left the board.
    fn clear_overhang(&mut self) {
        let last = self.n.div_ceil(2);
        let keep_upper = Pair([1.0, 0.0]);
        let keep_left = if self.colour == LIGHT { keep_upper } else { keep_upper.flipped() };
        let plane = &mut self.current;
        for along in 1..last + 1 {
            // SAFETY: the plane has `last` tiles a side.
            unsafe {
                plane.set_tile(last, along, plane.tile(last, along) * keep_upper);
                plane.set_tile(along, last, plane.tile(along, last) * keep_left);
            }
        }
    }

    /// The chance of being anywhere on the board, give or take rounding.
    pub fn total(&self) -> f64 {
        // Adding in fours first keeps the additions from all waiting on one running sum.
        let (fours, rest) = self.current.pairs().as_chunks();
        let sums = fours.iter().map(|&[a, b, c, d]| (a + b) + (c + d)).chain(rest.iter().copied());
        let Pair([upper, lower]) = sums.fold(Pair::ZERO, |total, pair| total + pair);
        self.magnitude.chance(upper + lower)
    }

    /// Writes every square's chance, row by row.
    ///
    /// A tile's two counts become two rows of two squares. Multiplying a count by `[factor, 0]` or
    /// `[0, factor]` turns it into a chance, and gives the 0 of the square beside it.
    ///
    /// # Panics
    /// If `grid` is shorter than `n * n`.
    pub fn write_grid(&self, grid: &mut [f64]) {
        let n = self.n;
        let [first, last] = self.magnitude.factors();
        let on_upper = if self.colour == LIGHT { Pair([last, 0.0]) } else { Pair([0.0, last]) };
        let on_lower = on_upper.flipped();
        for down in 0..n / 2 {
            let (upper, lower) = grid[2 * down * n..][..2 * n].split_at_mut(n);
            let tiles = upper.as_chunks_mut().0.iter_mut().zip(lower.as_chunks_mut().0);
            for (strip, (upper, lower)) in tiles.enumerate() {
                // SAFETY: `down` and `strip` are below `n / 2`, and the board's tiles count from 1.
                let counts = unsafe { self.current.tile(down + 1, strip + 1) } * Pair([first; 2]);
                *upper = (counts.pick::<0, 0>(counts) * on_upper).0;
                *lower = (counts.pick::<1, 1>(counts) * on_lower).0;
            }
        }
        // The last row and column of an odd board are in no whole tile.
        if n % 2 == 1 {
            for along in 0..n {
                let factor = if colour_of(n - 1, along) == self.colour { last } else { 0.0 };
                grid[(n - 1) * n + along] = self.current.square(n - 1, along) * first * factor;
                grid[along * n + n - 1] = self.current.square(along, n - 1) * first * factor;
            }
        }
    }
}
