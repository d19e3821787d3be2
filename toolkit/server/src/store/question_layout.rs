//! Questions as a form's file holds them. `aqf_form::import_json` reads what this writes.

use std::collections::HashMap;

use aqf_form::{Condition, Kind, Question};
use serde_json::{Value as Json, json};

/// The types that a form file names otherwise than a definition does.
const TYPES_IN_FILES: [(Kind, &str); 3] = [
    (Kind::Radio, "single_choice"),
    (Kind::Multiselect, "multiple_choice"),
    (Kind::Select, "dropdown"),
];

/// `new_ids` has one for each question, in turn.
pub(super) fn stored_questions(questions: &[Question], new_ids: &[String]) -> Vec<Json> {
    let mut ids = HashMap::new();
    for (question, new_id) in questions.iter().zip(new_ids) {
        let rows = question.rows.iter();
        ids.extend(rows.map(|row| (format!("{}.{}", question.id, row.id), format!("{new_id}.{}", row.id))));
        ids.insert(question.id.clone(), new_id.clone());
    }
    questions
        .iter()
        .map(|question| stored_question(question, &ids))
        .collect()
}

/// A question that can be read without the rest of its form.
pub(super) fn stored_alone(question: &Question) -> Json {
    let mut alone = question.clone();
    alone.show_if = None;
    alone.questions.iter_mut().for_each(|inner| inner.show_if = None);
    stored_question(&alone, &[(alone.id.clone(), alone.id.clone())].into())
}

/// `ids` has the new id of all that a condition can name outside a repeat.
fn stored_question(question: &Question, ids: &HashMap<String, String>) -> Json {
    let file_name = TYPES_IN_FILES.iter().find(|(kind, _)| *kind == question.kind);
    let type_name = file_name.map_or(question.kind.name(), |(_, name)| name);
    let mut stored = json!({
        "id": ids[question.id.as_str()],
        "type": type_name,
        "label": question.label,
        "options": question.options.iter().map(|option| &option.value).collect::<Vec<_>>(),
        "allow_free_text": question.other,
    });
    for (key, value) in json!(question).as_object().into_iter().flatten() {
        if key != "other" && stored.get(key).is_none() {
            stored[key] = value.clone();
        }
    }
    if let Some(condition) = &question.show_if {
        stored["showIf"]["id"] = json!(ids[condition.id.as_str()]);
    }
    for (index, inner) in question.questions.iter().enumerate() {
        let is_outer = |condition: &&Condition| {
            question.questions[..index]
                .iter()
                .all(|earlier| earlier.id != condition.id)
        };
        if let Some(condition) = inner.show_if.as_ref().filter(is_outer) {
            stored["questions"][index]["showIf"]["id"] = json!(ids[&condition.id]);
        }
    }
    for option in &question.options {
        let label = Some(&option.label).filter(|label| **label != option.value);
        let details = [
            ("label", json!(label)),
            ("description", json!(option.description)),
            ("exclusive", json!(option.exclusive.then_some(true))),
        ];
        for (key, value) in details.into_iter().filter(|(_, value)| !value.is_null()) {
            stored["option_details"][&option.value][key] = value;
        }
    }
    stored
}
