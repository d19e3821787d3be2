//! The keywords of a schema that found no place in the form. None that means something goes in silence.

use serde_json::Value as Json;

use super::Object;
use crate::problem::Report;
use crate::problem::step;
use crate::text::quote;
use crate::{Problem, ProblemCode};

const FOR_TOOLS: [&str; 6] = ["$schema", "$id", "$comment", "$defs", "definitions", "type"];

fn meaningful(keywords: &Object) -> impl Iterator<Item = (&String, &Json)> {
    keywords.iter().filter(|(key, value)| {
        // Answers hold no key and no option twice, and no key that was not asked for.
        let holds_anyway = matches!(key.as_str(), "uniqueItems" | "additionalProperties") && value.is_boolean();
        let is_unset = value.is_null() || **value == false;
        !(holds_anyway || is_unset || key.starts_with("x-") || FOR_TOOLS.contains(&key.as_str()))
    })
}

pub(super) fn of_property(keywords: &Object, pointer: &str, report: &mut Report) {
    for (key, _) in meaningful(keywords) {
        let cause = if key.starts_with("exclusiveM") {
            "a form's limits include their ends."
        } else {
            "the form neither shows nor checks it."
        };
        report.ignore_key(pointer, key, cause);
    }
}

/// Leaving out a rule makes a form less strict. Leaving out a question would make it another form.
pub(super) fn of_object(keywords: &Object, properties: &Object, pointer: &str, report: &mut Report) {
    for (key, value) in meaningful(keywords) {
        if (properties.is_empty() && !value.is_string()) || asks_for_more(value, properties) {
            let message = format!(
                r#"{} holds questions that a form cannot follow. List them all under "properties"."#,
                quote(key)
            );
            let problem = Problem::new(ProblemCode::Unsupported, step(pointer, key), message);
            report.problem(problem);
        } else {
            report.ignore_key(pointer, key, "the form neither shows nor checks it.");
        }
    }
}

fn asks_for_more(schema: &Json, known: &Object) -> bool {
    let mut names = schema["properties"].as_object().into_iter().flat_map(Object::keys);
    let values = schema.as_object().into_iter().flat_map(Object::values);
    let mut inner = values.chain(schema.as_array().into_iter().flatten());
    schema.get("$ref").is_some()
        || names.any(|name| !known.contains_key(name))
        || inner.any(|inner| asks_for_more(inner, known))
}
