//! A grid as coloured pixels.

/// How a square's value picks its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// The palette is spread linearly from 0 to the largest value.
    Relative,
    /// The palette is spread logarithmically from the smallest value above 0 to the largest.
    Log,
}

/// One RGBA pixel a square, from a palette that runs from least to most likely.
///
/// A square whose value is 0 is transparent, so that it cannot be taken for an unlikely one.
///
/// ```
/// use knight_probability::{Scale, heatmap};
///
/// let (pale, deep) = ([255, 255, 200, 255], [0, 0, 90, 255]);
/// let pixels = heatmap(&[0.0, 1e-9, 0.5], &[pale, deep], Scale::Relative);
/// assert_eq!(pixels, [[0; 4], pale, deep]);
/// ```
pub fn heatmap(grid: &[f64], palette: &[[u8; 4]], scale: Scale) -> Vec<[u8; 4]> {
    heatmap_within(grid, palette, scale, value_range(grid))
}

/// Returns the grid's smallest value above 0, and its largest value.
pub(crate) fn value_range(grid: &[f64]) -> [f64; 2] {
    let (mut smallest, mut largest) = (f64::INFINITY, 0.0);
    for &value in grid {
        if value > largest {
            largest = value;
        }
        if value > 0.0 && value < smallest {
            smallest = value;
        }
    }
    [smallest, largest]
}

/// Like [`heatmap`], but takes the range of values, so that several grids and a legend can share a scale.
pub(crate) fn heatmap_within(
    grid: &[f64],
    palette: &[[u8; 4]],
    scale: Scale,
    [smallest, largest]: [f64; 2],
) -> Vec<[u8; 4]> {
    let (top, span) = (largest.log2(), largest.log2() - smallest.log2());
    let last = palette.len().saturating_sub(1) as f64;

    let mut pixels = vec![[0; 4]; grid.len()];
    for (pixel, &value) in pixels.iter_mut().zip(grid).filter(|&(_, &value)| value > 0.0) {
        let share = match scale {
            Scale::Relative => value / largest,
            // Rounding noise between equal squares must not be stretched over the whole palette.
            Scale::Log if span < 1e-9 => 1.0,
            Scale::Log => 1.0 - (top - value.log2()) / span,
        };
        let index = (share * last + 0.5) as usize;
        *pixel = palette.get(index).or(palette.last()).copied().unwrap_or_default();
    }
    pixels
}
