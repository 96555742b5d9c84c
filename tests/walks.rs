//! Properties of a walk, on seeded random problems.
#![cfg(not(target_arch = "wasm32"))]

use knight_probability::{
    Recurrence, SurvivalGrids, Walk, half_hop, knight_probability, survival_grid,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn problems(largest_n: u32, largest_k: u32) -> impl Strategy<Value = (u32, u32, u32, u32)> {
    (1..=largest_n).prop_flat_map(move |n| (Just(n), 0..=largest_k, 0..n, 0..n))
}

/// One forward hop, the obvious way.
fn plain_hop(grid: &[f64], n: usize) -> Vec<f64> {
    let lands =
        |from: usize, to: usize| (from / n).abs_diff(to / n) * (from % n).abs_diff(to % n) == 2;
    let share = |to| (0..n * n).filter(|&from| lands(from, to)).map(|from| grid[from] / 8.0).sum();
    (0..n * n).map(share).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(688),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn grids_equal_the_plain_recurrence((n, k, row, column) in problems(14, 17)) {
        let walk = Walk::new(n, k, row, column)?;
        let mut expected = vec![0.0; (n * n) as usize];
        expected[(row * n + column) as usize] = 1.0;
        prop_assert_eq!(&walk.grid(), &expected);
        prop_assert_eq!(walk.len(), k as usize);
        for grid in walk {
            expected = plain_hop(&expected, n as usize);
            prop_assert_eq!(&grid, &expected);
        }
    }

    #[test]
    fn a_half_hop_holds_what_its_squares_gave_or_took(
        (n, k, row, column) in problems(9, 16),
        squares in 0..=90usize,
    ) {
        let side = n as usize;
        let keep_first = |mut grid: Vec<f64>| {
            grid.iter_mut().skip(squares).for_each(|chance| *chance = 0.0);
            grid
        };
        let position = Walk::new(n, k, row, column)?.seek(k)?;
        let handed_out = half_hop(&position, side, Recurrence::Forward, squares);
        prop_assert_eq!(handed_out, plain_hop(&keep_first(position), side));
        let gathered = half_hop(&survival_grid(n, k)?, side, Recurrence::Backward, squares);
        prop_assert_eq!(gathered, keep_first(survival_grid(n, k + 1)?));
    }

    #[test]
    fn a_finished_half_hop_is_the_next_grid((n, k, row, column) in problems(30, 300)) {
        let mut walk = Walk::new(n, k + 1, row, column)?;
        let written = half_hop(&walk.seek(k)?, n as usize, Recurrence::Forward, usize::MAX);
        for (plain, fast) in written.into_iter().zip(walk.step().unwrap()) {
            prop_assert!((plain - fast).abs() <= 1e-15 * fast);
        }
    }

    #[test]
    fn survival_grids_are_the_same_in_any_order(
        n in 1..=20u32,
        ks in prop::collection::vec(0..=600u32, 1..8),
    ) {
        let mut grids = SurvivalGrids::new(n)?;
        for k in ks {
            prop_assert_eq!(grids.at(k), survival_grid(n, k));
        }
    }

    #[test]
    fn survival_never_rises((n, k, row, column) in problems(220, 120)) {
        let curve = Walk::new(n, k, row, column)?.survival_curve();
        prop_assert_eq!(curve[0], 1.0);
        prop_assert!(curve.is_sorted_by(|earlier, later| earlier >= later && *later >= 0.0));
        let answer = knight_probability(n, k, row, column)?;
        prop_assert!((curve[k as usize] - answer).abs() <= 1e-13 * answer && answer <= 1.0);
    }

    #[test]
    fn any_order_of_seek_and_step_gives_the_same_grids(
        (n, k, row, column) in problems(12, 300),
        moves in prop::collection::vec(prop::option::of(0..=330u32), 1..20),
    ) {
        let mut walk = Walk::new(n, k, row, column)?;
        let curve = walk.clone().survival_curve();
        let grids: Vec<_> = [walk.grid()].into_iter().chain(walk.clone()).collect();
        let mut hop = 0;
        for target in moves {
            let returned = target.map_or_else(|| walk.clone().step(), |to| walk.clone().seek(to).ok());
            let wanted = target.unwrap_or(hop + 1);
            prop_assert_eq!(returned.as_ref(), grids.get(wanted as usize));
            prop_assert_eq!(walk.seek(wanted).ok(), returned);
            hop = if wanted <= k { wanted } else { hop };
            prop_assert_eq!((walk.hop(), walk.survival()), (hop, curve[hop as usize]));
            prop_assert_eq!(&walk.grid(), &grids[hop as usize]);
            prop_assert_eq!(walk.len(), (k - hop) as usize);
        }
    }
}

#[test]
#[ignore = "slow: npm run test:slow runs it"]
fn every_walk_of_the_exercise_agrees_with_the_answer() {
    for n in 1..=25 {
        let answers: Vec<_> = (0..=100).map(|k| survival_grid(n, k).unwrap()).collect();
        for square in 0..n * n {
            let curve = Walk::new(n, 100, square / n, square % n).unwrap().survival_curve();
            for (survival, grid) in curve.iter().zip(&answers) {
                let answer = grid[square as usize];
                assert!((survival - answer).abs() <= 1e-13 * answer, "n {n}, square {square}");
            }
        }
    }
}
