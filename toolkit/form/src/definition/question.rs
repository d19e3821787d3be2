//! One question of a definition.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::condition::{self, Targets};
use super::fields::{Fields, as_boolean, as_string};
use super::{bounds, groups, options};
use crate::kind::{KINDS, Shape};
use crate::text::{is_blank, quote};
use crate::{Kind, Question, Value};

const EXAMPLE: &str = r#"{"id":"name","label":"Name?","type":"text"}"#;
const LONGEST_UNIT: usize = 20;
const MOST_INNER_QUESTIONS: usize = 20;

/// The `questions` of a form, or of a repeat. `outer` is what conditions inside a repeat can name outside it.
pub(super) fn read_all(owner: &Fields, limit: usize, outer: Option<&Targets>) -> Option<Vec<Question>> {
    let mut targets = Targets::inside(outer);
    let mut ids = HashSet::new();
    let mut questions = Vec::new();
    for fields in owner.list("questions", limit, &format!("[{EXAMPLE}]"))? {
        if !fields.object.is_object() {
            fields.fail_here::<()>("wrong_type", format!("Write a question like {EXAMPLE}."));
            continue;
        }
        let (question, is_sound) = read(&fields, &targets, outer.is_some());
        if question.id.is_empty() {
            continue;
        }
        if ids.insert(question.id.clone()) {
            targets.offer(&question, is_sound);
        } else {
            fields.report(
                "duplicate",
                "id",
                format!("The id {} is used twice.", quote(&question.id)),
            );
        }
        questions.push(question);
    }
    Some(questions)
}

/// As much as can be read of the question, and whether it is sound enough to test values against.
fn read(fields: &Fields, targets: &Targets, is_inner: bool) -> (Question, bool) {
    let id = fields.needed_text("id", 200).unwrap_or_default();
    let kind = read_kind(fields, is_inner);
    let label = fields.needed_text("label", 500).unwrap_or_default();
    let description = fields.text("description");
    let required = kind != Some(Kind::Heading) && fields.flag("required");
    let problems_before = fields.problems.borrow().len();
    let typed = kind.map_or(Question::of_kind(Kind::Text), |kind| read_typed_keys(kind, fields));
    let is_sound = kind.is_some() && fields.problems.borrow().len() == problems_before;
    let show_if = fields
        .raw("showIf")
        .and_then(|given| condition::read(&fields.within("showIf", given), targets));
    let mut question = Question {
        id,
        label,
        description,
        required,
        show_if,
        ..typed
    };

    if question.kind == Kind::Repeat {
        question.questions = read_all(fields, MOST_INNER_QUESTIONS, Some(targets)).unwrap_or_default();
    } else if question.kind == Kind::Grid {
        let row = question.as_row();
        let read_row_default = |owner: &Fields| is_sound.then(|| read_default(&row, owner)).flatten();
        question.rows = groups::read_rows(fields, read_row_default);
        question.default = read_row_default(fields);
    } else if is_sound {
        question.default = read_default(&question, fields);
    }
    if is_sound {
        options::mark_exclusive(&mut question, fields);
    }
    (question, is_sound)
}

fn read_kind(fields: &Fields, is_inner: bool) -> Option<Kind> {
    let given = fields.raw("type");
    let Some(kind) = given.and_then(Json::as_str).and_then(Kind::named) else {
        let names = KINDS.map(Kind::name).join(", ");
        let code = if given.is_some() { "unknown_type" } else { "missing" };
        return fields.fail(code, "type", format!(r#""type" must be one of: {names}."#));
    };
    if is_inner && !kind.is_ordinary() {
        let message = format!(
            "A repeat cannot hold a {}. Put it before or after the repeat.",
            kind.name()
        );
        return fields.fail("misplaced_key", "type", message);
    }
    Some(kind)
}

fn read_unit(fields: &Fields) -> Option<String> {
    let unit = as_string(fields.raw("unit")?).filter(|unit| unit.chars().count() <= LONGEST_UNIT);
    let cause = format!("it must be a string of up to {LONGEST_UNIT} characters.");
    unit.or_else(|| fields.ignore("unit", &cause))
        .filter(|unit| !is_blank(unit))
}

/// A question that holds only the keys whose meaning depends on the type.
fn read_typed_keys(kind: Kind, fields: &Fields) -> Question {
    let text_if = |key, fits: bool| fits.then(|| fields.text(key)).flatten();
    let flag_if = |key, fits: bool| {
        let set = fields.flag(key);
        if set && !fits {
            fields.report("misplaced_key", key, format!(r#"A {} takes no "{key}"."#, kind.name()));
        }
        set && fits
    };
    // Shown as one Yes box, this would be another question than the one meant.
    if kind == Kind::Checkbox
        && fields
            .raw("options")
            .and_then(Json::as_array)
            .is_some_and(|list| list.len() > 1)
    {
        fields.report(
            "misplaced_key",
            "options",
            r#"A checkbox is one Yes box. For options use "multiselect"."#,
        );
    }
    let (options, written) = options::read(kind, fields);
    let other = flag_if(
        if fields.raw("other").is_some() {
            "other"
        } else {
            "allow_free_text"
        },
        kind.allows_other(),
    );
    let (min, max) = bounds::read(kind, fields, written.map(|written| written + usize::from(other)));
    Question {
        placeholder: text_if("placeholder", kind.has_placeholder()),
        other,
        integer: kind != Kind::Scale && flag_if("integer", kind == Kind::Number),
        multiple: kind == Kind::Grid && fields.flag("multiple"),
        options,
        min,
        max,
        min_label: text_if("minLabel", kind == Kind::Scale),
        max_label: text_if("maxLabel", kind == Kind::Scale),
        unit: (kind == Kind::Number).then(|| read_unit(fields)).flatten(),
        ..Question::of_kind(kind)
    }
}

fn read_default(question: &Question, fields: &Fields) -> Option<Value> {
    let says_nothing = |given: &&Json| *given == "" || given.as_array().is_some_and(Vec::is_empty);
    let given = fields.raw("default").filter(|given| !says_nothing(given))?;
    let (value, expected) = match question.kind.shape() {
        Shape::Text => (as_string(given).map(Value::Text), "a string"),
        Shape::List => (as_strings(given).map(Value::List), "a list of option values"),
        Shape::Flag => (as_boolean(given).map(Value::Flag), "true or false"),
        Shape::Nothing => return None,
    };
    match value.filter(|value| question.check_value(value, false).is_ok()) {
        Some(value) => Some(question.in_standard_order(value)),
        None => {
            let message = format!(r#""default" must be {expected} that is a valid answer to this question."#);
            fields.fail("bad_default", "default", message)
        }
    }
}

fn as_strings(given: &Json) -> Option<Vec<String>> {
    given.as_array()?.iter().map(as_string).collect()
}
