//! Links and definitions as pasted text.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| aqf_fuzz::read_and_rewrite(text));
