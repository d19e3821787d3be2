//! Usage: `aqf-bindgen INPUT.wasm OUTPUT_FOLDER [--resettable]`. The flag adds a function that starts a new instance.
//!
//! wasm-bindgen's tool must match its library to the patch. Built from the same lock file, it always does.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (input, output, can_reset) = match arguments.as_slice() {
        [input, output] => (input, output, false),
        [input, output, flag] if flag == "--resettable" => (input, output, true),
        _ => bail!("usage: aqf-bindgen INPUT.wasm OUTPUT_FOLDER [--resettable]"),
    };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .reset_state_function(can_reset)
        .generate(output)
}
