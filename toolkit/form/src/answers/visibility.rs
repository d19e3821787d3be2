//! Which questions `showIf` shows.

use std::collections::HashMap;

use super::Entry;
use crate::text::trim;
use crate::{Condition, Form, Kind, Question, Value};

impl Form {
    /// For each question, whether it is shown, given one entry a question, headings included.
    pub fn visibility(&self, entries: &[Entry]) -> Vec<bool> {
        self.shown_where(entries, |condition, target, entry| {
            holds(condition, target, entry, trim)
        })
    }

    /// For each question, whether the person must have seen it (`Some(true)`), cannot have, or either.
    ///
    /// A refusal leaves out entries with faults, on which other questions may have stood. And a site that was deployed
    /// earlier compares text with the spaces around it.
    pub(super) fn provable_visibility(&self, entries: &[Entry], declined: bool) -> Vec<Option<bool>> {
        let surely = self.shown_where(entries, |condition, target, entry| {
            !declined && holds(condition, target, entry, |text| text)
        });
        let possibly = self.shown_where(entries, |condition, target, entry| {
            declined || holds(condition, target, entry, trim)
        });
        surely
            .into_iter()
            .zip(possibly)
            .map(|(surely, possibly)| (surely == possibly).then_some(surely))
            .collect()
    }

    fn shown_where(&self, entries: &[Entry], holds: impl Fn(&Condition, &Question, &Entry) -> bool) -> Vec<bool> {
        let mut shown: HashMap<&str, (&Question, &Entry)> = HashMap::new();
        let mut section_shown = true;
        let rows = self.questions.iter().zip(entries).map(|(question, entry)| {
            let met = question.show_if.as_ref().is_none_or(|condition| {
                shown
                    .get(condition.id.as_str())
                    .is_some_and(|(target, entry)| holds(condition, target, entry))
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

/// Free text is compared after `tidy`, since phone keyboards add a space after a word.
fn holds(condition: &Condition, target: &Question, entry: &Entry, tidy: fn(&str) -> &str) -> bool {
    if condition.is.is_empty() {
        return entry.other.is_some() || entry.value != target.kind.empty();
    }
    let is_free_text = matches!(target.kind, Kind::Text | Kind::Textarea);
    condition.is.iter().any(|wanted| match (wanted, &entry.value) {
        (Value::Text(wanted), _) if entry.other.is_some() && wanted == "other" => true,
        (Value::Text(wanted), Value::List(values)) => values.contains(wanted),
        (Value::Text(wanted), Value::Text(text)) if is_free_text => tidy(wanted) == tidy(text),
        (Value::Text(wanted), Value::Text(text)) if target.kind == Kind::Number && wanted != text => {
            wanted.parse::<f64>().is_ok_and(|number| text.parse() == Ok(number))
        }
        _ => entry.other.is_none() && *wanted == entry.value,
    })
}
