//! Sentences in the form's language, and text within Telegram's lengths.

use std::collections::HashMap;
use std::sync::LazyLock;

use aqf_form::{Entry, Fault, Kind, Question, Value};

type Messages = HashMap<String, String>;

static LANGUAGES: LazyLock<[Messages; 2]> = LazyLock::new(|| {
    [
        include_str!("../languages/en.json"),
        include_str!("../languages/de.json"),
    ]
    .map(|file| serde_json::from_str(file).expect("a language file is a map of strings"))
});

#[derive(Clone, Copy)]
pub(crate) struct Words {
    is_german: bool,
}

impl Words {
    pub fn of(lang: Option<&str>) -> Self {
        Self {
            is_german: lang
                .and_then(|tag| tag.split('-').next())
                .is_some_and(|code| code.eq_ignore_ascii_case("de")),
        }
    }

    pub fn text(self, key: &str) -> &'static str {
        let messages = &LANGUAGES[usize::from(self.is_german)];
        messages.get(key).unwrap_or(&messages["invalid"])
    }

    /// Fills in `{0}`, `{1}`. Braces inside a value stay as they are.
    pub fn fill(self, key: &str, values: &[&str]) -> String {
        let mut parts = self.text(key).split(['{', '}']);
        let mut sentence = String::new();
        while let Some(literal) = parts.next() {
            sentence += literal;
            sentence.extend(
                parts
                    .next()
                    .and_then(|index| values.get(index.parse::<usize>().ok()?))
                    .copied(),
            );
        }
        sentence
    }

    pub fn fault(self, fault: &Fault) -> String {
        self.fill(
            fault.code,
            &[&fault.limit.as_ref().map(ToString::to_string).unwrap_or_default()],
        )
    }

    /// A repeat's bounds count entries, not ticks.
    pub fn fault_of(self, question: &Question, fault: &Fault) -> String {
        match &fault.limit {
            Some(least) if question.kind == Kind::Repeat => self.fill("too_few_entries", &[&least.to_string()]),
            _ => self.fault(fault),
        }
    }

    /// An entry with option labels in place of values; empty when there is none.
    pub fn readable(self, question: &Question, entry: &Entry) -> String {
        let labels = entry.value.strings().into_iter().map(|value| {
            if matches!(entry.value, Value::Flag(_)) {
                self.text(&value).to_owned()
            } else if question.kind == Kind::Number && self.is_german {
                value.replace('.', ",")
            } else {
                question.option(&value).map_or(value, |option| option.label.clone())
            }
        });
        labels.chain(entry.other.clone()).collect::<Vec<_>>().join(", ")
    }
}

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
