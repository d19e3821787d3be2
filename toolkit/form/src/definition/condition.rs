//! A question's `showIf`.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value as Json;

use super::Fields;
use super::options::{list_of_values, value_named};
use super::values::{as_boolean, as_string, is_filler};
use crate::table::{Scope, limits};
use crate::text::quote;
use crate::{Condition, Control, ProblemCode, Shape, Test, Value};

/// What a condition finds under an id.
#[derive(Clone)]
pub(super) enum Target {
    /// A question, a row, or a grid that stands for any of its rows.
    Answer(Control),
    /// A heading, a repeat or a review.
    NoAnswer,
    /// A question that is too broken to test values against.
    Broken,
}

/// What a condition can name, by id.
pub(super) type Targets = HashMap<String, Target>;

/// A question's conditions, all of which must hold.
pub(super) fn read_show_if(question: &Fields, targets: &Targets) -> Vec<Condition> {
    let items = match question.raw("showIf").and_then(Json::as_array) {
        Some(list) if list.is_empty() => Vec::new(),
        Some(_) => question.list_of_up_to(limits::CONDITIONS, "showIf", r#"[{"id":"env","is":["prod"]}]"#),
        None => question.child("showIf").into_iter().collect(),
    };
    let mut conditions = Vec::<Condition>::new();
    for mut item in items {
        let Some(condition) = read_condition(&mut item, targets) else {
            continue;
        };
        let tests_value = |other: &Condition| matches!(other.test, Some(Test::Is(_))) && other.id == condition.id;
        if tests_value(&condition) && conditions.iter().any(tests_value) {
            let advice = r#"For "or", give one condition with several values: "is":["a","b"], or if=ID&is=a&is=b."#;
            let message = format!("Two conditions on {} must both hold. {advice}", quote(&condition.id));
            item.fail(ProblemCode::BadCondition, "is", &message);
        }
        conditions.push(condition);
    }
    conditions
}

fn read_condition(fields: &mut Fields, targets: &Targets) -> Option<Condition> {
    if !fields.given.is_object() {
        let example = r#"{"id":"env","is":["prod"]}"#;
        let message = format!(r#"Write "showIf" like {example}, not {}."#, quote(fields.given));
        fields.fail_here(ProblemCode::WrongType, &message);
        return None;
    }
    fields.read_keys(Scope::Condition);
    let id = fields.needed_text("id")?;
    let target = match targets.get(&id) {
        Some(Target::Answer(control)) => control,
        Some(Target::Broken) => return None,
        Some(Target::NoAnswer) | None => {
            let advice = "It must name an earlier question, and not a repeat, a review or one inside another repeat.";
            let message = format!("The condition names {}. {advice}", quote(&id));
            fields.fail(ProblemCode::BadCondition, "id", &message);
            return None;
        }
    };
    let values = |key| read_values(fields, key, &id, target);
    let test = match (fields.raw("is"), fields.raw("isNot")) {
        (Some(_), Some(is_not)) if !is_filler(is_not) => {
            let message = r#""isNot" cannot stand beside "is". Keep one of them."#;
            fields.fail(ProblemCode::BadCondition, "isNot", message);
            return None;
        }
        (Some(_), _) => Some(Test::Is(values("is")?)),
        (None, Some(is_not)) if !is_not.as_array().is_some_and(Vec::is_empty) => Some(Test::IsNot(values("isNot")?)),
        (None, _) => None,
    };
    Some(Condition { id, test })
}

fn read_values(fields: &Fields, key: &str, id: &str, target: &Control) -> Option<Arc<[Value]>> {
    let given = fields.raw(key)?;
    let list = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
    let read = |given| as_possible_value(target, given).ok_or(given);
    let message = if list.is_empty() {
        format!(r#""{key}" must hold at least one value."#)
    } else {
        match list.iter().map(read).collect() {
            Ok(values) => return Some(values),
            Err(impossible) => format!(
                r#""{key}" has {}, which {} can never be.{}"#,
                quote(impossible),
                quote(id),
                list_of_values(target)
            ),
        }
    };
    fields.fail(ProblemCode::BadCondition, key, &message);
    None
}

/// `given` as a value that `target` can have or contain.
fn as_possible_value(target: &Control, given: &Json) -> Option<Value> {
    let shape = target.type_name().shape();
    if matches!(shape, Shape::Flag | Shape::Tick) {
        return as_boolean(given).map(Value::Flag);
    }
    let text = as_string(given)?;
    if (text.is_empty() && shape == Shape::Text) || (text == "other" && target.allows_other()) {
        return Some(Value::Text(text));
    }
    if target.choices().is_some() {
        return value_named(target, &text).map(Value::Text);
    }
    Some(Value::Text(text)).filter(|value| target.rules().check(value, false).is_ok())
}
