//! Links that were broken into lines on the way.

use crate::Problem;
use crate::text::{regex, trim};

/// Stands for a break with a mark beside it, until it is known whether that lies inside the link.
const MARKED_BREAK: char = '\0';

/// What mail servers, quoting and terminals put beside a break: arrows, keyboard symbols and box drawing among it.
fn is_mark(char: char) -> bool {
    matches!(char, '!' | '\\' | '|' | '>' | '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{23ff}' | '\u{2500}'..='\u{259f}')
}

/// Mail writes `=` before a break that it adds. One that ends a whole key is the link's own.
fn is_soft_break(before: &str, next: &str) -> bool {
    let Some(before) = before.strip_suffix('=') else {
        return false;
    };
    let before_word = before.trim_end_matches(|char: char| char.is_ascii_alphanumeric() || char == '_');
    let starts_pair = before_word.is_empty() || before_word.ends_with('&') || before_word.ends_with("&amp;");
    let ends_key = starts_pair && (1..=32).contains(&(before.len() - before_word.len()));
    !ends_key || regex!(r"^(?-u:\w)*=").is_match(next)
}

/// The fragment in one line, and whether it had several.
pub(super) fn join_lines(received: &str) -> (String, bool) {
    let lines: Vec<_> = received
        .split(['\r', '\n'])
        .map(trim)
        .filter(|line| !line.is_empty())
        .collect();
    // A packed link's reader skips each `=`, and has a checksum.
    let is_packed = lines.iter().take(2).copied().collect::<String>().starts_with("z=");
    let mut fragment = String::new();
    for (index, line) in lines.iter().enumerate() {
        fragment += line;
        let Some(next) = lines.get(index + 1) else { break };
        if line.ends_with("&end") || line.ends_with("&amp;end") {
            // Prose on the line after the closer must not run into it.
            fragment.push(' ');
        } else if line.ends_with(is_mark) || next.starts_with(is_mark) || (!is_packed && is_soft_break(&fragment, next))
        {
            fragment.push(MARKED_BREAK);
        }
    }
    (fragment, lines.len() > 1)
}

/// The mark may be the link's own or the wrapper's, so neither keeping nor dropping it is safe.
pub(super) fn reject_marked_break(inside: &str) -> Result<(), Problem> {
    if inside.contains(MARKED_BREAK) {
        let cause = r#"A mail server or terminal broke the link into lines, and added marks such as "=", "!" or "|"."#;
        return Err(Problem::damaged_link(cause));
    }
    Ok(())
}
