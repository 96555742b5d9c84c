//! `Walk::step_into`. This is a file of its own because it replaces the allocator.
#![cfg(not(target_arch = "wasm32"))]

use knight_probability::Walk;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: both methods pass their arguments on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn it_gives_the_grids_of_step_and_allocates_nothing() {
    let mut walk = Walk::new(7, 300, 1, 2).unwrap();
    let grids: Vec<_> = walk.clone().collect();
    let mut into = [f64::NAN; 49];
    let before = ALLOCATIONS.get();
    for grid in &grids {
        assert_eq!(walk.step_into(&mut into).unwrap(), grid);
    }
    assert_eq!(walk.step_into(&mut into), None);
    assert!(before > 0, "allocations are counted");
    assert_eq!(ALLOCATIONS.get(), before);
}

#[test]
#[should_panic(expected = "the grid's length must be n * n")]
fn it_refuses_a_grid_of_another_length() {
    Walk::new(3, 1, 0, 0).unwrap().step_into(&mut [0.0; 10]);
}
