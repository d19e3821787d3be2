//! A question's `min` and `max`.

use serde_json::Value as Json;

use super::fields::Fields;
use crate::answers::{is_date, is_time};
use crate::expansion::USUAL_MAX_ENTRIES;
use crate::model::safe_integer;
use crate::text::regex;
use crate::{Bound, Kind};

const MAX_STEPS: f64 = 11.0;
const MOST_ENTRIES: f64 = 100.0;

/// `choices` is how many can be chosen at most.
pub(super) fn read(kind: Kind, fields: &Fields, choices: Option<usize>) -> (Option<Bound>, Option<Bound>) {
    let mut readable = true;
    let [min, max] = ["min", "max"].map(|key| {
        let Some((bound, expected)) = read_bound(kind, key, fields.raw(key)?) else {
            return fields.fail("misplaced_key", key, format!(r#"A {} takes no "{key}"."#, kind.name()));
        };
        readable &= bound.is_some();
        bound.or_else(|| fields.fail("bad_bound", key, format!(r#""{key}" must be {expected}."#)))
    });
    if !readable {
        return (None, None);
    }

    let number = |bound: &Option<Bound>| bound.as_ref().and_then(Bound::number);
    if kind == Kind::Scale {
        let steps = number(&max).unwrap_or(5.0) - number(&min).unwrap_or(1.0) + 1.0;
        if !(2.0..=MAX_STEPS).contains(&steps) {
            let message = format!(r#"A scale has 2 to {MAX_STEPS} steps; "min" is 1 and "max" 5 unless given."#);
            fields.report("bad_bound", if max.is_some() { "max" } else { "min" }, message);
        }
    } else if kind == Kind::Repeat && number(&max) > Some(MOST_ENTRIES) {
        fields.report(
            "bad_bound",
            "max",
            format!("A repeat has at most {MOST_ENTRIES} entries."),
        );
    } else if kind == Kind::Repeat && max.is_none() && number(&min) > Some(USUAL_MAX_ENTRIES as f64) {
        fields.report(
            "bad_bound",
            "min",
            format!(r#"Give "max" too; it is {USUAL_MAX_ENTRIES} unless given."#),
        );
    } else if max.is_some() && min > max {
        fields.report("bad_bound", "max", r#""max" must not be below "min"."#);
    } else if number(&min)
        .zip(choices)
        .is_some_and(|(least, choices)| least > choices as f64)
    {
        fields.report("bad_bound", "min", r#""min" must not be above the number of options."#);
    }
    (min, max)
}

/// The bound if it is readable, and what it should be. Nothing if the type takes no such key.
fn read_bound(kind: Kind, key: &str, given: &Json) -> Option<(Option<Bound>, &'static str)> {
    // A plain link spells a bound as the agent's language prints it, which may be `1e-07`.
    let is_spelled_number = |text: &&str| regex!(r"^-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?$").is_match(text);
    let number = given
        .as_f64()
        .or_else(|| given.as_str().filter(is_spelled_number)?.parse().ok());
    // Adding zero turns -0 into 0.
    let number = number.filter(|number| number.is_finite()).map(|number| number + 0.0);
    let whole_from = |least| {
        number
            .filter(|n| safe_integer(*n).is_some() && *n >= least)
            .map(Bound::Number)
    };
    let moment = |is_valid: fn(&str) -> bool| given.as_str().filter(|t| is_valid(t)).map(|t| Bound::Moment(t.into()));
    let count = (
        whole_from(if key == "min" { 0.0 } else { 1.0 }),
        "a whole number above 0",
    );
    match kind {
        Kind::Date => Some((moment(is_date), "YYYY-MM-DD")),
        Kind::Time => Some((moment(is_time), "HH:MM")),
        Kind::Number => Some((number.map(Bound::Number), "a number")),
        Kind::Scale => Some((whole_from(f64::MIN), "a whole number")),
        Kind::Text | Kind::Textarea | Kind::Multiselect | Kind::Repeat => Some(count),
        Kind::Ranking => (key == "max").then_some(count),
        Kind::Select
        | Kind::Radio
        | Kind::Checkbox
        | Kind::Yesno
        | Kind::Email
        | Kind::Url
        | Kind::Heading
        | Kind::Grid => None,
    }
}
