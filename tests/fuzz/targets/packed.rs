//! The bytes inside a packed link. They are also tried with a right checksum, which no mutation would hit.
#![no_main]

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::GzEncoder};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::fast())
        .read_to_end(&mut gzipped)
        .expect("memory is writable");
    for payload in [bytes, &gzipped] {
        aqf_fuzz::read_and_rewrite(&format!("#z={}&end", BASE64_URL_SAFE_NO_PAD.encode(payload)));
    }
});
