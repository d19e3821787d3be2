//! Typed answers. A chat has no pickers, so dates and times come as people write them.

use aqf_form::{Entry, Fault, Kind, Question, Value};

/// The entry that `text` makes of `entry`.
pub(crate) fn enter(question: &Question, entry: &Entry, text: &str, lang: &str) -> Result<Entry, Fault> {
    let mut entered = Entry::from(question.kind.empty());
    if question.kind.is_typed() {
        let text = question.clean(text, lang)?;
        let standard = match question.kind {
            Kind::Date => date(&text),
            Kind::Time => time(&text),
            _ => None,
        };
        entered.value = Value::Text(standard.unwrap_or(text));
    } else {
        entered.other = Some(text.to_owned());
        if question.kind == Kind::Multiselect {
            entered.value = entry.value.clone();
        }
    }
    match question.check(&entered) {
        // More can be tapped afterwards.
        Err(fault) if fault.code != "too_few" => Err(fault),
        _ => Ok(entered),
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
    let lower = text.to_lowercase();
    let (clock, suffix) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
    let on_the_hour = (!suffix.is_empty()).then_some((clock.trim(), "00"));
    let (hour, minute) = clock.trim().split_once([':', '.']).or(on_the_hour)?;
    let hour = match (hour.parse::<u8>().ok()?, suffix.replace('.', "").as_str()) {
        (hour, "" | "uhr") => hour,
        (hour @ 1..=12, "am") => hour % 12,
        (hour @ 1..=12, "pm") => hour % 12 + 12,
        _ => return None,
    };
    Some(format!("{hour:02}:{minute}"))
}
