//! What taps do, and what every event shares. Times are seconds since 1970.

use aqf_form::{Fault, FaultCode, Input, Value};

use crate::callback::{CANCEL, CONTINUE, Callbacks, Effect, FOR_WHOLE_FORM, RESTART, SUBMIT};
use crate::lengths::shorten;
use crate::screen::{RESUME_KEY, SUBMIT_KEY, changes, draw, draw_closed, numbers};
use crate::state::QuestionState;
use crate::table::Opened;
use crate::words::Words;
use crate::{Action, ActionKind, Chat, Setup, Status, Step, typed};

const MOST_NAMED: usize = 15;
pub(crate) const SHORT_LABEL: usize = 80;

impl Chat {
    /// A new chat, and the messages of its form.
    pub fn start(setup: Setup, now: u64) -> (Self, Step) {
        let chat = Self::new(setup, now);
        let step = chat.step(chat.messages());
        (chat, step)
    }

    /// Closes this chat's form, and starts another in its place.
    pub fn replace(&mut self, setup: Setup, now: u64) -> Step {
        let closing = self.closing_edits();
        *self = Self::successor(setup, now);
        self.step([closing, self.messages()].concat())
    }

    fn successor(setup: Setup, now: u64) -> Self {
        let mut chat = Self::new(setup, now);
        chat.has_predecessor = true;
        chat
    }

    /// The edits that take every button off. If the form was still open, they say that it has closed.
    fn closing_edits(&self) -> Vec<Action> {
        let with_buttons = draw_closed(self)
            .into_iter()
            .filter(|message| !message.buttons.is_empty());
        let close = |message: Action| {
            if message.key == SUBMIT_KEY {
                self.expiry()
            } else {
                message.closed()
            }
        };
        with_buttons.map(close).collect()
    }

    /// The reply to a tap that has no state. With the form at hand, it starts again.
    pub fn recover(setup: Option<Setup>, now: u64) -> (Option<Self>, Step) {
        let chat = setup.map(|setup| Self::successor(setup, now));
        let words = chat.as_ref().map_or(Words::of(None), Self::words);
        let mut step = chat
            .as_ref()
            .map_or_else(Self::absent, |chat| chat.step(chat.messages()));
        let text = [words.text("lost")]
            .into_iter()
            .chain(chat.as_ref().map(|_| words.text("resending")))
            .collect::<Vec<_>>();
        step.actions
            .splice(..0, [Action::ack("", ""), Action::send("lost", text.join(" "))]);
        (chat, step)
    }

    /// The reply to text that has no state: it is ordinary conversation.
    pub fn absent() -> Step {
        Step::new(Status::Cancelled, Vec::new(), None)
    }

    /// A tap. After [`Status::Cancelled`], drop the chat.
    pub fn tap(&mut self, data: &str, now: u64) -> Step {
        let is_known = |data: &&str| FOR_WHOLE_FORM.contains(data) || self.callbacks().find(data).is_some();
        match self.untagged(data).filter(is_known) {
            Some(data) => self.tap_own(data, now),
            None => self.step(vec![Action::ack("", self.words().text("foreign"))]),
        }
    }

    /// A tap on one of this form's buttons; `data` is without its tag.
    pub(crate) fn tap_own(&mut self, data: &str, now: u64) -> Step {
        let words = self.words();
        if self.submitted {
            return self.step(vec![Action::ack(SUBMIT_KEY, words.text("submitted"))]);
        }
        if data == CANCEL {
            let closed = Action::send(SUBMIT_KEY, words.text("cancelled")).edit();
            return Step::new(
                Status::Cancelled,
                vec![Action::ack(SUBMIT_KEY, words.text("cancelled")), closed],
                None,
            );
        }
        if data == RESTART && self.resuming {
            return self.restart(now);
        }
        self.redraw_after(now, |chat, callbacks| match (data, callbacks.find(data)) {
            (SUBMIT, _) => chat.submit(),
            (CONTINUE | RESTART, _) => vec![Action::ack(RESUME_KEY, words.text("use_buttons"))],
            (_, Some((index, effect))) if chat.shown()[index] => chat.operate(index, effect),
            _ => vec![Action::ack("", words.text("foreign"))],
        })
    }

    /// For text that was not for the form, where no agent is there to answer it.
    pub fn reminder(&mut self) -> Action {
        self.notice(self.words().text(if self.resuming { "stale" } else { "use_buttons" }))
    }

    /// For a photo, a voice note or the like.
    pub fn text_only(&mut self) -> Action {
        self.notice(self.words().text("text_only"))
    }

    /// For an edit of a message that is no longer an answer.
    pub fn edit_ignored(&mut self) -> Action {
        self.notice(self.words().text("edit_ignored"))
    }

    /// The whole form as it stands, for a chat that has none of it yet.
    pub fn messages(&self) -> Vec<Action> {
        draw(self, &self.callbacks())
    }

    /// Tells the person that nobody is waiting any more.
    pub fn expiry(&self) -> Action {
        Action::send(SUBMIT_KEY, self.words().text("expired")).edit()
    }

    pub(crate) fn step(&self, actions: Vec<Action>) -> Step {
        Step::new(self.status(), actions, self.answers())
    }

    /// Applies an event. The tap is answered first, then the form's messages follow the state, then come any remarks.
    pub(crate) fn redraw_after(&mut self, now: u64, event: impl FnOnce(&mut Self, &Callbacks) -> Vec<Action>) -> Step {
        let callbacks = self.callbacks();
        let before = draw(self, &callbacks);
        (self.last_active, self.resuming) = (now, false);
        let (mut actions, remarks): (Vec<_>, _) = event(self, &callbacks)
            .into_iter()
            .partition(|a| a.kind == ActionKind::Ack);
        self.typing = self.typing.filter(|index| self.shown()[*index]);
        actions.extend(changes(&before, draw(self, &callbacks), self.words()));
        actions.extend(remarks);
        self.step(actions)
    }

    fn restart(&mut self, now: u64) -> Step {
        let mut old = self.messages();
        old.retain(|message| !message.buttons.is_empty());
        // Any other number will do, and this crate has no source of random ones.
        let nonce = self.nonce.map_or(now as u32, |nonce| nonce.wrapping_add(1));
        let mut fresh = Self::successor(
            Setup {
                form: self.form.clone(),
                time_zone: self.time_zone.clone(),
                nonce,
            },
            now,
        );
        fresh.hears_replies_only = self.hears_replies_only;
        *self = fresh;
        self.step(
            [
                vec![Action::ack(RESUME_KEY, "")],
                changes(&old, Vec::new(), self.words()),
                self.messages(),
            ]
            .concat(),
        )
    }

    pub(crate) fn notice(&mut self, text: &str) -> Action {
        self.notices = self.notices.wrapping_add(1);
        Action::send(format!("notice:{}", self.notices), text)
    }

    fn submit(&mut self) -> Vec<Action> {
        let (words, numbers) = (self.words(), numbers(self.questions()));
        let open: Vec<_> = self.faults().collect();
        if open.is_empty() {
            self.submitted = true;
            return vec![Action::ack(SUBMIT_KEY, words.text("submitted"))];
        }
        let mut lines = vec![words.text("still_open").to_owned()];
        lines.extend(open.iter().take(MOST_NAMED).map(|(index, fault)| {
            let cause = if fault.code == FaultCode::Required {
                String::new()
            } else {
                format!(" — {}", shorten(&self.explain(*index, fault), 100))
            };
            format!(
                "{}. {}{cause}",
                numbers[*index],
                shorten(&self.questions()[*index].field.label, SHORT_LABEL)
            )
        }));
        if open.len() > MOST_NAMED {
            lines.push(words.fill("and_more", &[("count", &(open.len() - MOST_NAMED))]));
        }
        lines.push(words.text("submit_again").into());
        // Backwards, so that each table ends up showing the first entry that needs mending.
        for (index, _) in open.iter().rev() {
            let question = &self.questions()[*index];
            if let Some((table, (_, entry))) = question.table.zip(question.field.entry()) {
                self.open(table, Some(Opened::Entry(entry)));
            }
        }
        vec![Action::ack(SUBMIT_KEY, ""), self.notice(&lines.join("\n"))]
    }

    fn explain(&self, index: usize, fault: &Fault) -> String {
        if self.questions()[index].handling.entries.is_none() {
            return self.words().fault(fault);
        }
        let column = self.column_with_wrong_sum(index).unwrap_or_default();
        self.words().fault_of_repeat(fault, &column)
    }

    fn answer_text(&self, index: usize) -> String {
        let text = self
            .words()
            .readable(&self.questions()[index], &self.states[index].input);
        if text.is_empty() {
            self.words().text("none").into()
        } else {
            shorten(&text, 300)
        }
    }

    fn got_it(&self, index: usize) -> String {
        let label = shorten(
            self.questions()[index]
                .field
                .label
                .trim_end_matches(['?', ':', '？', '：', '؟'])
                .trim_end(),
            SHORT_LABEL,
        );
        self.words()
            .fill("got_it", &[("label", &label), ("answer", &self.answer_text(index))])
    }

    /// Takes a question's input, and gives the reply. Unless it `is_settled`, the question is still being answered.
    fn take(&mut self, index: usize, input: Input, is_settled: bool) -> String {
        (self.states[index].input, self.states[index].settled) = (input, is_settled);
        self.typing = self.typing.filter(|typing| *typing != index);
        if is_settled {
            self.leave_cell(index);
        }
        self.got_it(index)
    }

    pub(crate) fn settle(&mut self, index: usize, input: Input) -> String {
        self.take(index, input, true)
    }

    fn keep(&mut self, index: usize) -> String {
        let (question, input) = (&self.questions()[index], self.states[index].input.clone());
        // The button may be out of date, and must not undo a change.
        if question.is_changed(&input) {
            return self.got_it(index);
        }
        if let Err(fault) = question.field.check(&input) {
            return self.words().fault(&fault);
        }
        self.settle(index, input);
        self.words().text("kept").into()
    }

    fn restore(&mut self, index: usize) -> String {
        self.states[index] = QuestionState::untouched(&self.questions()[index].field);
        self.typing = self.typing.filter(|typing| *typing != index);
        self.leave_cell(index);
        self.got_it(index)
    }

    fn operate(&mut self, index: usize, effect: Effect) -> Vec<Action> {
        let (question, words) = (self.questions()[index].clone(), self.words());
        let ack = |text: &str| Action::ack(question.key(), text);
        let mut input = self.states[index].input.clone();
        input.defaulted = false;
        let text = match effect {
            Effect::Choose(at) if question.handling.is_list => self.toggle(index, input, at),
            Effect::Choose(at) => self.settle(index, question.input_of_choice(at)),
            Effect::Type => match typed::limit_without_room(&question, &input) {
                Some(fault) => words.fault(&fault),
                None => {
                    self.typing = Some(index);
                    let how = if question.is_typed() {
                        question.instructions()
                    } else {
                        String::new()
                    };
                    let prompt = format!("{}\n{how}", words.fill("prompt", &[("label", &question.field.label)]));
                    return vec![
                        ack(""),
                        Action {
                            force_reply: true,
                            ..self.notice(prompt.trim())
                        },
                    ];
                }
            },
            Effect::Done => question
                .field
                .check(&input)
                .map_or_else(|fault| words.fault(&fault), |()| self.settle(index, input)),
            Effect::Clear => {
                // A checkbox that was dealt with reads as No, and a required question is open again.
                let is_settled = question.is_typed() && !question.field.required;
                self.take(index, question.field.empty().into(), is_settled)
            }
            Effect::Keep => self.keep(index),
            Effect::Restore => self.restore(index),
            Effect::Open => {
                if let Some(table) = question.table {
                    self.open(table, Some(Opened::Cell(index)));
                }
                String::new()
            }
            Effect::Table(effect) => self.operate_table(index, effect),
            Effect::Entries(count) => self.set_entries(index, count),
            Effect::Page(page) => {
                self.states[index].page = page;
                String::new()
            }
        };
        vec![ack(&text)]
    }

    fn toggle(&mut self, index: usize, mut input: Input, at: usize) -> String {
        let (question, words) = (&self.questions()[index], self.words());
        let choices = &question.handling.choices;
        let (value, label) = (
            choices.list[at].value.clone(),
            shorten(&choices.list[at].label, SHORT_LABEL),
        );
        let mut chosen = input.value.strings();
        let was_chosen = chosen.extract_if(.., |held| *held == value).count() > 0;
        if !was_chosen {
            let stands_alone = choices.is_exclusive(&value);
            chosen.retain(|held| !stands_alone && !choices.is_exclusive(held));
            input.other = input.other.filter(|_| !stands_alone);
            chosen.push(value);
        }
        input.value = Value::List(chosen);
        if let Some(fault) = question
            .field
            .check(&input)
            .err()
            .filter(|fault| fault.code == FaultCode::TooMany && !was_chosen)
        {
            return words.fault(&fault);
        }
        (self.states[index].input, self.states[index].settled) = (input, false);
        words.fill(
            if was_chosen { "removed" } else { "added" },
            &[("option", &label), ("answer", &self.answer_text(index))],
        )
    }
}
