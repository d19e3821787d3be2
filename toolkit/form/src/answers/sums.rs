//! The sum of a repeat's column, in exact decimals.

use crate::text::regex;

const DECIMALS: usize = 15;

/// Whether a number, as an answer spells it, has few enough digits to be added exactly.
fn is_summable(number: &str) -> bool {
    regex!(r"^-?[0-9]{1,20}(\.[0-9]{1,15})?$").is_match(number)
}

/// A JSON number in an answer's spelling, if JavaScript holds and prints it just so.
pub(crate) fn plain_digits(number: f64) -> Option<String> {
    let is_plain = number == 0.0 || (1e-6..2f64.powi(53)).contains(&number.abs());
    Some((number + 0.0).to_string()).filter(|digits| is_plain && is_summable(digits))
}

/// A number with a fixed scale, which remembers how many decimals were written.
#[derive(Clone, Copy, Default)]
pub(super) struct Decimal {
    scaled: i128,
    decimals: usize,
}

impl Decimal {
    pub fn parse(number: &str) -> Option<Self> {
        let (whole, fraction) = is_summable(number).then(|| number.split_once('.').unwrap_or((number, "")))?;
        Some(Self {
            scaled: format!("{whole}{fraction:0<DECIMALS$}").parse().ok()?,
            decimals: fraction.len(),
        })
    }

    /// Twenty digits before the point leave room for far more entries than a repeat can have.
    pub fn plus(self, other: Self) -> Self {
        Self {
            scaled: self.scaled + other.scaled,
            decimals: self.decimals.max(other.decimals),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(Self {
            scaled: -other.scaled,
            ..other
        })
    }

    pub fn is_zero(self) -> bool {
        self.scaled == 0
    }
}

impl std::fmt::Display for Decimal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = format!("{:0>width$}", self.scaled.abs(), width = DECIMALS + 1);
        let (whole, fraction) = digits.split_at(digits.len() - DECIMALS);
        let sign = if self.scaled < 0 { "-" } else { "" };
        let point = if self.decimals > 0 { "." } else { "" };
        write!(out, "{sign}{whole}{point}{}", &fraction[..self.decimals])
    }
}

/// The total of a repeat's column that has `sum` or `mustSum`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sum {
    /// The place of the repeat among the fields.
    pub repeat: usize,
    /// The place of the column among the repeat's questions.
    pub column: usize,
    /// With as many decimals as the longest number has. There is none if a number has too many digits.
    pub total: Option<String>,
    /// What is still missing from `mustSum`. It is negative where there is too much.
    pub left: Option<String>,
    /// The fault of a column that misses its `mustSum`.
    pub fault: Option<crate::Fault>,
}
