//! Everything that a chat remembers. Serialized, it is the state file.

use std::sync::OnceLock;

use aqf_form::{Answers, Expanded, Fault, Field, Form, Input, Value};
use serde::{Deserialize, Serialize};

use crate::callback::Callbacks;
use crate::question::Question;
use crate::table::Opened;
use crate::words::Words;
use crate::{Status, Zone};

const VERSION: u32 = 2;

/// What a chat needs to ask a form.
pub struct Setup {
    /// The form to ask.
    pub form: Form,
    /// A random number, which tells this asking's buttons from those of any other.
    pub nonce: u32,
    /// The zone in which times are shown and taken. Without one, they stay as written and the answers name none.
    pub time_zone: Option<Zone>,
}

/// One form in one chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chat {
    version: u32,
    pub(crate) form: Form,
    /// Part of the buttons' tag. A version 1 state has none.
    pub(crate) nonce: Option<u32>,
    /// An earlier form was sent in this chat, so data without a tag may come from its buttons.
    #[serde(default)]
    pub(crate) has_predecessor: bool,
    pub(crate) time_zone: Option<Zone>,
    #[serde(skip)]
    derived: OnceLock<Derived>,
    /// One for each question and heading of the expanded form.
    #[serde(rename = "slots")]
    pub(crate) states: Vec<QuestionState>,
    /// The question for which the person has asked to type.
    pub(crate) typing: Option<usize>,
    /// Seconds since 1970.
    pub(crate) last_active: u64,
    /// "Continue or start over" is on offer.
    pub(crate) resuming: bool,
    pub(crate) submitted: bool,
    /// Numbers the keys of passing remarks.
    pub(crate) notices: u64,
    /// The bot hears only replies to its messages, as in most groups.
    #[serde(skip)]
    pub hears_replies_only: bool,
}

/// What follows from the form, worked out once.
#[derive(Clone, Debug)]
pub(crate) struct Derived {
    pub digest: String,
    expanded: Expanded,
    questions: Vec<Question>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct QuestionState {
    #[serde(rename = "entry")]
    pub input: Input,
    /// The person has dealt with it, even if it is empty.
    pub settled: bool,
    pub page: usize,
    /// What a table's message shows in place of its list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened: Option<Opened>,
}

impl QuestionState {
    pub fn untouched(field: &Field) -> Self {
        Self {
            input: field.initial_input(),
            settled: false,
            page: 0,
            opened: None,
        }
    }
}

impl Chat {
    pub(crate) fn new(Setup { form, nonce, time_zone }: Setup, now: u64) -> Self {
        let states = form.expanded().fields().iter().map(QuestionState::untouched).collect();
        Self {
            version: VERSION,
            form,
            nonce: Some(nonce),
            has_predecessor: false,
            time_zone,
            derived: OnceLock::new(),
            states,
            typing: None,
            last_active: now,
            resuming: false,
            submitted: false,
            notices: 0,
            hears_replies_only: false,
        }
    }

    /// Reads a state file. The error says why it is none.
    pub fn from_json(text: &str) -> Result<Self, String> {
        let json: serde_json::Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|e| e.to_string())?;
        if json["version"].as_u64() > Some(VERSION.into()) {
            return Err("a newer aqf wrote it".into());
        }
        let mut chat = Self::deserialize(json).map_err(|error| error.to_string())?;
        for (field, state) in chat.form.expanded().fields().iter().zip(&mut chat.states) {
            field.restore(&mut state.input);
        }
        if chat.version == 1 && chat.submitted {
            chat.blank_entries_without_own_values();
        }
        chat.version = VERSION;
        let count = chat.questions().len();
        let fits = chat.states.len() == count
            && chat.typing < Some(count)
            && !(chat.submitted && chat.faults().next().is_some());
        if fits {
            Ok(chat)
        } else {
            Err("its answers do not fit its form".into())
        }
    }

    pub(crate) fn derived(&self) -> &Derived {
        self.derived.get_or_init(|| {
            let expanded = self.form.expanded();
            Derived {
                digest: self.form.digest(),
                questions: Question::all(expanded.fields(), self.words(), self.time_zone.as_ref()),
                expanded,
            }
        })
    }

    pub(crate) fn expanded(&self) -> &Expanded {
        &self.derived().expanded
    }

    pub(crate) fn questions(&self) -> &[Question] {
        &self.derived().questions
    }

    pub(crate) fn callbacks(&self) -> Callbacks {
        Callbacks::of(self.questions(), self.tag())
    }

    pub(crate) fn words(&self) -> Words {
        Words::of(self.form.lang())
    }

    /// For each question, whether it is shown.
    pub(crate) fn shown(&self) -> Vec<bool> {
        let inputs: Vec<_> = self.states.iter().map(|state| state.input.clone()).collect();
        self.expanded().visibility(&inputs)
    }

    /// The question that typed text answers: the one asked for, else the first that needs typing and is empty or has a
    /// faulty prefill. A table's cell waits only while it is open.
    pub(crate) fn waiting(&self) -> Option<usize> {
        let is_open = |(index, shown): &(usize, bool)| {
            let (question, state) = (&self.questions()[*index], &self.states[*index]);
            *shown
                && question.is_typed()
                && question.table.is_none()
                && !state.settled
                && (state.input.value == Value::Text(String::new()) || question.field.check(&state.input).is_err())
        };
        self.typing.or_else(|| {
            self.shown()
                .into_iter()
                .enumerate()
                .find(is_open)
                .map(|(index, _)| index)
        })
    }

    /// What keeps the form from being submitted.
    pub(crate) fn faults(&self) -> impl Iterator<Item = (usize, Fault)> {
        let faults = self.expanded().faults(&self.counted_inputs()).into_iter().enumerate();
        faults.filter_map(|(index, fault)| Some((index, fault?)))
    }

    pub(crate) fn status(&self) -> Status {
        if self.submitted {
            Status::Submitted
        } else {
            Status::Open
        }
    }

    /// The answer JSON, once submitted. It names the time zone only beside a time, whose message showed that zone.
    pub(crate) fn answers(&self) -> Option<Answers> {
        let inputs = self.submitted.then(|| self.counted_inputs())?;
        let mut answers = self.expanded().answers(&inputs);
        let mut questions = self.questions().iter().zip(&inputs).zip(self.shown());
        if questions.any(|((question, input), is_shown)| is_shown && question.is_a_time(&input.value)) {
            answers.time_zone = self.time_zone.as_ref().map(Zone::to_string);
        }
        Some(answers)
    }
}
