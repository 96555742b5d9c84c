//! Reads JavaScript's arguments, and words the errors for bad ones.
//!
//! Arguments arrive as they were passed, because a wasm `u32` parameter would silently turn -1, 2.9
//! or NaN into some other number.

use crate::{Argument, Error};
use js_sys::{JsString, Number, RangeError, TypeError};
use wasm_bindgen::prelude::*;

pub fn with_problem<T>(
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
pub fn to_whole(value: &JsValue) -> u32 {
    // Two plain calls cost less than `as_f64`, which answers through memory.
    let number = if Number::is_integer(value) { value.unchecked_into_f64() } else { -1.0 };
    if number < 0.0 { u32::MAX } else { number as u32 }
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
pub fn refusal(error: Error, passed: &JsValue) -> JsValue {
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
