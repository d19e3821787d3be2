//! Dates and times.

use jiff::civil;
use serde::Serialize;

use super::typed_text::without_invisibles;
use super::{Rules, ensure, text_of};
use crate::definition::Fields;
use crate::text::regex;
use crate::{Bounds, Fault, FaultCode, Value};

fn parse_date(text: &str) -> Option<civil::Date> {
    let is_spelled_right = regex!("^[0-9]{4}-[0-9]{2}-[0-9]{2}$").is_match(text);
    let date = is_spelled_right.then(|| text.parse::<civil::Date>().ok())?;
    date.filter(|date| date.year() > 0)
}

fn parse_time(text: &str) -> Option<civil::Time> {
    let is_spelled_right = regex!("^([01][0-9]|2[0-3]):[0-5][0-9]$").is_match(text);
    is_spelled_right.then(|| text.parse().ok())?
}

/// A `date`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Date {
    /// The first and the last day.
    #[serde(flatten)]
    pub bounds: Bounds<civil::Date>,
}

impl Rules for Date {
    fn read(fields: &Fields) -> Self {
        let bounds = fields.in_order(fields.bounds("YYYY-MM-DD", |given, _| parse_date(given.as_str()?)));
        Self { bounds }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let date = parse_date(text_of(value)?).ok_or(FaultCode::NotDate)?;
        self.bounds.check(date, FaultCode::TooEarly, FaultCode::TooLate)
    }

    /// A picker takes "27" for the year 27. Only a question whose bounds reach back so far can mean that.
    fn clean(&self, typed: &str, _: &str) -> Result<String, Fault> {
        let text = without_invisibles(typed);
        let is_ancient = |date: Option<civil::Date>| date.is_some_and(|date| date.year() < 1000);
        let may_be_ancient = is_ancient(self.bounds.min) || is_ancient(self.bounds.max);
        ensure(may_be_ancient || !is_ancient(parse_date(&text)), FaultCode::ShortYear).map(|()| text)
    }
}

/// A `time`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Time {
    /// The first and the last time. A `min` after `max` is a range over midnight.
    #[serde(flatten)]
    pub bounds: Bounds<civil::Time>,
}

impl Time {
    /// The start and the end of its range, if that runs over midnight.
    fn overnight(&self) -> Option<(civil::Time, civil::Time)> {
        self.bounds.min.zip(self.bounds.max).filter(|(start, end)| start > end)
    }

    /// The fault that names its range, if that runs over midnight.
    pub fn out_of_hours(&self) -> Option<Fault> {
        self.overnight().map(|(start, end)| Fault {
            until: Some(end.into()),
            ..Fault::past(FaultCode::OutOfHours, start)
        })
    }
}

impl Rules for Time {
    fn read(fields: &Fields) -> Self {
        let bounds = fields.bounds("HH:MM", |given, _| parse_time(given.as_str()?));
        Self { bounds }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let time = parse_time(text_of(value)?).ok_or(FaultCode::NotTime)?;
        match self.overnight().zip(self.out_of_hours()) {
            Some(((start, end), fault)) if end < time && time < start => Err(fault),
            Some(_) => Ok(()),
            None => self.bounds.check(time, FaultCode::TooEarly, FaultCode::TooLate),
        }
    }
}
