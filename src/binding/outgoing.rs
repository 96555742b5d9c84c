//! The one buffer in which grids are laid out for JavaScript to copy, so that a step allocates nothing.

use super::memory::make_room;
use std::cell::Cell;
use wasm_bindgen::JsValue;

thread_local! {
    static BUFFER: Cell<Vec<f64>> = const { Cell::new(Vec::new()) };
}

/// Calls `body` with `squares` entries of the shared buffer. The entries start with stale values, and
/// what `body` writes stays there until the next call.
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

/// Takes the shared buffer, or makes a larger one. The result has at least one entry more than `squares`,
/// so that the grid can be aligned.
fn take_buffer(squares: usize) -> Result<Vec<f64>, JsValue> {
    let buffer = BUFFER.take();
    if buffer.len() > squares {
        return Ok(buffer);
    }
    // The old buffer goes back first, so that smaller walks can still use it if `make_room` fails.
    BUFFER.set(buffer);
    make_room(squares)?;
    Ok(vec![0.0; squares.next_power_of_two() + 1])
}
