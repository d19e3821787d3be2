//! A repeat in a chat: after its latest entry, it asks whether there is another.

use aqf_form::Value;

use crate::callback::{Callbacks, Effect};
use crate::lengths::shorten;
use crate::state::QuestionState;
use crate::{Action, Button, Chat};

const LABEL_ON_BUTTON: usize = 30;

impl Chat {
    fn entries_in_use(&self, repeat: usize) -> usize {
        self.states[repeat].input.value.count()
    }

    fn entry_name(&self, repeat: usize, entry: usize) -> String {
        format!(
            "{} {entry}",
            shorten(&self.questions()[repeat].field.label, LABEL_ON_BUTTON)
        )
    }

    /// The message with "Add another" and "Remove". Its key changes with the count, so that it is sent anew below the new entry.
    pub(crate) fn offer_of_another(&self, repeat: usize, callbacks: &Callbacks) -> Action {
        let (question, count, words) = (&self.questions()[repeat], self.entries_in_use(repeat), self.words());
        let button = |text: String, count| {
            vec![Button {
                text,
                callback_data: callbacks.data(repeat, Effect::Entries(count)),
            }]
        };
        let has_room = question
            .handling
            .entries
            .as_ref()
            .is_some_and(|allowed| count < *allowed.end());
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
        Action {
            buttons: add.into_iter().chain(remove).collect(),
            ..Action::send(format!("another:{count}:{}", question.field.id), text)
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
        let inner = self
            .questions()
            .iter()
            .enumerate()
            .skip(repeat + 1)
            .map_while(|(index, question)| Some((index, question.field.entry()?.1, &question.field)));
        let emptied: Vec<_> = inner
            .filter(|(_, entry, _)| *entry == before)
            .map(|(index, _, field)| (index, QuestionState::untouched(field)))
            .collect();
        for (index, state) in emptied {
            self.states[index] = state;
        }
        self.words()
            .fill("entry_removed", &[("name", &self.entry_name(repeat, before))])
    }
}
