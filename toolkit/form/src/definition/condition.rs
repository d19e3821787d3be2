//! A question's `showIf`.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value as Json;

use super::fields::{Fields, as_boolean, as_string};
use crate::text::quote;
use crate::{Condition, Kind, Question, Value};

/// What a condition can name, by id. A question that is too broken to test values against is `None`.
pub(super) struct Targets<'a> {
    own: HashMap<String, Option<Rc<Question>>>,
    outer: Option<&'a Self>,
}

impl<'a> Targets<'a> {
    pub fn inside(outer: Option<&'a Self>) -> Self {
        Self {
            own: HashMap::new(),
            outer,
        }
    }

    pub fn offer(&mut self, question: &Question, is_sound: bool) {
        let target = is_sound.then(|| {
            Rc::new(if question.kind == Kind::Grid {
                question.as_row()
            } else {
                question.clone()
            })
        });
        let row_ids = question.rows.iter().map(|row| format!("{}.{}", question.id, row.id));
        self.own
            .extend(row_ids.chain([question.id.clone()]).map(|id| (id, target.clone())));
    }

    fn get(&self, id: &str) -> Option<Option<&Question>> {
        self.own.get(id).map(Option::as_deref).or_else(|| self.outer?.get(id))
    }
}

pub(super) fn read(fields: &Fields, targets: &Targets) -> Option<Condition> {
    if !fields.object.is_object() {
        return fields.fail_here("wrong_type", r#"Write it like {"id":"platform","is":["ios"]}."#);
    }
    let id = fields.needed_text("id", usize::MAX)?;
    let target = match targets.get(&id) {
        Some(None) => return None,
        Some(Some(target)) if target.kind.is_ordinary() => target,
        _ => {
            let advice = "must be the id of an earlier question, and not of a repeat or from inside another.";
            return fields.fail("bad_condition", "id", format!("{} {advice}", quote(&id)));
        }
    };
    let impossible = |given: &Json| {
        let values: Vec<_> = target.options.iter().map(|option| &option.value).collect();
        let example = if values.is_empty() {
            String::new()
        } else {
            format!("; its values are {}", quote(&values))
        };
        format!("{} holds what {} can never be{example}.", quote(given), quote(&id))
    };
    let is = match fields.raw("is") {
        Some(given) => {
            as_possible_values(target, given).or_else(|| fields.fail("bad_condition", "is", impossible(given)))?
        }
        None => Vec::new(),
    };
    let is_not = fields.raw("isNot").and_then(|given| {
        if !is.is_empty() {
            return fields.ignore("isNot", r#"it cannot stand beside "is"."#);
        }
        as_possible_values(target, given).or_else(|| fields.ignore("isNot", &impossible(given)))
    });
    Some(Condition {
        id,
        is,
        is_not: is_not.unwrap_or_default(),
    })
}

/// Nothing unless `target` can have each of them.
fn as_possible_values(target: &Question, given: &Json) -> Option<Vec<Value>> {
    let list = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
    let values: Option<Vec<_>> = list.iter().map(|value| as_possible_value(target, value)).collect();
    values.filter(|values| !values.is_empty())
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
