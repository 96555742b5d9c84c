//! The exports that only the npm package has. Its own JavaScript calls them, and no user does.

use super::KnightWalk;
use super::arguments::{read_problem, refusal, to_whole};
use super::outgoing::with_grid;
use crate::heatmap::heatmap_within;
use crate::problem::Limits;
use crate::{Recurrence, Scale, Walk};
use js_sys::{Float64Array, Uint8ClampedArray};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// This allocator makes the gzipped wasm about 4 KB smaller than Rust's default allocator does.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
impl KnightWalk {
    /// Makes one hop, and returns the address of its grid, which is valid until the next call.
    ///
    /// Returns 0 without moving if the walk is finished or memory has run out. The caller can then call
    /// `step`, which returns `undefined` in the first case and throws in the second.
    #[wasm_bindgen(js_name = stepInPlace)]
    pub fn step_in_place(&mut self) -> usize {
        if self.0.is_finished() {
            return 0;
        }
        let address = with_grid(self.0.problem.size.squares(), |grid| {
            self.0.go_to(self.0.hop + 1, grid)?;
            Ok(grid.as_ptr() as usize)
        });
        address.unwrap_or(0)
    }
}

#[wasm_bindgen(js_name = survivalCurve)]
pub fn survival_curve(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<Float64Array, JsValue> {
    let walk = Walk::start(read_problem(&Limits::FLOATING, [n, k, row, column])?);
    Ok(Float64Array::from(&walk.survival_curve()[..]))
}

#[wasm_bindgen(js_name = halfHop, unchecked_return_type = "Grid")]
pub fn half_hop(
    grid: &[f64],
    n: usize,
    forward: bool,
    squares: usize,
) -> Result<Float64Array, JsValue> {
    let recurrence = if forward { Recurrence::Forward } else { Recurrence::Backward };
    Ok(Float64Array::from(&crate::half_hop(grid, n, recurrence, squares)[..]))
}

/// A grid's smallest value above 0, and its largest.
#[wasm_bindgen(js_name = valueRange)]
pub fn value_range(grid: &[f64]) -> Result<Float64Array, JsValue> {
    Ok(Float64Array::from(&crate::heatmap::value_range(grid)[..]))
}

/// An `n` by `n` image of a grid. The palette is RGBA bytes, for values from `low` to `high`.
#[wasm_bindgen]
pub fn heatmap(
    grid: &[f64],
    n: u32,
    palette: &[u8],
    log: bool,
    low: f64,
    high: f64,
) -> Result<ImageData, JsValue> {
    let scale = if log { Scale::Log } else { Scale::Relative };
    let pixels = heatmap_within(grid, palette.as_chunks().0, scale, [low, high]);
    // The bytes are copied first. An image made from a slice would be a view of wasm memory that is about
    // to be freed.
    let bytes = Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&bytes, n)
}

/// The survival grids for one `k` after another. `<knight-walk>` uses them to play its survival view.
#[wasm_bindgen]
pub struct SurvivalGrids(crate::SurvivalGrids);

#[wasm_bindgen]
impl SurvivalGrids {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &JsValue) -> Result<Self, JsValue> {
        crate::SurvivalGrids::new(to_whole(n)).map(Self).map_err(|error| refusal(error, n))
    }

    pub fn at(&mut self, k: &JsValue) -> Result<Float64Array, JsValue> {
        let grid = self.0.at(to_whole(k)).map_err(|error| refusal(error, k))?;
        Ok(Float64Array::from(&grid[..]))
    }
}
