//! Text within Telegram's lengths.

pub(crate) fn utf16_len(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The longest start of `text` within `limit` UTF-16 units.
fn start(text: &str, limit: usize) -> &str {
    let mut units = 0;
    let past = text.char_indices().find(|(_, char)| {
        units += char.len_utf16();
        units > limit
    });
    &text[..past.map_or(text.len(), |(at, _)| at)]
}

pub(crate) fn shorten(text: &str, limit: usize) -> String {
    if start(text, limit).len() == text.len() {
        text.to_owned()
    } else {
        format!("{}…", start(text, limit - 1))
    }
}

/// Shortens the lines that take more than their share, so that all of them fit into `room` with their line breaks.
pub(crate) fn each_shortened(lines: Vec<String>, room: usize) -> Vec<String> {
    let share = room / lines.len().max(1) - 1;
    lines.iter().map(|line| shorten(line, share)).collect()
}

/// Pieces of at most `limit` units, split between lines where possible. None is blank.
pub(crate) fn pieces(text: &str, limit: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let most = start(rest, limit);
        let end = most
            .rfind('\n')
            .filter(|_| most.len() < rest.len())
            .unwrap_or(most.len());
        pieces.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    pieces
}
