//! A validated form. Serialized, it is a definition in which every key says something.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::{Kind, Part};

pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}

/// A definition that passed validation. Deserializing one validates it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "serde_json::Value")]
#[non_exhaustive]
pub struct Form {
    /// Keys the draft, and comes back as `formId`.
    pub id: String,
    /// The page's heading.
    pub title: String,
    /// Shown below the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// A BCP 47 tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// What the page's copy box holds, if not the full answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<Output>,
    /// Questions and headings as they were written. [`Form::expanded`] gives those that are answered.
    pub questions: Vec<Question>,
}

/// A form's `output`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Output {
    /// Values by id, without labels or empty answers.
    Short,
}

/// One question or heading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Question {
    /// Unique in its form.
    pub id: String,
    /// The `type` key.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// What is asked.
    pub label: String,
    /// Shown below the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Whether it needs an answer while it is shown.
    #[serde(skip_serializing_if = "is_false")]
    pub required: bool,
    /// Shown in an empty text box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    /// Whether the person may type an answer beside the options.
    #[serde(skip_serializing_if = "is_false")]
    pub other: bool,
    /// Whether a number must be whole.
    #[serde(skip_serializing_if = "is_false")]
    pub integer: bool,
    /// Empty unless the type takes options.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Choice>,
    /// The least length, count, number, date or time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<Bound>,
    /// The greatest length, count, number, date or time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<Bound>,
    /// Names a scale's low end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_label: Option<String>,
    /// Names a scale's high end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_label: Option<String>,
    /// The agent's suggestion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
    /// When it is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show_if: Option<Condition>,
    /// Shown beside a number's box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// Whether each of a grid's rows takes several options.
    #[serde(skip_serializing_if = "is_false")]
    pub multiple: bool,
    /// A grid's rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<Row>,
    /// What a repeat asks for each entry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Self>,
    #[serde(skip)]
    pub(crate) part: Option<Part>,
}

/// One row of a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Unique in its grid.
    pub id: String,
    /// What is decided on.
    pub label: String,
    /// Shown below the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// The agent's suggestion, in place of the grid's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
}

impl Question {
    /// One that has no keys but its type.
    pub(crate) fn of_kind(kind: Kind) -> Self {
        Self {
            id: String::new(),
            kind,
            label: String::new(),
            description: None,
            required: false,
            placeholder: None,
            other: false,
            integer: false,
            options: Vec::new(),
            min: None,
            max: None,
            min_label: None,
            max_label: None,
            default: None,
            show_if: None,
            unit: None,
            multiple: false,
            rows: Vec::new(),
            questions: Vec::new(),
            part: None,
        }
    }

    /// The values of a scale, low to high.
    pub fn steps(&self) -> Vec<String> {
        let end = |bound: &Option<Bound>, usual| bound.as_ref().and_then(Bound::number).map_or(usual, |n| n as i64);
        if self.kind != Kind::Scale {
            return Vec::new();
        }
        (end(&self.min, 1)..=end(&self.max, 5))
            .map(|step| step.to_string())
            .collect()
    }

    /// How many options a ranking's answer holds.
    pub fn places(&self) -> usize {
        self.max
            .as_ref()
            .and_then(Bound::number)
            .map_or(usize::MAX, |top| top as usize)
            .min(self.options.len())
    }

    /// The option with this value.
    pub fn option(&self, value: &str) -> Option<&Choice> {
        self.options.iter().find(|option| option.value == value)
    }

    /// The options among `values`, in the definition's order.
    pub(crate) fn in_option_order(&self, values: &[String]) -> Vec<String> {
        self.options
            .iter()
            .map(|option| &option.value)
            .filter(|value| values.contains(value))
            .cloned()
            .collect()
    }

    /// The order of ticks means nothing, so a multiselect's values follow its options.
    pub(crate) fn in_standard_order(&self, value: Value) -> Value {
        match &value {
            Value::List(values) if self.kind == Kind::Multiselect => Value::List(self.in_option_order(values)),
            Value::List(_) | Value::Text(_) | Value::Flag(_) | Value::Unset => value,
        }
    }
}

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
    /// Whether it cannot be ticked beside another, like "None of these".
    #[serde(skip_serializing_if = "is_false")]
    pub exclusive: bool,
}

/// A `showIf`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Condition {
    /// An earlier question.
    pub id: String,
    /// The values that show this one. With none, any answer does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub is: Vec<Value>,
    /// In place of `is`: it holds for an answer that has none of these.
    #[serde(rename = "isNot", skip_serializing_if = "Vec::is_empty")]
    pub is_not: Vec<Value>,
}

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
}

impl Value {
    /// The value as strings: none if it is empty text or unset, and `true` or `false` for a flag.
    pub fn strings(&self) -> Vec<String> {
        match self {
            Self::Text(text) if !text.is_empty() => vec![text.clone()],
            Self::List(values) => values.clone(),
            Self::Flag(flag) => vec![flag.to_string()],
            Self::Text(_) | Self::Unset => Vec::new(),
        }
    }
}

/// A `min` or `max`.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Bound {
    /// A length, count or number.
    Number(f64),
    /// A date or time, which sort as text.
    Moment(String),
}

impl Bound {
    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Moment(_) => None,
        }
    }
}

pub(crate) fn safe_integer(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 2f64.powi(53)).then_some(number as i64)
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Moment(text) => text.fmt(out),
        }
    }
}

impl Serialize for Bound {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => match safe_integer(*number) {
                Some(whole) => whole.serialize(out),
                None => number.serialize(out),
            },
            Self::Moment(text) => text.serialize(out),
        }
    }
}
