//! The three things that a table's message can show.

use aqf_form::Fault;

use super::{ENTRIES_PER_PAGE, Opened, TableEffect};
use crate::callback::{Callbacks, Effect};
use crate::keyboard::Keyboard;
use crate::lengths::{each_shortened, shorten, utf16_len};
use crate::repeat::LABEL_ON_BUTTON;
use crate::screen::question_messages;
use crate::{Action, Button, Chat};

/// In UTF-16 units. With a title, this stays within Telegram's 4,096.
const ROOM_FOR_LINES: usize = 3900;
/// A value that is longer than this is shown in full only when its cell is opened.
const LONGEST_CELL: usize = 50;
const NUMBERS_PER_ROW: usize = 5;
const CELLS_PER_ROW: usize = 2;

struct Table<'a> {
    chat: &'a Chat,
    index: usize,
    callbacks: &'a Callbacks,
    shown: &'a [bool],
    faults: Vec<Option<Fault>>,
}

impl Chat {
    /// The table's one message, after any text that is too long for it. `waiting` is the question that waits for text,
    /// with the sentence that says so.
    pub(crate) fn table_messages(
        &self,
        index: usize,
        callbacks: &Callbacks,
        shown: &[bool],
        waiting: Option<(usize, &str)>,
    ) -> Vec<Action> {
        let table = Table {
            chat: self,
            index,
            callbacks,
            shown,
            faults: self.expanded().faults(&self.counted_inputs()),
        };
        match (self.open_cell(index, shown), self.states[index].opened) {
            (Some(cell), _) => table.cell(cell, waiting.filter(|(at, _)| *at == cell).map(|(_, how)| how)),
            (None, Some(Opened::Entry(entry))) => vec![table.entry(entry)],
            (None, Some(Opened::Cell(_)) | None) => vec![table.list()],
        }
    }
}

impl Table<'_> {
    fn key(&self) -> String {
        self.chat.questions()[self.index].table_key()
    }

    fn button(&self, text: impl Into<String>, effect: TableEffect) -> Button {
        self.callbacks.button(text, self.index, Effect::Table(effect))
    }

    fn label(&self) -> String {
        shorten(&self.chat.questions()[self.index].field.label, LABEL_ON_BUTTON)
    }

    fn message(&self, title: &str, lines: Vec<String>, mut buttons: Vec<Vec<Button>>) -> Action {
        let sums = self.chat.sum_lines(self.index);
        let gap = if sums.is_empty() { "" } else { "\n" };
        let count = lines.len();
        let lines = each_shortened([lines, sums].concat(), ROOM_FOR_LINES);
        let text = format!("{}{gap}\n{}", lines[..count].join("\n"), lines[count..].join("\n"));
        buttons.retain(|row| !row.is_empty());
        Action {
            buttons,
            ..Action::titled(self.key(), title, &[&text])
        }
    }

    /// A removed entry's cells are not asked, but those that hold something still say which entry it was.
    fn cells(&self, entry: usize) -> Vec<usize> {
        let is_removed = self.chat.is_removed(self.index, entry);
        let mut cells = self.chat.cells_of(self.index, entry);
        cells.retain(|cell| self.shown[*cell] || (is_removed && !self.value(*cell).is_empty()));
        cells
    }

    fn value(&self, cell: usize) -> String {
        let chat = self.chat;
        chat.words().readable(&chat.questions()[cell], &chat.states[cell].input)
    }

    fn is_changed(&self, cell: usize) -> bool {
        self.chat.questions()[cell].is_changed(&self.chat.states[cell].input)
    }

    /// The sign and the word that say what has become of an entry, if anything has.
    fn mark(&self, entry: usize) -> Option<(&'static str, &'static str)> {
        let words = self.chat.words();
        if self.chat.is_removed(self.index, entry) {
            Some(("✗", words.text("mark_removed")))
        } else if entry > self.chat.questions()[self.index].field.prefilled_entries() {
            Some(("+", words.text("mark_added")))
        } else {
            let is_changed = self.cells(entry).into_iter().any(|cell| self.is_changed(cell));
            is_changed.then(|| ("✎", words.text("mark_changed")))
        }
    }

    /// An entry's number, after the sign of a fault or of a change.
    fn signed_number(&self, entry: usize) -> String {
        let has_fault = self.cells(entry).iter().any(|cell| self.faults[*cell].is_some());
        let sign = has_fault.then_some("⚠").or(self.mark(entry).map(|(sign, _)| sign));
        sign.map_or_else(|| entry.to_string(), |sign| format!("{sign} {entry}"))
    }

    fn remark(&self, entry: usize) -> String {
        self.mark(entry)
            .map(|(_, word)| format!(" ({word})"))
            .unwrap_or_default()
    }

    fn list(&self) -> Action {
        let (chat, words) = (self.chat, self.chat.words());
        let in_use = chat.entries_in_use(self.index);
        let pages = in_use.div_ceil(ENTRIES_PER_PAGE).max(1);
        let page = chat.states[self.index].page.min(pages - 1);
        let entries = (1..=in_use).skip(page * ENTRIES_PER_PAGE).take(ENTRIES_PER_PAGE);
        let line = |entry| {
            let values = self.cells(entry).into_iter().map(|cell| in_brief(&self.value(cell)));
            let values: Vec<_> = values.filter(|value| !value.is_empty()).collect();
            format!(
                "{}{}: {}",
                self.signed_number(entry),
                self.remark(entry),
                values.join(" · ")
            )
        };
        let mut lines: Vec<_> = entries.clone().map(line).collect();
        lines.extend((pages > 1).then(|| words.fill("page", &[("page", &(page + 1)), ("count", &pages)])));

        let numbers = entries.map(|entry| self.button(self.signed_number(entry), TableEffect::Open(entry)));
        let mut buttons = in_rows(numbers.collect(), NUMBERS_PER_ROW);
        let turn = |key, page| self.callbacks.button(words.text(key), self.index, Effect::Page(page));
        let previous = (page > 0).then(|| turn("previous", page - 1));
        let next = (page + 1 < pages).then(|| turn("next", page + 1));
        buttons.push(previous.into_iter().chain(next).collect());
        let add = |entry| vec![self.button(words.text("add_another"), TableEffect::Add(entry))];
        buttons.extend(chat.next_entry(self.index).map(add));
        self.message(&self.label(), lines, buttons)
    }

    fn cell_line(&self, cell: usize) -> String {
        let (words, value) = (self.chat.words(), in_brief(&self.value(cell)));
        let value = if value.is_empty() { words.text("none") } else { &value };
        let line = format!("{}: {value}", self.chat.column_name(cell));
        match &self.faults[cell] {
            Some(fault) => format!("⚠ {line} — {}", words.fault(fault)),
            None if self.is_changed(cell) => format!("✎ {line}"),
            None => line,
        }
    }

    fn entry(&self, entry: usize) -> Action {
        let (chat, words, cells) = (self.chat, self.chat.words(), self.cells(entry));
        let name = chat.entry_name(self.index, entry);
        let can_open = |cell: &&usize| {
            let is_cut = utf16_len(&self.value(**cell)) > LONGEST_CELL;
            self.shown[**cell] && (is_cut || !chat.questions()[**cell].field.readonly)
        };
        let open = |cell: &usize| self.callbacks.button(chat.column_name(*cell), *cell, Effect::Open);
        let mut buttons = in_rows(cells.iter().filter(can_open).map(open).collect(), CELLS_PER_ROW);
        let is_fixed = (chat.questions()[self.index].handling.entries.as_ref()).is_some_and(|count| count.fixed);
        if chat.is_removed(self.index, entry) {
            buttons.push(vec![self.button(words.text("restore"), TableEffect::Restore(entry))]);
        } else if !is_fixed {
            let remove = words.fill("remove_entry", &[("name", &name)]);
            buttons.push(vec![self.button(remove, TableEffect::Remove(entry))]);
        }
        buttons.push(vec![self.button(words.text("previous"), TableEffect::List)]);
        let lines = cells.iter().map(|cell| self.cell_line(*cell)).collect();
        self.message(&format!("{name}{}", self.remark(entry)), lines, buttons)
    }

    fn cell(&self, cell: usize, waiting: Option<&str>) -> Vec<Action> {
        let keyboard = Keyboard::of(self.chat, cell, self.callbacks);
        let mut messages = question_messages(self.key(), &keyboard, "", waiting);
        if let Some((message, (_, entry))) = messages.last_mut().zip(keyboard.question.field.entry()) {
            let back = format!("‹ {}", self.chat.entry_name(self.index, entry));
            message.buttons.push(vec![self.button(back, TableEffect::Open(entry))]);
        }
        messages
    }
}

fn in_brief(value: &str) -> String {
    shorten(&value.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_CELL)
}

fn in_rows(buttons: Vec<Button>, per_row: usize) -> Vec<Vec<Button>> {
    buttons.chunks(per_row).map(<[Button]>::to_vec).collect()
}
