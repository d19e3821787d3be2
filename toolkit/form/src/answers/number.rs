//! Numbers as people type them.

use regex::Captures;

use super::Fault;
use crate::text::{SPACE, regex};

/// Languages, and regions that differ from theirs, by their marks for thousands and for decimals. As in CLDR.
const SEPARATORS: [(&str, &str, &str); 4] = [
    (
        ",",
        ".",
        "es-419 es-do es-gt es-hn es-mx es-ni es-pa es-pe es-pr es-sv es-us",
    ),
    ("'", ".", "de-ch de-li it-ch"),
    (
        " ",
        ",",
        "de-at en-za es-cr pt-pt af be bg cs et fi fr hu hy ka kk lt lv nb nn no pl ru sk sq sv uk uz",
    ),
    (
        ".",
        ",",
        "ar-dz ar-lb ar-ly ar-ma ar-tn az bs ca da de el es eu gl hr id is it mk nl pt ro sl sr tr vi",
    ),
];

/// The marks for thousands and for decimals.
fn separators_of(lang: &str) -> (&'static str, &'static str) {
    let tag = lang.to_lowercase() + "-";
    let listed = SEPARATORS
        .iter()
        .find(|(_, _, tags)| tags.split(' ').any(|listed| tag.starts_with(&format!("{listed}-"))));
    listed.map_or((",", "."), |(group, decimal, _)| (group, decimal))
}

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
        .replace(['，', '،'], ",");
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
    let (group, decimal) = separators_of(lang);
    let sign = sign.trim_start_matches('+');
    let may_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
    if may_group && mark == group {
        return Ok(format!("{sign}{whole}{fraction}"));
    }
    if may_group && mark != decimal && mark != "٫" {
        return Err("ambiguous_number".into());
    }
    let digits = if whole.is_empty() {
        "0".into()
    } else {
        whole.replace(|char: char| !char.is_ascii_digit(), "")
    };
    let point = if fraction.is_empty() { "" } else { "." };
    Ok(format!("{sign}{digits}{point}{fraction}"))
}
