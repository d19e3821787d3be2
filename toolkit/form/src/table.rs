//! The table of types and keys. Its rows are generated from `content/format.json`, where each property is explained.

use serde::{Serialize, Serializer};

use crate::Value;
use crate::definition::Fields;
use crate::spelling::is_spelling_of;
use crate::types::{self, Rules};

include!("../assets/table.rs");

/// What a type's `value` is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A string, which is empty without an answer.
    Text,
    /// Option values.
    List,
    /// Yes, no, or `null` without an answer.
    Flag,
    /// Whether a box is ticked.
    Tick,
    /// How many entries a repeat has.
    Count,
    /// The type has no answer of its own.
    None,
}

pub(crate) struct TypeRow {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub shape: Shape,
    pub keys: &'static [&'static str],
    pub implies: &'static [&'static str],
    pub most: &'static [(&'static str, usize)],
    pub is_structure: bool,
    pub is_alone: bool,
    pub is_typed: bool,
    pub is_multiline: bool,
}

impl TypeName {
    pub(crate) fn row(self) -> &'static TypeRow {
        &TYPES[self as usize]
    }

    /// The type with this name or alias, in any letter case.
    pub fn named(written: &str) -> Option<Self> {
        let is_meant = |name: &&str| is_spelling_of(written, name);
        let mut types = Self::ALL.iter().copied();
        types.find(|kind| is_meant(&kind.name()) || kind.row().aliases.iter().any(is_meant))
    }

    /// The standard spelling.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What its `value` is made of.
    pub fn shape(self) -> Shape {
        self.row().shape
    }

    /// Whether the person answers by typing.
    pub fn is_typed(self) -> bool {
        self.row().is_typed
    }

    /// Whether a question of this type takes a key, given by its standard name.
    pub fn takes(self, key: &str) -> bool {
        self.row().keys.contains(&key)
    }

    /// The value of an unanswered question.
    pub fn empty(self) -> Value {
        match self.shape() {
            Shape::Text | Shape::Count => Value::Text(String::new()),
            Shape::List => Value::List(Vec::new()),
            Shape::Tick => Value::Flag(false),
            Shape::Flag | Shape::None => Value::Unset,
        }
    }
}

impl Serialize for TypeName {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

impl FaultCode {
    /// The code as problems and language files spell it, such as `too_long`.
    pub fn name(self) -> &'static str {
        FAULTS[self as usize].0
    }

    /// Completes a sentence about the answer, for an agent.
    pub fn cause(self) -> &'static str {
        FAULTS[self as usize].1
    }
}

impl Serialize for FaultCode {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

/// The kind of a key's value. A list of objects is named for its items.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holds {
    Name,
    Text,
    Flag,
    Version,
    Pointers,
    Type,
    Bound,
    Value,
    Values,
    Condition,
    Question,
    InnerQuestion,
    Option,
    Row,
}

pub(crate) struct KeyRow {
    pub name: &'static str,
    pub holds: Holds,
    pub most: Option<usize>,
    pub is_harmless: bool,
    pub plain: Option<&'static str>,
    /// Each with the types that it is limited to, if any.
    pub aliases: &'static [(&'static str, &'static [&'static str])],
}

/// One way to write a key.
#[derive(Clone, Copy)]
pub(crate) struct Spelling {
    pub text: &'static str,
    pub key: &'static KeyRow,
    /// The types on which it has this meaning; on all, if empty.
    pub types: &'static [&'static str],
}

/// An object of a definition that has keys of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Form,
    Question,
    Option,
    Row,
    Condition,
}

impl Scope {
    pub const ALL: [Self; 5] = [Self::Form, Self::Question, Self::Option, Self::Row, Self::Condition];

    /// In the order of a plain link.
    pub fn keys(self) -> &'static [KeyRow] {
        match self {
            Self::Form => FORM_KEYS,
            Self::Question => QUESTION_KEYS,
            Self::Option => OPTION_KEYS,
            Self::Row => ROW_KEYS,
            Self::Condition => CONDITION_KEYS,
        }
    }

    /// The most characters or items that a key may hold.
    pub fn most(self, name: &str) -> usize {
        let key = self.keys().iter().find(|key| key.name == name);
        key.and_then(|key| key.most).unwrap_or(usize::MAX)
    }

    pub fn spellings(self) -> impl Iterator<Item = Spelling> {
        self.keys().iter().flat_map(|key| {
            let spellings = std::iter::once((key.name, &[][..])).chain(key.aliases.iter().copied());
            spellings.map(move |(text, types)| Spelling { text, key, types })
        })
    }

    /// The key that `written` is a spelling of.
    pub fn find(self, written: &str) -> Option<Spelling> {
        self.spellings().find(|spelling| is_spelling_of(written, spelling.text))
    }
}

/// Other products' keys, which would change a form and cannot be kept.
pub(crate) struct UnsupportedKeys {
    pub names: &'static [&'static str],
    /// With this value they change nothing.
    pub usual_value: bool,
    pub advice: &'static str,
}

impl UnsupportedKeys {
    pub fn find(written: &str) -> Option<&'static Self> {
        UNSUPPORTED
            .iter()
            .find(|group| group.names.iter().any(|name| is_spelling_of(written, name)))
    }
}
