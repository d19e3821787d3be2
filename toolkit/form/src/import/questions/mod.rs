//! Questions as other tools write them. Each is told by its own keys, so one list may mix them with ours.

mod ask_user;
mod codex;
mod converted;
mod interview;
mod short;

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::{USUAL_TITLE, has_key};
use crate::definition::as_string;
use crate::problem::Report;
use crate::spelling::typo_of;
use crate::table::Scope;
use crate::text::regex;
use crate::{Problem, ProblemCode};
use converted::Converted;

/// Takes a question and its pointer.
type Reader = fn(&Json, &str, &mut Report) -> Result<Converted, Problem>;

fn reader_of(question: &Json) -> Option<Reader> {
    let keys = question.as_object()?;
    let has = |name| has_key(keys, Scope::Question, name);
    if has("type") && has("label") {
        return None;
    }
    if !has("question") {
        // A misspelt "type" is for validation to report, not for a guess to replace.
        let misspells_type = keys.keys().any(|key| typo_of(key, ["type"].into_iter()).is_some());
        return (!has("type") && !misspells_type && has("options")).then_some(short::read);
    }
    Some(if interview::is_one(question) {
        interview::read
    } else if codex::is_one(question) {
        codex::read
    } else {
        ask_user::read
    })
}

pub(super) fn convert_all(definition: &mut Json, report: &mut Report) {
    let Some(list) = definition.get_mut("questions") else {
        return;
    };
    if list.get("question").is_some() {
        *list = json!([list]);
    }
    // Validation rejects a longer list at once.
    let is_in_limit = |questions: &&mut Vec<Json>| questions.len() <= Scope::Form.most("questions");
    let Some(questions) = list.as_array_mut().filter(is_in_limit) else {
        return;
    };
    let texts_at = |path| -> HashSet<_> {
        let found = questions.iter().filter_map(|question| question.pointer(path));
        found.filter_map(as_string).collect()
    };
    let (mut ids, tested_ids) = (texts_at("/id"), texts_at("/showIf/id"));
    let mut any_foreign = false;
    for (index, question) in questions.iter_mut().enumerate() {
        let Some(read) = reader_of(question) else { continue };
        any_foreign = true;
        let pointer = format!("/questions/{index}");
        match read(question, &pointer, report) {
            Ok(mut converted) => {
                let id = name(&mut converted, index, &mut ids);
                let is_from_tool = question.get("question").is_some();
                *question = converted.into();
                if is_from_tool && !tested_ids.contains(&id) {
                    drop_second_other(question, &pointer, report);
                }
            }
            Err(problem) => report.problem(problem),
        }
    }
    if let Some(keys) = definition.as_object_mut().filter(|_| any_foreign) {
        keys.retain(|key, _| !codex::ROUTING_KEYS.contains(&key.as_str()));
    }
    if any_foreign && !has_key(definition.as_object().into_iter().flatten(), Scope::Form, "title") {
        definition["title"] = USUAL_TITLE.into();
    }
}

fn slug(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|char: char| !char.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// An id from the header explains itself in the answers. Beside an id, a header is shown if it says something more.
fn name(question: &mut Converted, index: usize, ids: &mut HashSet<String>) -> String {
    let header = question.take_text("header").unwrap_or_default();
    if let Some(id) = question.text("id") {
        let said = slug(&format!("{id} {}", question.text("label").unwrap_or_default()));
        if !said.contains(&slug(&header)) {
            question.describe(&header);
        }
        return id;
    }
    let numbered = (index + 1..).map(|number| format!("q{number}"));
    let mut candidates = std::iter::once(slug(&header)).chain(numbered);
    let id = candidates
        .find(|id| !id.is_empty() && ids.insert(id.clone()))
        .unwrap_or_default();
    question.assume("id", &id);
    id
}

/// Models add an option "Other" to tools that add one themselves. Ours has the text box, so theirs goes.
fn drop_second_other(question: &mut Json, pointer: &str, report: &mut Report) {
    let is_other = |option: &Json| {
        let label = option.as_str().or(option["label"].as_str());
        option.get("value").is_none()
            && label.is_some_and(|label| regex!(r"(?i)^other\W*((please )?specify\W*)?$").is_match(label))
    };
    if question["other"] == true
        && question["default"].is_null()
        && let Some(Json::Array(options)) = question.get_mut("options")
        && options.len() > 1
        && let Some(index) = options.iter().position(is_other)
    {
        options.remove(index);
        let message = "This option gives way to the form's own Other, which has a text box.";
        let warning = Problem::new(ProblemCode::IgnoredKey, format!("{pointer}/options/{index}"), message);
        report.ignore(warning);
    }
}
