//! The JSON link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value as Json;

use super::escapes::{percent_signs, unescape, unescape_ascii};
use super::wrapping::reject_marked_break;
use crate::Problem;
use crate::json::{end_of_json, goes_on, parse_unchecked};
use crate::text::{SPACE, regex};

pub(super) fn write(json: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    // Link finders stop at two dots.
    utf8_percent_encode(json, ESCAPED).to_string().replace("..", "%2E%2E")
}

pub(super) fn read(fragment: &str) -> Result<Json, Problem> {
    let ends = ["}", "%7D", "%7d"].map(|brace| fragment.rfind(brace).map_or(0, |at| at + brace.len()));
    let mut escaped = fragment[..ends.into_iter().max().unwrap_or(0)].to_owned();
    // Whatever escaped the opening brace would have escaped every space too. After the JSON, a space starts prose.
    if let Some(gap) = regex!(format!("[{SPACE}]")).find(&escaped)
        && escaped.starts_with('%')
        && end_of_json(&unescape_ascii(&escaped[..gap.start()]))?.is_none()
    {
        return Err(Problem::damaged_link("The link has a gap in it."));
    }
    // Python's quote_plus leaves neither of these behind.
    if !escaped.contains("%20") && !escaped.contains(':') {
        escaped = escaped.replace('+', " ");
    }
    // It would have escaped every `%` as well.
    let stray_percent = escaped.starts_with('%') && percent_signs(&escaped).any(|is_escape| !is_escape);
    let text = unescape(&escaped)
        .filter(|_| !stray_percent)
        .ok_or_else(|| Problem::damaged_link("A % escape is broken."))?;
    let (json, rest) = text.split_at(end_of_json(&text)?.ok_or_else(Problem::cut_link)?);
    if goes_on(rest) {
        return Err(Problem::damaged_link("The JSON closes too early."));
    }
    reject_marked_break(json)?;
    parse_unchecked(json)
}
