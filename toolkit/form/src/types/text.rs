//! Free text.

use serde::Serialize;

use super::{Rules, text_of};
use crate::definition::Fields;
use crate::text::trim;
use crate::{Bounds, Fault, FaultCode, Value};

/// A `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Text {
    /// Shown in the empty box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    /// In Unicode code points.
    #[serde(flatten)]
    pub length: Bounds<u64>,
}

/// A `textarea` has the keys and rules of a `text`.
pub type Textarea = Text;

impl Rules for Text {
    fn read(fields: &Fields) -> Self {
        Self {
            length: fields.in_order(fields.count_bounds()),
            placeholder: fields.text("placeholder"),
        }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let length = text_of(value)?.chars().count() as u64;
        self.length.check(length, FaultCode::TooShort, FaultCode::TooLong)
    }

    fn clean(&self, typed: &str, _: &str) -> Result<String, Fault> {
        Ok(typed.to_owned())
    }

    /// Phone keyboards add a space after a word.
    fn is_among(&self, value: &str, wanted: &[&str]) -> bool {
        let value = trim(value);
        wanted.iter().any(|wanted| trim(wanted) == value)
    }
}
