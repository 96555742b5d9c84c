//! The exports that only the npm package has. Its own JavaScript calls them, and no user does.

use super::arguments::{refusal, to_whole, with_problem};
use super::to_array;
use crate::heatmap::heatmap_within;
use crate::problem::{Limits, Size};
use crate::{Recurrence, Scale, Walk};
use js_sys::{Array, BigInt, Float64Array, Uint8ClampedArray};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// About 4 KB smaller, gzipped, than the default.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Whether there is memory for so many grids of an `n` by `n` board. JavaScript asks before a call,
/// since an allocation that fails midway can only trap.
///
/// The allocator never joins what it takes from the engine, so a piece for each size of board would
/// add up. Asking in powers of two makes it take few pieces, which the call then uses.
#[wasm_bindgen(js_name = makeRoom)]
pub fn make_room(n: u32, grids: usize) -> bool {
    /// Eight, and one for margins and the allocator's rounding.
    const BYTES_A_SQUARE: usize = 9;
    const SMALL_THINGS: usize = 16 * 1024;
    // The call itself refuses a bad `n`.
    let side = Limits::FLOATING.check_size(n).map_or(0, Size::get);
    let bytes = grids * BYTES_A_SQUARE * (side * side).next_power_of_two() + SMALL_THINGS;
    let mut room = Vec::<u8>::new();
    let found = room.try_reserve_exact(bytes).is_ok();
    // Or the compiler would leave out an allocation that nothing reads.
    std::hint::black_box(room);
    found
}

/// The numerator and the denominator.
#[wasm_bindgen(js_name = exactProbability, unchecked_return_type = "[bigint, bigint]")]
pub fn exact_probability(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<Array, JsValue> {
    let fraction = with_problem([n, k, row, column], crate::exact_probability)?;
    Ok(Array::of2(&to_bigint(&fraction.numerator), &to_bigint(&fraction.denominator)))
}

#[wasm_bindgen(js_name = survivalCurve)]
pub fn survival_curve(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<Float64Array, JsValue> {
    Ok(to_array(with_problem([n, k, row, column], Walk::new)?.survival_curve()))
}

#[wasm_bindgen(js_name = halfHop)]
pub fn half_hop(grid: &[f64], n: usize, forward: bool, squares: usize) -> Float64Array {
    let recurrence = if forward { Recurrence::Forward } else { Recurrence::Backward };
    to_array(crate::half_hop(grid, n, recurrence, squares))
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
    // Made from a slice, the image would be a view of wasm memory that is about to be freed.
    let bytes = Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&bytes, n)
}

/// For the element, which plays the backward recurrence a hop at a time.
#[wasm_bindgen]
pub struct SurvivalGrids(crate::SurvivalGrids);

#[wasm_bindgen]
impl SurvivalGrids {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &JsValue) -> Result<Self, JsValue> {
        crate::SurvivalGrids::new(to_whole(n)).map(Self).map_err(|error| refusal(error, n))
    }

    pub fn at(&mut self, k: &JsValue) -> Result<Float64Array, JsValue> {
        self.0.at(to_whole(k)).map(to_array).map_err(|error| refusal(error, k))
    }
}

fn to_bigint(number: &BigUint) -> BigInt {
    let digits = number.iter_u64_digits().rev();
    digits
        .fold(BigInt::from(0u64), |high, digit| (high << BigInt::from(64u64)) + BigInt::from(digit))
}
