//! Keeps text from forms and answers from steering a terminal.

use std::fmt::Write;

/// Control characters can move the cursor or rewrite the screen, and Unicode's bidi controls can reorder a line.
pub fn is_control(char: char) -> bool {
    let is_bidi =
        matches!(char, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_bidi || (char.is_control() && !matches!(char, '\n' | '\t'))
}

/// Writes each control as an escape like `\u009b`. JSON holds controls only in strings, so it stays the same JSON.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for char in text.chars() {
        if is_control(char) {
            _ = write!(escaped, "\\u{:04x}", u32::from(char));
        } else {
            escaped.push(char);
        }
    }
    escaped
}
