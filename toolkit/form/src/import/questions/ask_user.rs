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
    /// VS Code's and OpenCode's switch for Other.
    #[serde(alias = "custom")]
    allow_freeform_input: Option<Flag>,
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
    let mut options = given.options.filter(|options| !options.is_empty());
    let mut is_multiple = given.multi_select.0;
    let is_choice = match given.kind.map(|kind| kind.0).as_deref() {
        None if options.is_none() => {
            question.assume("type", "textarea");
            // With a header it is VS Code's, whose text boxes may stay empty.
            question.assume("required", !question.has("header"));
            false
        }
        None | Some("choice" | "single_select") => true,
        Some("multi_select") => {
            is_multiple = true;
            true
        }
        Some("rank_priorities") => {
            question.assume("type", "ranking");
            question.assume("required", true);
            false
        }
        // Gemini's `text` and `yesno` are ours as well. Without a header, the question is ours but for its label's key.
        Some(kind) => {
            question.assume("type", kind);
            question.assume("required", question.has("header"));
            false
        }
    };
    if is_choice {
        question.rename("allowFreeformInput", "other", given.allow_freeform_input);
        question.make_choice(is_multiple);
        suggest_recommended(&mut question, options.as_deref_mut().unwrap_or_default(), is_multiple);
        question.assume("required", true);
    } else if given.multi_select.0 && json["type"] == "grid" {
        question.assume("multiple", true);
    } else if given.multi_select.0 && json["type"] != "multiselect" {
        report.ignore_key(pointer, "multiSelect", "this question takes one answer.");
    }
    question.assume("options", read_options(options, pointer)?);
    Ok(question)
}

/// Makes VS Code's recommended options the suggestion. A mark that cannot be kept stays, to be warned of.
fn suggest_recommended(question: &mut Converted, options: &mut [Json], is_multiple: bool) {
    let name_of = |option: &Json| {
        ["value", "label", "text"]
            .iter()
            .find_map(|key| option.get(key).cloned())
    };
    let room = match (question.has("default"), is_multiple) {
        (true, _) => 0,
        (false, false) => 1,
        (false, true) => options.len(),
    };
    let mut names = Vec::new();
    for option in options {
        let is_kept = option["recommended"] == true && names.len() < room;
        names.extend(name_of(option).filter(|_| is_kept));
        if let Some(keys) = option.as_object_mut() {
            keys.retain(|key, value| key != "recommended" || !(is_kept || *value == false));
        }
    }
    match &names[..] {
        [] => {}
        [only] if !is_multiple => question.assume("default", only),
        _ => question.assume("default", names),
    }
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
