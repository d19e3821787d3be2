//! Keys that validation passes over in silence.

use serde_json::Value as Json;

use crate::problem::step;
use crate::text::quote;
use crate::{Kind, Problem};

/// Jaro-Winkler likeness in thousandths, below which a guess misleads.
const ALIKE: u32 = 750;

const FORM_KEYS: &[&str] = &["id", "title", "description", "lang", "version", "output", "questions"];
const QUESTION_KEYS: &[&str] = &[
    "id",
    "type",
    "label",
    "description",
    "required",
    "placeholder",
    "options",
    "other",
    "allow_free_text",
    "integer",
    "min",
    "max",
    "minLabel",
    "maxLabel",
    "default",
    "showIf",
    "unit",
    "multiple",
    "rows",
    "questions",
];
const OPTION_KEYS: &[&str] = &["value", "label", "description", "exclusive"];
const ROW_KEYS: &[&str] = &["id", "value", "label", "description", "default"];
const CONDITION_KEYS: &[&str] = &["id", "is", "isNot"];

pub(crate) fn is_known_key(key: &str) -> bool {
    [FORM_KEYS, QUESTION_KEYS, OPTION_KEYS, CONDITION_KEYS]
        .iter()
        .any(|keys| keys.contains(&key))
}

pub(super) fn of_keys(definition: &Json) -> Vec<Problem> {
    let mut found = unknown_keys(definition, "", &[FORM_KEYS, &["$schema"]].concat());
    add_those_of_questions(definition, "", &mut found);
    found
}

fn add_those_of_questions(owner: &Json, owner_pointer: &str, found: &mut Vec<Problem>) {
    for (index, question) in items(&owner["questions"]) {
        let pointer = format!("{owner_pointer}/questions/{index}");
        found.extend(unknown_keys(question, &pointer, QUESTION_KEYS));
        found.extend(ignored_keys(question, &pointer));
        for (list, known) in [("options", OPTION_KEYS), ("rows", ROW_KEYS)] {
            for (index, item) in items(&question[list]) {
                found.extend(unknown_keys(item, &format!("{pointer}/{list}/{index}"), known));
            }
        }
        found.extend(unknown_keys(
            &question["showIf"],
            &format!("{pointer}/showIf"),
            CONDITION_KEYS,
        ));
        add_those_of_questions(question, &pointer, found);
    }
}

fn items(list: &Json) -> impl Iterator<Item = (usize, &Json)> {
    list.as_array().into_iter().flatten().enumerate()
}

fn unknown_keys(object: &Json, pointer: &str, known: &[&str]) -> Vec<Problem> {
    let keys = object.as_object().into_iter().flat_map(|fields| fields.keys());
    let warn = |key: &String| {
        let start: String = key.to_lowercase().chars().take(40).collect();
        let likeness = |name: &&str| (1000.0 * strsim::jaro_winkler(&start, &name.to_lowercase())) as u32;
        let nearest = known.iter().copied().max_by_key(likeness).unwrap_or_default();
        let advice = if likeness(&nearest) >= ALIKE {
            format!(r#"The nearest known key is "{nearest}"."#)
        } else {
            format!("The known keys are {}.", known.join(", "))
        };
        let message = format!("{} is ignored. {advice}", quote(key));
        Problem::new("unknown_key", step(pointer, key), message)
    };
    keys.filter(|key| !known.contains(&key.as_str())).map(warn).collect()
}

fn ignored_keys(question: &Json, pointer: &str) -> Vec<Problem> {
    let Some(kind) = question["type"].as_str().and_then(Kind::named) else {
        return Vec::new();
    };
    let says_something = |value: &Json| {
        !(value.is_null() || value == false || value == "" || value.as_array().is_some_and(Vec::is_empty))
    };
    [
        ("options", kind.has_options()),
        ("placeholder", kind.has_placeholder()),
        ("minLabel", kind == Kind::Scale),
        ("maxLabel", kind == Kind::Scale),
        ("required", kind != Kind::Heading),
        ("default", kind != Kind::Heading && kind != Kind::Repeat),
        ("unit", kind == Kind::Number),
        ("multiple", kind == Kind::Grid),
        ("rows", kind == Kind::Grid),
        ("questions", kind == Kind::Repeat),
    ]
    .into_iter()
    .filter(|(key, applies)| !applies && says_something(&question[key]))
    .map(|(key, _)| {
        Problem::new(
            "ignored_key",
            step(pointer, key),
            format!(r#"A {} ignores "{key}"."#, kind.name()),
        )
    })
    .collect()
}
