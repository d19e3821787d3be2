//! The totals of a repeat's columns.

use aqf_form::Sum;

use crate::Chat;

impl Chat {
    /// Each total, with the place of its column's first cell among the questions.
    fn sums_of(&self, repeat: usize) -> impl Iterator<Item = (usize, Sum)> {
        let sums = self.expanded().sums(&self.counted_inputs()).into_iter();
        sums.filter(move |sum| sum.repeat == repeat)
            .map(move |sum| (repeat + 1 + sum.column, sum))
    }

    /// A line for each total, which says what is left where it must reach a number.
    pub(crate) fn sum_lines(&self, repeat: usize) -> Vec<String> {
        let words = self.words();
        let line = |(cell, sum): (usize, Sum)| {
            let total = words.number(&sum.total?);
            let line = words.fill("sum", &[("label", &self.column_name(cell)), ("sum", &total)]);
            let Some(left) = sum.left.filter(|_| sum.fault.is_some()) else {
                return Some(line);
            };
            let (key, amount) = left
                .strip_prefix('-')
                .map_or(("sum_left", &*left), |over| ("sum_over", over));
            Some(format!(
                "⚠ {line} ({})",
                words.fill(key, &[("amount", &words.number(amount))])
            ))
        };
        self.sums_of(repeat).filter_map(line).collect()
    }

    /// The name of the first column that misses its `mustSum`.
    pub(crate) fn column_with_wrong_sum(&self, repeat: usize) -> Option<String> {
        let (cell, _) = self.sums_of(repeat).find(|(_, sum)| sum.fault.is_some())?;
        Some(self.column_name(cell))
    }
}
