//! One struct for each type that takes an answer, with the keys that belong to it.
//!
//! [`Control`] is generated from the table of types, so a type that is added there does not compile until this module
//! has a struct of its name that implements the type's rules.

mod address;
mod choice;
mod file;
mod moment;
mod number;
mod review;
mod simple;
mod text;
mod typed_text;

pub use address::*;
pub use choice::*;
pub use file::*;
pub use moment::*;
pub use number::*;
pub use review::*;
pub use simple::*;
pub use text::*;

use crate::definition::Fields;
use crate::{Control, Fault, FaultCode, Value};

/// What the format knows of a type, beyond its row in the table.
pub(crate) trait Rules {
    /// Reads the type's own keys. What is wrong with them goes to the report of `fields`.
    fn read(fields: &Fields) -> Self
    where
        Self: Sized;

    /// Checks a value that is not empty, or that has Other beside it.
    fn check(&self, value: &Value, with_other: bool) -> Result<(), Fault>;

    /// Turns what a person typed into the answer's spelling. `lang` says how they write numbers.
    ///
    /// This may be stricter than `check`, which must go on passing the links and answers that people have stored.
    fn clean(&self, typed: &str, _lang: &str) -> Result<String, Fault> {
        Ok(typed_text::without_invisibles(typed))
    }

    /// Whether a value is one of a condition's, where they may be spelled differently.
    fn is_among(&self, value: &str, wanted: &[&str]) -> bool {
        wanted.contains(&value)
    }

    fn choices(&self) -> Option<&Choices> {
        None
    }
}

impl Control {
    /// Its options, if its type has any.
    pub fn choices(&self) -> Option<&Choices> {
        self.rules().choices()
    }

    /// Its options, or none.
    pub fn options(&self) -> &[Choice] {
        self.choices().map_or(&[], Choices::options)
    }

    /// Whether the person may type an answer beside the options.
    pub fn allows_other(&self) -> bool {
        self.choices().is_some_and(Choices::allows_other)
    }

    /// The order of ticks means nothing, so a multiselect's values follow its options.
    pub(crate) fn in_standard_order(&self, value: Value) -> Value {
        match (self, value.as_list()) {
            (Self::Multiselect(multiselect), Some(values)) => Value::List(multiselect.choices.in_order(values)),
            _ => value,
        }
    }
}

pub(crate) fn is_invisible(typed: &str) -> bool {
    typed_text::without_invisibles(typed).is_empty()
}

pub(crate) fn ensure(holds: bool, code: FaultCode) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(code.into()) }
}

fn text_of(value: &Value) -> Result<&str, Fault> {
    value.as_text().ok_or(FaultCode::WrongType.into())
}
