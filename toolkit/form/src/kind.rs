//! The question types, and which keys each takes.

use serde::{Serialize, Serializer};

use crate::Value;

/// A question's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// One line of text.
    Text,
    /// Several lines of text.
    Textarea,
    /// A number, kept as its digits.
    Number,
    /// `YYYY-MM-DD`.
    Date,
    /// One option, from a dropdown.
    Select,
    /// Any number of options.
    Multiselect,
    /// One Yes box.
    Checkbox,
    /// One option, from buttons.
    Radio,
    /// Yes or No.
    Yesno,
    /// A whole number between two ends.
    Scale,
    /// Options, best first.
    Ranking,
    /// An e-mail address.
    Email,
    /// An http or https address.
    Url,
    /// `HH:MM`.
    Time,
    /// A section title, which takes no answer.
    Heading,
}

use Kind::*;

pub(crate) const NAMES: [(&str, Kind); 15] = [
    ("text", Text),
    ("textarea", Textarea),
    ("number", Number),
    ("date", Date),
    ("select", Select),
    ("multiselect", Multiselect),
    ("checkbox", Checkbox),
    ("radio", Radio),
    ("yesno", Yesno),
    ("scale", Scale),
    ("ranking", Ranking),
    ("email", Email),
    ("url", Url),
    ("time", Time),
    ("heading", Heading),
];

const ALIASES: [(&str, Kind); 4] =
    [("dropdown", Select), ("single_choice", Radio), ("multiple_choice", Multiselect), ("boolean", Yesno)];

impl Kind {
    /// The standard spelling.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|(_, kind)| *kind == self).map_or("", |(name, _)| name)
    }

    pub(crate) fn named(spelling: &str) -> Option<Self> {
        let lower = spelling.to_lowercase();
        NAMES.iter().chain(&ALIASES).find(|(name, _)| *name == lower).map(|(_, kind)| *kind)
    }

    /// The value of an unanswered question.
    pub fn empty(self) -> Value {
        match self {
            Multiselect | Ranking => Value::List(Vec::new()),
            Checkbox => Value::Flag(false),
            Yesno | Heading => Value::Unset,
            _ => Value::Text(String::new()),
        }
    }

    /// Whether the person answers by typing.
    pub fn is_typed(self) -> bool {
        matches!(self, Text | Textarea | Number | Date | Time | Email | Url)
    }

    pub(crate) fn has_options(self) -> bool {
        self.allows_other() || self == Ranking
    }

    pub(crate) fn allows_other(self) -> bool {
        matches!(self, Select | Radio | Multiselect)
    }

    pub(crate) fn has_placeholder(self) -> bool {
        self.is_typed() && !matches!(self, Date | Time)
    }

    pub(crate) fn is_list(self) -> bool {
        matches!(self, Multiselect | Ranking)
    }

    pub(crate) fn is_flag(self) -> bool {
        matches!(self, Checkbox | Yesno)
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}
