//! The class `KnightWalk`.

use super::arguments::{View, read_grid, read_hop, read_problem};
use super::lean_walk::LeanWalk;
use super::memory::make_room;
use super::outgoing::with_grid;
use crate::problem::Limits;
use js_sys::{Array, Float64Array, Object};
use wasm_bindgen::prelude::*;

/// The chance of standing on each square, at `row * n + column`, hop by hop.
#[wasm_bindgen(inspectable)]
pub struct KnightWalk(pub(super) LeanWalk);

#[wasm_bindgen]
impl KnightWalk {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
    ) -> Result<Self, JsValue> {
        let problem = read_problem(&Limits::FLOATING, [n, k, row, column])?;
        // The walk has no grids yet, but wasm-bindgen is about to allocate the walk itself.
        make_room(0)?;
        Ok(Self(LeanWalk::new(problem)))
    }

    /// Hops made so far.
    #[wasm_bindgen(getter)]
    pub fn hop(&self) -> u32 {
        self.0.hop
    }

    /// The chance of being on the board now.
    #[wasm_bindgen(getter)]
    pub fn survival(&self) -> f64 {
        self.0.survival
    }

    /// The grid now.
    #[wasm_bindgen(unchecked_return_type = "Grid")]
    pub fn grid(&mut self) -> Result<Float64Array, JsValue> {
        self.grid_at(self.0.hop, None)
    }

    /// Goes to any hop and returns its grid.
    #[wasm_bindgen(unchecked_return_type = "Grid")]
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] hop: &JsValue,
    ) -> Result<Float64Array, JsValue> {
        self.grid_at(read_hop(hop, self.0.problem.k)?, None)
    }

    /// Makes one hop and returns its grid, or `undefined` after k hops. The grid is `into`, if that
    /// is given.
    // `into` is taken by value. If it were borrowed, each call after `free()` would leak one of the 1,024
    // slots that wasm-bindgen has for borrowed arguments.
    #[wasm_bindgen(skip_typescript)]
    pub fn step(&mut self, into: JsValue) -> Result<JsValue, JsValue> {
        let given =
            if into.is_undefined() { None } else { Some(read_grid(&into, self.squares())?) };
        if self.0.is_finished() {
            return Ok(JsValue::UNDEFINED);
        }
        self.grid_at(self.0.hop + 1, given).map(JsValue::from)
    }

    fn squares(&self) -> usize {
        self.0.problem.size.squares()
    }

    /// Goes to a hop, and copies its grid into the given array, or else into a new one.
    fn grid_at(&mut self, hop: u32, given: Option<&Float64Array>) -> Result<Float64Array, JsValue> {
        let squares = self.squares();
        let array = given.cloned().unwrap_or_else(|| Float64Array::new_with_length(squares as u32));
        with_grid(squares, |grid| {
            self.0.go_to(hop, grid)?;
            array.unchecked_ref::<View>().set(grid);
            Ok(())
        })?;
        Ok(array)
    }
}

// The npm package defines these members in www/solver/walk.ts, so its wasm leaves them out.
#[cfg(not(feature = "npm-package"))]
#[wasm_bindgen]
impl KnightWalk {
    /// The side of the board.
    #[wasm_bindgen(getter)]
    pub fn n(&self) -> usize {
        self.0.problem.size.get()
    }

    /// The number of hops in all.
    #[wasm_bindgen(getter)]
    pub fn k(&self) -> u32 {
        self.0.problem.k
    }

    /// The start's row.
    #[wasm_bindgen(getter)]
    pub fn row(&self) -> u32 {
        self.0.problem.row
    }

    /// The start's column.
    #[wasm_bindgen(getter)]
    pub fn column(&self) -> u32 {
        self.0.problem.column
    }

    /// A step, as JavaScript's iterators report one.
    #[wasm_bindgen(js_name = next, skip_typescript)]
    pub fn next_result(&mut self) -> Result<IteratorResult, JsValue> {
        let done = self.0.is_finished();
        let result: IteratorResult = Object::new().unchecked_into();
        result.set_value(&self.step(JsValue::UNDEFINED)?);
        result.set_done(done);
        Ok(result)
    }
}

#[wasm_bindgen]
extern "C" {
    /// The plain object that `next()` returns.
    pub type IteratorResult;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &IteratorResult, value: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_done(this: &IteratorResult, done: bool);
}

/// Makes the class extend the engine's `Iterator`, which gives it `for…of` and the iterator helpers.
///
/// Older engines have no global `Iterator`, and Rust cannot refer to the generated `KnightWalk` class. So
/// both prototypes are reached through instances.
#[wasm_bindgen(start, private)]
fn extend_iterator() {
    let iterator = Object::get_prototype_of(&Object::get_prototype_of(&Array::new().values()));
    if let Ok(problem) = Limits::FLOATING.check(1, 0, 0, 0) {
        let walk = JsValue::from(KnightWalk(LeanWalk::new(problem)));
        let prototype = Object::get_prototype_of(&walk);
        Object::set_prototype_of(&prototype, &iterator);
        // wasm-bindgen frees a walk twice if `free()` is called through a proxy. Vue does not wrap an
        // object that has its own `Symbol.toStringTag`, so the class gets one. The npm package needs no
        // tag, because its class is safe behind any proxy.
        #[cfg(not(feature = "npm-package"))]
        js_sys::Reflect::set(&prototype, &js_sys::Symbol::to_string_tag(), &"KnightWalk".into())
            .ok();
        // If this walk became garbage, every program would run a finaliser, which can hang Node 18 at exit.
        std::mem::forget(walk);
    }
}
