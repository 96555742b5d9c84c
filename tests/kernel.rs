//! Each unchecked read and write of the kernel, on every shape of board. The slow suite runs this
//! file under valgrind, so it is kept short.
#![cfg(not(target_arch = "wasm32"))]

use knight_probability::{Recurrence, Walk, half_hop, knight_probability, survival_grid};

/// A board's shape depends on n modulo 4, and on whether its margins overlap.
fn sizes() -> impl Iterator<Item = u32> {
    (1..=40).chain(125..=128)
}

#[test]
fn forward_hops_equal_the_plain_loop() {
    for n in sizes() {
        for (row, column) in [(0, 0), (0, n - 1), (n - 1, n / 2), (n - 1, n.saturating_sub(2))] {
            let mut walk = Walk::new(n, 6, row, column).unwrap();
            let mut expected = walk.grid();
            let mut grid = vec![f64::NAN; expected.len()];
            while let Some(grid) = walk.step_into(&mut grid) {
                expected = half_hop(&expected, n as usize, Recurrence::Forward, usize::MAX);
                assert_eq!(*grid, expected, "n = {n}, from ({row}, {column})");
                assert_eq!(walk.survival(), expected.iter().sum());
            }
            assert_eq!(walk.hop(), 6);
        }
    }
}

#[test]
fn backward_hops_equal_the_plain_loop() {
    for n in sizes() {
        let mut expected = vec![1.0; (n * n) as usize];
        for k in 0..=6 {
            assert_eq!(survival_grid(n, k).unwrap(), expected, "n = {n}, k = {k}");
            for column in 0..n.min(2) {
                assert_eq!(knight_probability(n, k, 0, column), Ok(expected[column as usize]));
            }
            expected = half_hop(&expected, n as usize, Recurrence::Backward, usize::MAX);
        }
    }
}

#[test]
fn both_directions_agree_after_rescaling_and_going_back() {
    for n in 4..=11 {
        let mut walk = Walk::new(n, 600, 1, 2).unwrap();
        walk.seek(599).unwrap();
        let total: f64 = walk.seek(300).unwrap().iter().sum();
        assert!((total / knight_probability(n, 300, 1, 2).unwrap() - 1.0).abs() < 1e-13);
    }
}
