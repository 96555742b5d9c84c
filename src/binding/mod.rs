//! The exports to JavaScript: the only Rust that knows it. These are what `wasm-pack build` gives.
//!
//! An export that gives JavaScript an object must return it in a `Result`, even if it cannot fail.
//! Node 20 inlines a wasm call that returns a bare object, and aborts the whole process if it has
//! to deoptimise the caller during that call. It never inlines one that returns a `Result`.

mod arguments;
mod lean_walk;
mod memory;
mod outgoing;
#[cfg(feature = "npm-package")]
pub mod package;
mod walk;

pub use walk::KnightWalk;

use crate::exact::{LIMB_BITS, count_paths, limbs_after};
use crate::kernel::Octant;
use crate::problem::Limits;
use arguments::read_problem;
use js_sys::{BigInt, Float64Array, Object};
use memory::make_room;
use outgoing::with_grid;
use wasm_bindgen::prelude::*;

// wasm-bindgen can write neither an overload nor an inherited member.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/// <reference lib="esnext.disposable" />

/** A Float64Array with a buffer of its own, spelled in a way that older TypeScript reads too. */
export type Grid = ReturnType<Float64Array["slice"]>;

/** An iterator with whichever helpers, such as `take`, this version of TypeScript knows. */
export type GridIterator = ReturnType<Grid[][typeof Symbol.iterator]>;

export interface KnightWalk extends GridIterator {
    /** Makes one hop and returns its grid, or `undefined` after k hops. */
    step(): Grid | undefined;
    /** The same, but fills `into`, which has a length of n * n, and returns it. */
    step<Into extends Float64Array>(into: Into): Into | undefined;
}
"#;

/// The chance that a knight starting at (row, column) is still on the n by n board after k hops.
#[wasm_bindgen]
pub fn knight_probability(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
) -> Result<f64, JsValue> {
    let problem = read_problem(&Limits::FLOATING, [n, k, row, column])?;
    make_room(problem.size.squares())?;
    Ok(Octant::for_start(problem))
}

/// Another name for `knight_probability`.
// The npm package's entry gives the same name without a second export.
#[cfg(not(feature = "npm-package"))]
#[wasm_bindgen(js_name = knightProbability)]
pub fn knight_probability_in_camel_case(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
) -> Result<f64, JsValue> {
    knight_probability(n, k, row, column)
}

/// The answer for every start square, at `row * n + column`.
#[wasm_bindgen(js_name = survivalGrid, unchecked_return_type = "Grid")]
pub fn survival_grid(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
) -> Result<Float64Array, JsValue> {
    let corner = &JsValue::from(0.0);
    let problem = read_problem(&Limits::FLOATING, [n, k, corner, corner])?;
    with_grid(problem.size.squares(), |grid| {
        make_room(grid.len())?;
        let mut octant = Octant::new(problem.size);
        octant.advance(problem.k as usize);
        octant.write_grid(grid);
        Ok(Float64Array::from(&*grid))
    })
}

#[wasm_bindgen]
extern "C" {
    /// The plain object that `exactProbability` returns.
    pub type Fraction;
    #[wasm_bindgen(method, setter)]
    fn set_numerator(this: &Fraction, paths: &BigInt);
    #[wasm_bindgen(method, setter)]
    fn set_denominator(this: &Fraction, paths: &BigInt);
}

/// Surviving paths over 8^k, not reduced.
#[wasm_bindgen(
    js_name = exactProbability,
    unchecked_return_type = "{ numerator: bigint; denominator: bigint }"
)]
pub fn exact_probability(
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] k: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] column: &JsValue,
) -> Result<Fraction, JsValue> {
    let problem = read_problem(&Limits::EXACT, [n, k, row, column])?;
    // Each square of an eighth of the board has two counts of 16 limbs, and a list of its moves.
    // That is no more memory than five grids of doubles take.
    make_room(5 * problem.size.squares())?;
    let limbs = &count_paths(problem)[..limbs_after(problem.k)];

    let shifted = |value: BigInt, bits: u32| value << BigInt::from(u64::from(bits));
    let numerator = limbs
        .iter()
        .rfold(BigInt::from(0u64), |high, &limb| shifted(high, LIMB_BITS) + BigInt::from(limb));
    let fraction: Fraction = Object::new().unchecked_into();
    fraction.set_numerator(&numerator);
    fraction.set_denominator(&shifted(BigInt::from(1u64), 3 * problem.k));
    Ok(fraction)
}
