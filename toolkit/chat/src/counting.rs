//! Which of a repeat's entries go into the answers.
//!
//! The form crate counts each entry that shows a value, a suggested one too. An entry that must not count is therefore
//! handed to it blank.

use std::collections::HashSet;

use aqf_form::{Field, Input};

use crate::Chat;

/// A repeat's place among the form's questions, and the number of one of its entries.
type EntryId = (usize, usize);

impl Chat {
    /// The inputs that the answers are built from. Nobody added the entries that a repeat starts with, so their
    /// suggestions count only once the person has touched that repeat.
    pub(crate) fn counted_inputs(&self) -> Vec<Input> {
        let mut touched: HashSet<_> = self
            .entries_with_own_values()
            .iter()
            .map(|(repeat, _)| *repeat)
            .collect();
        let fields = self.expanded().fields();
        for (index, (field, state)) in fields.iter().zip(&self.states).enumerate() {
            let was_resized = state.settled || state.input != field.initial_input();
            if self.questions()[index].handling.entries.is_some() && was_resized {
                let first_inner = fields.get(index + 1).and_then(Field::entry);
                touched.extend(first_inner.map(|(repeat, _)| repeat));
            }
        }
        self.inputs_keeping(|(repeat, _)| touched.contains(&repeat))
    }

    /// Version 1 left out each entry that held only suggestions, and answers that it submitted must stay the same.
    pub(crate) fn blank_entries_without_own_values(&mut self) {
        let touched = self.entries_with_own_values();
        let inputs = self.inputs_keeping(|entry| touched.contains(&entry));
        for (state, input) in self.states.iter_mut().zip(inputs) {
            state.input = input;
        }
    }

    fn entries_with_own_values(&self) -> HashSet<EntryId> {
        let is_own = |field: &Field, input: &Input| {
            input.other.is_some() || input.attach || !(input.defaulted || input.value == field.empty())
        };
        let fields = self.expanded().fields().iter().zip(&self.states).zip(self.shown());
        fields
            .filter(|((field, state), is_shown)| *is_shown && is_own(field, &state.input))
            .filter_map(|((field, _), _)| field.entry())
            .collect()
    }

    /// One input for each field. Those in an added entry that is removed or not kept are blank.
    fn inputs_keeping(&self, is_kept: impl Fn(EntryId) -> bool) -> Vec<Input> {
        let inputs = self.questions().iter().zip(&self.states).map(|(question, state)| {
            let field = &question.field;
            let is_added = field.origin.is_some_and(|origin| !origin.is_in_prefilled_entry);
            let is_removed =
                |entry| (question.table).is_some_and(|table| self.states[table].input.removed.contains(&entry));
            if is_added && field.entry().is_some_and(|id| !is_kept(id) || is_removed(id.1)) {
                return field.empty().into();
            }
            let mut input = state.input.clone();
            input.removed.retain(|entry| *entry <= field.prefilled_entries());
            input
        });
        inputs.collect()
    }
}
