//! Converts between definitions and form files, which have the layout of the PHP system whose folders the server opens.

use std::collections::HashSet;

use aqf_form::{Form, Problems, TypeName};
use serde_json::{Map, Value as Json, json};

use super::definition::Written;
use crate::types::name_in_files;

type Object = Map<String, Json>;

const FORM_KEYS: [&str; 5] = ["id", "title", "description", "lang", "output"];
/// Far more questions or options than validation allows. A longer list is rejected all the same, so the rest is not copied.
const MOST_ITEMS: usize = 1000;
const LONGEST_TITLE: usize = 300;
const LONGEST_LABEL: usize = 500;
/// A file that has a bad value under one of these keys has always opened without that key.
const DISPENSABLE_KEYS: [&str; 2] = ["unit", "isNot"];

/// `options` holds the values alone. Their labels and other keys go into `option_details`, by value.
pub(super) fn stored_question(question: &Written) -> Json {
    let mut stored = json!({
        "id": question.id,
        "type": name_in_files(&question.type_name),
        "label": question.label,
        "options": question.options.iter().map(|option| &option.value).collect::<Vec<_>>(),
        "allow_free_text": question.other_keys.contains_key("other"),
    });
    for (key, value) in json!(question).as_object().into_iter().flatten() {
        if key != "other" && stored.get(key).is_none() {
            stored[key] = value.clone();
        }
    }
    for option in &question.options {
        let label = (option.label != option.value).then(|| ("label".into(), json!(option.label)));
        let details: Object = label.into_iter().chain(option.other_keys.clone()).collect();
        if !details.is_empty() {
            stored["option_details"][&option.value] = details.into();
        }
    }
    if let Some(given_id) = &question.given_id {
        stored["given_id"] = json!(given_id);
    }
    stored
}

/// The definition that a form file of `aqf serve` holds, without the file's secrets. `given` is the file's JSON, or
/// its text as a string. Anything else gives `None`.
pub fn definition_in_form_file(given: &Json) -> Option<Json> {
    let parsed = given
        .as_str()
        .and_then(|text| super::parse::<Json>(text.as_bytes()).ok());
    let json = parsed.as_ref().unwrap_or(given);
    // A date or an address alone may stand in any definition.
    let has = |key| json.get(key).is_some();
    let is_form_file = has("admin_token") || (has("admin_email") && has("created_at"));
    json.as_object().filter(|_| is_form_file).map(definition_of)
}

/// Reads a form file's keys. A file has longer ids than the definition that it was made from, so no size limit applies.
pub(super) fn form_of(file: &Object) -> Result<Form, Problems> {
    Form::try_from(definition_of(file)).or_else(|problems| {
        let mut definition = definition_of(file);
        for (owner, key) in problems.0.iter().filter_map(|problem| problem.pointer.rsplit_once('/')) {
            if DISPENSABLE_KEYS.contains(&key)
                && let Some(Json::Object(owner)) = definition.pointer_mut(owner)
            {
                owner.shift_remove(key);
            }
        }
        Form::try_from(definition)
    })
}

/// The PHP system saved whatever its builder's fields held, so its files may break rules that a definition must keep.
fn definition_of(file: &Object) -> Json {
    let mut form = keys_where(file, |key| FORM_KEYS.contains(&key));
    fit(&mut form, "title", LONGEST_TITLE);
    if let Some(questions) = file.get("questions") {
        let questions = items_of(questions).take(MOST_ITEMS).map(question_of);
        form.insert("questions".into(), questions.collect());
    }
    form.retain(|_, value| *value != "");
    form.into()
}

/// Hands over only the keys that the question's type takes. One without a known type is left for validation to report.
fn question_of(stored: &Json) -> Json {
    let (Some(keys), Some(mut kind)) = (stored.as_object(), stored["type"].as_str().and_then(TypeName::named)) else {
        return stored.clone();
    };
    let options = options_of(stored, kind);
    if kind.takes("options") && options.is_empty() {
        kind = TypeName::Text;
    }

    let mut question = keys_where(keys, |key| key != "options" && kind.takes(key));
    question.insert("type".into(), json!(kind));
    question.insert("options".into(), options.into());
    if is_true_in_php(&stored["allow_free_text"]) {
        question.insert("other".into(), true.into());
    }
    fit(&mut question, "label", LONGEST_LABEL);
    question.retain(|key, value| *value != "" && kind.takes(key));
    question.into()
}

fn keys_where(object: &Object, is_wanted: impl Fn(&str) -> bool) -> Object {
    let wanted = object.iter().filter(|(key, _)| is_wanted(key));
    wanted.map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn is_true_in_php(value: &Json) -> bool {
    match value {
        Json::Null => false,
        Json::Bool(flag) => *flag,
        Json::String(text) => !["", "0", "false"].contains(&text.to_lowercase().as_str()),
        Json::Number(_) | Json::Array(_) | Json::Object(_) => *value != 0,
    }
}

/// PHP writes a list that has lost an item as an object: `{"0": "a", "2": "b"}`.
pub(super) fn items_of(list: &Json) -> impl Iterator<Item = &Json> {
    let in_object = list.as_object().into_iter().flat_map(Object::values);
    list.as_array().into_iter().flatten().chain(in_object)
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|one| one.is_whitespace() || one == '\u{feff}')
}

/// A blank text becomes a dash. One over the limit is cut, and given whole in the description.
fn fit(object: &mut Object, key: &str, limit: usize) {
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

/// Leaves out blank and repeated options.
fn options_of(question: &Json, kind: TypeName) -> Vec<Json> {
    // `exclusive` has always given way where it cannot hold.
    let takes_several = kind.takes("exclusive") || kind.takes("multiple");
    let can_exclude = takes_several && question["min"].as_u64() <= Some(1);
    let is_kept = |key: &str| ["label", "description", "image"].contains(&key) || (key == "exclusive" && can_exclude);
    let with_details = |value: &Json| {
        let Some(details) = value
            .as_str()
            .and_then(|value| question["option_details"][value].as_object())
        else {
            return value.clone();
        };
        let mut option = keys_where(details, is_kept);
        option.retain(|_, text| *text != "");
        option.insert("value".into(), value.clone());
        option.into()
    };
    let mut seen = HashSet::new();
    let values = items_of(&question["options"]);
    let distinct = values.filter(|value| !value.as_str().is_some_and(is_blank) && seen.insert(value.to_string()));
    distinct.take(MOST_ITEMS).map(with_details).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn questions_in(questions: Json) -> Json {
        let file = json!({ "id": "f", "title": "T", "admin_token": "t", "questions": questions });
        json!(form_of(file.as_object().unwrap()).unwrap())["questions"].take()
    }

    #[test]
    fn a_form_file_loses_its_secrets_and_its_builders_leftovers() {
        let stored = json!({ "id": "form_1", "title": "T", "description": "", "admin_email": "a@b.example",
            "admin_token": "secret", "created_at": "2024-01-01T10:00:00+01:00", "questions": [
            { "id": "q_1_0", "type": "text", "label": "A", "options": ["left", "over"], "allow_free_text": true },
            { "id": "q_1_1", "type": "single_choice", "label": "B", "options": ["x", "", "x", "y"], "allow_free_text": true },
            { "id": "q_1_2", "type": "multiple_choice", "label": " ", "options": ["x"], "allow_free_text": false },
            { "id": "q_1_3", "type": "dropdown", "label": "D", "options": [""], "given_id": "d" },
        ]});
        assert_eq!(
            definition_in_form_file(&stored),
            Some(json!({ "id": "form_1", "title": "T", "questions": [
                { "id": "q_1_0", "type": "text", "label": "A" },
                { "id": "q_1_1", "type": "radio", "label": "B", "options": ["x", "y"], "other": true },
                { "id": "q_1_2", "type": "multiselect", "label": "–", "options": ["x"] },
                { "id": "q_1_3", "type": "text", "label": "D" },
            ]}))
        );
    }

    #[test]
    fn lists_and_flags_are_read_as_php_writes_them() {
        let question =
            json!({ "id": "q", "type": "single_choice", "label": "B", "options": { "2": "b" }, "allow_free_text": 1 });
        assert_eq!(
            questions_in(json!({ "1": question })),
            json!([{ "id": "q", "type": "radio", "label": "B", "other": true, "options": [{ "value": "b", "label": "b" }] }])
        );
    }

    #[test]
    fn keys_that_a_new_definition_may_not_have_keep_no_file_from_opening() {
        let stored = json!([
            { "id": "a", "type": "yesno", "label": "A", "options": ["x", "y"], "unit": "kg", "requierd": true },
            { "id": "b", "type": "number", "label": "B", "unit": "milligrams per kilogram" },
            { "id": "c", "type": "multiple_choice", "label": "C", "min": 2, "options": ["x", "y"],
              "option_details": { "x": { "exclusive": true } } },
        ]);
        let options = json!([{ "value": "x", "label": "x" }, { "value": "y", "label": "y" }]);
        assert_eq!(
            questions_in(stored),
            json!([
                { "id": "a", "type": "yesno", "label": "A" },
                { "id": "b", "type": "number", "label": "B" },
                { "id": "c", "type": "multiselect", "label": "C", "min": 2, "options": options },
            ])
        );
    }

    #[test]
    fn a_date_does_not_make_a_form_file() {
        let dated = json!({ "title": "T", "created_at": "2030-01-01", "questions": [] });
        assert_eq!(definition_in_form_file(&dated), None);
    }
}
