//! Finds the link or the definition in a pasted message.

use regex::Regex;

use crate::json::{end_of_json, goes_on};
use crate::text::{SPACE, regex, trim};
use crate::{MAX_INPUT_BYTES, Problem, ProblemCode};

pub(crate) enum Pasted {
    Json(String),
    Fragment(String),
}

/// Its group is the fragment's opening.
fn link_start() -> &'static Regex {
    regex!(format!(
        r"(?:#|%23)([{SPACE}]*(?:[{{%]|(?-u:\w)+[{SPACE}]*(?:=|%3[Dd])))"
    ))
}

fn json_start(text: &str) -> Option<usize> {
    Some(regex!(format!(r#"\{{[{SPACE}]*["'}}/]"#)).find(text)?.start())
}

pub(crate) fn find(pasted: &str) -> Result<Pasted, Problem> {
    if pasted.len() > MAX_INPUT_BYTES {
        return Err(Problem::too_large());
    }
    let whole = trim(pasted);
    if json_start(whole) == Some(0) {
        return Ok(Pasted::Json(split_after_json(whole)?.0.into()));
    }
    if regex!(r"^(\{|%7[Bb]|(?-u:\w)+=)").is_match(whole) {
        return Ok(Pasted::Fragment(whole.into()));
    }

    // In `[title](link)` the title may hold a `#`, or the link a second time.
    let text = whole
        .find("](")
        .filter(|_| whole.starts_with('['))
        .map_or(whole, |at| &whole[at + 1..]);
    let fragment_start = link_start()
        .captures(text)
        .and_then(|link| link.get(1))
        .map(|opening| opening.start());
    if let Some(start) = json_start(text).filter(|json| fragment_start.is_none_or(|fragment| *json < fragment)) {
        let inner = without_margins(text, start);
        let (json, rest) = split_after_json(&inner)?;
        if !link_start().is_match(rest) {
            return Ok(Pasted::Json(json.into()));
        }
    }
    if let Some(start) = fragment_start {
        return Ok(Pasted::Fragment(without_margins(text, start)));
    }
    if regex!(r"(?mR)^[ -]*(questions|title|label):").is_match(text) {
        return Err(Problem::whole(
            ProblemCode::BadJson,
            "This looks like YAML. Give the definition as JSON.",
        ));
    }
    Ok(Pasted::Fragment(
        text.split_once('#').map_or(text, |(_, fragment)| fragment).into(),
    ))
}

/// The object that starts the text, and the prose or fence after it.
fn split_after_json(text: &str) -> Result<(&str, &str), Problem> {
    // Where the JSON is broken, the parser must see all of it to say so.
    let is_whole = |(_, rest): &(&str, &str)| !goes_on(rest) && !trim(rest).starts_with(['{', '}', ']']);
    Ok(end_of_json(text)?
        .map(|end| text.split_at(end))
        .filter(is_whole)
        .unwrap_or((text, "")))
}

fn is_frame(char: char) -> bool {
    matches!(char, '|' | '\u{2500}'..='\u{259f}')
}

/// The text from `start` on. The line in which it starts shows which margins, of a quotation or of a terminal's frame,
/// the next lines have.
fn without_margins(text: &str, start: usize) -> String {
    let (before, rest) = text.split_at(start);
    let line_start = before.rsplit('\n').next().unwrap_or_default();
    let Some(margin) = regex!(r"^[ \t]*[>|\u2500-\u259f][>|\u2500-\u259f \t]*").find(line_start) else {
        return rest.into();
    };
    let margin = trim(margin.as_str());

    let lines: Vec<_> = rest.split('\n').map(trim).collect();
    let is_framed = !margin.starts_with('>') && lines[0].ends_with(is_frame);
    let inner = lines.iter().enumerate().map(|(index, line)| {
        let line = line.strip_prefix(margin).filter(|_| index > 0).unwrap_or(line);
        line.strip_suffix(is_frame).filter(|_| is_framed).unwrap_or(line)
    });
    inner.collect::<Vec<_>>().join("\n")
}
