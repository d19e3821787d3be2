//! The server's own sentences. Those of its pages are in the bundles.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The language of pages, rejections and the CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Formal German.
    De,
    /// English.
    En,
}

static MESSAGES: LazyLock<[HashMap<String, String>; 2]> = LazyLock::new(|| {
    [
        include_str!("../languages/de.json"),
        include_str!("../languages/en.json"),
    ]
    .map(|file| serde_json::from_str(file).expect("a language file is a map of strings"))
});

impl Language {
    /// The sentence under `key`.
    pub fn text(self, key: &'static str) -> &'static str {
        MESSAGES[self as usize].get(key).map_or(key, String::as_str)
    }
}
