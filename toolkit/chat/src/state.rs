//! Everything that a chat remembers. Serialized, it is the state file.

use std::sync::OnceLock;

use aqf_form::{Answers, Entry, Expanded, Fault, Form, Question, Value};
use serde::{Deserialize, Serialize};

use crate::Status;
use crate::callback::Callbacks;
use crate::words::Words;

const VERSION: u32 = 2;

/// What a chat needs to ask a form.
pub struct Setup {
    /// The form to ask.
    pub form: Form,
    /// A random number, which tells this asking's buttons from those of any other.
    pub nonce: u32,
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
    #[serde(skip)]
    expanded: OnceLock<Expanded<'static>>,
    /// One for each question and heading of the expanded form.
    pub(crate) slots: Vec<Slot>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub entry: Entry,
    /// The person has dealt with it, even if it is empty.
    pub settled: bool,
    pub page: usize,
}

impl Slot {
    pub fn untouched(question: &Question) -> Self {
        Self {
            entry: question.initial_entry(),
            settled: false,
            page: 0,
        }
    }
}

impl Chat {
    pub(crate) fn new(Setup { form, nonce }: Setup, now: u64) -> Self {
        let slots = form.expanded().questions().iter().map(Slot::untouched).collect();
        Self {
            version: VERSION,
            form,
            nonce: Some(nonce),
            has_predecessor: false,
            expanded: OnceLock::new(),
            slots,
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
        let chat = Self::deserialize(json).map_err(|error| error.to_string())?;
        let count = chat.questions().len();
        let fits = chat.slots.len() == count
            && chat.typing < Some(count)
            && !(chat.submitted && chat.faults().next().is_some());
        if fits {
            Ok(chat)
        } else {
            Err("its answers do not fit its form".into())
        }
    }

    pub(crate) fn expanded(&self) -> &Expanded<'static> {
        self.expanded.get_or_init(|| self.form.expanded().into_owned())
    }

    pub(crate) fn questions(&self) -> &[Question] {
        self.expanded().questions()
    }

    pub(crate) fn callbacks(&self) -> Callbacks {
        Callbacks::of(self.questions(), self.tag())
    }

    pub(crate) fn words(&self) -> Words {
        Words::of(self.form.lang.as_deref())
    }

    fn entries(&self) -> Vec<Entry> {
        self.slots.iter().map(|slot| slot.entry.clone()).collect()
    }

    pub(crate) fn shown(&self) -> Vec<bool> {
        self.expanded().visibility(&self.entries())
    }

    /// The question that typed text answers: the one asked for, else the first that is open and needs typing.
    pub(crate) fn waiting(&self) -> Option<usize> {
        let is_open = |(index, shown): &(usize, bool)| {
            let slot = &self.slots[*index];
            *shown
                && self.questions()[*index].kind.is_typed()
                && !slot.settled
                && slot.entry.value == Value::Text(String::new())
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
        let faults = self.expanded().faults(&self.entries()).into_iter().enumerate();
        faults.filter_map(|(index, fault)| Some((index, fault?)))
    }

    pub(crate) fn status(&self) -> Status {
        if self.submitted {
            Status::Submitted
        } else {
            Status::Open
        }
    }

    pub(crate) fn answers(&self) -> Option<Answers> {
        self.submitted.then(|| self.expanded().answers(&self.entries()))
    }
}
