//! Reads the plain values of a definition, with the near misses that have one meaning.

use serde_json::Value as Json;

use crate::model::safe_integer;
use crate::text::regex;

/// Whether it is `""` or `[]`, which models give for keys that they do not need.
pub(super) fn is_filler(value: &Json) -> bool {
    value == "" || value.as_array().is_some_and(Vec::is_empty)
}

pub(crate) fn as_string(value: &Json) -> Option<String> {
    let whole_number = || safe_integer(value.as_f64()?).map(|whole| whole.to_string());
    value.as_str().map(str::to_owned).or_else(whole_number)
}

pub(crate) fn as_boolean(value: &Json) -> Option<bool> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("true" | "yes") => Some(true),
        Some("false" | "no") => Some(false),
        _ => value.as_bool(),
    }
}

pub(crate) fn as_number(value: &Json) -> Option<f64> {
    // A plain link spells a bound as the agent's language prints it, which may be `1e-07`.
    let is_spelled_number = |text: &&str| regex!(r"^-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?$").is_match(text);
    let number = value
        .as_f64()
        .or_else(|| value.as_str().filter(is_spelled_number)?.parse().ok());
    // Adding zero turns -0 into 0.
    number.filter(|number| number.is_finite()).map(|number| number + 0.0)
}

pub(crate) fn as_whole_number(value: &Json) -> Option<i64> {
    safe_integer(as_number(value)?)
}
