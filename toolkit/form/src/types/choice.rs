//! The types that have options.

use std::sync::Arc;

use serde::Serialize;

use super::{Rules, ensure, text_of};
use crate::definition::{Fields, read_choices};
use crate::model::{as_list, is_false};
use crate::{Bounds, Fault, FaultCode, ProblemCode, Value};

/// One of a question's `options`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What the answer holds.
    pub value: String,
    /// What the person reads.
    pub label: String,
    /// Explains the option.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// The source of its picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// Whether it cannot be ticked beside another, like "None of these".
    #[serde(skip_serializing_if = "is_false")]
    pub exclusive: bool,
}

/// What a person can choose from. Rows and entries share one list of options, whose values are unique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choices {
    #[serde(skip_serializing_if = "is_false")]
    pub(crate) other: bool,
    #[serde(serialize_with = "as_list")]
    pub(crate) options: Arc<[Choice]>,
}

impl Choices {
    /// In the definition's order.
    pub fn options(&self) -> &[Choice] {
        &self.options
    }

    /// Whether the person may type an answer beside the options.
    pub fn allows_other(&self) -> bool {
        self.other
    }

    /// The option with this value.
    pub fn get(&self, value: &str) -> Option<&Choice> {
        self.options.iter().find(|option| option.value == value)
    }

    /// The options among `values`, in the definition's order.
    pub(crate) fn in_order(&self, values: &[String]) -> Vec<String> {
        let declared = self.options.iter().map(|option| &option.value);
        declared.filter(|value| values.contains(value)).cloned().collect()
    }

    /// The values of a list, if each is an option and none comes twice.
    fn check_list<'a>(&self, value: &'a Value) -> Result<&'a [String], Fault> {
        let values = value.as_list().ok_or(FaultCode::WrongType)?;
        let are_options = values.len() <= self.options.len() && self.in_order(values).len() == values.len();
        ensure(are_options, FaultCode::NotOption).map(|()| values)
    }
}

/// A `radio`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Radio {
    /// One of these is chosen.
    #[serde(flatten)]
    pub choices: Choices,
}

/// A `select` has the keys and rules of a `radio`.
pub type Select = Radio;

impl From<Choices> for Radio {
    fn from(choices: Choices) -> Self {
        Self { choices }
    }
}

impl Rules for Radio {
    fn read(fields: &Fields) -> Self {
        read_choices(fields).into()
    }

    fn check(&self, value: &Value, with_other: bool) -> Result<(), Fault> {
        let text = text_of(value)?;
        let is_one_choice = if with_other {
            text.is_empty()
        } else {
            self.choices.get(text).is_some()
        };
        ensure(is_one_choice, FaultCode::NotOption)
    }

    fn choices(&self) -> Option<&Choices> {
        Some(&self.choices)
    }
}

/// A `multiselect`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Multiselect {
    /// Any of these are chosen.
    #[serde(flatten)]
    pub choices: Choices,
    /// How many are chosen. Other counts as one.
    #[serde(flatten)]
    pub count: Bounds<u64>,
}

impl From<Choices> for Multiselect {
    fn from(choices: Choices) -> Self {
        let count = Bounds::NONE;
        Self { choices, count }
    }
}

impl Rules for Multiselect {
    fn read(fields: &Fields) -> Self {
        let choices = read_choices(fields);
        let count = fields.in_order(fields.count_bounds());
        let (least, offered) = (count.min.unwrap_or(0), choices.options.len() as u64);
        if offered > 0 && least > offered + u64::from(choices.other) && count.max.is_none_or(|most| least <= most) {
            fields.must_be(ProblemCode::BadBound, "min", "at most the number of options");
        }
        if least > 1 && choices.options.iter().any(|option| option.exclusive) {
            let expected = r#"at most 1 beside an "exclusive" option, which is chosen alone"#;
            fields.must_be(ProblemCode::BadBound, "min", expected);
        }
        Self { choices, count }
    }

    fn check(&self, value: &Value, with_other: bool) -> Result<(), Fault> {
        let values = self.choices.check_list(value)?;
        let is_exclusive = |value: &String| self.choices.get(value).is_some_and(|option| option.exclusive);
        let allowed = if values.iter().any(is_exclusive) {
            Bounds::between(1, 1)
        } else {
            self.count
        };
        let count = values.len() as u64 + u64::from(with_other);
        allowed.check(count, FaultCode::TooFew, FaultCode::TooMany)
    }

    fn choices(&self) -> Option<&Choices> {
        Some(&self.choices)
    }
}

/// A `ranking`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// These are put in order.
    #[serde(flatten)]
    pub choices: Choices,
    #[serde(rename = "max", skip_serializing_if = "Option::is_none")]
    top: Option<u64>,
}

impl Ranking {
    /// How many options its answer holds.
    pub fn places(&self) -> usize {
        self.top.unwrap_or(u64::MAX).min(self.choices.options.len() as u64) as usize
    }
}

impl Rules for Ranking {
    fn read(fields: &Fields) -> Self {
        Self {
            choices: read_choices(fields),
            top: fields.count_bounds().max,
        }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let (count, places) = (self.choices.check_list(value)?.len() as u64, self.places() as u64);
        Bounds::between(places, places).check(count, FaultCode::TooFew, FaultCode::TooMany)
    }

    fn choices(&self) -> Option<&Choices> {
        Some(&self.choices)
    }
}
