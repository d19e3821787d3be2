//! Values, the limits on them, and what can be wrong with them.

use std::fmt;

use jiff::civil::{Date, Time};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Edit, is_false};
use crate::FaultCode;
use crate::types::SentFile;

/// What an answer holds; which of these depends on the question's type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// Typed text, a number's digits, or one option's value.
    Text(String),
    /// Option values.
    List(Vec<String>),
    /// Yes or no.
    Flag(bool),
    /// `null`: neither yes nor no.
    Unset,
    /// A repeat's number of entries. JSON spells it as a string, which [`Field::restore`](super::Field::restore) reads.
    #[serde(skip_deserializing, serialize_with = "as_digits")]
    Count(usize),
}

fn as_digits<S: Serializer>(count: &usize, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(count)
}

impl Value {
    /// The value as strings: none if it is empty text or unset, and `true` or `false` for a flag.
    pub fn strings(&self) -> Vec<String> {
        match self {
            Self::Text(text) if !text.is_empty() => vec![text.clone()],
            Self::List(values) => values.clone(),
            Self::Flag(flag) => vec![flag.to_string()],
            Self::Count(count) => vec![count.to_string()],
            Self::Text(_) | Self::Unset => Vec::new(),
        }
    }

    /// The text, if that is what it holds.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The option values, if it holds a list.
    pub fn as_list(&self) -> Option<&[String]> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// A repeat's number of entries. Any other value has none.
    pub fn count(&self) -> usize {
        if let Self::Count(count) = self { *count } else { 0 }
    }
}

/// What a person entered for one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// Holds declared options only.
    pub value: Value,
    /// The text typed for Other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<String>,
    /// The person's remark on this answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The suggestion was left untouched.
    #[serde(default, skip_serializing_if = "is_false")]
    pub defaulted: bool,
    /// The numbers of a repeat's prefilled entries that were removed, in order.
    ///
    /// While a form is filled in, the repeat's value is the highest number in use, so it still counts these. In an
    /// [`Answer`](crate::Answer) it does not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<usize>,
    /// A review's marks, from which its value follows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    /// The files whose names the value lists.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<SentFile>,
    /// The person will attach the files in the chat, since the form could not carry them.
    #[serde(default, skip_serializing_if = "is_false")]
    pub attach: bool,
}

impl From<Value> for Input {
    fn from(value: Value) -> Self {
        Self {
            value,
            other: None,
            note: None,
            defaulted: false,
            removed: Vec::new(),
            edits: Vec::new(),
            files: Vec::new(),
            attach: false,
        }
    }
}

/// A question's `min` and `max`. Both are inclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds<T> {
    /// The least that is allowed.
    pub min: Option<T>,
    /// The most that is allowed.
    pub max: Option<T>,
}

impl<T> Bounds<T> {
    /// Allows everything.
    pub const NONE: Self = Self { min: None, max: None };
}

impl<T: Copy + PartialOrd + Into<Limit>> Bounds<T> {
    pub(crate) fn between(min: T, max: T) -> Self {
        Self {
            min: Some(min),
            max: Some(max),
        }
    }

    /// Gives the fault `under` or `over` for a measure that lies outside.
    pub(crate) fn check(&self, measure: T, under: FaultCode, over: FaultCode) -> Result<(), Fault> {
        match (self.min, self.max) {
            (Some(min), _) if measure < min => Err(Fault::past(under, min)),
            (_, Some(max)) if measure > max => Err(Fault::past(over, max)),
            _ => Ok(()),
        }
    }
}

impl<T: Copy + Into<Limit>> Serialize for Bounds<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        for (key, bound) in [("min", self.min), ("max", self.max)] {
            if let Some(bound) = bound {
                map.serialize_entry(key, &bound.into())?;
            }
        }
        map.end()
    }
}

/// One bound of any type. It is displayed as a definition spells it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    /// A number of characters, options or entries.
    Count(u64),
    /// A number.
    Number(f64),
    /// A day.
    Date(Date),
    /// A time of day.
    Time(Time),
}

impl From<u64> for Limit {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<i64> for Limit {
    fn from(whole: i64) -> Self {
        Self::Number(whole as f64)
    }
}

impl From<f64> for Limit {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Date> for Limit {
    fn from(date: Date) -> Self {
        Self::Date(date)
    }
}

impl From<Time> for Limit {
    fn from(time: Time) -> Self {
        Self::Time(time)
    }
}

/// The number as an integer, if JavaScript holds it exactly.
pub(crate) fn safe_integer(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 2f64.powi(53)).then_some(number as i64)
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Date(date) => date.fmt(out),
            Self::Time(time) => write!(out, "{:02}:{:02}", time.hour(), time.minute()),
        }
    }
}

impl Serialize for Limit {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => count.serialize(out),
            Self::Number(number) => match safe_integer(*number) {
                Some(whole) => whole.serialize(out),
                None => number.serialize(out),
            },
            Self::Date(_) | Self::Time(_) => out.collect_str(self),
        }
    }
}

/// What is wrong with what a person entered. What is wrong with an agent's input is a [`Problem`](crate::Problem).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// Names the rule.
    pub code: FaultCode,
    /// The bound that was passed, or where a range over midnight starts.
    pub limit: Option<Limit>,
    /// Where a range over midnight ends.
    pub until: Option<Limit>,
}

impl Fault {
    /// A fault that lies in passing a bound.
    pub fn past(code: FaultCode, limit: impl Into<Limit>) -> Self {
        Self {
            limit: Some(limit.into()),
            ..code.into()
        }
    }
}

impl From<FaultCode> for Fault {
    fn from(code: FaultCode) -> Self {
        Self {
            code,
            limit: None,
            until: None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.code.cause())?;
        self.limit.iter().try_for_each(|limit| write!(out, " of {limit}"))?;
        self.until.iter().try_for_each(|until| write!(out, " to {until}"))
    }
}
