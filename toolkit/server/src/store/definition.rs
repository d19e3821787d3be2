//! A definition's questions in a shape that can be rewritten. A validated [`Form`] cannot be changed, so storing and
//! editing work on these, and validate the result.

use std::collections::HashMap;

use aqf_form::Form;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

/// A question of a valid form, with a field for each key that holds an id or an option's value.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Written {
    pub id: String,
    #[serde(rename = "type")]
    pub type_name: String,
    pub label: String,
    #[serde(flatten)]
    pub other_keys: Map<String, Json>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<WrittenOption>,
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub default: Json,
    /// A repeat's is a list of entries, each with its values by the ids of `questions`.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    prefill: Json,
    #[serde(rename = "showIf", skip_serializing_if = "Option::is_none")]
    show_if: Option<WrittenConditions>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<WrittenRow>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Self>,
    /// The id that the question had in its author's definition. The form's file holds it, and a definition does not.
    #[serde(skip)]
    pub given_id: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct WrittenOption {
    pub value: String,
    pub label: String,
    #[serde(flatten)]
    pub other_keys: Map<String, Json>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct WrittenRow {
    pub id: String,
    pub label: String,
    #[serde(flatten)]
    other_keys: Map<String, Json>,
    #[serde(default, skip_serializing_if = "Json::is_null")]
    default: Json,
    #[serde(default, skip_serializing_if = "Json::is_null")]
    prefill: Json,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum WrittenConditions {
    Several(Vec<WrittenCondition>),
    One(WrittenCondition),
}

#[derive(Clone, Serialize, Deserialize)]
struct WrittenCondition {
    id: String,
    /// `is` or `isNot`.
    #[serde(flatten)]
    values: Map<String, Json>,
}

pub(super) fn questions_of(form: &Form) -> Vec<Written> {
    serde_json::from_value(json!(form)["questions"].take()).expect("a form serializes in its standard spelling")
}

impl Written {
    fn conditions(&mut self) -> &mut [WrittenCondition] {
        match &mut self.show_if {
            Some(WrittenConditions::Several(conditions)) => conditions,
            Some(WrittenConditions::One(condition)) => std::slice::from_mut(condition),
            None => &mut [],
        }
    }

    /// Lets the question stand without the rest of its form.
    pub fn drop_conditions(&mut self) {
        self.show_if = None;
        self.questions.iter_mut().for_each(Self::drop_conditions);
    }

    /// A form with this question alone, which must have no condition.
    pub fn alone(&self) -> Option<Form> {
        Form::try_from(json!({ "id": "alone", "title": "–", "questions": [self] })).ok()
    }
}

/// What a question and its parts are to be called. Whatever the maps leave out stays as it is.
#[derive(Default)]
pub(super) struct NewNames {
    pub id: String,
    pub values: HashMap<String, String>,
    pub rows: HashMap<String, String>,
    /// One for each of a repeat's questions.
    pub questions: Vec<Self>,
}

/// What a condition can name, by its old id: the new id, and the new values of its options.
type Targets<'a> = HashMap<String, (String, &'a HashMap<String, String>)>;

/// Gives each question its `names`. Conditions, suggestions and prefills follow what they name.
pub(super) fn rename(questions: &mut [Written], names: &[NewNames]) {
    rename_within(questions, names, Targets::new());
}

fn rename_within<'a>(questions: &mut [Written], names: &'a [NewNames], mut targets: Targets<'a>) {
    for (question, names) in questions.iter_mut().zip(names) {
        for condition in question.conditions() {
            let Some((id, values)) = targets.get(&condition.id) else {
                continue;
            };
            condition.id.clone_from(id);
            condition
                .values
                .values_mut()
                .for_each(|named| rename_values(named, values));
        }
        if question.questions.is_empty() {
            rename_values(&mut question.prefill, &names.values);
        } else {
            for entry in question.prefill.as_array_mut().into_iter().flatten() {
                *entry = with_renamed_cells(entry, &question.questions, &names.questions);
            }
            rename_within(&mut question.questions, &names.questions, targets.clone());
        }
        for option in &mut question.options {
            rename_text(&mut option.value, &names.values);
        }
        rename_values(&mut question.default, &names.values);
        for row in &mut question.rows {
            let old_id = format!("{}.{}", question.id, row.id);
            rename_text(&mut row.id, &names.rows);
            rename_values(&mut row.default, &names.values);
            rename_values(&mut row.prefill, &names.values);
            targets.insert(old_id, (format!("{}.{}", names.id, row.id), &names.values));
        }
        let old_id = std::mem::replace(&mut question.id, names.id.clone());
        targets.insert(old_id, (names.id.clone(), &names.values));
    }
}

/// A table's entry under the new ids and values of its `columns`, which must still have their old ids.
fn with_renamed_cells(entry: &Json, columns: &[Written], names: &[NewNames]) -> Json {
    let cells = columns.iter().zip(names).filter_map(|(column, names)| {
        let mut cell = entry.get(&column.id)?.clone();
        rename_values(&mut cell, &names.values);
        Some((names.id.clone(), cell))
    });
    Json::Object(cells.collect())
}

fn rename_text(text: &mut String, names: &HashMap<String, String>) {
    if let Some(new) = names.get(text) {
        text.clone_from(new);
    }
}

/// `named` is one value or a list of them.
fn rename_values(named: &mut Json, names: &HashMap<String, String>) {
    match named {
        Json::String(value) => rename_text(value, names),
        Json::Array(values) => values.iter_mut().for_each(|value| rename_values(value, names)),
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::Object(_) => {}
    }
}
