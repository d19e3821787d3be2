//! Writes the plain link, key by key in the order of the table.

use percent_encoding::percent_encode_byte;
use serde_json::Value as Json;

use super::plain_damage::{escape_that_was_escaped, with_escape_at};
use crate::table::{Holds, Scope};

/// A key, and its value unless it is a bare flag.
type Pair<'a> = (&'a str, Option<String>);

/// `definition` is that of a validated form.
pub(super) fn write(definition: &Json) -> String {
    let mut pairs = Vec::new();
    add_keys(&mut pairs, definition, Scope::Form);

    // As pluses, these spaces would read as an unescaped "C++".
    let looks_like_plus = |(key, value): &Pair| {
        !matches!(*key, "description" | "about") && value.as_ref().is_some_and(|v| v.contains("  ") || v.ends_with(' '))
    };
    let space = if pairs.iter().any(looks_like_plus) { "%20" } else { "+" };
    let spell = |(key, value): &Pair| match value {
        Some(value) => format!("{key}={}", escape(value, space)),
        None => key.to_string(),
    };
    let body = pairs.iter().map(spell).collect::<Vec<_>>().join("&");
    match escape_that_was_escaped(&body) {
        Some(at) => with_escape_at(&body, at) + "&end",
        None => body + "&end",
    }
}

fn text_of(value: &Json) -> String {
    let spelled = || {
        value
            .as_f64()
            .map_or_else(|| value.to_string(), |number| number.to_string())
    };
    value.as_str().map_or_else(spelled, str::to_owned)
}

/// Adds the pairs of an object, but for the one that starts it.
fn add_keys<'a>(pairs: &mut Vec<Pair<'a>>, object: &'a Json, scope: Scope) {
    for key in scope.keys() {
        let Some(value) = object.get(key.name) else { continue };
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        match (key.holds, key.plain) {
            (Holds::Question | Holds::InnerQuestion, _) => {
                for question in items {
                    pairs.push((
                        question["type"].as_str().unwrap_or_default(),
                        Some(text_of(&question["id"])),
                    ));
                    add_keys(pairs, question, Scope::Question);
                }
                if key.holds == Holds::InnerQuestion {
                    add_entries(pairs, &object["prefill"], items);
                    pairs.push(("done", None));
                }
            }
            // A repeat's entries follow its questions.
            (Holds::Value, _) if object.get("questions").is_some() => {}
            (Holds::Option, Some(plain)) => add_items(pairs, items, plain, "value", Scope::Option),
            (Holds::Row, Some(plain)) => add_items(pairs, items, plain, "id", Scope::Row),
            (Holds::Condition, _) => items
                .iter()
                .for_each(|condition| add_keys(pairs, condition, Scope::Condition)),
            (Holds::Flag, Some(plain)) => pairs.push((plain, None)),
            (_, Some(plain)) => pairs.extend(items.iter().map(|item| (plain, Some(text_of(item))))),
            (_, None) => {}
        }
    }
}

/// Adds a table's entries, each up to its last cell that is not empty.
fn add_entries(pairs: &mut Vec<Pair>, entries: &Json, columns: &[Json]) {
    for entry in entries.as_array().into_iter().flatten() {
        let cells: Vec<_> = columns.iter().map(|column| entry.get(text_of(&column["id"]))).collect();
        let last = cells.iter().rposition(Option::is_some).unwrap_or(0);
        for (index, cell) in cells[..=last].iter().enumerate() {
            let values = cell.map_or(&[][..], |cell| {
                cell.as_array().map_or(std::slice::from_ref(cell), Vec::as_slice)
            });
            let first = values.first().map(text_of).unwrap_or_default();
            pairs.push((if index == 0 { "entry" } else { "cell" }, Some(first)));
            pairs.extend(values.iter().skip(1).map(|value| ("also", Some(text_of(value)))));
        }
    }
}

/// Adds options or rows. Each is a string, or an object whose key `name` starts it.
fn add_items<'a>(pairs: &mut Vec<Pair<'a>>, items: &'a [Json], plain: &'a str, name: &str, scope: Scope) {
    for item in items {
        pairs.push((plain, Some(text_of(item.get(name).unwrap_or(item)))));
        add_keys(pairs, item, scope);
    }
}

fn escape(text: &str, space: &str) -> String {
    let bytes = text.as_bytes();
    let mut escaped = String::new();
    for (at, &byte) in bytes.iter().enumerate() {
        // Link finders stop at `..` and `??`.
        let doubled = matches!(byte, b'.' | b'?') && bytes.get(at + 1) == Some(&byte);
        let is_safe = byte.is_ascii_alphanumeric() || b"-.,:/?@;=".contains(&byte);
        match byte {
            b' ' => escaped += space,
            _ if is_safe && !doubled => escaped.push(byte.into()),
            _ => escaped += percent_encode_byte(byte),
        }
    }
    escaped
}
