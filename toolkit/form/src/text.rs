//! Text rules that must match the page's JavaScript.

use std::borrow::Cow;

use regex::Captures;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

/// JavaScript's `\s`, for use inside a character class.
pub(crate) const SPACE: &str = r"\t-\r\p{Z}\x{feff}";

/// A pattern compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new(&$pattern).expect("the pattern is a constant"));
        &*COMPILED
    }};
}
pub(crate) use regex;

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|char: char| char == '\u{feff}' || (char.is_whitespace() && char != '\u{85}'))
}

pub(crate) fn is_blank(text: &str) -> bool {
    trim(text).is_empty()
}

/// The text with its accents composed, so that it compares equal however a chat app passed it on.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// The first `most` characters, and an ellipsis if there were more.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Quotes an author's text for a message, kept short.
pub(crate) fn quote(value: &(impl Serialize + ?Sized)) -> String {
    escape_controls(&shortened(&serde_json::to_string(value).unwrap_or_default(), 60)).into_owned()
}

/// Writes the characters that could steer a terminal or turn text around as JSON's `\u` escapes. Line feeds stay.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    let escape = |found: &Captures| format!("\\u{:04x}", found[0].chars().next().map_or(0, u32::from));
    regex!(r"[\p{Cc}\u202a-\u202e\u2066-\u2069--\n]").replace_all(text, escape)
}
