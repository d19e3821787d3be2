//! Choices that the person types in place of a tap.

use aqf_form::{Kind, Question, Value};

use crate::callback::is_list;
use crate::keyboard::is_numbered;
use crate::typed::in_ascii;
use crate::words::Words;

/// The value whose button has `text` as its label.
pub(crate) fn by_label(question: &Question, text: &str, words: Words) -> Option<Value> {
    let choices: Vec<_> = if question.kind == Kind::Yesno {
        let choice = |key, flag| (words.text(key), Value::Flag(flag));
        vec![choice("true", true), choice("false", false)]
    } else {
        let is_single = matches!(question.kind, Kind::Radio | Kind::Select);
        let options = question.options.iter().filter(|_| is_single);
        options
            .map(|option| (option.label.as_str(), Value::Text(option.value.clone())))
            .collect()
    };
    let name = text.to_lowercase();
    let mut named = choices.into_iter().filter(|(label, _)| label.to_lowercase() == name);
    let (_, value) = named.next()?;
    named.next().is_none().then_some(value)
}

/// What "2", "2)" or "3, 1" choose, where the message numbers the options.
pub(crate) fn by_number(question: &Question, text: &str) -> Option<Value> {
    let text = in_ascii(text);
    let numbers = text.split([',', '，', '、', '،', ' ']).filter(|part| !part.is_empty());
    let value_of = |number: &str| {
        let place: usize = number.trim_end_matches([')', '.']).parse().ok()?;
        Some(question.options.get(place.checked_sub(1)?)?.value.clone())
    };
    let values: Vec<_> = numbers.map(value_of).collect::<Option<_>>()?;
    match values.as_slice() {
        _ if !is_numbered(question) => None,
        [_, ..] if is_list(question) => Some(Value::List(values)),
        [only] => Some(Value::Text(only.clone())),
        _ => None,
    }
}
