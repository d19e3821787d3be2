//! The form as a whole.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Question, as_list};
use crate::{Control, Field, FieldKind, Pictures};

/// A definition that passed validation. It cannot be changed, so its rules keep holding.
///
/// Serialized, it is a definition in which every key says something. Deserializing one validates it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Form {
    pub(crate) id: String,
    pub(crate) title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lang: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) output: Option<Output>,
    #[serde(serialize_with = "as_list")]
    pub(crate) questions: Arc<[Question]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) ignored: Vec<String>,
    #[serde(skip)]
    pub(crate) pictures: Arc<Pictures>,
}

/// A form's `output`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Output {
    /// Values by id, without labels or empty answers.
    Short,
    /// The full answers, for a program that reads their values alone. The page offers no notes and no comment.
    Values,
}

impl Form {
    /// Names the draft, and comes back as `formId`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The page's heading.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Shown below the title.
    pub fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    /// A BCP 47 tag.
    pub fn lang(&self) -> Option<&str> {
        self.lang.as_deref()
    }

    /// What the answers hold, if not all that a person can say, in full.
    pub fn output(&self) -> Option<Output> {
        self.output
    }

    /// Questions and headings as they were written. [`Form::expanded`] gives those that are answered.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The pictures that travel beside the definition. [`Form::with_pictures`] brings them along.
    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Whether any question asks for files.
    pub fn asks_for_files(&self) -> bool {
        let is_file = |field: &Field| matches!(field.kind, FieldKind::Control(Control::File(_)));
        self.expanded().fields().iter().any(is_file)
    }

    /// JSON Pointers to the keys that were written, and have no effect.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }
}
