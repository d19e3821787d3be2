//! Whether an entry answers its question.

use std::fmt;

use super::{Entry, address, is_date, is_number, is_time, moment, number};
use crate::text::{is_blank, trim};
use crate::{Bound, Kind, Question, Value};

/// What is wrong with what a person entered. What is wrong with an agent's input is a [`Problem`](crate::Problem).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// Names the rule, such as `too_long`.
    pub code: &'static str,
    /// The bound that was passed, if any.
    pub limit: Option<Bound>,
}

impl From<&'static str> for Fault {
    fn from(code: &'static str) -> Self {
        Self { code, limit: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.code {
            "required" => "is required and has no answer",
            "must_tick" => "is required and was not ticked",
            "other_empty" => "has Other without its text",
            "not_option" => "holds a value that is not among its options, or holds one twice",
            "not_number" | "ambiguous_number" => "is not a number like -12.5",
            "not_whole" => "is not a whole number",
            "not_date" => "is not a date like 2030-12-31",
            "short_year" => "has a year of fewer than four digits",
            "not_time" => "is not a time like 14:30",
            "not_email" => "is not an e-mail address",
            "not_url" => "is not an http or https address",
            "too_short" | "too_low" | "too_early" | "too_few" => "is under its minimum",
            "too_long" | "too_high" | "too_late" | "too_many" => "is over its maximum",
            _ => "has a value of the wrong shape",
        })?;
        self.limit.iter().try_for_each(|limit| write!(out, " of {limit}"))
    }
}

fn ensure(holds: bool, code: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(code.into()) }
}

fn within(measure: Bound, min: &Option<Bound>, max: &Option<Bound>, codes: [&'static str; 2]) -> Result<(), Fault> {
    match (min, max) {
        (Some(least), _) if measure < *least => Err(Fault {
            code: codes[0],
            limit: min.clone(),
        }),
        (_, Some(most)) if measure > *most => Err(Fault {
            code: codes[1],
            limit: max.clone(),
        }),
        _ => Ok(()),
    }
}

impl Question {
    /// Gives a person's entry the answer's spelling, and checks it. `lang` says how they write numbers.
    pub fn clean_and_check(&self, entry: &mut Entry, lang: &str) -> Result<(), Fault> {
        let was_typed = self.kind.is_typed() && !entry.defaulted;
        if was_typed && let Value::Text(text) = &mut entry.value {
            *text = self.clean(text, lang)?;
        }
        self.check(entry)
    }

    /// Turns typed text into the answer's spelling. `lang` says how the person writes numbers.
    pub fn clean(&self, typed: &str, lang: &str) -> Result<String, Fault> {
        let trimmed = trim(typed);
        if trimmed.is_empty() {
            return Ok(String::new());
        }
        match self.kind {
            Kind::Text | Kind::Textarea => return Ok(typed.to_owned()),
            Kind::Number => return number::clean(trimmed, lang),
            Kind::Email => return address::clean(trimmed, address::is_email_address).ok_or("not_email".into()),
            Kind::Url => return address::clean(trimmed, address::is_web_address).ok_or("not_url".into()),
            Kind::Date => ensure(!moment::has_short_year(self, trimmed), "short_year")?,
            Kind::Time
            | Kind::Select
            | Kind::Multiselect
            | Kind::Checkbox
            | Kind::Radio
            | Kind::Yesno
            | Kind::Scale
            | Kind::Ranking
            | Kind::Heading
            | Kind::Grid
            | Kind::Repeat => {}
        }
        Ok(trimmed.to_owned())
    }

    /// Checks an entry for this question while it is shown.
    pub fn check(&self, entry: &Entry) -> Result<(), Fault> {
        let is_blank_text = self.kind.is_typed() && matches!(&entry.value, Value::Text(text) if is_blank(text));
        match &entry.other {
            Some(_) if !self.other => Err("not_option".into()),
            Some(text) if is_blank(text) => Err("other_empty".into()),
            Some(_) => self.check_value(&entry.value, true),
            None if self.kind == Kind::Repeat => self.check_count(entry.count().ok_or("not_whole")?),
            None if entry.value != self.kind.empty() && !is_blank_text => self.check_value(&entry.value, false),
            None => ensure(
                !self.required,
                if self.kind == Kind::Checkbox {
                    "must_tick"
                } else {
                    "required"
                },
            ),
        }
    }

    fn check_count(&self, count: usize) -> Result<(), Fault> {
        ensure(count > 0 || !self.required, "required")?;
        let [least, most] = [self.entries().start(), self.entries().end()].map(|end| Some(Bound::Number(*end as f64)));
        within(Bound::Number(count as f64), &least, &most, ["too_few", "too_many"])
    }

    /// Checks a value that is not empty, or that has Other beside it.
    pub(crate) fn check_value(&self, value: &Value, with_other: bool) -> Result<(), Fault> {
        match value {
            Value::Flag(_) if self.kind.is_flag() => Ok(()),
            Value::List(values) if self.kind.is_list() => {
                ensure(self.in_option_order(values).len() == values.len(), "not_option")?;
                let count = Bound::Number((values.len() + usize::from(with_other)) as f64);
                let is_exclusive = |value: &String| self.option(value).is_some_and(|option| option.exclusive);
                let exactly = |count: usize| (Some(Bound::Number(count as f64)), Some(Bound::Number(count as f64)));
                let (min, max) = if self.kind == Kind::Ranking {
                    exactly(self.places())
                } else if values.iter().any(is_exclusive) {
                    exactly(1)
                } else {
                    (self.min.clone(), self.max.clone())
                };
                within(count, &min, &max, ["too_few", "too_many"])
            }
            Value::Text(text) if with_other && !self.kind.is_list() => ensure(text.is_empty(), "not_option"),
            Value::Text(text) => self.check_text(text),
            Value::Flag(_) | Value::List(_) | Value::Unset => Err("wrong_type".into()),
        }
    }

    fn check_text(&self, text: &str) -> Result<(), Fault> {
        let bounded = |measure, codes| within(measure, &self.min, &self.max, codes);
        match self.kind {
            Kind::Text | Kind::Textarea => {
                bounded(Bound::Number(text.chars().count() as f64), ["too_short", "too_long"])
            }
            Kind::Number => {
                ensure(is_number(text), "not_number")?;
                ensure(!(self.integer && text.contains('.')), "not_whole")?;
                bounded(Bound::Number(text.parse().unwrap_or(f64::NAN)), ["too_low", "too_high"])
            }
            Kind::Date => {
                ensure(is_date(text), "not_date")?;
                bounded(Bound::Moment(text.to_owned()), ["too_early", "too_late"])
            }
            Kind::Time => {
                ensure(is_time(text), "not_time")?;
                bounded(Bound::Moment(text.to_owned()), ["too_early", "too_late"])
            }
            Kind::Email => ensure(address::is_stored_email(text), "not_email"),
            Kind::Url => ensure(address::is_stored_url(text), "not_url"),
            Kind::Select | Kind::Radio => ensure(self.option(text).is_some(), "not_option"),
            Kind::Scale => ensure(self.steps().iter().any(|step| step == text), "not_option"),
            Kind::Multiselect
            | Kind::Ranking
            | Kind::Checkbox
            | Kind::Yesno
            | Kind::Heading
            | Kind::Grid
            | Kind::Repeat => Err("wrong_type".into()),
        }
    }
}
