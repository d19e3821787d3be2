//! A question's buttons.

use aqf_form::{Kind, Question, Value};

use crate::Button;
use crate::callback::{Callbacks, Control, PAGE_SIZE, YES, is_list, values};
use crate::lengths::{shorten, utf16_len};
use crate::state::Slot;
use crate::words::Words;

/// Three of these fit side by side on a phone.
const NARROW: usize = 12;

/// A longer label is cut on its button, so the options are numbered and spelled out in the text.
const WIDE: usize = 24;

pub(crate) fn is_numbered(question: &Question) -> bool {
    question.options.iter().any(|option| utf16_len(&option.label) > WIDE)
}

pub(crate) struct Keyboard<'a> {
    pub index: usize,
    pub question: &'a Question,
    pub slot: &'a Slot,
    pub callbacks: &'a Callbacks,
    pub words: Words,
}

impl Keyboard<'_> {
    fn button(&self, text: impl Into<String>, control: Control) -> Button {
        Button {
            text: text.into(),
            callback_data: self.callbacks.data(self.index, control),
        }
    }

    /// The page on show, and how many there are.
    pub fn page(&self) -> (usize, usize) {
        let pages = self.question.options.len().div_ceil(PAGE_SIZE).max(1);
        (self.slot.page.min(pages - 1), pages)
    }

    pub fn rows(&self) -> Vec<Vec<Button>> {
        let Self {
            question, slot, words, ..
        } = self;
        let named = |key, control| self.button(words.text(key), control);
        let is_answered = slot.entry.value != question.kind.empty() || slot.entry.other.is_some();
        let clear = (is_answered && (!question.required || is_list(question))).then(|| named("clear", Control::Clear));
        if question.kind.is_typed() {
            let skip = (!question.required && !is_answered && !slot.settled).then(|| named("skip", Control::Clear));
            let write = named(if is_answered { "change" } else { "type" }, Control::Type);
            return vec![[Some(write), clear, skip].into_iter().flatten().collect()];
        }
        let (page, pages) = self.page();
        let previous = (page > 0).then(|| named("previous", Control::Page(page - 1)));
        let next = (page + 1 < pages).then(|| named("next", Control::Page(page + 1)));
        let done = is_list(question).then(|| named("done", Control::Done));
        let tick = if slot.entry.other.is_some() { "✓ " } else { "" };
        let other = question
            .other
            .then(|| self.button(format!("{tick}{}", words.text("other")), Control::Type));
        self.with_choices([vec![previous, clear, next], vec![done, other]])
    }

    fn with_choices(&self, below: [Vec<Option<Button>>; 2]) -> Vec<Vec<Button>> {
        let values = values(self.question);
        let on_page = values
            .iter()
            .enumerate()
            .skip(self.page().0 * PAGE_SIZE)
            .take(PAGE_SIZE);
        let buttons: Vec<_> = on_page
            .map(|(at, value)| self.button(self.label(at, value), Control::Choose(at)))
            .collect();
        // By the labels alone, so that a tick moves no button.
        let is_narrow = self
            .question
            .options
            .iter()
            .all(|option| utf16_len(&option.label) <= NARROW);
        let mut rows = in_rows(buttons, is_narrow);
        rows.extend(
            below
                .map(|row| row.into_iter().flatten().collect::<Vec<_>>())
                .into_iter()
                .filter(|row| !row.is_empty()),
        );
        rows
    }

    /// What marks the choice at place `at` as chosen, if it is.
    fn tick(&self, at: usize, value: &str) -> Option<String> {
        let Self { question, slot, .. } = self;
        let is_chosen = match &slot.entry.value {
            Value::List(ranked) if question.kind == Kind::Ranking => {
                let place = ranked.iter().position(|held| held == value)?;
                return Some(format!("✓ {}. ", place + 1));
            }
            Value::List(chosen) => chosen.iter().any(|held| held == value),
            Value::Text(chosen) => chosen == value,
            Value::Flag(true) => at == YES,
            // A checkbox that nobody has touched is false too, and that is no No.
            Value::Flag(false) => at != YES && (slot.settled || slot.entry.defaulted),
            Value::Unset => false,
        };
        is_chosen.then(|| "✓ ".into())
    }

    fn label(&self, at: usize, value: &str) -> String {
        let Self { question, words, .. } = self;
        let label = match question.options.get(at) {
            Some(option) if is_numbered(question) => format!("{}) {}", at + 1, shorten(&option.label, WIDE)),
            Some(option) => option.label.clone(),
            None if question.kind == Kind::Scale => value.to_owned(),
            None => words.text(if at == YES { "true" } else { "false" }).to_owned(),
        };
        self.tick(at, value).unwrap_or_default() + &label
    }
}

/// Rows of two or three: as few as possible for narrow buttons, as many as possible for others.
fn in_rows(mut buttons: Vec<Button>, is_narrow: bool) -> Vec<Vec<Button>> {
    let count = if is_narrow {
        buttons.len().div_ceil(3)
    } else {
        (buttons.len() / 2).max(1)
    };
    (1..=count)
        .rev()
        .map(|left| buttons.drain(..buttons.len().div_ceil(left)).collect())
        .collect()
}
