//! Typed answers. A chat has no pickers, so dates and times come as people write them.

use aqf_form::{Bound, Entry, Fault, Kind, Question, Value};

/// The entry that `text` makes of `entry`.
pub(crate) fn enter(question: &Question, entry: &Entry, text: &str, lang: &str) -> Result<Entry, Fault> {
    let mut entered = if question.kind.is_typed() {
        Entry::from(Value::Text(
            in_standard_spelling(question.kind, text).unwrap_or_else(|| text.to_owned()),
        ))
    } else {
        let mut with_other = Entry::from(question.kind.empty());
        if let Value::List(ticked) = &mut with_other.value {
            *ticked = entry.value.strings();
            ticked.retain(|value| !is_exclusive(question, value));
        }
        with_other.other = Some(text.to_owned());
        with_other
    };
    match question.clean_and_check(&mut entered, lang) {
        // More can be tapped afterwards.
        Err(fault) if fault.code != "too_few" => Err(fault),
        Err(_) | Ok(()) => Ok(entered),
    }
}

/// Such an option clears the others and Other, and they clear it.
pub(crate) fn is_exclusive(question: &Question, value: &str) -> bool {
    question.option(value).is_some_and(|option| option.exclusive)
}

/// The limit that Other would pass, so that nobody is asked to type what cannot be taken.
pub(crate) fn limit_without_room(question: &Question, entry: &Entry) -> Option<Fault> {
    let Value::List(ticked) = &entry.value else { return None };
    let staying = ticked.iter().filter(|value| !is_exclusive(question, value)).count();
    let is_full = matches!(question.max, Some(Bound::Number(most)) if staying as f64 >= most);
    let mut fault = Fault::from("too_many");
    fault.limit = question.max.clone();
    is_full.then_some(fault)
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

fn in_standard_spelling(kind: Kind, text: &str) -> Option<String> {
    if kind == Kind::Date {
        date(&in_ascii(text))
    } else if kind == Kind::Time {
        time(&in_ascii(text))
    } else {
        None
    }
}

/// With dots the day comes first everywhere. With slashes it depends on the country, so those are not guessed.
fn date(text: &str) -> Option<String> {
    let parts: Vec<_> = text.split(['-', '.', '/']).map(str::trim).collect();
    let [year, month, day] = match parts[..] {
        [year, month, day] if year.len() == 4 => [year, month, day],
        [day, month, year] if !text.contains(['-', '/']) => [year, month, day],
        _ => return None,
    };
    Some(format!("{year}-{month:0>2}-{day:0>2}"))
}

fn time(text: &str) -> Option<String> {
    let lower = text.trim().to_lowercase();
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
