//! The compressed bodies of a document, and their ETags.

use std::io::Write;

use anyhow::Result;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use brotli::{CompressorWriter, enc::BrotliEncoderParams};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

/// The first script gets a block of its own, so that its code tables hold nothing of what follows.
fn brotli(text: &str) -> Result<Vec<u8>> {
    const END: &str = "</script>";
    let (core, rest) = text.split_at(text.find(END).map_or(text.len(), |at| at + END.len()));
    let mut writer = CompressorWriter::with_params(Vec::new(), text.len(), &BrotliEncoderParams::default());
    writer.write_all(core.as_bytes())?;
    writer.flush()?;
    writer.write_all(rest.as_bytes())?;
    Ok(writer.into_inner())
}

/// `NAME`, `NAME.gz` and `NAME.br`, each with an `.etag` beside it.
pub fn variants(name: &str, text: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(text.as_bytes())?;

    let bodies = [
        ("", text.as_bytes().to_vec()),
        (".gz", gzip.finish()?),
        (".br", brotli(text)?),
    ];
    let files = bodies.into_iter().flat_map(|(suffix, body)| {
        let etag = format!("\"{}\"", BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(&body)[..12]));
        [
            (format!("{name}{suffix}.etag"), etag.into_bytes()),
            (format!("{name}{suffix}"), body),
        ]
    });
    Ok(files.collect())
}
