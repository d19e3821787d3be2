//! The figures that sum up a question's numbers.

use bigdecimal::{BigDecimal, ToPrimitive};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct Summary {
    least: f64,
    median: f64,
    mean: f64,
    most: f64,
    sum: f64,
}

/// Adds in decimal, as the numbers were typed: in binary, fifty times 12.90 is not 645.
fn sum_of(numbers: &[f64]) -> BigDecimal {
    let decimal = |number: &f64| format!("{number:e}").parse::<BigDecimal>().ok();
    numbers.iter().filter_map(decimal).sum()
}

fn mean_of(numbers: &[f64]) -> Option<f64> {
    (sum_of(numbers) / BigDecimal::from(numbers.len() as u64)).to_f64()
}

impl Summary {
    pub fn of(mut numbers: Vec<f64>) -> Option<Self> {
        numbers.sort_unstable_by(f64::total_cmp);
        let count = numbers.len();
        Some(Self {
            least: *numbers.first()?,
            median: mean_of(&numbers[(count - 1) / 2..=count / 2])?,
            mean: mean_of(&numbers)?,
            most: *numbers.last()?,
            sum: sum_of(&numbers).to_f64()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_add_up_exactly() {
        let prices = Summary::of(vec![12.9; 50]).unwrap();
        assert_eq!([prices.sum, prices.mean, prices.median], [645.0, 12.9, 12.9]);
        let balance = Summary::of(vec![0.1, 0.2, -0.3, 0.0]).unwrap();
        assert_eq!([balance.sum, balance.mean, balance.median], [0.0, 0.0, 0.05]);
    }

    #[test]
    fn the_largest_and_smallest_numbers_still_have_a_summary() {
        let extremes = Summary::of(vec![f64::MAX, 5e-324, f64::MAX]).unwrap();
        assert_eq!([extremes.least, extremes.median], [5e-324, f64::MAX]);
    }
}
