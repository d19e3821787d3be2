//! A grid's rows, and the limits that keep expanding cheap.

use std::collections::HashSet;

use serde_json::{Value as Json, json};

use super::MOST_QUESTIONS;
use super::fields::{Fields, as_string};
use crate::text::{is_blank, quote};
use crate::{Kind, Question, Row, Value};

const ROWS_EXAMPLE: &str = r#"["eslint",{"id":"react","label":"React 19"}]"#;
const LONGEST_ID: usize = 200;
const MOST_ANSWERS: usize = 1000;
const MOST_COPIED_CHARACTERS: usize = 4_000_000;

pub(super) fn read_rows(grid: &Fields, read_default: impl Fn(&Fields) -> Option<Value>) -> Vec<Row> {
    let mut seen = HashSet::new();
    let items = grid.list("rows", MOST_QUESTIONS, ROWS_EXAMPLE).unwrap_or_default();
    let rows = items.iter().filter_map(|item| {
        let (id, own_label) = read_names(item);
        let (description, default) = (item.text("description"), read_default(item));
        let id = id?;
        if !seen.insert(id.clone()) {
            item.fail_here::<()>("duplicate", format!("The row {} is used twice.", quote(&id)));
        }
        Some(Row {
            label: own_label.unwrap_or_else(|| id.clone()),
            id,
            description,
            default,
        })
    });
    rows.collect()
}

/// A row's id, and its label if it has one of its own.
fn read_names(item: &Fields) -> (Option<String>, Option<String>) {
    if item.object.is_object() {
        let id_key = ["id", "value", "label"]
            .into_iter()
            .find(|key| item.raw(key).is_some())
            .unwrap_or("id");
        let has_own_label = id_key != "label" && item.raw("label").is_some();
        return (
            item.needed_text(id_key, LONGEST_ID),
            has_own_label.then(|| item.needed_text("label", 500)).flatten(),
        );
    }
    let id = match as_string(item.object) {
        None => item.fail_here("wrong_type", format!("Write rows like {ROWS_EXAMPLE}.")),
        Some(id) if is_blank(&id) => item.fail_here("missing", r#"Add "id", a non-empty string."#),
        Some(id) if id.chars().count() > LONGEST_ID => {
            item.fail_here("too_long", format!(r#"Shorten "id" to {LONGEST_ID} characters."#))
        }
        id => id,
    };
    (id, None)
}

/// What a question counts toward the form's limits.
struct Size {
    questions: usize,
    answers: usize,
    copied_characters: usize,
}

impl Size {
    fn of(question: &Question) -> Self {
        if question.kind == Kind::Grid {
            let rows = question.rows.len();
            let copied = characters_in(&json!([question.options, question.show_if, question.default]));
            Self {
                questions: rows,
                answers: rows,
                copied_characters: rows * copied,
            }
        } else if question.kind == Kind::Repeat {
            let (inner, most) = (question.questions.len(), *question.entries().end());
            Self {
                questions: 1 + inner,
                answers: 1 + most * inner,
                copied_characters: most * characters_in(&json!(question.questions)),
            }
        } else {
            Self {
                questions: 1,
                answers: usize::from(question.kind != Kind::Heading),
                copied_characters: 0,
            }
        }
    }
}

/// In UTF-16 units, as the page counts.
fn characters_in(json: &Json) -> usize {
    match json {
        Json::String(text) => text.encode_utf16().count(),
        Json::Array(items) => items.iter().map(characters_in).sum(),
        Json::Object(fields) => fields.values().map(characters_in).sum(),
        Json::Null | Json::Bool(_) | Json::Number(_) => 0,
    }
}

/// Reports what would go wrong in expanding questions that are each valid.
pub(super) fn vet_expansion(questions: &[Question], form: &Fields) {
    let groups = questions.iter().filter(|question| question.kind.is_group());
    let prefixes: Vec<_> = groups.map(|group| format!("{}.", group.id)).collect();
    for (index, question) in questions.iter().enumerate() {
        if let Some(prefix) = prefixes.iter().find(|prefix| question.id.starts_with(*prefix)) {
            form.report(
                "duplicate",
                &format!("questions/{index}/id"),
                format!("Ids that begin {} are taken.", quote(prefix)),
            );
        }
    }
    let sizes: Vec<_> = questions.iter().map(Size::of).collect();
    let total = |measure: fn(&Size) -> usize| sizes.iter().map(measure).sum::<usize>();
    if total(|size| size.questions) > MOST_QUESTIONS {
        let message = format!("With rows and inner questions there are over {MOST_QUESTIONS}. Split the form.");
        form.report("wrong_count", "questions", message);
    } else if total(|size| size.answers) > MOST_ANSWERS {
        let message = format!(r#"There could be over {MOST_ANSWERS} answers. Lower a repeat's "max"."#);
        form.report("wrong_count", "questions", message);
    } else if total(|size| size.copied_characters) > MOST_COPIED_CHARACTERS {
        form.report(
            "too_large",
            "questions",
            "Shorten the texts that every row or entry repeats.",
        );
    }
}
