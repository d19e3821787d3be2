//! A repeat in a chat: after its latest entry, it asks whether there is another.

use aqf_form::Value;

use crate::callback::{Callbacks, Effect};
use crate::lengths::{each_shortened, shorten};
use crate::state::QuestionState;
use crate::{Action, Chat};

pub(crate) const LABEL_ON_BUTTON: usize = 30;
/// In UTF-16 units. With the longest label, this stays within Telegram's 4,096.
const ROOM_FOR_SUMS: usize = 2800;

impl Chat {
    pub(crate) fn entries_in_use(&self, repeat: usize) -> usize {
        self.states[repeat].input.value.count()
    }

    /// The places of one entry's questions.
    pub(crate) fn cells_of(&self, repeat: usize, entry: usize) -> Vec<usize> {
        let after = self.questions().iter().enumerate().skip(repeat + 1);
        let cells = after.map_while(|(index, question)| Some((index, question.field.entry()?.1)));
        cells.filter(|(_, own)| *own == entry).map(|(index, _)| index).collect()
    }

    /// A cell's label without its entry's name, and its unit.
    pub(crate) fn column_name(&self, cell: usize) -> String {
        let question = &self.questions()[cell];
        let written = question
            .field
            .origin
            .map(|origin| self.expanded().written_name(origin).1);
        shorten(written.unwrap_or_default().trim(), LABEL_ON_BUTTON) + &question.unit_suffix()
    }

    pub(crate) fn entry_name(&self, repeat: usize, entry: usize) -> String {
        format!(
            "{} {entry}",
            shorten(&self.questions()[repeat].field.label, LABEL_ON_BUTTON)
        )
    }

    /// The message with "Add another" and "Remove". Its key changes with the count, so that it is sent anew below the new entry.
    pub(crate) fn offer_of_another(&self, repeat: usize, callbacks: &Callbacks) -> Action {
        let (question, count, words) = (&self.questions()[repeat], self.entries_in_use(repeat), self.words());
        let button = |text: String, count| vec![callbacks.button(text, repeat, Effect::Entries(count))];
        let has_room = question
            .handling
            .entries
            .as_ref()
            .is_some_and(|entries| count < entries.highest);
        let add = has_room.then(|| button(words.text("add_another").into(), count + 1));
        let remove = (count > 0).then(|| {
            button(
                words.fill("remove_entry", &[("name", &self.entry_name(repeat, count))]),
                count - 1,
            )
        });
        let text = words.fill(
            if has_room { "another" } else { "no_room" },
            &[("label", &question.field.label)],
        );
        let lines = [each_shortened(self.sum_lines(repeat), ROOM_FOR_SUMS), vec![text]].concat();
        Action {
            buttons: add.into_iter().chain(remove).collect(),
            ..Action::send(format!("another:{count}:{}", question.field.id), lines.join("\n"))
        }
    }

    /// Adds or removes the last entry, and gives the reply to the tap.
    pub(crate) fn set_entries(&mut self, repeat: usize, count: usize) -> String {
        let before = self.entries_in_use(repeat);
        // Any other count comes from a second tap, or from a button that is out of date.
        if before.abs_diff(count) != 1 {
            return String::new();
        }
        self.states[repeat].input.value = Value::Count(count);
        self.states[repeat].settled = true;
        if count > before {
            return String::new();
        }
        for cell in self.cells_of(repeat, before) {
            self.states[cell] = QuestionState::untouched(&self.questions()[cell].field);
        }
        self.words()
            .fill("entry_removed", &[("name", &self.entry_name(repeat, before))])
    }
}
