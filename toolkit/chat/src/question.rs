//! A field of the form, with all that a chat needs to know about its type.

use aqf_form::{EntryCount, Field, Input, Value};

use crate::choices::{Choices, YES};
use crate::types::handling_of;
use crate::words::Words;
use crate::zone::Zone;

/// One question or heading of the expanded form.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub field: Field,
    pub handling: Handling,
    /// The place of its table among the questions, if it is a cell of one.
    pub table: Option<usize>,
    /// Names the time zone, if the question shows times.
    pub zone_sentence: Option<String>,
}

/// How a question is shown and answered. `types.rs` fills this in for each type.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handling {
    /// Set if the answer is typed.
    pub typing: Option<Typing>,
    /// The buttons, if the answer is tapped.
    pub choices: Choices,
    /// Set for a repeat: how many entries it may have.
    pub entries: Option<EntryCount>,
    /// Set for a review: its text, on which the person types a comment.
    pub content: Option<String>,
    pub is_heading: bool,
    /// It asks for files. Buttons cannot carry any, so its Yes is a promise to attach them.
    pub is_file: bool,
    /// Its choices toggle, and end with "Done".
    pub is_list: bool,
    /// The order of the taps is part of the answer.
    pub is_ordered: bool,
    /// How many choices may be made. Other counts as one.
    pub most_choices: Option<u64>,
    /// The answer is shown with the language's decimal mark, and digits typed for it name no option.
    pub is_number: bool,
    /// The answer is a time of day, which needs a time zone.
    pub is_time: bool,
    /// Follows the label.
    pub unit: Option<String>,
    /// Lines that explain the buttons, like "1 = Poor".
    pub legend: Vec<String>,
    /// Sentences on how to answer.
    pub instructions: Vec<String>,
}

/// Turns what a person typed into the format's spelling. `None` leaves the text as it is, for the checks to judge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Typing(pub fn(&str) -> Option<String>);

impl Typing {
    pub const AS_WRITTEN: Self = Self(|_| None);
}

impl Question {
    /// A question for each field.
    pub fn all(fields: &[Field], words: Words, zone: Option<&Zone>) -> Vec<Self> {
        let mut table = None;
        let questions = fields.iter().enumerate().map(|(index, field)| {
            if field.entry().is_none() {
                table = (field.prefilled_entries() > 0).then_some(index);
            }
            let handling = handling_of(&field.kind, field.required, words, zone);
            let shows_times = handling.is_time || handling.choices.list.iter().any(|choice| choice.is_instant);
            Self {
                field: field.clone(),
                handling,
                table: table.filter(|table| *table != index),
                zone_sentence: (zone.filter(|_| shows_times)).map(|zone| words.fill("time_zone", &[("zone", zone)])),
            }
        });
        questions.collect()
    }

    /// The key of its message.
    pub fn key(&self) -> String {
        format!("question:{}", self.field.id)
    }

    /// The key of the message that shows a table's entries.
    pub fn table_key(&self) -> String {
        format!("table:{}", self.field.id)
    }

    pub fn is_table(&self) -> bool {
        self.field.prefilled_entries() > 0
    }

    /// Whether the person can give or change its answer.
    pub fn takes_answer(&self) -> bool {
        self.field.kind.control().is_some() && !self.field.readonly
    }

    pub fn is_typed(&self) -> bool {
        self.handling.typing.is_some() && self.takes_answer()
    }

    /// Whether typed text can be its answer, or its Other.
    pub fn takes_free_text(&self) -> bool {
        self.is_typed() || (self.handling.choices.allows_other && self.takes_answer())
    }

    /// Whether it starts with something that the person can keep: a prefill, or a review's text.
    pub fn can_be_kept(&self) -> bool {
        self.takes_answer() && (self.field.prefill.is_some() || self.handling.content.is_some())
    }

    /// Whether `input` says something else than the question started with.
    pub fn is_changed(&self, input: &Input) -> bool {
        let said = |input: &Input| {
            let mut values = input.value.strings();
            if !self.handling.is_ordered {
                values.sort();
            }
            (values, input.other.clone(), input.edits.len())
        };
        said(input) != said(&self.field.initial_input())
    }

    /// The unit, as it follows a label.
    pub fn unit_suffix(&self) -> String {
        (self.handling.unit.as_ref()).map_or_else(String::new, |unit| format!(" ({unit})"))
    }

    /// The answer that the choice at place `at` gives, where only one can be made.
    pub fn value_of_choice(&self, at: usize) -> Value {
        match self.field.empty() {
            Value::Flag(_) | Value::Unset => Value::Flag(at == YES),
            Value::Text(_) | Value::List(_) | Value::Count(_) => {
                Value::Text(self.handling.choices.list[at].value.clone())
            }
        }
    }

    /// As [`Self::value_of_choice`], for a tap, which may also be on a promise to attach files.
    pub fn input_of_choice(&self, at: usize) -> Input {
        if !self.handling.is_file {
            return self.value_of_choice(at).into();
        }
        let mut input = Input::from(self.field.empty());
        input.attach = at == YES;
        input
    }

    /// How to answer, told before it can be got wrong.
    pub fn instructions(&self) -> String {
        let own = self.handling.instructions.iter().filter(|_| !self.field.readonly);
        own.chain(&self.zone_sentence).cloned().collect::<Vec<_>>().join(" ")
    }

    /// Whether `value` is a time that the person gave or chose, and so depends on the time zone.
    pub fn is_a_time(&self, value: &Value) -> bool {
        let is_instant = |value: &str| self.handling.choices.get(value).is_some_and(|choice| choice.is_instant);
        value
            .strings()
            .iter()
            .any(|value| self.handling.is_time || is_instant(value))
    }
}
