//! The JSON link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value as Json;

use super::{cut, damaged, percent_signs, unescape};
use crate::Problem;
use crate::json::{end_of_json, parse};
use crate::text::{regex, trim};

pub(super) fn write(json: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    // Link finders stop at two dots.
    utf8_percent_encode(json, ESCAPED).to_string().replace("..", "%2E%2E")
}

pub(super) fn read(fragment: &str) -> Result<Json, Problem> {
    let ends = ["}", "%7D", "%7d"].map(|brace| fragment.rfind(brace).map_or(0, |at| at + brace.len()));
    let mut escaped = fragment[..ends.into_iter().max().unwrap_or(0)].to_owned();
    // Python's quote_plus leaves neither of these behind.
    if !escaped.contains("%20") && !escaped.contains(':') {
        escaped = escaped.replace('+', " ");
    }
    // Whatever escaped the opening brace would have escaped every `%` too.
    let stray_percent = escaped.starts_with('%') && percent_signs(&escaped).any(|escape| escape.is_none());
    let text = unescape(&escaped).filter(|_| !stray_percent).ok_or_else(|| damaged("A % escape is broken."))?;
    let (json, rest) = text.split_at(end_of_json(&text)?.ok_or_else(cut)?);
    if trim(rest).strip_prefix(',').is_some_and(|next| trim(next).starts_with(['"', '{'])) {
        return Err(damaged("The JSON closes too early."));
    }
    // Such a key would be ignored as unknown, and `required` or `showIf` lost without a word.
    if regex!(r#"(?-u)[{,]"\w* {2,}\w*":"#).is_match(&text) {
        return Err(damaged("Line wrapping put spaces into a key."));
    }
    parse(json)
}
