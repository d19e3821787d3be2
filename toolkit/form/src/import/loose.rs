//! Questions without a `type`: AskUserQuestion's, and the short `{id, text, options}` of chat skills.

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use super::USUAL_TITLE;
use crate::Problem;
use crate::definition::as_string;

type Object = Map<String, Json>;

/// Gives a warning for each type that it had to assume.
pub(super) fn convert(definition: &mut Json) -> Vec<Problem> {
    let mut assumed = Vec::new();
    let Some(list) = definition.get_mut("questions") else {
        return assumed;
    };
    // Tool calls often carry the list as a string.
    if let Some(Ok(parsed)) = list.as_str().map(crate::json::parse) {
        *list = parsed;
    }
    if list.get("question").is_some() {
        *list = json!([list]);
    }
    let Some(questions) = list.as_array_mut() else {
        return assumed;
    };
    let mut ids: HashSet<_> = questions
        .iter()
        .filter_map(|question| as_string(&question["id"]))
        .collect();
    let mut any_foreign = false;
    for (index, question) in questions.iter_mut().enumerate() {
        let Some(question) = question
            .as_object_mut()
            .filter(|q| q.get("type").is_none_or(Json::is_null))
        else {
            continue;
        };
        let is_ask_user = question.contains_key("question");
        if !is_ask_user && !question.contains_key("options") {
            continue;
        }
        if !is_ask_user && !question.contains_key("text") {
            let message = r#"Without a "type" this is a required radio with Other."#;
            assumed.push(Problem::new("assumed_type", format!("/questions/{index}"), message));
        }
        any_foreign = true;
        name(question, index, &mut ids);
        convert_question(question);
    }
    if any_foreign && definition["title"].is_null() {
        definition["title"] = USUAL_TITLE.into();
    }
    assumed
}

/// An id from the header explains itself in the answers.
fn name(question: &mut Object, index: usize, ids: &mut HashSet<String>) {
    let header = question
        .shift_remove("header")
        .as_ref()
        .and_then(as_string)
        .unwrap_or_default()
        .to_lowercase();
    if question.get("id").is_none_or(Json::is_null) {
        let words: Vec<_> = header
            .split(|char: char| !char.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let numbered = (index + 1..).map(|number| format!("q{number}"));
        let id = std::iter::once(words.join("-"))
            .chain(numbered)
            .find(|id| !id.is_empty() && ids.insert(id.clone()));
        question.insert("id".into(), id.into());
    }
}

fn convert_question(question: &mut Object) {
    rename(question, "question", "label");
    rename(question, "text", "label");
    let multiple = question
        .shift_remove("multiSelect")
        .is_some_and(|flag| flag == true || flag == "true");
    question.entry("required").or_insert(true.into());
    let Some(options) = question.get_mut("options") else {
        question.insert("type".into(), "textarea".into());
        return;
    };
    for option in options
        .as_array_mut()
        .into_iter()
        .flatten()
        .filter_map(Json::as_object_mut)
    {
        rename(option, "text", "label");
        if let Some(Json::String(preview)) = option.shift_remove("preview") {
            let about = option.get("description").and_then(Json::as_str).unwrap_or_default();
            let fence = if preview.contains("```") { "" } else { "```" };
            option.insert(
                "description".into(),
                format!("{about}\n{fence}\n{preview}\n{fence}").trim().into(),
            );
        }
    }
    question.insert("type".into(), if multiple { "multiselect" } else { "radio" }.into());
    question.entry("other").or_insert(true.into());
}

fn rename(object: &mut Object, from: &str, to: &str) {
    if !object.contains_key(to)
        && let Some(value) = object.shift_remove(from)
    {
        object.insert(to.into(), value);
    }
}
