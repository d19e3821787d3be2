//! What tool calls do to a definition: some models fill every optional key, and some clients send lists as strings.

use serde_json::{Map, Value as Json};

use super::lenient::number_as_text;
use crate::definition::as_number;
use crate::{Shape, TypeName};

type Object = Map<String, Json>;

/// Tidies a form, or a question with questions of its own.
pub(super) fn tidy(owner: &mut Json) {
    let Some(owner) = owner.as_object_mut() else { return };
    drop_zero_fillers(owner);
    drop_empty_texts(owner);
    for key in ["questions", "options", "choices", "rows", "showIf"] {
        parse_if_text(owner, key);
    }
    if let Some(Json::Array(conditions)) = owner.get_mut("showIf") {
        conditions.retain_mut(|condition| !is_empty_once_tidied(condition));
    }
    if owner.get_mut("showIf").is_some_and(is_empty_once_tidied) {
        owner.shift_remove("showIf");
    }
    for key in ["options", "rows", "questions"] {
        if let Some(Json::Array(items)) = owner.get_mut(key) {
            items.retain(|item| !is_blank_item(item));
        }
    }
    let takes_list = takes_list(owner);
    tidy_default(owner, takes_list);
    for key in ["options", "rows"] {
        for item in items(owner, key).filter_map(Json::as_object_mut) {
            drop_empty_texts(item);
            tidy_default(item, takes_list);
        }
    }
    items(owner, "questions").for_each(tidy);
}

fn items<'a>(owner: &'a mut Object, key: &str) -> impl Iterator<Item = &'a mut Json> {
    owner.get_mut(key).and_then(Json::as_array_mut).into_iter().flatten()
}

/// A model that must give every key writes 0 for the numbers that it does not need. Nobody means both bounds to be 0.
fn drop_zero_fillers(question: &mut Object) {
    let is_zero = |key| question.get(key).and_then(as_number) == Some(0.0);
    let is_padded = question
        .values()
        .any(|value| *value == "" || *value == Json::Array(Vec::new()));
    if is_padded && is_zero("min") && is_zero("max") {
        question
            .retain(|key, value| !["min", "max", "mustSum"].contains(&key.as_str()) || as_number(value) != Some(0.0));
    }
}

/// Some models fill a list that they do not need with one item whose every key is empty.
fn is_blank_item(item: &Json) -> bool {
    let is_empty = |value: &Json| {
        let is_empty_list = value.as_array().is_some_and(|items| items.iter().all(is_blank_item));
        value.is_null() || *value == "" || *value == false || is_empty_list
    };
    item.as_object()
        .is_some_and(|keys| keys.len() > 1 && keys.values().all(is_empty))
}

fn drop_empty_texts(object: &mut Object) {
    object.retain(|_, value| *value != "");
}

fn parse_if_text(object: &mut Object, key: &str) {
    if let Some(value) = object.get_mut(key)
        && let Some(Ok(parsed)) = value.as_str().map(crate::json::parse)
        && (parsed.is_array() || parsed.is_object())
    {
        *value = parsed;
    }
}

fn takes_list(question: &Object) -> bool {
    let kind = question.get("type").and_then(Json::as_str).and_then(TypeName::named);
    kind.is_some_and(|kind| kind.shape() == Shape::List) || question.get("multiple") == Some(&Json::Bool(true))
}

/// In a text question, `["a"]` is a text like any other.
fn tidy_default(owner: &mut Object, takes_list: bool) {
    if takes_list || owner.contains_key("questions") {
        parse_if_text(owner, "prefill");
    }
    if takes_list {
        parse_if_text(owner, "default");
    }
    if let Some(default) = owner.get_mut("default") {
        *default = number_as_text(default.take());
    }
}

fn is_empty_once_tidied(condition: &mut Json) -> bool {
    let Some(condition) = condition.as_object_mut() else {
        return false;
    };
    // By itself, `"is": ""` is a test: that the question is unanswered.
    let is_test = condition.contains_key("is") != condition.contains_key("isNot")
        && condition.get("id").is_some_and(|id| *id != "");
    condition.retain(|_, value| {
        let is_filler = value.is_null() || value.as_array().is_some_and(Vec::is_empty) || (*value == "" && !is_test);
        !is_filler
    });
    condition.is_empty()
}
