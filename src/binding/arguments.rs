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
    /// Returns the name of the view's class. Checking the name is slower than `instanceof`, but also
    /// works for an array from another frame.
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

/// Checks that the argument of `step(into)` is a `Float64Array` with `squares` entries, and returns it.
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

/// Compares in JavaScript. Rust's `==` would copy the string into the wasm, which needs a text encoder.
fn is_text(value: &JsValue, text: &str) -> bool {
    Object::is(value, &text.into())
}

fn as_view(value: &JsValue) -> Option<&View> {
    ArrayBuffer::is_view(value).then(|| value.unchecked_ref())
}

/// Converts an argument to a `u32`. Anything but a whole number becomes `u32::MAX`, which `Limits`
/// refuses like any other value out of range, so the binding needs no range checks of its own.
pub fn to_whole(value: &JsValue) -> u32 {
    // These two calls are cheaper than `as_f64`, which passes its result back through wasm memory.
    let number = if Number::is_integer(value) { value.unchecked_into_f64() } else { -1.0 };
    if number < 0.0 { u32::MAX } else { number as u32 }
}

/// Builds the error for a refused argument: a `RangeError` for a number, and a `TypeError` otherwise.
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

/// Describes a value for an error message. An object is never converted to text, because its `toString`
/// may be missing or may throw.
fn describe(value: &JsValue) -> JsString {
    const MAX_QUOTE_LENGTH: u32 = 40;
    if let Some(view) = as_view(value) {
        view.tag()
    } else if value.is_object() {
        "an object".into()
    } else if value.is_function() {
        "a function".into()
    } else if value.is_string() {
        let quote = to_text(value).slice(0, MAX_QUOTE_LENGTH);
        JsString::from("the string \"").concat(&quote).concat(&"\"".into())
    } else if value.is_bigint() {
        JsString::from("the BigInt ").concat(value)
    } else {
        to_text(value)
    }
}
