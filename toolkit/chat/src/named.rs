//! Choices that the person types in place of a tap.

use aqf_form::Value;

use crate::question::Question;
use crate::typed::in_ascii;

const SEPARATORS: [char; 4] = [',', '，', '、', '،'];
const STOPS: [char; 4] = ['.', '!', '。', '！'];

/// A label as people type it: without a full stop, or a last remark like "(Recommended)".
fn loosely(label: &str) -> &str {
    let remarked = label.rsplit_once(" (").filter(|(_, remark)| remark.ends_with(')'));
    remarked.map_or(label, |(name, _)| name).trim_end_matches(STOPS)
}

/// The one choice that `text` names. An exact label goes before a loose one.
fn named<T: Clone>(choices: &[(&str, T)], text: &str) -> Option<T> {
    let name = text.trim().to_lowercase();
    let matching = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
        choices
            .iter()
            .filter(|(label, _)| fits(&label.to_lowercase()))
            .collect()
    };
    let mut found = matching(&|label| label == name);
    if found.is_empty() {
        let bare = name.trim_end_matches(STOPS);
        found = matching(&|label| !bare.is_empty() && loosely(label) == bare);
    }
    let [(_, only)] = found[..] else { return None };
    Some(only.clone())
}

/// The value whose button, or buttons, have `text` as their label.
pub(crate) fn by_label(question: &Question, text: &str) -> Option<Value> {
    let choices = Some(&question.handling.choices).filter(|choices| choices.can_be_typed)?;
    let labels: Vec<_> = choices
        .list
        .iter()
        .map(|choice| choice.label.as_str())
        .zip(0..)
        .collect();
    let one = named(&labels, text);
    if !question.handling.is_list {
        return one.map(|at| question.value_of_choice(at));
    }
    let several = || text.split(SEPARATORS).map(|part| named(&labels, part)).collect();
    let places: Vec<usize> = one.map(|at| vec![at]).or_else(several)?;
    Some(Value::List(
        places.into_iter().map(|at| choices.list[at].value.clone()).collect(),
    ))
}

/// What "2", "2)" or "3, 1" choose, where the message numbers the options.
pub(crate) fn by_number(question: &Question, text: &str) -> Option<Value> {
    let text = in_ascii(text);
    let numbers = text
        .split(SEPARATORS)
        .flat_map(|part| part.split(' '))
        .filter(|part| !part.is_empty());
    let value_of = |number: &str| {
        let place: usize = number.trim_end_matches([')', '.']).parse().ok()?;
        Some(question.handling.choices.list.get(place.checked_sub(1)?)?.value.clone())
    };
    let values: Vec<_> = numbers.map(value_of).collect::<Option<_>>()?;
    match values.as_slice() {
        _ if !question.handling.choices.are_numbered() => None,
        [_, ..] if question.handling.is_list => Some(Value::List(values)),
        [only] => Some(Value::Text(only.clone())),
        _ => None,
    }
}
