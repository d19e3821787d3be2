//! Damage to a plain link that would otherwise open as another form. A plain link has no checksum.

use super::escapes::unescape;
use super::plain_keys::is_key;
use crate::text::{quote, regex};
use crate::{Problem, ProblemCode};

/// `body` is the pairs before `&end`, with raw spaces escaped.
pub(super) fn reject_damage(body: &str) -> Result<(), Problem> {
    if mixes_spaces(body) {
        let message = "The link mixes + with %20 or raw spaces. Write a space as +, a plus as %2B, and an address's own %20 as %2520.";
        return Err(Problem::whole(ProblemCode::MixedSpaces, message));
    }
    // After "% ", only the escapes that a writer makes count, so that "10% added" stays text.
    let gap_in_escape = regex!("(?i-u)%[0-9a-f](%20)+[0-9a-f]|%(%20)+([2-7][0-9a-f]|0[9ad]|[c-f][0-9a-f]%[89ab])");
    let cause = if let Some(key) = key_after_gap(body) {
        format!("Line wrapping put a gap before {}.", quote(key))
    } else if gap_in_escape.is_match(body) {
        "A % escape has a gap in it. Write a percent sign as %25.".into()
    } else if body.split('=').skip(1).all(|after| after.starts_with("3D")) {
        r#"A mail program wrote each "=" as "=3D"."#.into()
    } else if let Some(at) = escape_that_was_escaped(body) {
        let (digits, literal) = (&body[at..at + 2], with_escape_at(&body[at..at + 2], 0));
        format!("The link was escaped twice. If its text really holds %{digits}, write that as %25{literal}.")
    } else {
        return Ok(());
    };
    Err(Problem::damaged_link(&cause))
}

fn mixes_spaces(body: &str) -> bool {
    body.contains('+') && body.contains("%20")
}

/// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
fn key_after_gap(body: &str) -> Option<&str> {
    let gaps = regex!(r"(%20)?&(?:%20|%3E|>)+((?-u:\w)+)").captures_iter(body);
    let mut words = gaps.filter_map(|gap| {
        let word = gap.get(2)?;
        let ends_like_key = matches!(body[word.end()..].chars().next(), None | Some('=' | '&'));
        (gap.get(1).is_none() && ends_like_key).then_some(word.as_str())
    });
    words.find(|word| is_key(word))
}

/// If the body is what a valid one becomes when each `%` is escaped again, where the first such escape has its digits.
/// Escapes of other than ASCII prove nothing, since a browser adds them afterwards.
pub(super) fn escape_that_was_escaped(body: &str) -> Option<usize> {
    let first = regex!("%25[0-9a-fA-F]{2}").find(body)?;
    let has_single_escape = regex!("%[0-7][0-9a-fA-F]")
        .find_iter(body)
        .any(|found| found.as_str() != "%25");
    // In a web address that keeps its own slashes, an escaped delimiter is the address's.
    if has_single_escape || regex!("://[^&+:]*%25(?i-u:2[cf]|3[adf]|40)").is_match(body) {
        return None;
    }
    let once = body.replace("%25", "%");
    (!mixes_spaces(&once) && unescape(&once).is_some()).then_some(first.start() + 3)
}

/// The text with the ASCII character at `at` written as an escape, which shows that it was not escaped twice.
pub(super) fn with_escape_at(text: &str, at: usize) -> String {
    format!("{}%{:02x}{}", &text[..at], text.as_bytes()[at], &text[at + 1..])
}
