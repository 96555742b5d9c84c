//! The squares of one colour, and the stencil that computes them from the other colour.
//!
//! The board is cut into 2×2 tiles, and a plane holds one [`Pair`] for each tile. A column of tiles is
//! called a strip. Strips are stored one after another, so that going down the board reads memory in
//! order.
//!
//! A tile is addressed by `down` (its row of tiles) and `strip`. Both count from 1, because 0 and
//! `tiles + 1` are a margin around the board.
//!
//! ```text
//!    light      dark
//!    0  ·       ·  0      the places of a pair's two squares in its tile
//!    ·  1       1  ·
//! ```
//!
//! For example, the square at row 5, column 2 is dark. It is entry 1 of the dark plane's pair at `down` 3
//! and `strip` 2.

use super::pair::Pair;

/// The colour of square (0, 0).
pub const LIGHT: usize = 0;
/// The colour of square (0, 1).
pub const DARK: usize = 1;

pub fn colour_of(row: usize, column: usize) -> usize {
    (row + column) % 2
}

#[derive(Clone)]
pub struct Plane {
    /// The tiles. Every unchecked access relies on there being exactly `side * side` of them.
    pairs: Box<[Pair]>,
    /// The number of tiles along a side, including the margin.
    side: usize,
}

impl Plane {
    pub fn new(tiles: usize) -> Self {
        // The arithmetic saturates, so that an absurd size fails to allocate instead of wrapping around
        // to a plane that is too short.
        let side = tiles.saturating_add(2);
        Self { pairs: vec![Pair::ZERO; side.saturating_mul(side)].into(), side }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn pairs_mut(&mut self) -> &mut [Pair] {
        &mut self.pairs
    }

    /// Returns the value of a square, which must be of this plane's colour.
    pub fn square(&self, row: usize, column: usize) -> f64 {
        self.pairs[self.tile_of(row, column)].0[row % 2]
    }

    pub fn set_square(&mut self, row: usize, column: usize, value: f64) {
        let tile = self.tile_of(row, column);
        self.pairs[tile].0[row % 2] = value;
    }

    /// Puts 1 on every square that lies on an `n` by `n` board. That includes squares in the bottom and
    /// right margins, since a plane may cover only part of the board.
    // Inlining this once for each colour would add bytes to the wasm, and no speed.
    #[inline(never)]
    pub fn fill_board(&mut self, colour: usize, n: usize) {
        let on_board = |line: usize| if line < n { 1.0 } else { 0.0 };
        for (strip, tiles) in self.pairs.chunks_exact_mut(self.side).skip(1).enumerate() {
            let columns = [2 * strip + colour, 2 * strip + 1 - colour];
            let tiles = &mut tiles[1..];
            tiles.fill(Pair(columns.map(on_board)));
            for row in n..2 * tiles.len() {
                tiles[row / 2].0[row % 2] = 0.0;
            }
        }
    }

    fn tile_of(&self, row: usize, column: usize) -> usize {
        self.index(row / 2 + 1, column / 2 + 1)
    }

    #[inline]
    fn index(&self, down: usize, strip: usize) -> usize {
        debug_assert!(down < self.side && strip < self.side);
        strip * self.side + down
    }

    /// # Safety
    /// `down` and `strip` are at most `tiles + 1`.
    #[inline]
    pub unsafe fn tile(&self, down: usize, strip: usize) -> Pair {
        // SAFETY: both are below `side`, so the index is below `side * side`.
        unsafe { *self.pairs.get_unchecked(self.index(down, strip)) }
    }

    /// # Safety
    /// `down` and `strip` are at most `tiles + 1`.
    #[inline]
    pub unsafe fn set_tile(&mut self, down: usize, strip: usize, pair: Pair) {
        let index = self.index(down, strip);
        // SAFETY: as in `tile`.
        unsafe { *self.pairs.get_unchecked_mut(index) = pair }
    }

    /// Sets each square of a strip, from tile `top` down, to the sum of the eight squares a knight's move
    /// away.
    ///
    /// `colour` is this plane's colour, and `source` is the plane of the other colour.
    ///
    /// # Safety
    /// Both planes have the same `tiles`, and `top` and `strip` are in `1..=tiles`.
    #[inline(always)]
    pub unsafe fn hop_strip(&mut self, source: &Self, colour: usize, top: usize, strip: usize) {
        let start = self.index(top, strip);
        // The colours are mirror images, so one formula serves both with left and right exchanged.
        let right = if colour == LIGHT { self.side as isize } else { -(self.side as isize) };
        // The loop uses pointers, because with indices the set-up of a short strip costs more than its
        // additions.
        // SAFETY: the strip, and the tiles one step around it, lie within both planes' margins.
        unsafe {
            let sums_across = |middle: *const Pair| {
                let (left, right) = (*middle.offset(-right), *middle.offset(right));
                SumsAcross { one_away: *middle + left.over(right), two_away: left + right }
            };
            let mut from = source.pairs.as_ptr().add(start);
            let mut to = self.pairs.as_mut_ptr().add(start);
            let end = to.add(self.side - 1 - top);
            let (mut above, mut level) = (sums_across(from.sub(1)), sums_across(from));
            loop {
                from = from.add(1);
                let below = sums_across(from);
                let two_rows_off = above.one_away + below.one_away;
                // The upper square needs the lower rows of this tile and the tile above. The lower square
                // needs the upper rows of this tile and the tile below. So the sums are flipped.
                let one_row_off = (level.two_away + below.two_away.over(above.two_away)).flipped();
                *to = two_rows_off + one_row_off;
                to = to.add(1);
                if to == end {
                    break;
                }
                (above, level) = (level, below);
            }
        }
    }
}

/// For the two rows of a tile, the sums of the squares one and two columns to either side.
#[derive(Clone, Copy)]
struct SumsAcross {
    one_away: Pair,
    two_away: Pair,
}
