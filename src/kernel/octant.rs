//! The backward recurrence, on an eighth of the board.
//!
//! Only the tiles of the top left quarter on and below its diagonal are computed. After each hop
//! the few tiles around them that the stencil reads are filled in by reflection:
//!
//! ```text
//!    #  d  d
//!    #  #  d  d         #  computed
//!    #  #  #  d  d      d  reflected in the diagonal
//!    #  #  #  #  d      m  reflected in the middle of the board
//!    m  m  m  m  m
//! ```

use super::magnitude::Magnitude;
use super::pair::Pair;
use super::plane::{DARK, LIGHT, Plane, colour_of};
use crate::problem::{Problem, Size};

/// The chance of surviving a number of hops from each square.
#[derive(Clone)]
pub struct Octant {
    size: Size,
    planes: [Plane; 2],
    spare: [Plane; 2],
    magnitude: Magnitude,
}

impl Octant {
    /// Starts at zero hops, where the chance is 1 on every square.
    pub fn new(size: Size) -> Self {
        let n = size.get();
        let [mut planes, spare] = [(); 2].map(|()| [(); 2].map(|()| Plane::new(n.div_ceil(4))));
        for (colour, plane) in planes.iter_mut().enumerate() {
            plane.fill_board(colour, n);
        }
        Self { size, planes, spare, magnitude: Magnitude::default() }
    }

    /// Returns the chance of surviving `k` hops from the problem's start square.
    pub fn for_start(Problem { size, k, row, column }: Problem) -> f64 {
        let [k, row, column] = [k as usize, row as usize, column as usize];
        let mut octant = Self::new(size);
        // An odd board needs only one colour on each hop. On an even board, reflecting in the middle
        // turns each colour into the other, so both have to be computed.
        octant.run(k, (size.get() % 2 == 1).then(|| colour_of(row, column)));
        octant.chance(row, column)
    }

    /// Makes `hops` more hops, for every start square.
    pub fn advance(&mut self, hops: usize) {
        self.run(hops, None);
    }

    /// Writes the chance from every start. One quarter of the board is read, and mirrored into the others.
    pub fn write_grid(&self, grid: &mut [f64]) {
        let n = self.size.get();
        for row in 0..n.div_ceil(2) {
            let squares = &mut grid[row * n..][..n];
            for column in 0..n.div_ceil(2) {
                let chance = self.chance(row, column);
                (squares[column], squares[n - 1 - column]) = (chance, chance);
            }
            grid.copy_within(row * n..(row + 1) * n, (n - 1 - row) * n);
        }
    }

    /// Returns one square's chance. Its eight mirror images all read the same entry, so their chances are
    /// equal to the bit.
    fn chance(&self, row: usize, column: usize) -> f64 {
        let [row, column] = [row, column].map(|line| line.min(self.size.get() - 1 - line));
        let count = self.planes[colour_of(row, column)].square(row.max(column), row.min(column));
        self.magnitude.chance(count)
    }

    /// Makes `hops` hops. If `only_colour` is given, each hop computes just one colour, alternating so
    /// that the last hop computes `only_colour`. The squares of the other colour then hold meaningless
    /// values.
    fn run(&mut self, hops: usize, only_colour: Option<usize>) {
        let (mut planes, mut next) = (&mut self.planes, &mut self.spare);
        for hops_left in (0..hops).rev() {
            // SAFETY: the planes were made for this size.
            let colours = unsafe {
                match only_colour.map(|last| (last + hops_left) % 2) {
                    Some(LIGHT) => hop::<LIGHT, LIGHT>(next, planes, self.size),
                    Some(_) => hop::<DARK, DARK>(next, planes, self.size),
                    None => hop::<LIGHT, DARK>(next, planes, self.size),
                }
            };
            self.magnitude.record_hop(colours);
            std::mem::swap(&mut planes, &mut next);
        }
        if hops % 2 == 1 {
            std::mem::swap(&mut self.planes, &mut self.spare);
        }
    }
}

/// Computes the colours `FIRST..=LAST` of `next` from `previous`, and returns their planes.
///
/// An engine switches to a wasm function's optimised code only between calls. If this function were
/// inlined into the loop over hops, that whole loop could run unoptimised.
///
/// # Safety
/// Every plane must have `size.get().div_ceil(4)` tiles a side.
#[inline(never)]
unsafe fn hop<'a, const FIRST: usize, const LAST: usize>(
    next: &'a mut [Plane; 2],
    previous: &[Plane; 2],
    size: Size,
) -> &'a mut [Plane] {
    let n = size.get();
    let margin = n.div_ceil(4) + 1;
    let colours = FIRST..LAST + 1;
    // SAFETY: each strip is in the range that its callee asks for. A `Size` makes `margin` at least 2.
    unsafe {
        for colour in colours.clone() {
            for strip in 1..margin {
                next[colour].hop_strip(&previous[1 - colour], colour, strip, strip);
            }
            for strip in 2..margin {
                reflect_in_diagonal(&mut next[colour], colour, strip);
            }
        }
        for colour in colours.clone() {
            for strip in 1..margin {
                let pair = image_in_middle(next, colour, strip, n);
                next[colour].set_tile(margin, strip, pair);
            }
            reflect_in_diagonal(&mut next[colour], colour, margin);
        }
        for colour in colours.clone() {
            // One value fills both squares of the bottom right tile. Its two dark squares mirror each
            // other in the diagonal, and its lower light square is never read.
            let Pair([upper, _]) = image_in_middle(next, colour, margin, n);
            next[colour].set_tile(margin, margin, Pair([upper; 2]));
        }
    }
    &mut next[colours]
}

/// Fills in a strip's tiles that are marked `d` in the diagram at the top of this file.
///
/// # Safety
/// `strip` is in `2..=tiles + 1`.
#[inline(always)]
unsafe fn reflect_in_diagonal(plane: &mut Plane, colour: usize, strip: usize) {
    for down in [strip - 2, strip - 1] {
        // SAFETY: `down` is below `strip`.
        unsafe {
            let pair = plane.tile(strip, down);
            plane.set_tile(down, strip, if colour == LIGHT { pair } else { pair.flipped() });
        }
    }
}

/// Returns the value for a strip's tile that is marked `m` in the diagram at the top of this file.
///
/// # Safety
/// The planes have `n.div_ceil(4)` tiles a side, and `strip` is at most one more.
#[inline(always)]
unsafe fn image_in_middle(planes: &[Plane; 2], colour: usize, strip: usize, n: usize) -> Pair {
    let down = n.div_ceil(2) - n.div_ceil(4);
    // SAFETY: `down` is at most `tiles`.
    unsafe {
        if n % 2 == 1 {
            // The middle row is its own image, so the two rows come from different tiles.
            let plane = &planes[colour];
            plane.tile(down, strip).over(plane.tile(down.saturating_sub(1), strip))
        } else {
            planes[1 - colour].tile(down, strip).flipped()
        }
    }
}
