//! The binding, under wasm-bindgen-test in Node and in a browser.
//!
//! `tests/solver` has what needs a JavaScript caller, such as `for…of`.
#![cfg(all(target_arch = "wasm32", feature = "js"))]

use js_sys::{BigInt, Error, Float32Array, Float64Array, Object, Reflect};
use knight_probability::binding::{
    KnightWalk, exact_probability, knight_probability, survival_grid,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn numbers<const COUNT: usize>(values: [u32; COUNT]) -> [JsValue; COUNT] {
    values.map(JsValue::from)
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn walk_of(problem: [u32; 4]) -> KnightWalk {
    let [n, k, row, column] = &numbers(problem);
    KnightWalk::new(n, k, row, column).unwrap()
}

fn text_of(thrown: JsValue) -> String {
    Error::from(thrown).to_string().into()
}

#[wasm_bindgen_test]
fn answers_cross_as_numbers_and_typed_arrays() {
    let [n, k, row, column] = &numbers([3, 2, 0, 0]);
    assert_eq!(knight_probability(n, k, row, column), Ok(0.0625));
    assert_eq!(survival_grid(n, k).unwrap().to_vec()[3..6], [0.0625, 0.0, 0.0625]);
}

#[wasm_bindgen_test]
fn fractions_cross_as_bigints() {
    let [n, k, row, column] = &numbers([3, 100, 0, 0]);
    let two_to_the = |power: u64| JsValue::from(BigInt::from(1u64) << BigInt::from(power));
    let fraction = exact_probability(n, k, row, column).unwrap();
    assert_eq!(field(&fraction, "numerator"), two_to_the(100));
    assert_eq!(field(&fraction, "denominator"), two_to_the(300));
}

#[wasm_bindgen_test]
fn a_walk_steps_and_seeks() {
    let mut walk = walk_of([3, 1, 0, 2]);
    #[cfg(not(feature = "npm-package"))]
    assert_eq!((walk.n(), walk.k(), walk.row(), walk.column()), (3, 1, 0, 2));
    let grid = Float64Array::from(walk.step(JsValue::UNDEFINED).unwrap());
    assert_eq!(grid.to_vec(), [0.0, 0.0, 0.0, 0.125, 0.0, 0.0, 0.0, 0.125, 0.0]);
    assert_eq!((walk.hop(), walk.survival()), (1, 0.25));
    assert!(walk.step(JsValue::UNDEFINED).unwrap().is_undefined());
    assert_eq!(walk.seek(&0.into()).unwrap().to_vec(), walk.grid().unwrap().to_vec());
    assert_eq!(walk.grid().unwrap().get_index(2), 1.0);
}

#[wasm_bindgen_test]
fn a_step_fills_a_given_array_or_refuses_it() {
    let mut walk = walk_of([3, 1, 0, 1]);
    let mut refusal = |into: &JsValue| text_of(walk.step(into.clone()).unwrap_err());
    assert_eq!(
        refusal(&Float32Array::new_with_length(9)),
        "TypeError: into must be a Float64Array, got Float32Array"
    );
    assert_eq!(
        refusal(&Float64Array::new_with_length(8)),
        "RangeError: into must have a length of 9, got 8"
    );
    let into = Float64Array::from(&[7.0; 9][..]);
    assert!(Object::is(&walk.step(into.clone().into()).unwrap(), &into));
    assert_eq!(into.to_vec()[5..], [0.0, 0.125, 0.0, 0.125]);
}

#[cfg(not(feature = "npm-package"))]
#[wasm_bindgen_test]
fn next_reports_each_grid_and_then_the_end() {
    let mut walk = walk_of([3, 1, 0, 1]);
    let [first, second] = [(); 2].map(|()| walk.next_result().unwrap());
    assert_eq!(Float64Array::from(field(&first, "value")).get_index(6), 0.125);
    assert_eq!([field(&first, "done"), field(&second, "done")], [false, true]);
    assert!(field(&second, "value").is_undefined());
}

#[wasm_bindgen_test]
fn refusals_are_javascript_errors_that_quote_the_value() {
    let [n, k, row] = &numbers([8, 1, 0]);
    for (column, kind, got) in [
        (JsValue::from(8), "RangeError", "8"),
        (JsValue::from(2.5), "RangeError", "2.5"),
        (JsValue::from("3"), "TypeError", "the string \"3\""),
        (JsValue::from(3u64), "TypeError", "the BigInt 3"),
        (JsValue::from(Object::new()), "TypeError", "an object"),
        (JsValue::NULL, "TypeError", "null"),
    ] {
        assert_eq!(
            text_of(knight_probability(n, k, row, &column).unwrap_err()),
            format!("{kind}: column must be a whole number from 0 to 7, got {got}")
        );
    }
}

#[cfg(feature = "npm-package")]
#[wasm_bindgen_test]
fn the_element_gets_its_curve_and_its_range_of_values() {
    use knight_probability::binding::package::{survival_curve, value_range};

    let [n, k, row, column] = &numbers([3, 2, 0, 0]);
    assert_eq!(survival_curve(n, k, row, column).unwrap().to_vec(), [1.0, 0.25, 0.0625]);
    assert_eq!(value_range(&[0.5, 0.0, 0.125, 0.25]).unwrap().to_vec(), [0.125, 0.5]);
}

#[cfg(feature = "npm-package")]
#[wasm_bindgen_test]
fn a_heatmap_is_image_data_where_that_exists() {
    use knight_probability::binding::package::heatmap;

    let image = heatmap(&[0.0, 1.0, 0.1, 0.0], 2, &[1, 1, 1, 255, 9, 9, 9, 255], false, 0.1, 1.0);
    if Reflect::has(&js_sys::global(), &"ImageData".into()).unwrap() {
        let image = image.unwrap();
        assert_eq!((image.width(), image.height()), (2, 2));
        assert_eq!(image.data()[..12], [0, 0, 0, 0, 9, 9, 9, 255, 1, 1, 1, 255]);
    } else {
        assert_eq!(text_of(image.unwrap_err()), "ReferenceError: ImageData is not defined");
    }
}
