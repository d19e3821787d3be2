//! Undoes what chat apps, terminals and logs do to answer JSON.

use std::borrow::Cow;

use regex::Captures;

use crate::answers::ENTITY;
use crate::text::regex;

/// JSON holds no raw escape character, so this changes no answer.
pub(super) fn without_colour_codes(text: &str) -> Cow<'_, str> {
    regex!(r"\x1b\[[0-9;:?]*[A-Za-z]").replace_all(text, "")
}

pub(super) fn without_entities(text: &str) -> Cow<'_, str> {
    regex!(ENTITY).replace_all(text, |entity: &Captures| match &entity[1] {
        "amp" => "&",
        "lt" => "<",
        "gt" => ">",
        "quot" => "\"",
        _ => "'",
    })
}

/// The answers that stand inside JSON strings, as a log or a tool's result holds them. Nothing if there are none.
pub(super) fn out_of_strings(text: &str) -> Option<String> {
    let escaped = regex!(r#"\{(?:\s|\\[nrt])*\\"formId\\"(?:[^"\\\n]|\\.)*"#).find_iter(text);
    let contents: Vec<String> = escaped
        .filter_map(|content| serde_json::from_str(&format!("\"{}\"", content.as_str())).ok())
        .collect();
    (!contents.is_empty()).then(|| contents.join("\n"))
}

/// Each way to read the text without margins, curly quotes and Markdown's backslashes. The first is the likeliest.
pub(super) fn readings(text: &str) -> Vec<String> {
    let straight = with_straight_quotes(text);
    let unquoted = regex!(r"(?m)^[>\p{Zs}\t]+").replace_all(&straight, "");
    let mut margins = vec![without_line_prefixes(&unquoted), Cow::Borrowed(&*unquoted)];
    margins.dedup();
    margins
        .iter()
        .flat_map(|text| [r"\\", r"\"].map(|pair| without_markdown_escapes(text, pair)))
        .collect()
}

fn with_straight_quotes(text: &str) -> String {
    let text = text.replace(['“', '”'], "\"");
    if text.contains("„formId") {
        text.replace('„', "\"")
    } else {
        text
    }
}

/// Each line of the answers starts with a brace or a quote, or only closes something. The line breaks stay, so a text
/// that was split over two lines still fails to parse instead of losing words.
fn without_line_prefixes(text: &str) -> Cow<'_, str> {
    regex!(r#"(?mR)^[^{"\r\n]*?([{"].*?|\\?[\]}],?)[ \t|\u2500-\u259f]*$"#).replace_all(text, "$1")
}

/// `pair` is what two backslashes stand for: Markdown may have doubled JSON's own, or not.
fn without_markdown_escapes(text: &str, pair: &str) -> String {
    let unescape = |escape: &Captures| if &escape[0] == r"\\" { pair } else { &escape[0][1..] }.to_owned();
    regex!(r#"\\[[:punct:]&&[^"/]]"#)
        .replace_all(text, unescape)
        .into_owned()
}
