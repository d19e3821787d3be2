//! The packed link.

use std::io::{Read, Write};

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use serde_json::Value as Json;

use super::escapes::unescape_ascii;
use crate::{MAX_DEFINITION_BYTES, Problem};

// Browsers' atob ignores the spare bits too.
const BASE64: GeneralPurpose = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// Some chat apps split a longer run of letters.
const RUN: usize = 256;

pub(super) fn write(json: &str) -> String {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    let packed = gzip
        .write_all(json.as_bytes())
        .and_then(|()| gzip.finish())
        .expect("writing to memory cannot fail");
    let runs: Vec<_> = packed
        .chunks(RUN / 4 * 3)
        .map(|run| BASE64.encode(run).replace('+', "-"))
        .collect();
    format!("z={}&end", runs.join("."))
}

pub(super) fn read(payload: &str) -> Result<Json, Problem> {
    let changed =
        || Problem::damaged_link(r#"The text after "z=" was changed, or is not gzip in base64. Never retype it."#);
    let base64 = unescape_ascii(payload)
        .replace(
            |char: char| char.is_ascii_whitespace() || char == '.' || char == '=',
            "",
        )
        .replace('-', "+")
        .replace('_', "/");
    let packed = BASE64.decode(base64).map_err(|_| changed())?;
    let mut gzip = GzDecoder::new(packed.as_slice());
    let mut bytes = Vec::new();
    gzip.by_ref()
        .take(MAX_DEFINITION_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| changed())?;
    if bytes.len() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    let text = String::from_utf8(bytes)
        .ok()
        .filter(|_| gzip.into_inner().is_empty())
        .ok_or_else(changed)?;
    crate::json::parse(text.strip_prefix('\u{feff}').unwrap_or(&text))
}
