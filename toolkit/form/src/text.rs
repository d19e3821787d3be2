//! Text rules that must match the page's JavaScript.

use std::cell::LazyCell;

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

/// Which of `known` has `text` as its name, even if the accents were composed or decomposed on the way.
pub(crate) fn recognise<'a, T: ?Sized>(
    text: &str,
    mut known: impl Iterator<Item = &'a T> + Clone,
    name: impl Fn(&T) -> &str,
) -> Option<&'a T> {
    let composed = LazyCell::new(|| text.nfc().collect::<String>());
    let exact = known.clone().find(|candidate| name(candidate) == text);
    exact.or_else(|| known.find(|candidate| name(candidate).nfc().eq(composed.chars())))
}

/// Quotes a stranger's text for a message, kept short.
pub(crate) fn quote(value: &(impl Serialize + ?Sized)) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    match json.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &json[..end]),
        None => json,
    }
}
