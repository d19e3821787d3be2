//! A question's options.

use std::collections::HashSet;

use super::fields::{Fields, as_boolean, as_string};
use crate::text::{is_blank, quote};
use crate::{Bound, Choice, Kind, Question, Value};

const EXAMPLE: &str = r#"["Red",{"value":"b","label":"Blue"}]"#;

/// The options that can be read, and how many were written.
pub(super) fn read(kind: Kind, fields: &Fields) -> (Vec<Choice>, Option<usize>) {
    let limit = if kind == Kind::Grid { 11 } else { 100 };
    let items = kind
        .has_options()
        .then(|| fields.list("options", limit, EXAMPLE))
        .flatten();
    let mut seen = HashSet::new();
    let options = items
        .iter()
        .flatten()
        .filter_map(|item| read_option(item, &mut seen))
        .collect();
    (options, items.map(|items| items.len()))
}

fn read_option(item: &Fields, seen: &mut HashSet<String>) -> Option<Choice> {
    let value = match as_string(item.object) {
        Some(text) if is_blank(&text) => item.fail_here("missing", r#"Add "value", a non-empty string."#),
        Some(text) => Some(text),
        None if !item.object.is_object() => item.fail_here("wrong_type", format!("Write options like {EXAMPLE}.")),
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
        exclusive: false,
    })
}

/// Comes last, since `exclusive` gives way to the keys that were there before it.
pub(super) fn mark_exclusive(question: &mut Question, fields: &Fields) {
    let is_ticked = question.kind == Kind::Multiselect || question.multiple;
    let needs_several = question.min > Some(Bound::Number(1.0));
    let defaults = question.rows.iter().map(|row| &row.default).chain([&question.default]);
    let lists = defaults.flatten().map(Value::strings).filter(|values| values.len() > 1);
    let suggested_with_others: HashSet<_> = lists.flatten().collect();
    for (index, option) in question.options.iter_mut().enumerate() {
        let item = fields.within(&format!("options/{index}"), &fields.object["options"][index]);
        let cause = match item.raw("exclusive").map(as_boolean) {
            None | Some(Some(false)) => continue,
            Some(None) => "it must be true or false.",
            Some(_) if !is_ticked => "only a multiselect's option takes it.",
            Some(_) if needs_several => r#""min" asks for more than one option."#,
            Some(_) if suggested_with_others.contains(&option.value) => r#""default" has this option beside another."#,
            Some(_) => {
                option.exclusive = true;
                continue;
            }
        };
        item.ignore::<()>("exclusive", cause);
    }
}
