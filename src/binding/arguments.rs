//! Reads JavaScript's arguments, and words the errors for bad ones.
//!
//! Arguments arrive as they were passed, because a wasm `u32` parameter would silently turn -1, 2.9
//! or NaN into some other number. Messages are joined in JavaScript, because formatting a double in
//! Rust would add 12 KB.

use crate::problem::{Argument, Error, Limits, Problem};
use js_sys::{ArrayBuffer, Float64Array, JsString, Number, Object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // js-sys takes an error's message as a Rust string, which would bring in a text encoder.
    #[wasm_bindgen(js_name = Error)]
    pub fn error(message: &JsString) -> JsValue;
    #[wasm_bindgen(js_name = RangeError)]
    fn range_error(message: &JsString) -> JsValue;
    #[wasm_bindgen(js_name = TypeError)]
    fn type_error(message: &JsString) -> JsValue;
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> JsString;

    /// A typed array or a `DataView`.
    pub type View;
    /// The name of its class. This is slower than `instanceof`, but works across frames.
    #[wasm_bindgen(method, getter, js_name = "[Symbol.toStringTag]")]
    fn tag(this: &View) -> JsString;
    #[wasm_bindgen(method, getter)]
    fn length(this: &View) -> usize;
    #[wasm_bindgen(method)]
    pub fn set(this: &View, values: &[f64]);
}

pub fn read_problem(
    limits: &Limits,
    [n, k, row, column]: [&JsValue; 4],
) -> Result<Problem, JsValue> {
    limits.check(to_whole(n), to_whole(k), to_whole(row), to_whole(column)).map_err(|error| {
        let passed = match error.argument {
            Argument::N => n,
            Argument::K => k,
            Argument::Row => row,
            _ => column,
        };
        refusal(error, passed)
    })
}

pub fn read_hop(hop: &JsValue, k: u32) -> Result<u32, JsValue> {
    let whole = to_whole(hop);
    Argument::Hop.check(whole, 0, k).map_err(|error| refusal(error, hop))?;
    Ok(whole)
}

/// The array that `step(into)` is to fill.
pub fn read_grid(into: &JsValue, squares: usize) -> Result<&Float64Array, JsValue> {
    let is_float64 = |view: &&View| {
        view.is_instance_of::<Float64Array>() || is_text(&view.tag(), "Float64Array")
    };
    let Some(grid) = as_view(into).filter(is_float64) else {
        let message = JsString::from("into must be a Float64Array, got ");
        return Err(type_error(&message.concat(&describe(into))));
    };
    if grid.length() != squares {
        let message = JsString::from("into must have a length of ")
            .concat(&squares.into())
            .concat(&", got ".into())
            .concat(&grid.length().into());
        return Err(range_error(&message));
    }
    Ok(grid.unchecked_ref())
}

/// Comparing with `==` would copy the JavaScript string into Rust, which needs a text encoder.
fn is_text(value: &JsValue, text: &str) -> bool {
    Object::is(value, &text.into())
}

fn as_view(value: &JsValue) -> Option<&View> {
    ArrayBuffer::is_view(value).then(|| value.unchecked_ref())
}

/// Anything but a whole number becomes a value that the core refuses, so the limits live there alone.
pub fn to_whole(value: &JsValue) -> u32 {
    // Two plain calls cost less than `as_f64`, which answers through memory.
    let number = if Number::is_integer(value) { value.unchecked_into_f64() } else { -1.0 };
    if number < 0.0 { u32::MAX } else { number as u32 }
}

pub fn refusal(error: Error, passed: &JsValue) -> JsValue {
    let message = JsString::from(error.argument.name())
        .concat(&" must be a whole number from ".into())
        .concat(&error.min.into())
        .concat(&" to ".into())
        .concat(&error.max.into())
        .concat(&", got ".into())
        .concat(&describe(passed));
    if is_text(&passed.js_typeof(), "number") {
        range_error(&message)
    } else {
        type_error(&message)
    }
}

/// An object is never converted to text, because its `toString` may be missing or may throw.
fn describe(value: &JsValue) -> JsString {
    const LONGEST_QUOTE: u32 = 40;
    if let Some(view) = as_view(value) {
        view.tag()
    } else if value.is_object() {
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
