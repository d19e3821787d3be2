//! Numbers, and how people type them.

use icu_decimal::input::Decimal;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale_core::Locale;
use serde::{Serialize, Serializer};

use super::typed_text::with_ascii_digits;
use super::{Rules, ensure, text_of};
use crate::answers::plain_digits;
use crate::definition::{Fields, as_number};
use crate::model::is_false;
use crate::text::{SPACE, is_blank, regex};
use crate::{Bounds, Fault, FaultCode, Limit, ProblemCode, Value};

/// A `number`. Its answer keeps the digits that were typed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Number {
    /// Shown in the empty box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    /// Whether it must be whole.
    #[serde(skip_serializing_if = "is_false")]
    pub integer: bool,
    /// The least and the greatest number.
    #[serde(flatten)]
    pub bounds: Bounds<f64>,
    /// Shown beside the box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// Whether its column in a repeat shows a total.
    #[serde(skip_serializing_if = "is_false")]
    pub sum: bool,
    /// The total that its column in a repeat must have.
    #[serde(
        rename = "mustSum",
        skip_serializing_if = "Option::is_none",
        serialize_with = "as_limit"
    )]
    pub must_sum: Option<f64>,
}

/// A whole number is written without a fraction.
fn as_limit<S: Serializer>(number: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    number.map(Limit::Number).serialize(out)
}

impl Rules for Number {
    fn read(fields: &Fields) -> Self {
        Self {
            bounds: fields.in_order(fields.bounds("a number", |given, _| as_number(given))),
            unit: fields.text("unit").filter(|unit| !is_blank(unit)),
            placeholder: fields.text("placeholder"),
            integer: fields.flag("integer"),
            sum: fields.flag("sum"),
            must_sum: fields.read("mustSum", (ProblemCode::BadBound, "a number like 500"), |given| {
                as_number(given).filter(|total| plain_digits(*total).is_some())
            }),
        }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let text = text_of(value)?;
        ensure(regex!(r"^-?[0-9]+(\.[0-9]+)?$").is_match(text), FaultCode::NotNumber)?;
        ensure(!(self.integer && text.contains('.')), FaultCode::NotWhole)?;
        let number = text.parse().unwrap_or(f64::NAN);
        self.bounds.check(number, FaultCode::TooLow, FaultCode::TooHigh)
    }

    fn clean(&self, typed: &str, lang: &str) -> Result<String, Fault> {
        let Written {
            sign,
            whole,
            mark,
            fraction,
        } = Written::read(typed).ok_or(FaultCode::NotNumber)?;
        let may_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3;
        if may_group && mark != "٫" {
            match separators_of(lang) {
                Some((group, _)) if mark.starts_with(group) => return Ok(format!("{sign}{whole}{fraction}")),
                Some((_, decimal)) if mark.starts_with(decimal) => {}
                _ => return Err(FaultCode::AmbiguousNumber.into()),
            }
        }
        let digits = whole.replace(|char: char| !char.is_ascii_digit(), "");
        let point = if fraction.is_empty() { "" } else { "." };
        Ok(format!("{sign}{digits:0>1}{point}{fraction}"))
    }

    fn is_among(&self, value: &str, wanted: &[&str]) -> bool {
        // Conditions compare a longer number by its digits alone, since each of them would have to parse it again.
        let comparable = |number: &str| (number.len() <= 100).then(|| number.parse::<f64>().ok())?;
        let number = comparable(value);
        let is_same = |wanted: &&str| *wanted == value || (number.is_some() && comparable(wanted) == number);
        wanted.iter().any(is_same)
    }
}

/// A typed number, split at its last mark. That mark may separate decimals or, in `1,500`, thousands.
struct Written {
    sign: String,
    whole: String,
    mark: String,
    fraction: String,
}

impl Written {
    fn read(typed: &str) -> Option<Self> {
        let ungrouped = regex!("^([-+]?)([0-9]*)(?:([.,٫])([0-9]*))?$");
        let grouped = regex!({
            let groups = format!(r"(?:,[0-9]{{2,3}})*,[0-9]{{3}}|(?:\.[0-9]{{3}})+|(?:[{SPACE}'’٬][0-9]{{3}})+");
            format!(r"^([-+]?)([1-9][0-9]{{0,2}}(?:{groups}))(?:([.,٫])([0-9]+))?$")
        });
        let ascii = with_ascii_digits(typed);
        // German prices write a dash for no cents, as in "12,-".
        let number = regex!("([0-9][.,])--?$").replace(&ascii, "${1}0");
        let parts = ungrouped.captures(&number).or_else(|| grouped.captures(&number))?;
        let [sign, whole, mark, fraction] = [1, 2, 3, 4].map(|group| parts.get(group).map_or("", |part| part.as_str()));
        let has_digits = !(whole.is_empty() && fraction.is_empty());
        (has_digits && (mark.is_empty() || !whole.contains(mark))).then(|| Self {
            sign: sign.trim_start_matches('+').into(),
            whole: whole.into(),
            mark: mark.into(),
            fraction: if number == ascii { fraction } else { "" }.into(),
        })
    }
}

/// A language's marks for thousands and for decimals, from CLDR as in a browser.
fn separators_of(lang: &str) -> Option<(char, char)> {
    let language = lang.parse::<Locale>().ok()?.id;
    let in_latin_digits: Locale = format!("{language}-u-nu-latn").parse().ok()?;
    let formatter = DecimalFormatter::try_new(DecimalFormatterPreferences::from(in_latin_digits), Default::default());
    let sample = formatter
        .ok()?
        .format(&"1000000.5".parse::<Decimal>().ok()?)
        .to_string();
    let mut marks = sample.chars().filter(|char| !char.is_ascii_digit());
    Some((marks.next()?, marks.next_back()?))
}
