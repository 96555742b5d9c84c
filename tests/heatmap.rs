//! The colour that a value gets.

use knight_probability::{Scale, heatmap};

/// Each value's place in a palette of 101 colours, or `None` where it is transparent.
fn places(grid: &[f64], scale: Scale) -> Vec<Option<u8>> {
    let palette: Vec<_> = (0..=100).map(|place| [place, 0, 0, 255]).collect();
    heatmap(grid, &palette, scale).iter().map(|pixel| (pixel[3] > 0).then_some(pixel[0])).collect()
}

#[test]
fn the_relative_scale_runs_from_zero_to_the_largest_value() {
    let grid = [2e-13, 0.0, 1e-300, 0.5e-13, 1.012e-13];
    assert_eq!(places(&grid, Scale::Relative), [Some(100), None, Some(0), Some(25), Some(51)]);
}

#[test]
fn the_log_scale_runs_from_the_smallest_value_to_the_largest() {
    let grid = [1e-2, 1e-6, 0.0, 1e-5];
    assert_eq!(places(&grid, Scale::Log), [Some(100), Some(0), None, Some(25)]);
}

#[test]
fn equal_values_take_the_top_colour() {
    for scale in [Scale::Relative, Scale::Log] {
        assert_eq!(places(&[0.3, 0.1 + 0.2], scale), [Some(100); 2]);
        assert_eq!(places(&[5e-324, 0.0], scale), [Some(100), None]);
        assert_eq!(places(&[0.0], scale), [None]);
    }
}
