//! Percent escapes.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use regex::Captures;

use crate::text::regex;

/// Keeps a `%` that starts no escape. Nothing if the bytes are not UTF-8.
pub(super) fn unescape(text: &str) -> Option<Cow<'_, str>> {
    percent_decode_str(text).decode_utf8().ok()
}

/// Undoes the escapes of ASCII characters alone, which cannot fail.
pub(super) fn unescape_ascii(text: &str) -> Cow<'_, str> {
    regex!("%[0-7][0-9a-fA-F]").replace_all(text, |escape: &Captures| {
        unescape(&escape[0]).unwrap_or_default().to_string()
    })
}

/// For each `%`, whether it starts an escape.
pub(super) fn percent_signs(text: &str) -> impl Iterator<Item = bool> {
    text.split('%').skip(1).map(starts_with_hex_pair)
}

fn starts_with_hex_pair(text: &str) -> bool {
    text.as_bytes()
        .get(..2)
        .is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit))
}
