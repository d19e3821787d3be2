//! The form files of `aqf serve`, and of the PHP system whose folders it opens.

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use crate::Kind;
use crate::definition::as_boolean;
use crate::text::is_blank;

const FILE_KEYS: [&str; 7] = [
    "admin_email",
    "admin_token",
    "created_at",
    "revision",
    "last_edit",
    "closed",
    "removed",
];

/// A date or an address alone may stand in any definition.
pub(super) fn is_form_file(json: &Json) -> bool {
    let has = |key| json.get(key).is_some();
    has("admin_token") || (has("admin_email") && has("created_at"))
}

/// That system saved whatever its builder's fields held, so its files may break rules that ours keep.
pub(super) fn convert(definition: &mut Json) {
    let Some(form) = definition.as_object_mut() else { return };
    form.retain(|key, _| !FILE_KEYS.contains(&key.as_str()));
    fit(form, "title", 300);
    restore_list(form, "questions");
    let questions = form
        .get_mut("questions")
        .and_then(Json::as_array_mut)
        .into_iter()
        .flatten();
    for question in questions.filter_map(Json::as_object_mut) {
        fit(question, "label", 500);
        let Some(mut kind) = question.get("type").and_then(Json::as_str).and_then(Kind::named) else {
            continue;
        };
        let options = take_options(question);
        if kind.has_options() && options.is_empty() {
            kind = Kind::Text;
            question.insert("type".into(), json!(kind));
        }
        if kind.has_options() {
            question.insert("options".into(), options.into());
        }
        if let Some(given) = question.shift_remove("allow_free_text")
            && kind.allows_other()
        {
            question.insert("allow_free_text".into(), is_true_in_php(&given).into());
        }
    }
}

fn is_true_in_php(value: &Json) -> bool {
    as_boolean(value).unwrap_or_else(|| ![json!(null), json!(0), json!("0"), json!("")].contains(value))
}

/// PHP writes a list that has lost an item as an object: `{"0": "a", "2": "b"}`.
fn restore_list(object: &mut Map<String, Json>, key: &str) {
    if let Some(list) = object.get_mut(key)
        && let Json::Object(items) = list
    {
        *list = std::mem::take(items).into_values().collect();
    }
}

/// A blank text becomes a dash. One over the limit is cut, and given whole in the description.
fn fit(object: &mut Map<String, Json>, key: &str, limit: usize) {
    let Some(Json::String(text)) = object.get_mut(key) else {
        return;
    };
    if is_blank(text) {
        *text = "–".into();
    } else if text.chars().count() > limit {
        let whole = std::mem::replace(text, text.chars().take(limit - 1).chain(['…']).collect());
        let about = object.get("description").and_then(Json::as_str).unwrap_or_default();
        object.insert("description".into(), format!("{whole}\n\n{about}").trim_end().into());
    }
}

/// `options` holds values alone; labels and descriptions are in `option_details`, by value.
fn take_options(question: &mut Map<String, Json>) -> Vec<Json> {
    let details = question.shift_remove("option_details").unwrap_or_default();
    restore_list(question, "options");
    let Some(Json::Array(mut options)) = question.shift_remove("options") else {
        return Vec::new();
    };
    let mut seen = HashSet::new();
    options.retain(|option| !option.as_str().is_some_and(is_blank) && seen.insert(option.to_string()));
    let detailed = |value: Json| match value.as_str().and_then(|value| details.get(value)) {
        Some(more) => {
            json!({ "value": value, "label": more["label"], "description": more["description"], "exclusive": more["exclusive"] })
        }
        None => value,
    };
    options.into_iter().map(detailed).collect()
}
