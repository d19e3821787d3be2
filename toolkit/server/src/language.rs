//! The server's own sentences, and those that it hands to the pages on which a form is answered.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

/// The language of the builder, the results, rejections and the CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Formal German.
    De,
    /// English.
    En,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Locale {
    pub decimal: String,
    pub csv_delimiter: char,
    #[serde(flatten)]
    messages: HashMap<String, String>,
}

static OWN: LazyLock<HashMap<Language, Locale>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../assets/own-languages.json")).expect("it is generated"));

pub(crate) static OF_PAGES: LazyLock<BTreeMap<String, Json>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../assets/page-languages.json")).expect("it is generated"));

impl Language {
    pub(crate) fn locale(self) -> &'static Locale {
        &OWN[&self]
    }

    /// The sentence under `key`.
    pub(crate) fn text(self, key: &str) -> &'static str {
        &self.locale().messages[key]
    }
}

/// The messages that a page may choose from: those of each language that a tag or an `Accept-Language` names.
pub(crate) fn page_messages(wanted: &[Option<&str>]) -> BTreeMap<&'static str, &'static Json> {
    let language_of = |tag: &str| tag.trim().split(['-', ';']).next().unwrap_or_default().to_lowercase();
    let tags = wanted.iter().flatten().flat_map(|list| list.split(','));
    let languages: Vec<_> = tags.chain(["en"]).map(language_of).collect();
    let all = OF_PAGES.iter().map(|(tag, messages)| (tag.as_str(), messages));
    all.filter(|(tag, _)| languages.contains(&language_of(tag))).collect()
}
