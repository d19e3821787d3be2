//! A date with a time, which a person types as text.

use crate::text::regex;

pub(super) const EXAMPLE: &str = "2030-12-31T14:30:00Z";

/// The text as RFC 3339 spells it, if it looks like a date and a time at all. Pydantic would take `1430` for a second in
/// 1970. Without an offset, it keeps that of the value that it replaces.
pub(super) fn in_standard_spelling(typed: &str, before: Option<&str>) -> Option<String> {
    let pattern = regex!(
        r"^([0-9]{4}-[0-9]{2}-[0-9]{2})(?:[Tt]| +)([0-9]{1,2}:[0-9]{2})(:[0-9]{2}(?:\.[0-9]+)?)? *([Zz]|[-+][0-9]{2}:[0-9]{2})?$"
    );
    let parts = pattern.captures(typed.trim())?;
    let seconds = parts.get(3).map_or(":00", |seconds| seconds.as_str());
    let offset = parts.get(4).or_else(|| pattern.captures(before?)?.get(4));
    let offset = offset.map_or(String::new(), |offset| offset.as_str().to_uppercase());
    Some(format!("{}T{:0>5}{seconds}{offset}", &parts[1], &parts[2]))
}
