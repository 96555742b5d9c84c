//! Finds memory before a call needs it, because an allocation that fails midway can only trap.

use super::arguments::error;
use std::arch::wasm32::memory_size;
use wasm_bindgen::JsValue;

/// A square takes 8 bytes. The ninth allows for the grid's margin and for the allocator's rounding.
const BYTES_A_SQUARE: usize = 9;
/// This covers what does not grow with the board, and the margins of a small board.
const OTHER_BYTES: usize = 16 * 1024;
const BYTES_A_PAGE: usize = 64 * 1024;

/// Makes sure that grids with so many squares in all can be allocated, or says that they cannot.
pub fn make_room(squares: usize) -> Result<(), JsValue> {
    let pages = memory_size(0);
    // The small allocator never joins the pieces that it takes from the engine, so a piece for each
    // size of board would add up. Asking in powers of two makes it take few, and use them again.
    if !can_allocate(BYTES_A_SQUARE * squares.next_power_of_two() + OTHER_BYTES) {
        let advice = "knight-probability is out of memory. Call free() on the walks that you no longer need.";
        return Err(error(&advice.into()));
    }
    // Each time that the memory grows, the engine may collect garbage over its whole heap. Growing
    // by a page at a time would make many walks take quadratic time, so it grows by an eighth.
    if memory_size(0) > pages {
        can_allocate(pages * (BYTES_A_PAGE / 8));
    }
    Ok(())
}

/// The allocator keeps the bytes afterwards, ready for the next allocations.
fn can_allocate(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let found = room.try_reserve_exact(bytes).is_ok();
    // Without this, the compiler would leave out an allocation that nothing reads.
    std::hint::black_box(room);
    found
}
