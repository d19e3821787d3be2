//! Typed answers. A chat has no pickers, so dates and times come as people write them.

use aqf_form::{Edit, Fault, FaultCode, Input, Value};

use crate::question::{Question, Typing};

/// The input after `text` was typed as the answer, or as Other beside the ticks in `before`.
pub(crate) fn enter(question: &Question, before: &Input, text: &str, lang: &str) -> Result<Input, Fault> {
    if let Some(content) = &question.handling.content {
        let mut input = question.field.initial_input();
        input.edits = vec![comment_on(content, text)];
        return Ok(input);
    }
    let mut input = Input::from(question.field.empty());
    if let Some(Typing(respell)) = question.handling.typing {
        input.value = Value::Text(respell(text).unwrap_or_else(|| text.to_owned()));
    } else {
        input.other = Some(text.to_owned());
        if question.handling.is_list {
            input.value = Value::List(ticks_beside_other(question, before));
        }
    }
    match question.field.clean_and_check(&mut input, lang) {
        // More can be tapped afterwards.
        Err(fault) if fault.code != FaultCode::TooFew => Err(fault),
        Err(_) | Ok(()) => Ok(input),
    }
}

/// A chat has no way to point at a passage, so its comment is on all lines of the text.
fn comment_on(content: &str, comment: &str) -> Edit {
    Edit {
        line: 1,
        was: content.trim_end_matches(['\r', '\n']).into(),
        now: None,
        comment: Some(comment.into()),
    }
}

fn ticks_beside_other(question: &Question, input: &Input) -> Vec<String> {
    let mut ticks = input.value.strings();
    ticks.retain(|value| !question.handling.choices.is_exclusive(value));
    ticks
}

/// The limit that Other would pass, so that nobody is asked to type what cannot be taken.
pub(crate) fn limit_without_room(question: &Question, input: &Input) -> Option<Fault> {
    let most = question.handling.most_choices?;
    (ticks_beside_other(question, input).len() as u64 >= most).then(|| Fault::past(FaultCode::TooMany, most))
}

/// The zeros of the digits that keyboards give: Arabic, Persian, Devanagari and full-width.
const ZEROS: [char; 4] = ['٠', '۰', '०', '０'];

pub(crate) fn in_ascii(text: &str) -> String {
    let digit = |char: char| {
        ZEROS
            .iter()
            .find_map(|zero| char::from_digit((char as u32).checked_sub(*zero as u32)?, 10))
    };
    let mark = |char| match char {
        '年' | '月' | '년' | '월' | '－' => '-',
        '：' => ':',
        '／' => '/',
        '日' | '일' | '分' | '분' => ' ',
        _ => char,
    };
    text.chars().map(|char| digit(char).unwrap_or(mark(char))).collect()
}

/// Respells a date. With dots the day comes first everywhere. With slashes it depends on the country, so those are not guessed.
pub(crate) fn date(text: &str) -> Option<String> {
    let text = in_ascii(text);
    let parts: Vec<_> = text.split(['-', '.', '/']).map(str::trim).collect();
    let [year, month, day] = match parts[..] {
        [year, month, day] if year.len() == 4 => [year, month, day],
        [day, month, year] if !text.contains(['-', '/']) => [year, month, day],
        _ => return None,
    };
    Some(format!("{year}-{month:0>2}-{day:0>2}"))
}

/// Respells a time like "2pm" or "14.30".
pub(crate) fn time(text: &str) -> Option<String> {
    let lower = in_ascii(text).trim().to_lowercase();
    let (clock, suffix) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    // As in "14h30" and "14時30分".
    if let Some(minute) = suffix
        .strip_prefix(['h', '時', '时', '点', '點', '시'])
        .filter(|_| !clock.is_empty())
    {
        return Some(format!("{:0>2}:{:0>2}", clock.trim(), minute.trim()));
    }
    let on_the_hour = (!suffix.is_empty()).then_some((clock.trim(), "00"));
    let (hour, minute) = clock.trim().split_once([':', '.']).or(on_the_hour)?;
    let hour = match (hour.parse::<u8>().ok()?, suffix.replace('.', "").as_str()) {
        (hour, "" | "uhr" | "uur") => hour,
        (hour @ 1..=12, "am") => hour % 12,
        (hour @ 1..=12, "pm") => hour % 12 + 12,
        _ => return None,
    };
    Some(format!("{hour:02}:{minute}"))
}
