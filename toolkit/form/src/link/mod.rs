//! The three kinds of link, and the damage that they meet on the way.

mod json;
mod packed;
mod plain;
mod plain_writer;

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use regex::Captures;
use serde_json::Value as Json;

use crate::definition::validate;
use crate::text::{SPACE, regex, trim};
use crate::{Form, MAX_INPUT_BYTES, Problem, Problems};

/// How a link spells its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkFormat {
    /// Gzip in base64. The shortest for most forms, and the only one with a checksum.
    Packed,
    /// Readable `key=value` pairs.
    Plain,
    /// Percent-encoded JSON.
    Json,
}

impl Form {
    /// Reads what the page's paste box reads: a link, its fragment, or a bare JSON definition.
    pub fn from_link(pasted: &str) -> Result<Self, Problems> {
        let mut found = Vec::new();
        validate(&decode_pasted(pasted, &mut found)?, found)
    }

    /// What follows the `#` in this form's link. Fails only if the form outgrows the size limit in this spelling.
    pub fn fragment(&self, format: LinkFormat) -> Result<String, Problems> {
        let fragment = match format {
            LinkFormat::Packed => packed::write(&self.definition().to_string()),
            LinkFormat::Plain => plain_writer::write(self),
            LinkFormat::Json => json::write(&self.definition().to_string()),
        };
        decode(&fragment, &mut Vec::new())?;
        Ok(fragment)
    }

    /// The definition in its shortest spelling: an option that is only a value is a string.
    pub fn definition(&self) -> Json {
        let mut definition = serde_json::json!(self);
        for (index, question) in self.questions.iter().enumerate() {
            for (place, option) in question.options.iter().enumerate().filter(|(_, o)| o.label == o.value) {
                definition["questions"][index]["options"][place] = match &option.description {
                    Some(description) => serde_json::json!({ "value": option.value, "description": description }),
                    None => option.value.clone().into(),
                };
            }
        }
        definition
    }
}

fn cut() -> Problem {
    Problem::whole("cut_link", "The link's end is missing. Send it again whole, or split the form into shorter links.")
}

fn damaged(cause: &str) -> Problem {
    Problem::whole("damaged_link", format!("{cause} Build the link again."))
}

/// Keeps a `%` that starts no escape. Nothing if the bytes are not UTF-8.
fn unescape(text: &str) -> Option<Cow<'_, str>> {
    percent_decode_str(text).decode_utf8().ok()
}

fn unescape_ascii(text: &str) -> Cow<'_, str> {
    regex!("%[0-7][0-9a-fA-F]")
        .replace_all(text, |escape: &Captures| unescape(&escape[0]).unwrap_or_default().to_string())
}

/// `found` gains the problems that still leave a definition to validate.
pub(crate) fn decode_pasted(pasted: &str, found: &mut Vec<Problem>) -> Result<Json, Problem> {
    if pasted.len() > MAX_INPUT_BYTES {
        return Err(Problem::too_large());
    }
    let text = trim(pasted);
    if text.strip_prefix('{').is_some_and(|rest| trim(rest).starts_with(['"', '}'])) {
        return crate::json::parse(text);
    }
    if regex!(r"^(\{|%7[Bb]|(?-u:\w)+=)").is_match(text) {
        return decode(text, found);
    }
    // In `[title](link)` the title may hold a `#`, or the link a second time.
    let link = text.find("](").filter(|_| text.starts_with('[')).map_or(text, |at| &text[at + 1..]);
    let start = regex!(format!(r"(?:#|%23)([{SPACE}]*(?:[{{%]|(?-u:\w)+[{SPACE}]*(?:=|%3[Dd])))"))
        .captures(link)
        .and_then(|found| found.get(1))
        .map(|opening| opening.start());
    decode(&link[start.or(link.find('#').map(|at| at + 1)).unwrap_or(0)..], found)
}

fn decode(received: &str, found: &mut Vec<Problem>) -> Result<Json, Problem> {
    let mut fragment = String::new();
    let mut lines = received.split(['\r', '\n']).map(trim).peekable();
    let mut filled_lines = 0;
    while let Some(line) = lines.next() {
        if lines.peek().is_some() && line.ends_with('!') && line.encode_utf16().count() > 900 {
            return Err(damaged(r#"A mail server broke the link with "!"."#));
        }
        filled_lines += usize::from(!line.is_empty());
        fragment += line;
        // Prose on the line after the closer must not run into it.
        if line.ends_with("&end") || line.ends_with("&amp;end") {
            fragment.push(' ');
        }
    }
    if regex!("^(?i-u:%257B|id%3D|z%3D)").is_match(&fragment) {
        fragment = unescape_ascii(&fragment).into_owned();
    }
    let wrapped = filled_lines > 1;

    if ["{", "%7B", "%7b"].iter().any(|brace| fragment.starts_with(brace)) {
        // With raw spaces in the text, a line break may stand for one: leave the breaks to the JSON parser.
        let ambiguous = wrapped && fragment.starts_with('{') && fragment.contains(' ');
        return json::read(if ambiguous { trim(received) } else { &fragment });
    }
    if !regex!(r"^(?-u:\w)+=").is_match(&fragment) {
        let is_opening = regex!(r"^(?-u:[\w%]){0,11}$").is_match(&fragment);
        return Err(if is_opening { cut() } else { damaged(r##"After "#" must come "id=", "z=" or JSON."##) });
    }
    let body = before_closer(&fragment)?;
    if let Some(payload) = body.strip_prefix("z=") {
        return packed::read(payload);
    }
    if wrapped && body.contains(' ') {
        return Err(damaged("The link has both raw spaces and line breaks."));
    }
    plain::read(&body.replace(' ', "%20"), found)
}

/// What stands before the closing `&end` of a plain or packed link.
fn before_closer(fragment: &str) -> Result<String, Problem> {
    let continues = |rest: &str| rest.starts_with(|char: char| char.is_ascii_alphanumeric() || char == '+');
    let closers = regex!("&(amp;)?end").find_iter(fragment).filter(|end| !continues(&fragment[end.end()..]));
    let closer = closers.last().ok_or_else(cut)?;
    let unescaped = |text: &str| if closer.as_str() == "&end" { text.to_owned() } else { text.replace("&amp;", "&") };
    let rest = unescaped(&fragment[closer.end()..]);
    match regex!(r"&(?-u:\w)+").find_iter(&rest).find(|key| plain::is_key(&key.as_str()[1..])) {
        Some(key) => Err(damaged(&format!(r#""{}" comes after "&end", which must be last."#, key.as_str()))),
        None => Ok(unescaped(&fragment[..closer.start()])),
    }
}

/// For each `%`, the two hex digits after it and what follows them, if it starts an escape.
fn percent_signs(text: &str) -> impl Iterator<Item = Option<(&str, &str)>> {
    text.split('%').skip(1).map(|rest| starts_with_hex_pair(rest).then(|| rest.split_at(2)))
}

fn starts_with_hex_pair(text: &str) -> bool {
    text.as_bytes().get(..2).is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit))
}
