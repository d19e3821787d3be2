//! The answer JSON, and how it is built from what a person entered.

mod address;
mod check;
mod moment;
mod number;
mod pasted;
mod repairs;
mod repeats;
mod short;
mod verify;
mod visibility;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::kind::Shape;
use crate::model::is_false;
use crate::text::regex;
use crate::{Expanded, Form, Kind, Question, Value};
pub use address::is_email_address;
pub use check::Fault;
pub(crate) use moment::{is_date, is_time};
pub(crate) use number::is_number;
pub use pasted::form_id_in;
use repeats::Standing;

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

impl Entry {
    /// The value as a repeat's number of entries, if it is one.
    pub fn count(&self) -> Option<usize> {
        let Value::Text(text) = &self.value else { return None };
        if text.is_empty() { Some(0) } else { text.parse().ok() }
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
            _ if self.kind == Kind::Repeat => Value::Text(self.entries().start().max(&1).to_string()).into(),
            _ => self.kind.empty().into(),
        }
    }
}

impl Form {
    /// The answer JSON for one entry a question, headings included. Checks nothing: see [`Question::check`].
    ///
    /// This knows nothing of rows and of a repeat's entries. For a form that has them, use [`Expanded::answers`].
    pub fn answers(&self, entries: &[Entry]) -> Answers {
        self.as_written().answers(entries)
    }

    /// For each question, whether it is shown, given one entry a question, headings included.
    pub fn visibility(&self, entries: &[Entry]) -> Vec<bool> {
        self.as_written().visibility(entries)
    }
}

impl Expanded<'_> {
    /// The answer JSON for one entry a question, headings included. Checks nothing: see [`Expanded::faults`].
    pub fn answers(&self, entries: &[Entry]) -> Answers {
        self.answers_as_shown(entries, &self.visibility(entries))
    }

    /// For each question, what keeps the form from being finished there.
    pub fn faults(&self, entries: &[Entry]) -> Vec<Option<Fault>> {
        self.faults_as_shown(entries, &self.visibility(entries))
    }

    fn faults_as_shown(&self, entries: &[Entry], shown: &[bool]) -> Vec<Option<Fault>> {
        let check = |standing: Standing| {
            standing
                .question
                .check(&standing.entry)
                .err()
                .filter(|_| standing.shown)
        };
        self.standings(entries, shown)
            .map(|standing| standing.and_then(check))
            .collect()
    }

    fn answers_as_shown(&self, entries: &[Entry], shown: &[bool]) -> Answers {
        let answered = self
            .standings(entries, shown)
            .flatten()
            .filter(|standing| standing.question.kind.shape() != Shape::Nothing);
        let answers = answered.map(
            |Standing {
                 question,
                 entry,
                 shown,
                 id,
                 label,
             }| {
                let mut entry = if shown { entry } else { question.kind.empty().into() };
                entry.value = question.in_standard_order(entry.value);
                Answer {
                    id,
                    label,
                    entry,
                    hidden: !shown,
                }
            },
        );
        Answers {
            form_id: self.form.id.clone(),
            title: self.form.title.clone(),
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
