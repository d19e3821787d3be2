//! What keyboards and copying add to a number or an address.

use regex::Captures;

use crate::text::{regex, trim};

/// The text without direction marks and other invisible characters, and without the white space around it.
pub(super) fn without_invisibles(typed: &str) -> String {
    // Between the letters of scripts such as Persian, a joiner is part of the spelling.
    let invisible = regex!(r"([\p{L}--[:ascii:]]\p{M}*[\u200c\u200d]+)|[\p{Cf}\ufe00-\ufe0f]");
    trim(&invisible.replace_all(typed, "$1")).to_owned()
}

/// Unicode lays out each script's digits as a run from zero to nine.
fn digit_value(digit: &Captures) -> String {
    let code = digit[0].chars().next().map_or(0, u32::from);
    let is_digit = |code: &u32| char::from_u32(*code).is_some_and(|char| regex!(r"\p{Nd}").is_match(&char.to_string()));
    ((0..code).rev().take_while(is_digit).count() % 10).to_string()
}

/// The text with ASCII digits and signs in place of other scripts' and keyboards'.
pub(super) fn with_ascii_digits(typed: &str) -> String {
    let sign = |char| match char {
        '\u{2010}'..='\u{2015}' | '−' | '－' | 'ー' | 'ｰ' => '-',
        '＋' => '+',
        '．' | '。' | '｡' => '.',
        '，' | '、' | '､' | '،' => ',',
        _ => char,
    };
    let visible = without_invisibles(typed);
    let ascii = regex!(r"[\p{Nd}--0-9]").replace_all(&visible, digit_value);
    ascii.chars().map(sign).collect()
}
