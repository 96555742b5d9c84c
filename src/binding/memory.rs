//! Reserves memory before a call needs it, so that running out gives a JavaScript error. An allocation
//! that failed in the middle of the call could only trap.

use super::arguments::error;
use std::arch::wasm32::memory_size;
use wasm_bindgen::JsValue;

/// A square takes 8 bytes. The ninth allows for the grid's margin and for the allocator's rounding.
const BYTES_PER_SQUARE: usize = 9;
/// An allowance for allocations that do not grow with the board, and for the margins of a small board.
const OTHER_BYTES: usize = 16 * 1024;
const BYTES_PER_PAGE: usize = 64 * 1024;

/// Makes sure that grids with a total of `squares` squares can be allocated, or returns an error.
pub fn make_room(squares: usize) -> Result<(), JsValue> {
    let pages = memory_size(0);
    // The npm package's allocator never merges the blocks that it gets from the engine, so a new block
    // for each size of board would add up. Rounding up to a power of two makes it get few, and reuse
    // them.
    if !can_allocate(BYTES_PER_SQUARE * squares.next_power_of_two() + OTHER_BYTES) {
        let advice = "knight-probability is out of memory. Call free() on the walks that you no longer need.";
        return Err(error(&advice.into()));
    }
    // Each time that the memory grows, the engine may collect garbage over its whole heap. Growing
    // by a page at a time would make many walks take quadratic time, so it grows by an eighth.
    if memory_size(0) > pages {
        can_allocate(pages * (BYTES_PER_PAGE / 8));
    }
    Ok(())
}

/// Tries to allocate `bytes`, and frees them again. The allocator keeps them for the next allocations.
fn can_allocate(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let found = room.try_reserve_exact(bytes).is_ok();
    // Without this, the compiler would leave out an allocation that nothing reads.
    std::hint::black_box(room);
    found
}
