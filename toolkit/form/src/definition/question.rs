//! One question of a definition.

use std::collections::HashSet;

use serde_json::Value as Json;

use super::condition::{self, Earlier};
use super::fields::{Fields, as_boolean, as_string};
use crate::kind::{KINDS, Shape};
use crate::text::{is_blank, quote};
use crate::{Choice, Kind, Question, Value};

pub(super) const EXAMPLE: &str = r#"{"id":"name","label":"Name?","type":"text"}"#;
const OPTIONS_EXAMPLE: &str = r#"["Red",{"value":"b","label":"Blue"}]"#;

/// Nothing if the question is too broken to test values against.
pub(super) fn read(fields: &Fields, earlier: &mut Earlier) -> Option<Question> {
    if !fields.object.is_object() {
        return fields.fail_here("wrong_type", format!("Write a question like {EXAMPLE}."));
    }
    let id = fields.needed_text("id", 200);
    let kind = read_kind(fields);
    let label = fields.needed_text("label", 500).unwrap_or_default();
    let description = fields.text("description");
    let required = kind != Some(Kind::Heading) && fields.flag("required");
    let typed = kind.and_then(|kind| read_typed_keys(kind, fields));
    let default = typed.as_ref().and_then(|question| read_default(question, fields));
    let show_if = fields
        .raw("showIf")
        .and_then(|given| condition::read(&fields.within("showIf", given), earlier));

    let id = id?;
    if earlier.contains_key(&id) {
        return fields.fail("duplicate", "id", format!("The id {} is used twice.", quote(&id)));
    }
    let question = typed.map(|typed| Question {
        id: id.clone(),
        label,
        description,
        required,
        default,
        show_if,
        ..typed
    });
    earlier.insert(id, question.clone());
    question
}

fn read_kind(fields: &Fields) -> Option<Kind> {
    let given = fields.raw("type");
    given.and_then(Json::as_str).and_then(Kind::named).or_else(|| {
        let names = KINDS.map(Kind::name).join(", ");
        let code = if given.is_some() { "unknown_type" } else { "missing" };
        fields.fail(code, "type", format!(r#""type" must be one of: {names}."#))
    })
}

/// A question that holds only the keys whose meaning depends on the type, if they are all sound.
fn read_typed_keys(kind: Kind, fields: &Fields) -> Option<Question> {
    let problems_before = fields.problems.borrow().len();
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
    let items = kind
        .has_options()
        .then(|| fields.list("options", 100, OPTIONS_EXAMPLE))
        .flatten();
    let mut seen = HashSet::new();
    let options = items
        .iter()
        .flatten()
        .filter_map(|item| read_option(item, &mut seen))
        .collect();
    let other = flag_if(
        if fields.raw("other").is_some() {
            "other"
        } else {
            "allow_free_text"
        },
        kind.allows_other(),
    );
    let (min, max) = super::bounds::read(kind, fields, items.map(|items| items.len() + usize::from(other)));
    let question = Question {
        id: String::new(),
        kind,
        label: String::new(),
        description: None,
        required: false,
        placeholder: text_if("placeholder", kind.has_placeholder()),
        other,
        integer: kind != Kind::Scale && flag_if("integer", kind == Kind::Number),
        options,
        min,
        max,
        min_label: text_if("minLabel", kind == Kind::Scale),
        max_label: text_if("maxLabel", kind == Kind::Scale),
        default: None,
        show_if: None,
    };
    (fields.problems.borrow().len() == problems_before).then_some(question)
}

fn read_option(item: &Fields, seen: &mut HashSet<String>) -> Option<Choice> {
    let value = match as_string(item.object) {
        Some(text) if is_blank(&text) => item.fail_here("missing", r#"Add "value", a non-empty string."#),
        Some(text) => Some(text),
        None if !item.object.is_object() => {
            item.fail_here("wrong_type", format!("Write options like {OPTIONS_EXAMPLE}."))
        }
        None if item.raw("value").is_none() && item.raw("label").is_some() => item.needed_text("label", usize::MAX),
        None => item.needed_text("value", usize::MAX),
    };
    let has_both = item.raw("value").is_some() && item.raw("label").is_some();
    let label = if has_both {
        item.needed_text("label", usize::MAX)
    } else {
        value.clone()
    };
    let description = item.text("description");
    let value = value?;
    if !seen.insert(value.clone()) {
        return item.fail_here("duplicate", format!("The value {} is used twice.", quote(&value)));
    }
    Some(Choice {
        value,
        label: label?,
        description,
    })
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
