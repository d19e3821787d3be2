//! A table in a chat. It is one message, which is edited to show the list of entries, one entry, or one cell.

mod views;

use aqf_form::EntryCount;
use serde::{Deserialize, Serialize};

use crate::Chat;
use crate::state::QuestionState;

pub(crate) const ENTRIES_PER_PAGE: usize = 10;

/// What a table's message shows in place of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opened {
    /// The entry with this number.
    Entry(usize),
    /// The cell at this place among the questions.
    Cell(usize),
}

/// What one of a table's own buttons does. Each names its entry, so that a double tap does no more than a single one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableEffect {
    List,
    Open(usize),
    Add(usize),
    Remove(usize),
    Restore(usize),
}

impl TableEffect {
    pub fn all(count: &EntryCount) -> impl Iterator<Item = Self> {
        let of_entries: &[fn(usize) -> Self] = if count.fixed {
            &[Self::Open]
        } else {
            &[Self::Open, Self::Add, Self::Remove, Self::Restore]
        };
        let of_entries = (1..=count.highest).flat_map(move |entry| of_entries.iter().map(move |effect| effect(entry)));
        of_entries.chain([Self::List])
    }

    /// As it stands in the callback data.
    pub fn name(self) -> String {
        match self {
            Self::List => "list".into(),
            Self::Open(entry) => format!("open:{entry}"),
            Self::Add(entry) => format!("add:{entry}"),
            Self::Remove(entry) => format!("remove:{entry}"),
            Self::Restore(entry) => format!("restore:{entry}"),
        }
    }
}

impl Chat {
    /// Unlike the answers, a chat also lists added entries as `removed`, so that those can be restored too.
    fn is_removed(&self, table: usize, entry: usize) -> bool {
        self.states[table].input.removed.contains(&entry)
    }

    /// The number that "Add another" would use. Once the numbers have run out, that is a removed added entry's.
    fn next_entry(&self, table: usize) -> Option<usize> {
        let count = self.questions()[table].handling.entries.as_ref()?;
        let (in_use, removed) = (self.entries_in_use(table), &self.states[table].input.removed);
        let has_room = in_use.saturating_sub(removed.len()) < *count.allowed.end();
        let unused = (in_use < count.highest).then_some(in_use + 1);
        let freed = removed.iter().copied().find(|entry| *entry > count.prefilled);
        unused.or(freed).filter(|_| has_room)
    }

    /// The cell that the table's message asks about, if any.
    pub(crate) fn open_cell(&self, table: usize, shown: &[bool]) -> Option<usize> {
        let Some(Opened::Cell(cell)) = self.states[table].opened else {
            return None;
        };
        (self.questions().get(cell)?.table == Some(table) && shown[cell]).then_some(cell)
    }

    /// Changes what the table's message shows. A cell that is typed then waits for text, and the one before no longer does.
    pub(crate) fn open(&mut self, table: usize, opened: Option<Opened>) {
        self.states[table].opened = opened;
        self.typing = match opened {
            Some(Opened::Cell(cell)) if self.questions()[cell].is_typed() => Some(cell),
            _ => self
                .typing
                .filter(|typing| self.questions()[*typing].table != Some(table)),
        };
        if let Some(Opened::Entry(entry)) = opened {
            self.states[table].page = (entry - 1) / ENTRIES_PER_PAGE;
        }
    }

    /// Opens an added entry's next open cell from the place `from` on, and otherwise the entry itself.
    fn go_on_in_entry(&mut self, table: usize, entry: usize, from: usize) {
        let (shown, is_added) = (self.shown(), entry > self.questions()[table].field.prefilled_entries());
        let is_open = |cell: &usize| is_added && *cell >= from && shown[*cell] && !self.states[*cell].settled;
        let next = self.cells_of(table, entry).into_iter().find(is_open);
        self.open(table, Some(next.map_or(Opened::Entry(entry), Opened::Cell)));
    }

    /// Moves on from a question that has been dealt with, if it is a table's open cell.
    pub(crate) fn leave_cell(&mut self, index: usize) {
        let question = &self.questions()[index];
        if let Some((table, (_, entry))) = question.table.zip(question.field.entry())
            && self.states[table].opened == Some(Opened::Cell(index))
        {
            self.go_on_in_entry(table, entry, index + 1);
        }
    }

    /// Applies a tap, and gives the reply to it.
    pub(crate) fn operate_table(&mut self, table: usize, effect: TableEffect) -> String {
        let is_in_use = |entry| entry <= self.entries_in_use(table);
        match effect {
            TableEffect::List => self.open(table, None),
            TableEffect::Open(entry) if is_in_use(entry) => self.open(table, Some(Opened::Entry(entry))),
            TableEffect::Add(entry) if self.next_entry(table) == Some(entry) => self.add_entry(table, entry),
            TableEffect::Remove(entry) if is_in_use(entry) => {
                let removed = &mut self.states[table].input.removed;
                if let Err(place) = removed.binary_search(&entry) {
                    removed.insert(place, entry);
                }
                self.open(table, Some(Opened::Entry(entry)));
                return self
                    .words()
                    .fill("entry_removed", &[("name", &self.entry_name(table, entry))]);
            }
            TableEffect::Restore(entry) => self.states[table].input.removed.retain(|removed| *removed != entry),
            // These come from a second tap, or from a button that is out of date.
            TableEffect::Open(_) | TableEffect::Add(_) | TableEffect::Remove(_) => {}
        }
        String::new()
    }

    fn add_entry(&mut self, table: usize, entry: usize) {
        for cell in self.cells_of(table, entry) {
            self.states[cell] = QuestionState::untouched(&self.questions()[cell].field);
        }
        let state = &mut self.states[table];
        state.input.value = aqf_form::Value::Count(state.input.value.count().max(entry));
        state.input.removed.retain(|removed| *removed != entry);
        self.go_on_in_entry(table, entry, 0);
    }
}
