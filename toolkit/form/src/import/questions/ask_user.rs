//! Claude's `AskUserQuestion`, Gemini CLI's `ask_user`, which adds a `type`, and their many imitations.

use serde::Deserialize;
use serde_json::Value as Json;

use super::Converted;
use crate::Problem;
use crate::import::lenient::{self, Flag, Text};
use crate::import::secret_problem;
use crate::problem::Report;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    question: Text,
    #[serde(rename = "type")]
    kind: Option<Text>,
    #[serde(alias = "choices")]
    options: Option<Vec<Json>>,
    #[serde(default, alias = "multi_select", alias = "multiple")]
    multi_select: Flag,
    #[serde(default, alias = "isSecret", alias = "is_secret")]
    secret: Flag,
    #[serde(flatten)]
    rest: Converted,
}

#[derive(Deserialize)]
struct Choice {
    text: Option<Text>,
    preview: Option<Text>,
    #[serde(flatten)]
    rest: Converted,
}

pub(super) fn read(json: &Json, pointer: &str, report: &mut Report) -> Result<Converted, Problem> {
    let given: Question = lenient::read(json, pointer)?;
    if given.secret.0 {
        return Err(secret_problem(pointer.into()));
    }
    let mut question = given.rest;
    question.rename("question", "label", Some(given.question));
    let options = given.options.filter(|options| !options.is_empty());
    let is_choice = match given.kind.map(|kind| kind.0).as_deref() {
        None if options.is_none() => {
            question.assume("type", "textarea");
            question.assume("required", true);
            false
        }
        None | Some("choice") => true,
        // Gemini's `text` and `yesno` are ours as well. Without a header, the question is ours but for its label's key.
        Some(kind) => {
            question.assume("type", kind);
            question.assume("required", question.has("header"));
            false
        }
    };
    if is_choice {
        question.make_choice(given.multi_select.0);
        question.assume("required", true);
    } else if given.multi_select.0 && json["type"] == "grid" {
        question.assume("multiple", true);
    } else if given.multi_select.0 && json["type"] != "multiselect" {
        report.ignore_key(pointer, "multiSelect", "this question takes one answer.");
    }
    question.assume("options", read_options(options, pointer)?);
    Ok(question)
}

pub(super) fn read_options(options: Option<Vec<Json>>, pointer: &str) -> Result<Option<Vec<Json>>, Problem> {
    let read = |(index, option): (usize, Json)| {
        if !option.is_object() {
            return Ok(option);
        }
        let given: Choice = lenient::read(&option, &format!("{pointer}/options/{index}"))?;
        let mut option = given.rest;
        option.rename("text", "label", given.text);
        if let Some(Text(preview)) = given.preview {
            let fence = if preview.contains("```") { "" } else { "```" };
            option.append("\n", &format!("{fence}\n{preview}\n{fence}"));
        }
        Ok(option.into())
    };
    options
        .map(|options| options.into_iter().enumerate().map(read).collect())
        .transpose()
}
