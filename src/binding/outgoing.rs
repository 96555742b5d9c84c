//! The one buffer in which grids are laid out for JavaScript to copy, so that a step allocates nothing.

use super::memory::make_room;
use std::cell::Cell;
use wasm_bindgen::JsValue;

thread_local! {
    static BUFFER: Cell<Vec<f64>> = const { Cell::new(Vec::new()) };
}

/// Lends a grid of so many squares. It holds old values, and keeps its new ones until the next call.
pub fn with_grid<T>(
    squares: usize,
    body: impl FnOnce(&mut [f64]) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let mut buffer = take_buffer(squares)?;
    // JavaScript's arrays start at multiples of 16 bytes, so the grid does too. A large copy between
    // addresses that are 8 bytes apart within their pages was 14 times slower on an AMD EPYC.
    let start = buffer.as_ptr().align_offset(16);
    let result = body(&mut buffer[start..][..squares]);
    BUFFER.set(buffer);
    result
}

/// The buffer has at least one spare entry, for the alignment.
fn take_buffer(squares: usize) -> Result<Vec<f64>, JsValue> {
    let buffer = BUFFER.take();
    if buffer.len() > squares {
        return Ok(buffer);
    }
    // If there is no room for a larger buffer, smaller walks must still have this one.
    BUFFER.set(buffer);
    make_room(squares)?;
    Ok(vec![0.0; squares.next_power_of_two() + 1])
}
