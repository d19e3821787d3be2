//! A question's `showIf`.

use std::collections::HashMap;

use serde_json::Value as Json;

use super::fields::{Fields, as_boolean, as_string};
use crate::text::quote;
use crate::{Condition, Kind, Question, Value};

/// The questions so far, by id. One that is too broken to test values against is `None`.
pub(super) type Earlier = HashMap<String, Option<Question>>;

pub(super) fn read(fields: &Fields, earlier: &Earlier) -> Option<Condition> {
    if !fields.object.is_object() {
        return fields.fail_here("wrong_type", r#"Write it like {"id":"platform","is":["ios"]}."#);
    }
    let id = fields.needed_text("id", usize::MAX)?;
    let target = match earlier.get(&id) {
        Some(None) => return None,
        Some(Some(target)) if target.kind != Kind::Heading => target,
        _ => {
            return fields.fail(
                "bad_condition",
                "id",
                format!("{} must be the id of an earlier question.", quote(&id)),
            );
        }
    };
    let Some(wanted) = fields.raw("is") else {
        return Some(Condition { id, is: Vec::new() });
    };
    let list = wanted.as_array().map_or(std::slice::from_ref(wanted), Vec::as_slice);
    match list
        .iter()
        .map(|value| as_possible_value(target, value))
        .collect::<Option<Vec<_>>>()
    {
        Some(is) if !is.is_empty() => Some(Condition { id, is }),
        _ => {
            let values: Vec<_> = target.options.iter().map(|option| &option.value).collect();
            let example = if values.is_empty() {
                String::new()
            } else {
                format!("; its values are {}", quote(&values))
            };
            let message = format!("{} holds what {} can never be{example}.", quote(wanted), quote(&id));
            fields.fail("bad_condition", "is", message)
        }
    }
}

/// `given` as a value that `target` can have or contain.
fn as_possible_value(target: &Question, given: &Json) -> Option<Value> {
    if target.kind.is_flag() {
        return as_boolean(given).map(Value::Flag);
    }
    let text = as_string(given)?;
    let is_option = target.option(&text).is_some() || (text == "other" && target.other);
    let value = Value::Text(text);
    let fits = target.options.is_empty() && target.check_value(&value, false).is_ok();
    (is_option || fits || value == target.kind.empty()).then_some(value)
}
