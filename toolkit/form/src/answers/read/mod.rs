//! Reads answer JSON, full or short, and checks it against its form.

mod full;
mod given;
mod pasted;
mod repairs;
mod short;
mod verify;

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Answers, Status};
use crate::problem::Report;
use crate::text::{is_blank, quote};
use crate::{Form, Problem, ProblemCode, Problems, nonce_of};
use given::{CHANGED, GivenAnswers, differs};
pub use pasted::{answers_in, form_id_in};

/// The keys that full and short answers share.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    form_id: String,
    title: Option<String>,
    status: Option<Status>,
    changes: Option<usize>,
    comment: Option<String>,
    time_zone: Option<String>,
}

fn not_answers(cause: impl ToString) -> Problem {
    // The cause may quote a value of any length.
    let cause = crate::text::shortened(&cause.to_string(), 200);
    Problem::whole(ProblemCode::WrongType, format!("Not answer JSON: {cause}."))
}

fn wrong_count_of_changes(found: Option<usize>, stated: Option<usize>) -> Problem {
    let stated = stated.map_or(r#""changes" is missing"#.into(), |count| {
        format!(r#""changes" says {count}"#)
    });
    let found = found.unwrap_or(0);
    let message = format!("The answers hold {found} changes, but {stated}. Part of the text may be lost.");
    Problem::new(ProblemCode::MissingAnswer, "/changes", message)
}

impl Form {
    /// Checks answer JSON: its form id, completeness, options, bounds and conditions. It may be full or short.
    /// `title` and each `label` may be left out, but must not differ.
    pub fn check_answers(&self, json: &Json) -> Result<Answers, Problems> {
        let head = Head::deserialize(json).map_err(not_answers)?;
        if differs(&head.form_id, &self.id) {
            return Err(self.wrong_form(&head.form_id).into());
        }
        let mut report = Report::default();
        if head.title.is_some_and(|title| differs(&title, &self.title)) {
            let message = format!("The title is not the form's. {CHANGED}");
            report.problem(Problem::new(ProblemCode::ChangedText, "/title", message));
        }
        let is_declined = head.status == Some(Status::Declined);
        let form = self.expanded();
        let given = match &json["answers"] {
            Json::Array(items) if is_declined && items.is_empty() => None,
            Json::Array(items) => Some(full::read(items, &form, &mut report)),
            Json::Null if json.get("given").is_some() => {
                let short = short::Short::deserialize(json).map_err(not_answers)?;
                Some(short.read(&form, &mut report))
            }
            Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) | Json::Object(_) => {
                return Err(not_answers(r#"it needs a list of "answers""#).into());
            }
        };
        let verified = given.map(|given: GivenAnswers| verify::verify(&given, is_declined, &mut report));
        report.sort_by_place_in(json);
        if let Some(problems) = report.take_problems() {
            return Err(problems);
        }
        let (inputs, shown) = verified.unwrap_or_default();
        let answers = form.answers_as_shown(&inputs, &shown);
        // In short answers a lost line would read as an unchanged value, so there the count is needed.
        if answers.changes != head.changes && (head.changes.is_some() || json["answers"].is_null()) {
            return Err(wrong_count_of_changes(answers.changes, head.changes).into());
        }
        Ok(Answers {
            status: head.status,
            comment: head.comment.filter(|text| !is_blank(text)),
            time_zone: head.time_zone,
            ..answers
        })
    }

    fn wrong_form(&self, given_id: &str) -> Problem {
        let message = if nonce_of(&self.id).is_some() {
            let advice = "Give the link that was sent, or its definition without any change.";
            format!(
                "These answers, to {}, are for another form or another version of it. {advice}",
                quote(given_id)
            )
        } else {
            format!(
                "These answers are for the form {}, not {}.",
                quote(given_id),
                quote(&self.id)
            )
        };
        Problem::new(ProblemCode::WrongForm, "/formId", message)
    }
}
