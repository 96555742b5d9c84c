//! The exports to JavaScript: the only Rust that knows it. These are what `wasm-pack build` gives.

mod arguments;
#[cfg(feature = "npm-package")]
pub mod package;

use crate::Walk;
use arguments::{refusal, to_whole, with_problem};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

/// The chance that a knight starting at (row, column) is still on the n by n board after k hops.
#[wasm_bindgen]
pub fn knight_probability(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
) -> Result<f64, JsValue> {
    with_problem([n, k, row, column], crate::knight_probability)
}

/// That chance for every start square, at `row * n + column`.
#[wasm_bindgen(js_name = survivalGrid)]
pub fn survival_grid(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
) -> Result<Float64Array, JsValue> {
    let unused = &JsValue::UNDEFINED;
    with_problem([n, k, unused, unused], |n, k, _, _| crate::survival_grid(n, k)).map(to_array)
}

/// The chance of standing on each square, at `row * n + column`, hop by hop.
#[wasm_bindgen]
pub struct KnightWalk(Walk);

#[wasm_bindgen]
impl KnightWalk {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
    ) -> Result<Self, JsValue> {
        with_problem([n, k, row, column], Walk::new).map(Self)
    }

    /// Hops made so far.
    #[wasm_bindgen(getter)]
    pub fn hop(&self) -> u32 {
        self.0.hop()
    }

    /// The chance of being on the board now.
    #[wasm_bindgen(getter)]
    pub fn survival(&self) -> f64 {
        self.0.survival()
    }

    /// The grid now.
    pub fn grid(&self) -> Float64Array {
        to_array(self.0.grid())
    }

    /// Makes one hop and returns its grid, or `undefined` after k hops.
    pub fn step(&mut self) -> Option<Float64Array> {
        let grid = self.0.step();
        self.0.release_if_finished();
        grid.map(to_array)
    }

    /// Goes to any hop and returns its grid.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] hop: &JsValue,
    ) -> Result<Float64Array, JsValue> {
        let grid = self.0.seek(to_whole(hop));
        self.0.release_if_finished();
        grid.map(to_array).map_err(|error| refusal(error, hop))
    }
}

fn to_array(grid: Vec<f64>) -> Float64Array {
    Float64Array::from(grid.as_slice())
}
