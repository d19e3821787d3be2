//! What `index.js` calls.
#![expect(missing_docs, reason = "index.d.ts describes each function")]

use aqf_api::bindings;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn check(form: &str) -> String {
    bindings::check(form)
}

#[wasm_bindgen]
pub fn link(form: &str, base: &str, format: &str) -> String {
    bindings::link(form, base, format)
}

#[wasm_bindgen]
pub fn decode(link: &str) -> String {
    bindings::decode(link)
}

#[wasm_bindgen]
pub fn read(text: &str, form: &str) -> String {
    bindings::read(text, form)
}

#[wasm_bindgen]
pub fn define(model: &str, draft: &str) -> String {
    bindings::define(model, draft)
}

#[wasm_bindgen]
pub fn instance(model: &str, answers: &str) -> String {
    bindings::instance(model, answers)
}
