//! A question's buttons.

use aqf_form::Value;

use crate::callback::{Callbacks, Effect, PAGE_SIZE};
use crate::choices::{Choice, LONGEST_LABEL, YES};
use crate::lengths::{shorten, utf16_len};
use crate::question::Question;
use crate::state::QuestionState;
use crate::words::Words;
use crate::{Button, Chat};

/// Three of these fit side by side on a phone.
const NARROW: usize = 12;

pub(crate) struct Keyboard<'a> {
    pub index: usize,
    pub question: &'a Question,
    pub state: &'a QuestionState,
    pub callbacks: &'a Callbacks,
    pub words: Words,
}

impl<'a> Keyboard<'a> {
    pub fn of(chat: &'a Chat, index: usize, callbacks: &'a Callbacks) -> Self {
        Self {
            index,
            question: &chat.questions()[index],
            state: &chat.states[index],
            callbacks,
            words: chat.words(),
        }
    }

    fn button(&self, text: impl Into<String>, effect: Effect) -> Button {
        self.callbacks.button(text, self.index, effect)
    }

    /// The page on show, and how many there are.
    pub fn page(&self) -> (usize, usize) {
        let pages = self.question.handling.choices.list.len().div_ceil(PAGE_SIZE).max(1);
        (self.state.page.min(pages - 1), pages)
    }

    pub fn rows(&self) -> Vec<Vec<Button>> {
        if !self.question.takes_answer() {
            return Vec::new();
        }
        let mut rows = self.rows_to_answer();
        rows.extend(self.keep_or_restore().map(|button| vec![button]));
        rows
    }

    /// A prefill with a fault cannot be kept.
    fn keep_or_restore(&self) -> Option<Button> {
        let Self {
            question, state, words, ..
        } = self;
        let (key, effect) = match (question.is_changed(&state.input), &question.handling.content) {
            (true, Some(_)) => ("clear", Effect::Restore),
            (true, None) => ("restore", Effect::Restore),
            (false, _) if state.settled || question.field.check(&state.input).is_err() => return None,
            (false, _) => ("keep", Effect::Keep),
        };
        question.can_be_kept().then(|| self.button(words.text(key), effect))
    }

    fn rows_to_answer(&self) -> Vec<Vec<Button>> {
        let Self {
            question, state, words, ..
        } = self;
        let named = |key, effect| self.button(words.text(key), effect);
        if question.handling.content.is_some() {
            let key = if state.input.edits.is_empty() {
                "comment"
            } else {
                "change"
            };
            return vec![vec![named(key, Effect::Type)]];
        }
        let is_answered =
            state.input.value != question.field.empty() || state.input.other.is_some() || state.input.attach;
        let clear = (is_answered && (!question.field.required || question.handling.is_list))
            .then(|| named("clear", Effect::Clear));
        if question.is_typed() {
            let skip =
                (!question.field.required && !is_answered && !state.settled).then(|| named("skip", Effect::Clear));
            let write = named(if is_answered { "change" } else { "type" }, Effect::Type);
            return vec![[Some(write), clear, skip].into_iter().flatten().collect()];
        }
        let (page, pages) = self.page();
        let previous = (page > 0).then(|| named("previous", Effect::Page(page - 1)));
        let next = (page + 1 < pages).then(|| named("next", Effect::Page(page + 1)));
        let done = question.handling.is_list.then(|| named("done", Effect::Done));
        let tick = if state.input.other.is_some() { "✓ " } else { "" };
        let other = question
            .handling
            .choices
            .allows_other
            .then(|| self.button(format!("{tick}{}", words.text("other")), Effect::Type));
        self.with_choices([vec![previous, clear, next], vec![done, other]])
    }

    fn with_choices(&self, below: [Vec<Option<Button>>; 2]) -> Vec<Vec<Button>> {
        let choices = &self.question.handling.choices.list;
        let on_page = choices
            .iter()
            .enumerate()
            .skip(self.page().0 * PAGE_SIZE)
            .take(PAGE_SIZE);
        let buttons: Vec<_> = on_page
            .map(|(at, choice)| self.button(self.label(at, choice), Effect::Choose(at)))
            .collect();
        // By the labels alone, so that a tick moves no button.
        let is_narrow = choices.iter().all(|choice| utf16_len(&choice.label) <= NARROW);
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
        let Self { question, state, .. } = self;
        let is_chosen = match &state.input.value {
            _ if question.handling.is_file => state.settled && state.input.attach == (at == YES),
            Value::List(ranked) if question.handling.is_ordered => {
                let place = ranked.iter().position(|held| held == value)?;
                return Some(format!("✓ {}. ", place + 1));
            }
            Value::List(chosen) => chosen.iter().any(|held| held == value),
            Value::Text(chosen) => chosen == value,
            Value::Flag(true) => at == YES,
            // A checkbox that nobody has touched is false too, and that is no No.
            Value::Flag(false) => at != YES && (state.settled || state.input.defaulted || question.can_be_kept()),
            Value::Unset | Value::Count(_) => false,
        };
        is_chosen.then(|| "✓ ".into())
    }

    fn label(&self, at: usize, choice: &Choice) -> String {
        let tick = self.tick(at, &choice.value).unwrap_or_default();
        if self.question.handling.choices.are_numbered() {
            format!("{tick}{}) {}", at + 1, shorten(&choice.label, LONGEST_LABEL))
        } else {
            format!("{tick}{}", choice.label)
        }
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
