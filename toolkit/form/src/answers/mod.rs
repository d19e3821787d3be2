//! The answer JSON, and how it is built from what a person entered.

mod address;
mod check;
mod moment;
mod number;
mod pasted;
mod repairs;
mod verify;
mod visibility;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::is_false;
use crate::text::regex;
use crate::{Form, Kind, Question, Value};
pub use address::is_email_address;
pub use check::Fault;
pub(crate) use moment::{is_date, is_time};
pub(crate) use number::is_number;
pub use pasted::form_id_in;

/// What a person entered for one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Holds declared options only.
    pub value: Value,
    /// The text typed for Other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<String>,
    /// The person's remark on this answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The suggestion was left untouched.
    #[serde(default, skip_serializing_if = "is_false")]
    pub defaulted: bool,
}

impl From<Value> for Entry {
    fn from(value: Value) -> Self {
        Self {
            value,
            other: None,
            note: None,
            defaulted: false,
        }
    }
}

/// One item of `answers`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The question's id.
    pub id: String,
    /// The question's label.
    pub label: String,
    /// The value and what goes with it.
    #[serde(flatten)]
    pub entry: Entry,
    /// `showIf` hid the question.
    #[serde(skip_serializing_if = "is_false")]
    pub hidden: bool,
}

/// The `status` of answers that are not simply complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The person refused. Any answers included are partial.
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
    /// The person's remark on the whole form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// The person's time zone, when they gave a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
}

impl Question {
    /// The entry before the person touches it. A suggestion is filled in only where they need not choose.
    pub fn initial_entry(&self) -> Entry {
        match &self.default {
            Some(value) if !self.required => Entry {
                defaulted: true,
                ..value.clone().into()
            },
            _ => self.kind.empty().into(),
        }
    }
}

impl Form {
    /// The answer JSON for one entry a question, headings included. Checks nothing: see [`Question::check`].
    pub fn answers(&self, entries: &[Entry]) -> Answers {
        self.answers_as_shown(entries, self.visibility(entries))
    }

    fn answers_as_shown(&self, entries: &[Entry], shown: Vec<bool>) -> Answers {
        let rows = self.questions.iter().zip(entries).zip(shown);
        let answers =
            rows.filter(|((question, _), _)| question.kind != Kind::Heading)
                .map(|((question, entry), shown)| {
                    let mut entry = if shown {
                        entry.clone()
                    } else {
                        question.kind.empty().into()
                    };
                    entry.value = question.in_standard_order(entry.value);
                    Answer {
                        id: question.id.clone(),
                        label: question.label.clone(),
                        entry,
                        hidden: !shown,
                    }
                });
        let (form_id, title) = (self.id.clone(), self.title.clone());
        Answers {
            form_id,
            title,
            status: None,
            answers: answers.collect(),
            comment: None,
            time_zone: None,
        }
    }
}

impl fmt::Display for Answers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::json!(self);
        let lines = json
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| match value.as_array() {
                Some(items) if !items.is_empty() => {
                    let rows: Vec<_> = items.iter().map(|answer| format!("    {answer}")).collect();
                    format!("  \"{key}\": [\n{}\n  ]", rows.join(",\n"))
                }
                _ => format!("  \"{key}\": {value}"),
            });
        let text = format!("{{\n{}\n}}", lines.collect::<Vec<_>>().join(",\n"));
        // An entity that the person really typed must not read as a chat app's doing.
        out.write_str(&regex!(repairs::ENTITY).replace_all(&text, r"\u0026$1;"))
    }
}
