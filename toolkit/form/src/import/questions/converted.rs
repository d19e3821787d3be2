//! A question or an option on its way into our format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use crate::definition::as_string;
use crate::import::has_key;
use crate::table::Scope;

/// Starts as the keys that a reader does not know. So our own keys work beside foreign ones, and validation warns of
/// all others: none is lost in silence.
#[derive(Default, Deserialize)]
pub(super) struct Converted(Map<String, Json>);

impl Converted {
    pub fn has(&self, key: &str) -> bool {
        has_key(&self.0, Scope::Question, key)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.0.get(key).and_then(as_string)
    }

    pub fn take_text(&mut self, key: &str) -> Option<String> {
        self.text(key).inspect(|_| _ = self.0.shift_remove(key))
    }

    pub fn assume(&mut self, key: &str, value: impl Serialize) {
        if !self.has(key) {
            self.0.insert(key.into(), json!(value));
        }
    }

    /// If our key is given too, the foreign one stays, to be warned of.
    pub fn rename(&mut self, foreign_key: &str, our_key: &str, value: Option<impl Serialize>) {
        if let Some(value) = value {
            self.assume(if self.has(our_key) { foreign_key } else { our_key }, value);
        }
    }

    /// Adds a paragraph to the description.
    pub fn describe(&mut self, paragraph: &str) {
        self.append("\n\n", paragraph);
    }

    pub fn append(&mut self, gap: &str, text: &str) {
        let before = self.take_text("description").unwrap_or_default();
        self.0
            .insert("description".into(), format!("{before}{gap}{text}").trim().into());
    }

    /// A question with options is one choice or several, and the person may always type another.
    pub fn make_choice(&mut self, is_multiple: bool) {
        self.assume("type", if is_multiple { "multiselect" } else { "radio" });
        self.assume("other", true);
    }
}

impl From<Converted> for Json {
    fn from(converted: Converted) -> Self {
        converted.0.into()
    }
}
