//! The questions of a definition.

use std::collections::HashSet;

use super::Fields;
use super::condition::{Target, Targets, read_show_if};
use super::default::read_default;
use super::options::read_options_of;
use super::prefill::Asked;
use super::rows::read_rows;
use super::table_entries::{read_entries, reject_misplaced_table_keys};
use super::values::as_string;
use crate::spelling::nearest;
use crate::table::{Scope, limits};
use crate::text::{is_blank, quote};
use crate::{Control, Grid, Kind, ProblemCode, Question, Repeat, TypeName};

const EXAMPLE: &str = r#"{"id":"name","label":"Name?","type":"text"}"#;

/// The `questions` of a form, or of a repeat. `outer` is what conditions inside a repeat can name outside it.
pub(super) fn read_questions(owner: &Fields, outer: Option<&Targets>) -> Vec<Question> {
    let mut targets = outer.cloned().unwrap_or_default();
    let mut ids = HashSet::new();
    let mut questions = Vec::new();
    for mut fields in owner.list("questions", &format!("[{EXAMPLE}]")) {
        if !fields.given.is_object() {
            let message = format!("Write a question like {EXAMPLE}, not {}.", quote(fields.given));
            fields.fail_here(ProblemCode::WrongType, &message);
            continue;
        }
        let Some((question, target)) = read_question(&mut fields, &targets, outer.is_some()) else {
            continue;
        };
        if !ids.insert(question.id.clone()) {
            fields.fail(ProblemCode::Duplicate, "id", "An earlier question has this id.");
            continue;
        }
        if let Kind::Grid(grid) = &question.kind {
            let row_ids = grid.rows.iter().map(|row| format!("{}.{}", question.id, row.id));
            targets.extend(row_ids.map(|id| (id, target.clone())));
        }
        targets.insert(question.id.clone(), target);
        questions.push(question);
    }
    questions
}

/// As much as can be read of a question that has an id, and what a condition that names it will find.
fn read_question(fields: &mut Fields, targets: &Targets, is_inner: bool) -> Option<(Question, Target)> {
    if let Some(name) = as_string(&fields.given["id"]).filter(|name| !is_blank(name)) {
        fields.subject = format!("Question {}: ", quote(&name));
    }
    fields.read_keys(Scope::Question);
    let id = fields.needed_text("id");
    let type_name = read_type(fields, is_inner);
    let (label, description) = (fields.needed_text("label"), fields.text("description"));
    let problems_before = fields.problem_count();
    // A question without a type is never given out, since it has a problem.
    let mut kind = type_name.map_or(Kind::Heading, |name| read_kind(name, fields));
    let is_sound = type_name.is_some() && fields.problem_count() == problems_before;
    let required = fields.flag("required");
    let show_if = read_show_if(fields, targets);
    if type_name.is_some() {
        reject_misplaced_table_keys(fields, is_inner);
    }
    let readonly = type_name.is_some() && fields.flag("readonly");

    let control = kind.control().filter(|_| is_sound).cloned();
    let asked = control.as_ref().map(|control| Asked {
        control,
        required,
        readonly,
    });
    let mut has_prefilled_row = false;
    match &mut kind {
        Kind::Grid(grid) => {
            grid.rows = read_rows(fields, asked);
            has_prefilled_row = grid.rows.iter().any(|row| row.prefill.is_some());
        }
        Kind::Repeat(repeat) => {
            repeat.questions = read_questions(fields, Some(targets));
            if fields.problem_count() == problems_before {
                repeat.prefill = read_entries(repeat, fields);
            }
        }
        Kind::Control(_) | Kind::Heading => {}
    }
    let default = asked.and_then(|asked| read_default(asked.control, fields));
    let prefill = asked.and_then(|asked| asked.read_prefill(fields));
    if readonly && !is_inner && prefill.is_none() && !has_prefilled_row && fields.problem_count() == problems_before {
        let message = r#"Add "prefill": "readonly" shows one that cannot be changed."#;
        fields.fail(ProblemCode::Missing, "prefill", message);
    }
    let target = match control.filter(|control| !control.type_name().row().is_alone) {
        _ if !is_sound => Target::Broken,
        Some(control) => Target::Answer(control),
        None => Target::NoAnswer,
    };
    let question = Question {
        id: id?,
        kind,
        label: label.unwrap_or_default(),
        description,
        required,
        default,
        prefill,
        readonly,
        show_if,
    };
    Some((question, target))
}

/// Ends a message about a missing or unknown type.
fn advice_on_type(written: Option<&str>) -> String {
    let names: Vec<_> = TypeName::ALL.iter().map(|name| name.name()).collect();
    let guess = written
        .filter(|word| !word.is_empty())
        .and_then(|word| nearest(word, names.iter().copied()));
    let guess = guess.map(|name| format!(r#"The nearest is "{name}". "#));
    format!("{}The types are {}.", guess.unwrap_or_default(), names.join(", "))
}

fn read_type(fields: &Fields, is_inner: bool) -> Option<TypeName> {
    let given = fields.raw("type");
    let written = given.and_then(|given| given.as_str());
    let (code, message) = match written.and_then(TypeName::named) {
        Some(name) if is_inner && (name.row().is_structure || name.row().is_alone) => (
            ProblemCode::MisplacedKey,
            format!(
                "A repeat cannot hold a {}. Put it before or after the repeat.",
                name.name()
            ),
        ),
        Some(name) => return Some(name),
        None if given.is_none() => (ProblemCode::Missing, format!(r#"Add "type". {}"#, advice_on_type(None))),
        None => (
            ProblemCode::UnknownType,
            format!("{} is not a type. {}", quote(&given), advice_on_type(written)),
        ),
    };
    fields.fail(code, "type", &message);
    None
}

/// The keys that only some types take, except for rows and inner questions, which are tested against them.
fn read_kind(name: TypeName, fields: &mut Fields) -> Kind {
    fields.keep_keys_of_type(name);
    if name == TypeName::Grid {
        let multiple = fields.flag("multiple");
        let row_type = if multiple {
            TypeName::Multiselect
        } else {
            TypeName::Radio
        };
        return Kind::Grid(Grid::new(read_options_of(fields, row_type), multiple));
    }
    if name == TypeName::Repeat {
        return Kind::Repeat(read_repeat(fields));
    }
    Control::read(name, fields).map_or(Kind::Heading, Kind::Control)
}

fn read_repeat(fields: &Fields) -> Repeat {
    let entries = fields.count_bounds();
    if entries.max > Some(limits::ENTRIES as u64) {
        fields.must_be(ProblemCode::BadBound, "max", &format!("at most {}", limits::ENTRIES));
    } else if entries.max.is_none() && entries.min > Some(limits::USUAL_ENTRIES as u64) {
        let expected = format!(r#"at most {} unless "max" is given"#, limits::USUAL_ENTRIES);
        fields.must_be(ProblemCode::BadBound, "min", &expected);
    } else {
        fields.in_order(entries);
    }
    Repeat {
        entries,
        questions: Vec::new(),
        prefill: Vec::new(),
        fixed: fields.flag("fixed"),
    }
}
