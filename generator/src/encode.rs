//! The compressed bodies of a document, and their ETags.

use std::io::Write;

use anyhow::Result;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

/// `NAME`, `NAME.gz` and `NAME.br`, each with an `.etag` beside it.
pub fn variants(name: &str, text: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(text.as_bytes())?;
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut text.as_bytes(), &mut brotli, &BrotliEncoderParams::default())?;

    let bodies = [("", text.as_bytes().to_vec()), (".gz", gzip.finish()?), (".br", brotli)];
    let files = bodies.into_iter().flat_map(|(suffix, body)| {
        let etag = format!("\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(&body)[..12]));
        [
            (format!("{name}{suffix}.etag"), etag.into_bytes()),
            (format!("{name}{suffix}"), body),
        ]
    });
    Ok(files.collect())
}
