//! Codex's `request_user_input`, as its app server passes it on.

use serde::Deserialize;
use serde_json::Value as Json;

use super::Converted;
use super::ask_user::read_options;
use crate::Problem;
use crate::import::lenient::{self, Flag, Text};
use crate::import::secret_problem;
use crate::problem::Report;

/// These say where a request belongs, and nothing of the form.
pub(super) const ROUTING_KEYS: [&str; 4] = ["threadId", "turnId", "itemId", "isBlocking"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    question: Text,
    options: Option<Vec<Json>>,
    is_other: Flag,
    #[serde(default)]
    is_secret: Flag,
    #[serde(default)]
    multi_select: Flag,
    #[serde(flatten)]
    rest: Converted,
}

pub(super) fn is_one(question: &Json) -> bool {
    question.get("isOther").is_some() && question["type"].is_null()
}

pub(super) fn read(json: &Json, pointer: &str, report: &mut Report) -> Result<Converted, Problem> {
    let given: Question = lenient::read(json, pointer)?;
    if given.is_secret.0 {
        return Err(secret_problem(pointer.into()));
    }
    let mut question = given.rest;
    question.rename("question", "label", Some(given.question));
    match read_options(given.options, pointer)?.filter(|options| !options.is_empty()) {
        Some(options) => {
            question.assume("options", options);
            question.assume("other", given.is_other);
            question.assume("required", true);
            question.make_choice(given.multi_select.0);
        }
        None => {
            question.assume("type", "textarea");
            if given.multi_select.0 {
                report.ignore_key(pointer, "multiSelect", "this question has no options.");
            }
        }
    }
    Ok(question)
}
