//! The answer without rounding: the number of paths that stay on the board, out of 8^k.
//!
//! The paths from a square are the sum of those, one hop shorter, from its targets. On a 3×3 board a
//! corner has two targets, each with two paths of one hop, so it has 2 + 2 = 4 paths of two hops.
//!
//! Those sums soon outgrow 64 bits, so a count is an array of limbs, which are its digits in base
//! 2^60. Eight limbs and a carry then add up in a `u64` with no overflow. A general library for big
//! integers is several times slower at this, and is left out of the wasm.

use crate::moves::targets;
use crate::problem::{Error, Limits, Problem};
use num_bigint::BigUint;

pub const LIMB_BITS: u32 = 60;
const MAX_LIMBS: usize = limbs_after(Limits::EXACT.k);

/// A number of paths in base 2^60, with the least significant limb first.
type Count = [u64; MAX_LIMBS];

/// Returns the number of limbs needed to hold 8^hops. No count exceeds that after `hops` hops.
pub const fn limbs_after(hops: u32) -> usize {
    (3 * hops / LIMB_BITS) as usize + 1
}

/// Surviving paths over all paths, not reduced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// The paths that stay on the board.
    pub numerator: BigUint,
    /// All paths: 8^k.
    pub denominator: BigUint,
}

/// The chance that the knight is still on the board after `k` hops, as a fraction.
///
/// # Errors
/// `n` outside 1..=64, `k` above 300, or a start off the board.
///
/// ```
/// let fraction = knight_probability::exact_probability(3, 2, 0, 0)?;
/// assert_eq!(format!("{}/{}", fraction.numerator, fraction.denominator), "4/64");
/// # Ok::<(), knight_probability::Error>(())
/// ```
pub fn exact_probability(n: u32, k: u32, row: u32, column: u32) -> Result<Fraction, Error> {
    let count = count_paths(Limits::EXACT.check(n, k, row, column)?);
    let numerator = count.iter().rfold(BigUint::ZERO, |high, &limb| (high << LIMB_BITS) + limb);
    Ok(Fraction { numerator, denominator: BigUint::from(1u32) << (3 * k) })
}

/// Counts the paths that stay on the board. The problem must be within `Limits::EXACT`.
pub fn count_paths(Problem { size, k, row, column }: Problem) -> Count {
    let n = size.get();
    // The eight mirror images of a square have equal counts, so they share one entry in the arrays.
    let entry_of = |square: usize| {
        let [down, across] = [square / n, square % n].map(|line| line.min(n - 1 - line));
        triangle(down.max(across)) + down.min(across)
    };
    let entries = triangle(n.div_ceil(2));

    // The arrays of counts have one extra entry, which stays 0. Every move off the board points to it.
    let mut moves = vec![[entries; 8]; entries];
    let mut counts = vec![[0; MAX_LIMBS]; entries + 1];
    let mut next = vec![[0; MAX_LIMBS]; entries + 1];
    for down in 0..n.div_ceil(2) {
        for across in 0..=down {
            let entry = triangle(down) + across;
            counts[entry][0] = 1;
            for (slot, target) in moves[entry].iter_mut().zip(targets(down * n + across, n)) {
                *slot = entry_of(target);
            }
        }
    }

    for hops in 1..=k {
        hop(&mut next, &counts, &moves, limbs_after(hops));
        std::mem::swap(&mut counts, &mut next);
    }
    counts[entry_of(row as usize * n + column as usize)]
}

/// The number of squares in the first `rows` rows of a triangle.
fn triangle(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

// An engine switches to a wasm function's optimised code only between calls. If this function were
// inlined into the loop over hops, that whole loop could run unoptimised.
#[inline(never)]
fn hop(next: &mut [Count], counts: &[Count], moves: &[[usize; 8]], limbs: usize) {
    for (count, entries) in next.iter_mut().zip(moves) {
        let terms = entries.map(|entry| &counts[entry]);
        let mut carry = 0;
        for (index, limb) in count.iter_mut().enumerate().take(limbs) {
            let sum = carry + terms.iter().map(|term| term[index]).sum::<u64>();
            (carry, *limb) = (sum >> LIMB_BITS, sum % (1 << LIMB_BITS));
        }
    }
}
