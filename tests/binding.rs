//! The binding, under wasm-bindgen-test in Node and in a browser.
#![cfg(all(target_arch = "wasm32", feature = "npm-package"))]

use js_sys::{BigInt, Error, Object, Reflect};
use knight_probability::binding::package::{exact_probability, heatmap, survival_curve};
use knight_probability::binding::{KnightWalk, knight_probability, survival_grid};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn numbers<const COUNT: usize>(values: [u32; COUNT]) -> [JsValue; COUNT] {
    values.map(JsValue::from)
}

fn text_of(thrown: JsValue) -> String {
    Error::from(thrown).to_string().into()
}

#[wasm_bindgen_test]
fn answers_cross_as_numbers_and_typed_arrays() {
    let [n, k, row, column] = &numbers([3, 2, 0, 0]);
    assert_eq!(knight_probability(n, k, row, column), Ok(0.0625));
    assert_eq!(survival_grid(n, k).unwrap().to_vec()[3..6], [0.0625, 0.0, 0.0625]);
    assert_eq!(survival_curve(n, k, row, column).unwrap().to_vec(), [1.0, 0.25, 0.0625]);
}

#[wasm_bindgen_test]
fn fractions_cross_as_bigints() {
    let [n, k, row, column] = &numbers([3, 100, 0, 0]);
    let two_to_the = |power: u64| JsValue::from(BigInt::from(1u64) << BigInt::from(power));
    let fraction = exact_probability(n, k, row, column).unwrap();
    assert_eq!(fraction.to_vec(), [two_to_the(100), two_to_the(300)]);
}

#[wasm_bindgen_test]
fn a_walk_steps_and_seeks() {
    let [n, k, row, column] = &numbers([3, 1, 0, 1]);
    let mut walk = KnightWalk::new(n, k, row, column).unwrap();
    assert_eq!(walk.step().unwrap().to_vec()[6..], [0.125, 0.0, 0.125]);
    assert_eq!((walk.hop(), walk.survival()), (1, 0.25));
    assert!(walk.step().is_none());
    assert_eq!(walk.seek(row).unwrap().to_vec(), walk.grid().to_vec());
    assert_eq!(walk.grid().get_index(1), 1.0);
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

#[wasm_bindgen_test]
fn a_heatmap_is_image_data_where_that_exists() {
    let image = heatmap(&[0.0, 1.0, 0.1, 0.0], 2, &[1, 1, 1, 255, 9, 9, 9, 255], false, 0.1, 1.0);
    if Reflect::has(&js_sys::global(), &"ImageData".into()).unwrap() {
        let image = image.unwrap();
        assert_eq!((image.width(), image.height()), (2, 2));
        assert_eq!(image.data()[..12], [0, 0, 0, 0, 9, 9, 9, 255, 1, 1, 1, 255]);
    } else {
        assert_eq!(text_of(image.unwrap_err()), "ReferenceError: ImageData is not defined");
    }
}
