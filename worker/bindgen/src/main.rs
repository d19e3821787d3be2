//! Usage: `aqf-bindgen INPUT.wasm OUTPUT_FOLDER`.
//!
//! wasm-bindgen's tool must match its library to the patch. Built from the same lock file, it always does.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        bail!("usage: aqf-bindgen INPUT.wasm OUTPUT_FOLDER");
    };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(output)
}
