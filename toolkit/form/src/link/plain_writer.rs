//! Writes the plain link.

use percent_encoding::percent_encode_byte;

use super::escapes::starts_with_hex_pair;
use crate::{Form, Output, Question, Value};

/// A key, and its value unless it is a bare flag.
type Pair = (&'static str, Option<String>);

pub(super) fn write(form: &Form) -> String {
    let mut pairs = vec![("id", Some(form.id.clone())), ("title", Some(form.title.clone()))];
    add(&mut pairs, "description", &form.description);
    add(&mut pairs, "lang", &form.lang);
    add(&mut pairs, "output", form.output.map(|Output::Short| "short"));
    form.questions
        .iter()
        .for_each(|question| add_question(&mut pairs, question));
    pairs.push(("end", None));

    // As pluses, these spaces would read as an unescaped "C++".
    let looks_like_plus = |(key, value): &Pair| {
        !matches!(*key, "description" | "about") && value.as_ref().is_some_and(|v| v.contains("  ") || v.ends_with(' '))
    };
    let space = if pairs.iter().any(looks_like_plus) { "%20" } else { "+" };
    let spell = |(key, value): &Pair| {
        value
            .as_ref()
            .map_or(key.to_string(), |v| format!("{key}={}", escape(v, space)))
    };
    pairs.iter().map(spell).collect::<Vec<_>>().join("&")
}

fn add(pairs: &mut Vec<Pair>, key: &'static str, values: impl IntoIterator<Item = impl ToString>) {
    pairs.extend(values.into_iter().map(|value| (key, Some(value.to_string()))));
}

fn add_question(pairs: &mut Vec<Pair>, question: &Question) {
    add(pairs, question.kind.name(), [&question.id]);
    add(pairs, "label", [&question.label]);
    add(pairs, "description", &question.description);
    add(pairs, "placeholder", &question.placeholder);
    let flags = [
        ("required", question.required),
        ("other", question.other),
        ("integer", question.integer),
        ("multiple", question.multiple),
    ];
    pairs.extend(flags.into_iter().filter(|(_, set)| *set).map(|(key, _)| (key, None)));
    for option in &question.options {
        add(pairs, "option", [&option.value]);
        add(pairs, "as", (option.label != option.value).then_some(&option.label));
        add(pairs, "about", &option.description);
        pairs.extend(option.exclusive.then_some(("exclusive", None)));
    }
    add(pairs, "min", &question.min);
    add(pairs, "max", &question.max);
    add(pairs, "minLabel", &question.min_label);
    add(pairs, "maxLabel", &question.max_label);
    add(pairs, "unit", &question.unit);
    add(pairs, "default", question.default.iter().flat_map(Value::strings));
    if let Some(condition) = &question.show_if {
        add(pairs, "if", [&condition.id]);
        add(pairs, "is", condition.is.iter().map(|value| value.strings().concat()));
        add(
            pairs,
            "isNot",
            condition.is_not.iter().map(|value| value.strings().concat()),
        );
    }
    for row in &question.rows {
        add(pairs, "row", [&row.id]);
        add(pairs, "as", (row.label != row.id).then_some(&row.label));
        add(pairs, "about", &row.description);
        add(pairs, "default", row.default.iter().flat_map(Value::strings));
    }
    question.questions.iter().for_each(|inner| add_question(pairs, inner));
    pairs.extend((!question.questions.is_empty()).then_some(("done", None)));
}

fn escape(text: &str, space: &str) -> String {
    let bytes = text.as_bytes();
    let mut escaped = String::new();
    for (at, &byte) in bytes.iter().enumerate() {
        // Link finders stop at `..` and `??`.
        let doubled = matches!(byte, b'.' | b'?') && bytes.get(at + 1) == Some(&byte);
        // A site that was deployed earlier takes `%25` before two hex digits for a link escaped twice.
        let mimics_escape = bytes[..at].ends_with(b"%") && starts_with_hex_pair(&text[at..]);
        let is_safe = byte.is_ascii_alphanumeric() || b"-.,:/?@;=".contains(&byte);
        match byte {
            b' ' => escaped += space,
            _ if is_safe && !doubled && !mimics_escape => escaped.push(byte.into()),
            _ => escaped += percent_encode_byte(byte),
        }
    }
    escaped
}
