//! Two doubles that are added or multiplied as one: a SIMD register in wasm, plain numbers elsewhere.

use std::ops::{Add, Mul};

/// The two squares of one colour in a tile, the upper one first.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Pair(pub [f64; 2]);

impl Pair {
    pub const ZERO: Self = Self([0.0; 2]);

    /// Swaps the upper and the lower square.
    #[inline]
    pub fn flipped(self) -> Self {
        self.pick::<1, 0>(self)
    }

    /// Returns a pair made of the upper square of `self` and the lower square of `other`.
    #[inline]
    pub fn over(self, other: Self) -> Self {
        self.pick::<0, 3>(other)
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lanes {
    use super::{Add, Mul, Pair};
    use std::arch::wasm32::{f64x2_add, f64x2_mul, i64x2_shuffle, v128};
    use std::mem::transmute;

    impl Pair {
        #[inline]
        fn register(self) -> v128 {
            // SAFETY: both types are 16 bytes, and any bits are valid in either.
            unsafe { transmute(self) }
        }

        #[inline]
        fn from_register(register: v128) -> Self {
            // SAFETY: as in `register`.
            unsafe { transmute(register) }
        }

        /// Two of the four squares of `self` and `other`.
        #[inline]
        pub fn pick<const UPPER: usize, const LOWER: usize>(self, other: Self) -> Self {
            Self::from_register(i64x2_shuffle::<UPPER, LOWER>(self.register(), other.register()))
        }
    }

    impl Add for Pair {
        type Output = Self;

        #[inline]
        fn add(self, other: Self) -> Self {
            Self::from_register(f64x2_add(self.register(), other.register()))
        }
    }

    impl Mul for Pair {
        type Output = Self;

        #[inline]
        fn mul(self, other: Self) -> Self {
            Self::from_register(f64x2_mul(self.register(), other.register()))
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod lanes {
    use super::{Add, Mul, Pair};

    impl Pair {
        /// Two of the four squares of `self` and `other`.
        #[inline]
        pub fn pick<const UPPER: usize, const LOWER: usize>(self, other: Self) -> Self {
            let squares = [self.0[0], self.0[1], other.0[0], other.0[1]];
            Self([squares[UPPER], squares[LOWER]])
        }
    }

    impl Add for Pair {
        type Output = Self;

        #[inline]
        fn add(self, other: Self) -> Self {
            Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
        }
    }

    impl Mul for Pair {
        type Output = Self;

        #[inline]
        fn mul(self, other: Self) -> Self {
            Self([self.0[0] * other.0[0], self.0[1] * other.0[1]])
        }
    }
}
