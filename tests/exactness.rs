//! The fast solvers against the exact path counts.
#![cfg(not(target_arch = "wasm32"))]

use knight_probability::{PathCounts, Walk, exact_probability, knight_probability, survival_grid};
use num_bigint::BigUint;
use num_traits::{Float, ToPrimitive};

/// The relative error of `chance` against `paths / 8^k`, worked out in whole numbers.
fn relative_error(chance: f64, paths: &BigUint, k: u32) -> f64 {
    if *paths == BigUint::ZERO {
        return if chance == 0.0 { 0.0 } else { f64::INFINITY };
    }
    let (mantissa, exponent, _) = chance.integer_decode();
    let shift = i32::from(exponent) + 3 * k as i32;
    let got = BigUint::from(mantissa) << shift.max(0);
    let exact = paths << (-shift).max(0);
    let gap = if got > exact { &got - &exact } else { &exact - &got };
    ((gap << 80u32) / exact).to_f64().unwrap() / 2f64.powi(80)
}

/// Checks every start and every k on each board up to these sizes. Returns how many there were.
fn sweep(largest_n: u32, largest_k: u32) -> u32 {
    let (mut inputs, mut worst) = (0, 0f64);
    for n in 1..=largest_n {
        let mut paths = PathCounts::new(n).unwrap();
        for k in 0..=largest_k {
            let grid = survival_grid(n, k).unwrap();
            let at = |row, column| grid[(row * n + column) as usize];
            for (square, count) in (0..).zip(paths.counts()) {
                let (row, column) = (square / n, square % n);
                let chance = knight_probability(n, k, row, column).unwrap();
                let error = relative_error(chance, count, k);
                let allowed = if k <= 17 { 0.0 } else { 2e-15 };
                assert!(error <= allowed, "({n},{k},{row},{column}) is off by {error:e}");
                let images = [at(row, column), at(column, row), at(n - 1 - row, column)];
                assert_eq!(images, [chance; 3], "({n},{k},{row},{column})");
                inputs += 1;
                worst = worst.max(error);
            }
            paths.hop();
        }
    }
    println!("largest relative error: {worst:e}");
    inputs
}

#[test]
fn small_boards_match_the_exact_count() {
    assert_eq!(sweep(17, 9), 17_850);
}

#[test]
#[ignore = "slow: npm run test:slow runs it"]
fn every_input_of_the_exercise_matches_the_exact_count() {
    assert_eq!(sweep(25, 100), 558_025);
}

#[test]
fn a_fraction_is_the_plain_count_from_every_start() {
    for n in 1..=9 {
        let mut paths = PathCounts::new(n).unwrap();
        for k in 0..=6 {
            for (square, count) in (0..).zip(paths.counts()) {
                assert_eq!(
                    &exact_probability(n, k, square / n, square % n).unwrap().numerator,
                    count
                );
            }
            paths.hop();
        }
    }
}

#[test]
fn a_fraction_carries_between_its_limbs_at_each_number_of_hops() {
    for n in [3, 4, 7, 12, 64] {
        let mut paths = PathCounts::new(n).unwrap();
        for k in 0..=300 {
            let square = (7 * k + n * n / 2) % (n * n);
            let fraction = exact_probability(n, k, square / n, square % n).unwrap();
            assert_eq!(fraction.numerator, paths.counts()[square as usize], "n = {n}, k = {k}");
            assert_eq!(fraction.denominator, BigUint::from(8u32).pow(k));
            paths.hop();
        }
    }
}

#[test]
fn long_walks_on_larger_boards_match_the_exact_count() {
    for n in [4, 5, 61, 62, 63, 64] {
        let (row, column) = (1, n / 2);
        let fraction = exact_probability(n, 300, row, column).unwrap();
        assert_eq!(fraction.denominator, BigUint::from(8u32).pow(300));
        let walked = Walk::new(n, 300, row, column).unwrap().survival_curve()[300];
        let answer = knight_probability(n, 300, row, column).unwrap();
        assert!(relative_error(answer, &fraction.numerator, 300) < 4e-15);
        assert!(relative_error(walked, &fraction.numerator, 300) < 1e-13);
    }
}
