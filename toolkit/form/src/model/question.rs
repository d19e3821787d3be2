//! A question as it was written.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Bounds, Cells, Prefill, Value, as_list, as_one_or_list, is_false};
use crate::table::limits;
use crate::types::Choices;
use crate::{Control, TypeName};

/// One question or heading of a [`Form`](super::Form).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Question {
    /// Unique in its form, or in its repeat.
    pub id: String,
    /// What is asked.
    pub label: String,
    /// Its type, with the keys that belong to that type.
    #[serde(flatten)]
    pub kind: Kind,
    /// Shown below the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Whether it needs an answer while it is shown.
    #[serde(skip_serializing_if = "is_false")]
    pub required: bool,
    /// The agent's suggestion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
    /// The data as it stands.
    #[serde(flatten)]
    pub prefill: Option<Prefill>,
    /// Whether the prefill cannot be changed.
    #[serde(skip_serializing_if = "is_false")]
    pub readonly: bool,
    /// It is shown while all of these hold.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_one_or_list")]
    pub show_if: Vec<Condition>,
}

/// What a [`Question`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// It takes one answer.
    Control(Control),
    /// It starts a section.
    Heading,
    /// It has the same options for each of many rows.
    Grid(Grid),
    /// It has the same questions for each of several entries.
    Repeat(Repeat),
}

impl Kind {
    /// Its `type`.
    pub fn type_name(&self) -> TypeName {
        match self {
            Self::Control(control) => control.type_name(),
            Self::Heading => TypeName::Heading,
            Self::Grid(_) => TypeName::Grid,
            Self::Repeat(_) => TypeName::Repeat,
        }
    }

    /// How it is answered, or for a grid how each row is.
    pub fn control(&self) -> Option<&Control> {
        match self {
            Self::Control(control) | Self::Grid(Grid { control, .. }) => Some(control),
            Self::Heading | Self::Repeat(_) => None,
        }
    }
}

/// Serializes a `type`, followed by the keys that belong to it.
pub(super) fn with_type<S: Serializer>(name: TypeName, keys: impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct WithType<T> {
        r#type: TypeName,
        #[serde(flatten)]
        keys: T,
    }
    WithType { r#type: name, keys }.serialize(out)
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Control(control) => with_type(self.type_name(), control, out),
            Self::Heading => with_type(self.type_name(), (), out),
            Self::Grid(grid) => with_type(self.type_name(), grid, out),
            Self::Repeat(repeat) => with_type(self.type_name(), repeat, out),
        }
    }
}

/// A `grid`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grid {
    /// Whether each row takes several options.
    #[serde(skip_serializing_if = "is_false")]
    pub multiple: bool,
    /// How each row is answered: as a `multiselect` if the grid is `multiple`, else as a `radio`.
    #[serde(flatten)]
    pub control: Control,
    /// At least one.
    pub rows: Vec<Row>,
}

impl Grid {
    pub(crate) fn new(choices: Choices, multiple: bool) -> Self {
        let control = if multiple {
            Control::Multiselect(choices.into())
        } else {
            Control::Radio(choices.into())
        };
        Self {
            multiple,
            control,
            rows: Vec::new(),
        }
    }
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
    /// The data as it stands, in place of the grid's.
    #[serde(flatten)]
    pub prefill: Option<Prefill>,
}

/// A `repeat`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Repeat {
    /// The `min` and `max` that were written for the number of entries.
    #[serde(flatten)]
    pub entries: Bounds<u64>,
    /// What is asked for each entry. Each is a [`Kind::Control`].
    pub questions: Vec<Question>,
    /// The entries that the agent sent. A repeat that has some is a table.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prefill: Vec<Cells>,
    /// Whether entries cannot be added or removed.
    #[serde(skip_serializing_if = "is_false")]
    pub fixed: bool,
}

impl Repeat {
    /// How many entries its answer may have.
    pub fn allowed_entries(&self, is_required: bool) -> RangeInclusive<usize> {
        let prefilled = self.prefill.len();
        if self.fixed {
            return prefilled..=prefilled;
        }
        let least = self.entries.min.map_or(0, |min| min as usize);
        least.max(is_required.into())
            ..=self
                .entries
                .max
                .map_or(prefilled + limits::USUAL_ENTRIES, |max| max as usize)
    }

    /// The highest number that an entry can have. A removed prefilled entry keeps its number, so under a `max` there are
    /// spare numbers for the entries that replace some.
    pub fn highest_entry(&self) -> usize {
        let has_spares = self.entries.max.is_some() && !self.fixed;
        let spares = if has_spares {
            self.prefill.len().min(limits::USUAL_ENTRIES)
        } else {
            0
        };
        self.allowed_entries(false).end() + spares
    }
}

/// One condition of a `showIf`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Condition {
    /// An earlier question, row or grid.
    pub id: String,
    /// What its answer must be. Without a test, any answer will do.
    #[serde(flatten)]
    pub test: Option<Test>,
}

/// What a condition asks of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Test {
    /// It is or contains one of these.
    Is(#[serde(serialize_with = "as_list")] Arc<[Value]>),
    /// It is given, and has none of these.
    IsNot(#[serde(serialize_with = "as_list")] Arc<[Value]>),
}
