//! The exports to JavaScript: the only Rust that knows it.
//!
//! Arguments arrive as they were passed, because a wasm `u32` parameter would silently turn -1, 2.9
//! or NaN into some other number.

use crate::heatmap::heatmap_within;
use crate::problem::{Limits, Size};
use crate::{Argument, Error, Recurrence, Scale, Walk};
use js_sys::{
    Array, BigInt, Float64Array, JsString, Number, RangeError, TypeError, Uint8ClampedArray,
};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// About 4 KB smaller, gzipped, than the default.
#[cfg(feature = "small-allocator")]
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

#[wasm_bindgen]
pub fn knight_probability(
    n: &JsValue,
    k: &JsValue,
    row: &JsValue,
    column: &JsValue,
) -> Result<f64, JsValue> {
    with_problem([n, k, row, column], crate::knight_probability)
}

#[wasm_bindgen(js_name = survivalGrid)]
pub fn survival_grid(n: &JsValue, k: &JsValue) -> Result<Float64Array, JsValue> {
    let unused = &JsValue::UNDEFINED;
    with_problem([n, k, unused, unused], |n, k, _, _| crate::survival_grid(n, k)).map(to_array)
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

#[wasm_bindgen]
pub struct KnightWalk(Walk);

#[wasm_bindgen]
impl KnightWalk {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &JsValue, k: &JsValue, row: &JsValue, column: &JsValue) -> Result<Self, JsValue> {
        with_problem([n, k, row, column], Walk::new).map(Self)
    }

    #[wasm_bindgen(getter)]
    pub fn hop(&self) -> u32 {
        self.0.hop()
    }

    #[wasm_bindgen(getter)]
    pub fn survival(&self) -> f64 {
        self.0.survival()
    }

    pub fn grid(&self) -> Float64Array {
        to_array(self.0.grid())
    }

    pub fn step(&mut self) -> Option<Float64Array> {
        let grid = self.0.step();
        self.0.release_if_finished();
        grid.map(to_array)
    }

    pub fn seek(&mut self, hop: &JsValue) -> Result<Float64Array, JsValue> {
        let grid = self.0.seek(to_whole(hop));
        self.0.release_if_finished();
        grid.map(to_array).map_err(|error| refusal(error, hop))
    }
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

fn with_problem<T>(
    [n, k, row, column]: [&JsValue; 4],
    solve: impl FnOnce(u32, u32, u32, u32) -> Result<T, Error>,
) -> Result<T, JsValue> {
    solve(to_whole(n), to_whole(k), to_whole(row), to_whole(column)).map_err(|error| {
        let passed = match error.argument {
            Argument::N => n,
            Argument::K => k,
            Argument::Row => row,
            _ => column,
        };
        refusal(error, passed)
    })
}

/// Anything but a whole number becomes a value that the core refuses, so the limits live there alone.
fn to_whole(value: &JsValue) -> u32 {
    // Two plain calls cost less than `as_f64`, which answers through memory.
    let number = if Number::is_integer(value) { value.unchecked_into_f64() } else { -1.0 };
    if number < 0.0 { u32::MAX } else { number as u32 }
}

fn to_array(grid: Vec<f64>) -> Float64Array {
    Float64Array::from(grid.as_slice())
}

fn to_bigint(number: &BigUint) -> BigInt {
    let digits = number.iter_u64_digits().rev();
    digits
        .fold(BigInt::from(0u64), |high, digit| (high << BigInt::from(64u64)) + BigInt::from(digit))
}

// js-sys takes these messages as Rust strings, which would bring in a text encoder.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = RangeError)]
    fn range_error(message: &JsString) -> RangeError;
    #[wasm_bindgen(js_name = TypeError)]
    fn type_error(message: &JsString) -> TypeError;
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> JsString;
}

/// The message is put together in JavaScript: formatting a double in Rust would add 12 KB.
fn refusal(error: Error, passed: &JsValue) -> JsValue {
    let message = JsString::from(error.argument.name())
        .concat(&" must be a whole number from ".into())
        .concat(&error.min.into())
        .concat(&" to ".into())
        .concat(&error.max.into())
        .concat(&", got ".into())
        .concat(&describe(passed));
    if passed.as_f64().is_some() {
        range_error(&message).into()
    } else {
        type_error(&message).into()
    }
}

/// Never converts an object to text: that would run the caller's code, which may throw.
fn describe(value: &JsValue) -> JsString {
    const LONGEST_QUOTE: u32 = 40;
    if value.is_object() {
        "an object".into()
    } else if value.is_function() {
        "a function".into()
    } else if value.is_string() {
        let quote = to_text(value).slice(0, LONGEST_QUOTE);
        JsString::from("the string \"").concat(&quote).concat(&"\"".into())
    } else if value.is_bigint() {
        JsString::from("the BigInt ").concat(value)
    } else {
        to_text(value)
    }
}
