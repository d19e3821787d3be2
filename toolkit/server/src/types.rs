//! All that the server knows about each question type.

use aqf_form::{Kind, Question};

/// Types of one family store their answers alike, so a question keeps its answers when it changes within the family.
const FAMILIES: [&[&str]; 4] = [
    &["text", "textarea", "email", "url"],
    &["radio", "select", "multiselect"],
    &["yesno", "checkbox"],
    &["number", "scale"],
];
const ALONE: [&str; 6] = ["date", "time", "ranking", "heading", "grid", "repeat"];

pub(crate) fn alike_types(name: &str) -> Vec<&'static str> {
    let family = FAMILIES.into_iter().find(|family| family.contains(&name));
    family.map_or_else(|| ALONE.into_iter().filter(|own| *own == name).collect(), <[_]>::to_vec)
}

pub(crate) fn takes(type_name: &str, key: &str) -> bool {
    match key {
        "options" => ["radio", "select", "multiselect", "ranking", "grid"].contains(&type_name),
        "other" => ["radio", "select", "multiselect"].contains(&type_name),
        _ => true,
    }
}

/// What can be chosen, if the answer is a choice.
pub(crate) fn values_of(question: &Question) -> Vec<String> {
    if matches!(question.kind, Kind::Yesno | Kind::Checkbox) {
        return vec!["true".into(), "false".into()];
    }
    let options = question.options.iter().map(|option| option.value.clone());
    options.chain(question.steps()).collect()
}
