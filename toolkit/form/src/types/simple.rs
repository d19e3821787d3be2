//! The types whose answers are fixed: Yes and No, and the steps of a scale.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Rules, ensure, text_of};
use crate::definition::{Fields, as_whole_number};
use crate::table::limits::SCALE_STEPS;
use crate::{Bounds, Fault, FaultCode, ProblemCode, Value};

/// A `yesno`, which has no keys of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Yesno {}

/// A `checkbox` differs from a `yesno` only in that no answer reads as No.
pub type Checkbox = Yesno;

impl Rules for Yesno {
    fn read(_: &Fields) -> Self {
        Self {}
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        ensure(matches!(value, Value::Flag(_)), FaultCode::WrongType)
    }
}

/// A `scale`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scale {
    /// As written. They are at most eleven steps apart.
    #[serde(flatten)]
    ends: Bounds<i64>,
    /// Names the low end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_label: Option<String>,
    /// Names the high end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_label: Option<String>,
}

impl Scale {
    /// Its steps, low to high.
    pub fn steps(&self) -> RangeInclusive<i64> {
        self.ends.min.unwrap_or(1)..=self.ends.max.unwrap_or(5)
    }
}

impl Rules for Scale {
    fn read(fields: &Fields) -> Self {
        let scale = Self {
            ends: fields.bounds("a whole number", |given, _| as_whole_number(given)),
            min_label: fields.text("minLabel"),
            max_label: fields.text("maxLabel"),
        };
        let steps = scale.steps().end() - scale.steps().start() + 1;
        if !(2..=SCALE_STEPS as i64).contains(&steps) {
            let key = if scale.ends.max.is_some() { "max" } else { "min" };
            let expected =
                format!(r#"such that the scale has 2 to {SCALE_STEPS} steps ("min" is 1 and "max" 5 unless given)"#);
            fields.must_be(ProblemCode::BadBound, key, &expected);
        }
        scale
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let text = text_of(value)?;
        ensure(self.steps().any(|step| step.to_string() == text), FaultCode::NotOption)
    }
}
