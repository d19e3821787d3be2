//! The limits on a whole form, which are checked before its grids and repeats are expanded.

use serde_json::{Value as Json, json};

use super::Fields;
use crate::table::{Scope, limits};
use crate::text::quote;
use crate::{Kind, Problem, ProblemCode, Question};

/// What a question counts toward the form's limits.
struct Size {
    questions: usize,
    answers: usize,
    copied_characters: usize,
}

impl Size {
    fn of(question: &Question) -> Self {
        match &question.kind {
            Kind::Grid(grid) => Self {
                questions: grid.rows.len(),
                answers: grid.rows.len(),
                copied_characters: grid.rows.len()
                    * characters_in(&json!([
                        grid.control.options(),
                        question.show_if,
                        question.default,
                        question.prefill
                    ])),
            },
            Kind::Repeat(repeat) => {
                let most = repeat.highest_entry();
                Self {
                    questions: 1 + repeat.questions.len(),
                    answers: 1 + most * repeat.questions.len(),
                    copied_characters: most * characters_in(&json!(repeat.questions)),
                }
            }
            Kind::Control(_) | Kind::Heading => Self {
                questions: 1,
                answers: usize::from(question.kind != Kind::Heading),
                copied_characters: 0,
            },
        }
    }
}

/// In UTF-16 units, as the page counts. An empty text takes room too, so it counts as one.
fn characters_in(json: &Json) -> usize {
    match json {
        Json::String(text) => text.encode_utf16().count().max(1),
        Json::Array(items) => items.iter().map(characters_in).sum(),
        Json::Object(fields) => fields.values().map(characters_in).sum(),
        Json::Null | Json::Bool(_) | Json::Number(_) => 0,
    }
}

/// Reports what would go wrong in expanding questions that are each valid.
pub(super) fn check_limits(questions: &[Question], form: &Fields) {
    let is_group = |question: &&Question| matches!(question.kind, Kind::Grid(_) | Kind::Repeat(_));
    let prefixes: Vec<_> = questions
        .iter()
        .filter(is_group)
        .map(|group| format!("{}.", group.id))
        .collect();
    for (index, Question { id, .. }) in questions.iter().enumerate() {
        if let Some(prefix) = prefixes.iter().find(|prefix| id.starts_with(*prefix)) {
            let pointer = format!("{}/{index}/id", form.pointer_to("questions"));
            let message = format!("Question {}: Ids that begin {} are taken.", quote(id), quote(prefix));
            let problem = Problem::new(ProblemCode::Duplicate, pointer, message);
            form.report.borrow_mut().problem(problem);
        }
    }
    let sizes: Vec<_> = questions.iter().map(Size::of).collect();
    let total = |measure: fn(&Size) -> usize| sizes.iter().map(measure).sum::<usize>();
    let most = Scope::Form.most("questions");
    if total(|size| size.questions) > most {
        let message = format!("With rows and inner questions there are over {most}. Split the form.");
        form.fail(ProblemCode::WrongCount, "questions", &message);
    } else if total(|size| size.answers) > limits::ANSWERS {
        let message = format!(
            r#"There could be over {} answers. Lower a repeat's "max"."#,
            limits::ANSWERS
        );
        form.fail(ProblemCode::WrongCount, "questions", &message);
    } else if total(|size| size.copied_characters) > limits::COPIED_CHARACTERS {
        let message = "Shorten the texts that every row or entry repeats.";
        form.fail(ProblemCode::TooLarge, "questions", message);
    }
}
