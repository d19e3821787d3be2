//! The answer JSON: how it is built from what a person entered, and read back from a chat.

mod build;
mod changes;
mod check;
mod read;
mod sums;
mod visibility;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Input;
use crate::model::is_false;
use crate::text::{escape_controls, regex};
use crate::types::SentFile;
pub use changes::Marks;
pub use read::{answers_in, form_id_in};
pub use sums::Sum;
pub(crate) use sums::plain_digits;

/// The HTML entities that chat apps write.
const ENTITY: &str = "&(amp|lt|gt|quot|#39|#x27);";

/// One item of `answers`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The question's id.
    pub id: String,
    /// The question's label.
    pub label: String,
    /// What the person entered: the value and what goes with it.
    #[serde(flatten)]
    pub entry: Input,
    /// How it compares with what stood there before.
    #[serde(flatten)]
    pub marks: Marks,
    /// `showIf` hid the question.
    #[serde(skip_serializing_if = "is_false")]
    pub hidden: bool,
}

/// The `status` of answers that are not simply complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The person declined. Any answers included are partial.
    Declined,
}

/// The answer JSON. Displayed, it has one answer a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answers {
    /// The form's id.
    pub form_id: String,
    /// The form's title.
    pub title: String,
    /// Absent when the form was answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// One for each question that is no heading, in order.
    pub answers: Vec<Answer>,
    /// How many changes there are, where the form has a prefill or a review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<usize>,
    /// The person's remark on the whole form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The person's time zone, when they gave a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// JSON Pointers to the definition's keys that had no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ignored: Vec<String>,
}

impl Answers {
    /// Every answer's files, in the order in which their bytes are sent.
    pub fn files(&self) -> impl Iterator<Item = &SentFile> {
        self.answers.iter().flat_map(|answer| &answer.entry.files)
    }

    /// As [`Self::files`], for the receiver who notes where each was saved.
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut SentFile> {
        self.answers.iter_mut().flat_map(|answer| &mut answer.entry.files)
    }
}

impl fmt::Display for Answers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::json!(self);
        let line = |(key, value): (&String, &serde_json::Value)| match value.as_array() {
            Some(items) if key == "answers" && !items.is_empty() => {
                let rows: Vec<_> = items.iter().map(|answer| format!("    {answer}")).collect();
                format!("  \"{key}\": [\n{}\n  ]", rows.join(",\n"))
            }
            _ => format!("  \"{key}\": {value}"),
        };
        let lines: Vec<_> = json.as_object().into_iter().flatten().map(line).collect();
        let text = format!("{{\n{}\n}}", lines.join(",\n"));
        // An entity that the person really typed must not read as a chat app's doing.
        out.write_str(&escape_controls(&regex!(ENTITY).replace_all(&text, r"\u0026$1;")))
    }
}
