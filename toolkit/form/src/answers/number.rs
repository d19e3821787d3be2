//! Numbers as people type them.

use regex::Captures;

use super::Fault;
use crate::text::{SPACE, regex};

const POINT_GROUPS_THOUSANDS: &str = "de es fr it pt nl da sv nb no fi pl cs ru uk tr el ro hu id vi";

/// Whether the text is a number as answers spell it.
pub(crate) fn is_number(text: &str) -> bool {
    regex!(r"^-?[0-9]+(\.[0-9]+)?$").is_match(text)
}

/// Unicode lays out each script's digits as a run from zero to nine.
fn digit_value(digit: &Captures) -> String {
    let code = digit[0].chars().next().map_or(0, u32::from);
    let is_digit = |code: &u32| char::from_u32(*code).is_some_and(|char| regex!(r"\p{Nd}").is_match(&char.to_string()));
    ((0..code).rev().take_while(is_digit).count() % 10).to_string()
}

pub(super) fn clean(typed: &str, lang: &str) -> Result<String, Fault> {
    let ascii = regex!(r"\p{Nd}")
        .replace_all(typed, digit_value)
        .replace(['−', '－'], "-")
        .replace('．', ".")
        .replace('，', ",");
    let ungrouped = regex!("^([-+]?)([0-9]*)(?:([.,٫])([0-9]*))?$");
    let grouped = regex!(format!(
        r"^([-+]?)([1-9][0-9]{{0,2}}(?:(?:,[0-9]{{2,3}})*,[0-9]{{3}}|(?:\.[0-9]{{3}})+|(?:[{SPACE}'’٬][0-9]{{3}})+))(?:([.,٫])([0-9]+))?$"
    ));
    let parts = ungrouped
        .captures(&ascii)
        .or_else(|| grouped.captures(&ascii))
        .ok_or("not_number")?;
    let [sign, whole, mark, fraction] = [1, 2, 3, 4].map(|group| parts.get(group).map_or("", |part| part.as_str()));
    if (whole.is_empty() && fraction.is_empty()) || (!mark.is_empty() && whole.contains(mark)) {
        return Err("not_number".into());
    }
    let language = lang.split('-').next().unwrap_or_default().to_lowercase();
    let may_group = match mark {
        "," => language != "de",
        "." => POINT_GROUPS_THOUSANDS.split(' ').any(|code| code == language),
        _ => false,
    };
    if may_group && (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3 {
        return Err("ambiguous_number".into());
    }
    let digits = if whole.is_empty() {
        "0".into()
    } else {
        whole.replace(|char: char| !char.is_ascii_digit(), "")
    };
    let point = if fraction.is_empty() { "" } else { "." };
    Ok(format!("{}{digits}{point}{fraction}", sign.trim_start_matches('+')))
}
