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
    /// The same options for each of many rows. The rows are answered, not the grid.
    Grid,
    /// The same questions for each of several entries. Its own value is their count.
    Repeat,
}

use Kind::*;

pub(crate) const KINDS: [Kind; 17] = [
    Text,
    Textarea,
    Number,
    Date,
    Select,
    Multiselect,
    Checkbox,
    Radio,
    Yesno,
    Scale,
    Ranking,
    Email,
    Url,
    Time,
    Heading,
    Grid,
    Repeat,
];

const ALIASES: [(&str, Kind); 4] = [
    ("dropdown", Select),
    ("single_choice", Radio),
    ("multiple_choice", Multiselect),
    ("boolean", Yesno),
];

/// What a type's `value` is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Text,
    List,
    Flag,
    Nothing,
}

/// How the person gives the value, which decides the keys that a type takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    TextBox,
    Picker,
    OptionsOrOther,
    Options,
    Fixed,
}

struct Traits {
    name: &'static str,
    shape: Shape,
    input: Input,
}

impl Kind {
    fn traits(self) -> Traits {
        let (name, shape, input) = match self {
            Text => ("text", Shape::Text, Input::TextBox),
            Textarea => ("textarea", Shape::Text, Input::TextBox),
            Number => ("number", Shape::Text, Input::TextBox),
            Email => ("email", Shape::Text, Input::TextBox),
            Url => ("url", Shape::Text, Input::TextBox),
            Date => ("date", Shape::Text, Input::Picker),
            Time => ("time", Shape::Text, Input::Picker),
            Select => ("select", Shape::Text, Input::OptionsOrOther),
            Radio => ("radio", Shape::Text, Input::OptionsOrOther),
            Multiselect => ("multiselect", Shape::List, Input::OptionsOrOther),
            Ranking => ("ranking", Shape::List, Input::Options),
            Scale => ("scale", Shape::Text, Input::Fixed),
            Checkbox => ("checkbox", Shape::Flag, Input::Fixed),
            Yesno => ("yesno", Shape::Flag, Input::Fixed),
            Heading => ("heading", Shape::Nothing, Input::Fixed),
            Grid => ("grid", Shape::Nothing, Input::Options),
            Repeat => ("repeat", Shape::Text, Input::Fixed),
        };
        Traits { name, shape, input }
    }

    /// The standard spelling.
    pub fn name(self) -> &'static str {
        self.traits().name
    }

    pub(crate) fn named(spelling: &str) -> Option<Self> {
        let lower = spelling.to_lowercase();
        let mut spellings = KINDS.into_iter().map(|kind| (kind.name(), kind)).chain(ALIASES);
        spellings.find(|(name, _)| *name == lower).map(|(_, kind)| kind)
    }

    pub(crate) fn shape(self) -> Shape {
        self.traits().shape
    }

    /// The value of an unanswered question.
    pub fn empty(self) -> Value {
        match self.shape() {
            Shape::Text => Value::Text(String::new()),
            Shape::List => Value::List(Vec::new()),
            Shape::Flag if self == Checkbox => Value::Flag(false),
            Shape::Flag | Shape::Nothing => Value::Unset,
        }
    }

    /// Whether the person answers by typing.
    pub fn is_typed(self) -> bool {
        matches!(self.traits().input, Input::TextBox | Input::Picker)
    }

    /// Whether it holds rows or questions of its own.
    pub(crate) fn is_group(self) -> bool {
        matches!(self, Grid | Repeat)
    }

    /// Whether it can stand inside a repeat, and be named by a condition.
    pub(crate) fn is_ordinary(self) -> bool {
        self != Heading && !self.is_group()
    }

    pub(crate) fn has_options(self) -> bool {
        matches!(self.traits().input, Input::OptionsOrOther | Input::Options)
    }

    pub(crate) fn allows_other(self) -> bool {
        self.traits().input == Input::OptionsOrOther
    }

    pub(crate) fn has_placeholder(self) -> bool {
        self.traits().input == Input::TextBox
    }

    pub(crate) fn is_list(self) -> bool {
        self.shape() == Shape::List
    }

    pub(crate) fn is_flag(self) -> bool {
        self.shape() == Shape::Flag
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}
