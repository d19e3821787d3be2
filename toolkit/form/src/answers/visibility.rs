//! Which questions `showIf` shows.

use std::collections::HashMap;

use super::Entry;
use crate::{Condition, Form, Kind, Question, Value};

impl Form {
    /// For each question, whether it is shown, given one entry a question, headings included.
    pub fn visibility(&self, entries: &[Entry]) -> Vec<bool> {
        let mut shown: HashMap<&str, (&Question, &Entry)> = HashMap::new();
        let mut section_shown = true;
        let rows = self.questions.iter().zip(entries).map(|(question, entry)| {
            let met = question.show_if.as_ref().is_none_or(|condition| {
                shown.get(condition.id.as_str()).is_some_and(|(target, entry)| holds(condition, target, entry))
            });
            if question.kind == Kind::Heading {
                section_shown = met;
            }
            if met && section_shown {
                shown.insert(&question.id, (question, entry));
            }
            met && section_shown
        });
        rows.collect()
    }
}

fn holds(condition: &Condition, target: &Question, entry: &Entry) -> bool {
    if condition.is.is_empty() {
        return entry.other.is_some() || entry.value != target.kind.empty();
    }
    condition.is.iter().any(|wanted| match (wanted, &entry.value) {
        (Value::Text(text), _) if entry.other.is_some() && text == "other" => true,
        (Value::Text(text), Value::List(values)) => values.contains(text),
        (Value::Text(a), Value::Text(b)) if target.kind == Kind::Number && a != b => {
            a.parse::<f64>().is_ok_and(|number| b.parse() == Ok(number))
        }
        _ => entry.other.is_none() && *wanted == entry.value,
    })
}
