//! The keys of a plain link.

use std::cell::LazyCell;

use crate::Kind;
use crate::text::regex;

/// What a pair's key stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// Starts a question.
    Type(Kind),
    OfForm,
    OfQuestion,
    OfEither,
    /// A question's key that needs no value.
    Flag,
    /// Of the latest row, else of the question.
    Default,
    /// Starts an option.
    Option,
    /// Starts a row.
    Row,
    /// Of the latest option or row, with its name in the definition.
    OfItem(&'static str),
    /// The latest option's flag.
    Exclusive,
    OfCondition(&'static str),
    /// Closes a repeat.
    Done,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "id" | "title" | "lang" | "version" | "output" => Self::OfForm,
            "description" => Self::OfEither,
            "label" | "placeholder" | "min" | "max" | "minLabel" | "maxLabel" | "unit" => Self::OfQuestion,
            "required" | "other" | "integer" | "allow_free_text" | "multiple" => Self::Flag,
            "default" => Self::Default,
            "option" => Self::Option,
            "row" => Self::Row,
            "as" => Self::OfItem("label"),
            "about" => Self::OfItem("description"),
            "exclusive" => Self::Exclusive,
            "if" => Self::OfCondition("id"),
            "is" => Self::OfCondition("is"),
            "isNot" => Self::OfCondition("isNot"),
            "done" => Self::Done,
            _ => Self::Type(Kind::named(name)?),
        })
    }

    pub fn is_well_formed(self, has_value: bool) -> bool {
        if self == Self::Done {
            !has_value
        } else {
            has_value || matches!(self, Self::Flag | Self::Exclusive)
        }
    }
}

/// Links written before these keys existed may have them as text.
fn is_added_key(name: &str) -> bool {
    let added = ["output", "multiple", "unit", "isNot", "row", "exclusive", "done"];
    added.contains(&name) || Kind::named(name).is_some_and(Kind::is_group)
}

/// The first of the words that were found where no key should be, that shows the link to be damaged.
pub(super) fn stray_key<'a>(words: impl Iterator<Item = &'a str>, body: &str) -> Option<&'a str> {
    let uses_added_keys = LazyCell::new(|| {
        let mut keys = regex!(r"(?:^|&)(?-u:\w)+").find_iter(body);
        keys.any(|key| is_added_key(key.as_str().trim_start_matches('&')))
    });
    words
        .filter(|word| Key::named(word).is_some())
        .find(|key| !is_added_key(key) || *uses_added_keys)
}
