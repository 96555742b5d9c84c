//! Known answers, the extremes of the range, and refusals.
#![cfg(not(target_arch = "wasm32"))]

use knight_probability::{
    Argument, PathCounts, Walk, exact_probability, knight_probability, survival_grid,
};

fn answer(n: u32, k: u32, row: u32, column: u32) -> f64 {
    knight_probability(n, k, row, column).unwrap()
}

#[test]
fn known_answers() {
    assert_eq!(answer(3, 1, 0, 0), 0.25);
    assert_eq!(answer(3, 1, 1, 1), 0.0);
    assert_eq!(answer(8, 1, 3, 3), 1.0);
    assert_eq!(answer(3, 2, 0, 0), 0.0625);
    assert_eq!(answer(1, 0, 0, 0), 1.0);
    assert_eq!(answer(4, 1, 2, 2), 0.5);
    assert_eq!(answer(3, 100, 0, 0), 2f64.powi(-200));
    assert!((answer(8, 30, 6, 4) / 1.905256629833365e-4 - 1.0).abs() < 2e-15);
    assert!((answer(25, 100, 12, 12) / 0.0474287606938013 - 1.0).abs() < 2e-15);
}

#[test]
fn answers_fade_through_the_subnormals_to_zero() {
    // From a corner of 3×3 exactly two hops stay on, so the answer is 4^-k.
    let curve = Walk::new(3, 600, 0, 0).unwrap().survival_curve();
    let mut expected = 1.0;
    for (k, survival) in (0..).zip(curve) {
        assert_eq!([answer(3, k, 0, 0), survival], [expected; 2], "k = {k}");
        expected /= 4.0;
    }
    assert_eq!(expected, 0.0);
    assert_eq!(answer(14, 10_000, 5, 5), 0.0);
    assert_eq!(Walk::new(14, 10_000, 5, 5).unwrap().survival_curve()[10_000], 0.0);
}

#[test]
fn the_longest_walk_agrees_in_both_directions() {
    for n in [30, 31] {
        let backward = answer(n, 10_000, 3, 8);
        let forward = Walk::new(n, 10_000, 3, 8).unwrap().survival_curve()[10_000];
        assert!(backward > 0.0 && (forward / backward - 1.0).abs() < 1e-12);
    }
}

#[test]
fn survival_is_exactly_one_while_the_edge_is_out_of_reach() {
    assert_eq!(answer(201, 45, 100, 100), 1.0);
    assert_eq!(Walk::new(201, 50, 100, 100).unwrap().survival_curve(), [1.0; 51]);
}

#[test]
fn errors_name_the_first_bad_argument_and_its_range() {
    let refusals = [
        (knight_probability(0, 99_999, 0, 0).err(), Argument::N, 1, 512, 0),
        (knight_probability(513, 1, 0, 0).err(), Argument::N, 1, 512, 513),
        (knight_probability(8, 10_001, 0, 0).err(), Argument::K, 0, 10_000, 10_001),
        (knight_probability(8, 1, 8, 9).err(), Argument::Row, 0, 7, 8),
        (Walk::new(8, 1, 7, 8).err(), Argument::Column, 0, 7, 8),
        (Walk::new(8, 3, 0, 0).unwrap().seek(4).err(), Argument::Hop, 0, 3, 4),
        (survival_grid(8, 10_001).err(), Argument::K, 0, 10_000, 10_001),
        (exact_probability(65, 1, 0, 0).err(), Argument::N, 1, 64, 65),
        (exact_probability(8, 301, 0, 0).err(), Argument::K, 0, 300, 301),
        (PathCounts::new(0).err(), Argument::N, 1, 64, 0),
    ];
    for (error, argument, min, max, got) in refusals {
        let error = error.unwrap();
        assert_eq!((error.argument, error.min, error.max, error.got), (argument, min, max, got));
    }
}

#[test]
fn errors_read_as_sentences() {
    let error = Walk::new(8, 3, 0, 0).unwrap().seek(4).unwrap_err();
    assert_eq!(error.to_string(), "hop must be a whole number from 0 to 3, got 4");
}
