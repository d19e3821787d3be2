//! What typed text does: which question it is for, and how it is answered.

use aqf_form::{Fault, FaultCode, Input, Value};

use crate::callback::CANCEL;
use crate::events::SHORT_LABEL;
use crate::lengths::shorten;
use crate::screen::numbers;
use crate::{Action, ActionKind, Chat, Step, named, typed};

const STALE_AFTER_SECONDS: u64 = 10 * 60;

/// What every bot is sent. Other text with a slash may be an answer, such as a path.
const COMMANDS: [&str; 4] = ["/cancel", "/start", "/help", "/settings"];

/// A command may name its bot, and `/start` may bring a link's payload.
fn command_in(text: &str) -> Option<&'static str> {
    let name = text.split([' ', '@']).next()?;
    COMMANDS.into_iter().find(|command| command.eq_ignore_ascii_case(name))
}

impl Chat {
    /// Typed text; `reply_to` is the key of the message that it replies to. With no actions, it was not for the form.
    pub fn say(&mut self, text: &str, reply_to: Option<&str>, now: u64) -> Step {
        let text = text.trim();
        if self.submitted || text.is_empty() {
            return self.step(Vec::new());
        }
        match command_in(text) {
            Some("/cancel") => {
                let mut step = self.tap_own(CANCEL, now);
                step.actions.retain(|action| action.kind != ActionKind::Ack);
                return step;
            }
            Some(_) => return self.step(Vec::new()),
            None => {}
        }
        let is_stale = now.saturating_sub(self.last_active) > STALE_AFTER_SECONDS;
        let answering = match reply_to.and_then(|key| self.question_under(key)) {
            Some(replied) => Some((replied, self.choice_in(replied, text, true))),
            // After a pause, only a wait that the person asked for still claims their words.
            None if is_stale || self.resuming || self.typing.is_some() => self.typing.map(|index| (index, None)),
            None => self.open_question_for(text),
        };
        match answering {
            Some((index, choice)) => Step {
                question: Some(self.questions()[index].key()),
                ..self.redraw_after(now, |chat, _| chat.enter(index, text, choice))
            },
            None if is_stale && !self.resuming => self.redraw_after(now, |chat, _| {
                chat.resuming = true;
                Vec::new()
            }),
            None => self.step(Vec::new()),
        }
    }

    /// Whether the message with this key is a question that takes an answer now.
    pub fn is_asking(&self, key: &str) -> bool {
        self.question_under(key).is_some()
    }

    /// The question whose message has this key, if it is on show and takes an answer. A table's is its open cell.
    fn question_under(&self, key: &str) -> Option<usize> {
        let shown = self.shown();
        let mut questions = self.questions().iter().enumerate();
        let found = questions.find_map(|(index, question)| {
            if question.is_table() && key == question.table_key() {
                self.open_cell(index, &shown)
            } else {
                (key == question.key()).then_some(index)
            }
        });
        found.filter(|index| shown[*index] && self.questions()[*index].takes_answer())
    }

    /// Whether a typed label can be meant for it. A prefilled choice counts as made, unless it is a table's open cell.
    fn is_open_choice(&self, index: usize, shown: &[bool]) -> bool {
        let question = &self.questions()[index];
        let is_open = match question.table {
            Some(table) => self.open_cell(table, shown) == Some(index),
            None => !self.states[index].settled && question.field.prefill.is_none(),
        };
        is_open && shown[index] && question.takes_answer()
    }

    fn choice_in(&self, index: usize, text: &str, takes_numbers: bool) -> Option<Value> {
        let question = &self.questions()[index];
        named::by_label(question, text).or_else(|| named::by_number(question, text).filter(|_| takes_numbers))
    }

    /// An open choice that `text` names, if that comes before the question that waits for text; else that question.
    fn open_question_for(&self, text: &str) -> Option<(usize, Option<Value>)> {
        let (waiting, shown) = (self.waiting(), self.shown());
        let wants_number = waiting.is_some_and(|index| self.questions()[index].handling.is_number);
        (0..waiting.unwrap_or(shown.len()))
            .filter(|index| self.is_open_choice(*index, &shown))
            .find_map(|index| Some((index, Some(self.choice_in(index, text, !wants_number)?))))
            .or(waiting.map(|index| (index, None)))
    }

    fn input_from(&self, index: usize, text: &str, choice: Option<Value>) -> Result<Input, Fault> {
        let (question, lang) = (&self.questions()[index], self.form.lang().unwrap_or("en"));
        match choice.map(Input::from) {
            Some(mut input) => question.field.clean_and_check(&mut input, lang).map(|()| input),
            None if question.takes_free_text() => typed::enter(question, &self.states[index].input, text, lang),
            None => Err(FaultCode::NotOption.into()),
        }
    }

    /// Text has no tap to acknowledge, so its confirmation is a message.
    fn enter(&mut self, index: usize, text: &str, choice: Option<Value>) -> Vec<Action> {
        let question = self.questions()[index].clone();
        let is_free_text = choice.is_none() && question.takes_free_text();
        let fault = match self.input_from(index, text, choice) {
            Ok(input) => {
                let confirmation = self.settle(index, input);
                return vec![self.notice(&confirmation)];
            }
            Err(fault) => fault,
        };
        if is_free_text && self.waiting() != Some(index) {
            self.typing = Some(index);
        }
        let advice = if fault.code == FaultCode::AmbiguousNumber {
            self.words().which_number(text)
        } else {
            self.words().fault(&fault)
        };
        let (number, label) = (
            &numbers(self.questions())[index],
            shorten(&question.field.label, SHORT_LABEL),
        );
        vec![Action {
            force_reply: is_free_text,
            ..self.notice(&format!("{number}. {label}\n{advice}"))
        }]
    }
}
