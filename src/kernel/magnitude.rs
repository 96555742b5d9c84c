//! The power of two that turns a stored path count into a chance.
//!
//! Each hop divides by 8, which takes 3 off the exponent. After two hops the exponent is −6, so a count
//! of 4 paths stands for a chance of 4 × 2^−6 = 0.0625.
//!
//! Stored chances would shrink with every hop until they became subnormal, where arithmetic is slow and
//! rounding stops them from shrinking. Counts grow instead, at most eightfold a hop, and are scaled back
//! to about 1 before they can overflow. Scaling by a power of two is exact, so it changes no result.

use super::plane::Plane;

/// Rescaling leaves every count below 2. After 256 more hops a count is below 2^769, which a double
/// holds.
const HOPS_BETWEEN_RESCALES: u32 = 256;
const SMALLEST_NORMAL_EXPONENT: i32 = -1022;
const EXPONENT_BIAS: i32 = 1023;
const MANTISSA_BITS: u32 = 52;

#[derive(Clone, Default)]
pub struct Magnitude {
    exponent: i32,
    hops: u32,
}

impl Magnitude {
    /// Updates the exponent after a hop, and rescales the hop's results in `planes` when that is due.
    #[inline]
    pub fn record_hop(&mut self, planes: &mut [Plane]) {
        self.exponent -= 3;
        self.hops += 1;
        if self.hops.is_multiple_of(HOPS_BETWEEN_RESCALES) {
            self.rescale(planes);
        }
    }

    #[cold]
    #[inline(never)]
    fn rescale(&mut self, planes: &mut [Plane]) {
        let counts = planes.iter().flat_map(Plane::pairs).flat_map(|pair| pair.0);
        let largest = counts.fold(1.0, f64::max);
        let excess = (largest.to_bits() >> MANTISSA_BITS) as i32 - EXPONENT_BIAS;
        let factor = power_of_two(-excess);
        for pair in planes.iter_mut().flat_map(Plane::pairs_mut) {
            pair.0 = pair.0.map(|count| count * factor);
        }
        self.exponent += excess;
    }

    pub fn chance(&self, count: f64) -> f64 {
        let [first, last] = self.factors();
        count * first * last
    }

    /// Returns two factors that turn a count into a chance when they are applied in order. 2^exponent may
    /// be too small for one double, so it is split in such a way that only the second product can round.
    pub fn factors(&self) -> [f64; 2] {
        let last = self.exponent.max(SMALLEST_NORMAL_EXPONENT);
        let first = (self.exponent - last).max(SMALLEST_NORMAL_EXPONENT);
        [power_of_two(first), power_of_two(last)]
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + EXPONENT_BIAS) as u64) << MANTISSA_BITS)
}
