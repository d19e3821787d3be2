//! Reads foreign JSON into typed structs, with the near misses that our own format takes.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;
use serde_path_to_error::Segment;

use crate::definition::{as_boolean, as_string};
use crate::problem::step;
use crate::{Problem, ProblemCode};

/// `pointer` is where `json` stands in the input.
pub(super) fn read<T: DeserializeOwned>(json: &Json, pointer: &str) -> Result<T, Problem> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let deeper = |pointer: String, segment: &Segment| match segment {
            Segment::Seq { index } => format!("{pointer}/{index}"),
            Segment::Map { key } => step(&pointer, key),
            Segment::Enum { .. } | Segment::Unknown => pointer,
        };
        let pointer = error.path().iter().fold(pointer.to_owned(), deeper);
        // The cause may quote a text of any length.
        let cause: String = error.inner().to_string().chars().take(200).collect();
        Problem::new(
            ProblemCode::WrongType,
            pointer,
            format!("This cannot be read: {cause}."),
        )
    })
}

/// A string, or a whole number.
#[derive(Serialize)]
pub(super) struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = as_string(&Json::deserialize(from)?);
        text.map(Self).ok_or_else(|| Error::custom("it must be a string"))
    }
}

/// A boolean, or its name as a string. Null is false.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Flag(pub bool);

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let flag = Option::<Json>::deserialize(from)?.map_or(Some(false), |given| as_boolean(&given));
        flag.map(Self).ok_or_else(|| Error::custom("it must be true or false"))
    }
}

/// A number as the text that an answer would hold. Anything else stays.
pub(super) fn number_as_text(value: Json) -> Json {
    match value.as_f64() {
        // A float would lose the last digits of a long integer.
        Some(_) if !value.is_f64() => value.to_string().into(),
        Some(number) => number.to_string().into(),
        None => value,
    }
}
