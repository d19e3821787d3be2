//! Dates and times.

use crate::Question;
use crate::text::regex;

pub(crate) fn is_time(text: &str) -> bool {
    regex!("^([01][0-9]|2[0-3]):[0-5][0-9]$").is_match(text)
}

pub(crate) fn is_date(text: &str) -> bool {
    let is_spelled_right = regex!("^[0-9]{4}-[0-9]{2}-[0-9]{2}$").is_match(text);
    is_spelled_right && text.parse::<jiff::civil::Date>().is_ok_and(|date| date.year() > 0)
}

/// A picker takes "27" for the year 27. Only a question whose bounds reach back so far can mean that.
pub(super) fn has_short_year(question: &Question, typed: &str) -> bool {
    let is_before_year_1000 = |day: &str| day.starts_with('0');
    let mut bounds = question.min.iter().chain(&question.max);
    is_date(typed) && is_before_year_1000(typed) && !bounds.any(|bound| is_before_year_1000(&bound.to_string()))
}
