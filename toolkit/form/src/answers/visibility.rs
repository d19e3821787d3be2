//! Which questions `showIf` shows.

use std::collections::HashMap;

use super::Entry;
use crate::text::trim;
use crate::{Condition, Expanded, Kind, Question, Value};

impl Expanded<'_> {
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
        // The shown questions that each id names. A grid's id names its rows.
        let mut named: HashMap<&str, Vec<(&Question, &Entry)>> = HashMap::new();
        let mut section_shown = true;
        let rows = self.questions.iter().zip(entries).map(|(question, entry)| {
            let shown_as = |id: &str| named.get(id).into_iter().flatten();
            let group = question.part.map(|part| (self.group_of(part).id.as_str(), part.entry));
            let is_in_use = match group {
                Some((repeat, number @ Some(_))) => shown_as(repeat).any(|(_, entry)| number <= entry.count()),
                _ => true,
            };
            let is_met =
                |condition: &Condition| shown_as(&condition.id).any(|(target, entry)| holds(condition, target, entry));
            let met = is_in_use && question.show_if.as_ref().is_none_or(is_met);
            if question.kind == Kind::Heading {
                section_shown = met;
            }
            if met && section_shown {
                named.insert(&question.id, vec![(question, entry)]);
                if let Some((grid, None)) = group {
                    named.entry(grid).or_default().push((question, entry));
                }
            }
            met && section_shown
        });
        rows.collect()
    }
}

fn holds(condition: &Condition, target: &Question, entry: &Entry, tidy: fn(&str) -> &str) -> bool {
    let is_answered = entry.other.is_some() || entry.value != target.kind.empty();
    if !condition.is.is_empty() {
        has_any_of(&condition.is, target, entry, tidy)
    } else if condition.is_not.is_empty() {
        is_answered
    } else {
        (is_answered || target.kind == Kind::Checkbox) && !has_any_of(&condition.is_not, target, entry, trim)
    }
}

/// Free text is compared after `tidy`, since phone keyboards add a space after a word.
fn has_any_of(values: &[Value], target: &Question, entry: &Entry, tidy: fn(&str) -> &str) -> bool {
    let is_free_text = matches!(target.kind, Kind::Text | Kind::Textarea);
    values.iter().any(|wanted| match (wanted, &entry.value) {
        (Value::Text(wanted), _) if entry.other.is_some() && wanted == "other" => true,
        (Value::Text(wanted), Value::List(values)) => values.contains(wanted),
        (Value::Text(wanted), Value::Text(text)) if is_free_text => tidy(wanted) == tidy(text),
        (Value::Text(wanted), Value::Text(text)) if target.kind == Kind::Number && wanted != text => {
            wanted.parse::<f64>().is_ok_and(|number| text.parse() == Ok(number))
        }
        _ => entry.other.is_none() && *wanted == entry.value,
    })
}
