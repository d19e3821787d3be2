//! The short `{id, text, options}` of chat skills.

use serde::Deserialize;
use serde_json::Value as Json;

use super::Converted;
use super::ask_user::read_options;
use crate::import::lenient::{self, Flag, Text};
use crate::problem::Report;
use crate::{Problem, ProblemCode};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    text: Option<Text>,
    options: Option<Vec<Json>>,
    #[serde(default, alias = "multi_select", alias = "multiple")]
    multi_select: Flag,
    #[serde(flatten)]
    rest: Converted,
}

pub(super) fn read(json: &Json, pointer: &str, report: &mut Report) -> Result<Converted, Problem> {
    let given: Question = lenient::read(json, pointer)?;
    // With "label", this may as well be one of ours whose type was forgotten.
    if given.text.is_none() {
        let kind = if given.multi_select.0 { "multiselect" } else { "radio" };
        let message =
            format!(r#"Without a "type" this is a {kind}. Unless you say otherwise, it is required and has Other."#);
        report.warn(Problem::new(ProblemCode::AssumedType, pointer, message));
    }
    let mut question = given.rest;
    question.rename("text", "label", given.text);
    question.assume("options", read_options(given.options, pointer)?);
    question.assume("required", true);
    question.make_choice(given.multi_select.0);
    Ok(question)
}
