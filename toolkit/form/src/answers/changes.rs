//! What a person changed in prefilled values, tables and reviews, as the answers tell it.

use serde::Serialize;

use super::Answer;
use crate::model::is_false;
use crate::{Control, Field, FieldKind, Input, Value};

/// The keys of an answer that compare it with what stood there before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Marks {
    /// The prefill, table or review was left as it stood.
    #[serde(skip_serializing_if = "is_false")]
    pub unchanged: bool,
    /// The prefill, where it was changed. It is the empty value where an empty cell of a prefilled entry was filled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<Value>,
    /// The prefill's text for Other, where the prefill was changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was_other: Option<String>,
}

impl Field {
    /// How many entries the agent sent, if this is a repeat.
    pub fn prefilled_entries(&self) -> usize {
        match &self.kind {
            FieldKind::Repeat(count) => count.prefilled,
            FieldKind::Control(_) | FieldKind::Heading => 0,
        }
    }

    /// What stands there before the person does anything: a prefill, a table's entries, or a review's content.
    pub fn as_it_stands(&self) -> Option<Input> {
        if let FieldKind::Control(Control::Review(review)) = &self.kind {
            return Some(Value::Text(review.content.clone()).into());
        }
        let entries = Some(self.prefilled_entries()).filter(|count| *count > 0);
        entries
            .map(|count| Value::Count(count).into())
            .or_else(|| self.prefill.clone().map(Input::from))
    }

    /// The marks of a shown field's answer. Whether a table is unchanged depends on its cells too.
    pub(super) fn marks(&self, input: &Input) -> Marks {
        let changed = |was, was_other| Marks {
            unchanged: false,
            was: Some(was),
            was_other,
        };
        let unchanged = |unchanged| Marks {
            unchanged,
            ..Marks::default()
        };
        let is_in_prefilled_entry = self.origin.is_some_and(|origin| origin.is_in_prefilled_entry);
        let is_answered = self.is_answered(input);
        match (&self.kind, &self.prefill) {
            (FieldKind::Control(Control::Review(_)), _) => unchanged(input.edits.is_empty()),
            (_, Some(prefill)) if prefill.equals(input) => unchanged(true),
            (_, Some(prefill)) => changed(prefill.value.clone(), prefill.other.clone()),
            (_, None) if is_in_prefilled_entry && is_answered && !input.defaulted => changed(self.empty(), None),
            (_, None) => Marks::default(),
        }
    }
}

/// One for each changed value, each removed or added entry of a table, and each edit of a review.
fn changes_in((field, answer): &(&Field, Answer)) -> usize {
    let Input {
        value, removed, edits, ..
    } = &answer.entry;
    let added = match field.prefilled_entries() {
        0 => 0,
        prefilled => (value.count() + removed.len()).saturating_sub(prefilled),
    };
    usize::from(answer.marks.was.is_some()) + removed.len() + added + edits.len()
}

/// Marks each table in which nothing was changed, and counts all changes. A table's cells follow it.
pub(super) fn count_changes(lines: &mut [(&Field, Answer)]) -> usize {
    for table in 0..lines.len() {
        if lines[table].0.prefilled_entries() > 0 && !lines[table].1.hidden {
            let cells = lines[table + 1..]
                .iter()
                .take_while(|(field, _)| field.entry().is_some());
            lines[table].1.marks.unchanged = changes_in(&lines[table]) + cells.map(changes_in).sum::<usize>() == 0;
        }
    }
    lines.iter().map(changes_in).sum()
}
