//! Counts for the bar charts.

use serde::Serialize;

use super::summary::Summary;
use crate::store::{Column, StoredResponse};
use crate::types::Chart;

#[derive(Serialize)]
pub(super) struct Counts<'a> {
    id: &'a str,
    title: &'a str,
    /// How many people, or entries, answered it.
    answered: usize,
    /// How many of those left the suggestion untouched.
    defaulted: usize,
    /// How many left the prefill as it stood.
    unchanged: usize,
    bars: Vec<(&'a str, usize)>,
    other: usize,
    numbers: Option<Summary>,
}

struct Counter<'a> {
    /// One question, or the same one in each of a repeat's entries. The first has every value that the others have.
    columns: Vec<&'a Column>,
    answered: usize,
    defaulted: usize,
    unchanged: usize,
    by_place: Vec<usize>,
    other: usize,
    numbers: Vec<f64>,
}

impl<'a> Counter<'a> {
    fn add(&mut self, response: &StoredResponse) {
        let first = self.columns[0];
        for column in &self.columns {
            let mut given = column.given(response);
            if given.is_empty() {
                continue;
            }
            if first.presentation.chart == Chart::FirstPlaces {
                given.values.truncate(1);
            }
            self.answered += 1;
            self.defaulted += usize::from(*response.detail(&column.field.id, "defaulted") == true);
            self.unchanged += usize::from(*response.detail(&column.field.id, "unchanged") == true);
            let places: Vec<_> = given.values.iter().filter_map(|value| first.place(value)).collect();
            self.other += usize::from(!given.other.is_empty() || places.is_empty());
            for place in places {
                self.by_place[place] += 1;
            }
            if first.presentation.chart == Chart::Numbers {
                let numbers = given.values.iter().filter_map(|value| value.parse::<f64>().ok());
                self.numbers.extend(numbers.filter(|number| number.is_finite()));
            }
        }
    }

    /// What was removed shows only if anybody chose it.
    fn chart(self) -> Option<Counts<'a>> {
        let first = self.columns[0];
        let counted = self.by_place.into_iter().enumerate();
        let bars = counted.filter(|(place, count)| *count > 0 || !first.is_removed_value(*place));
        (self.answered > 0 || !first.removed).then(|| Counts {
            id: &first.field.id,
            title: first
                .across_entries
                .as_ref()
                .map_or(&first.field.label, |(_, label)| label),
            answered: self.answered,
            defaulted: self.defaulted,
            unchanged: self.unchanged,
            bars: bars
                .map(|(place, count)| (first.presentation.values[place].as_str(), count))
                .collect(),
            other: self.other,
            numbers: Summary::of(self.numbers),
        })
    }
}

pub(super) struct Tally<'a> {
    pub declined: usize,
    counts: Vec<Counter<'a>>,
}

impl<'a> Tally<'a> {
    pub fn new(columns: &'a [Column]) -> Self {
        let chart_id = |column: &'a Column| column.across_entries.as_ref().map_or(&column.field.id, |(id, _)| id);
        let charted = columns.iter().filter(|column| column.presentation.chart != Chart::None);
        let counts = charted
            .filter(|first| *chart_id(first) == first.field.id)
            .map(|first| Counter {
                columns: columns
                    .iter()
                    .filter(|column| *chart_id(column) == first.field.id)
                    .collect(),
                answered: 0,
                defaulted: 0,
                unchanged: 0,
                by_place: vec![0; first.presentation.values.len()],
                other: 0,
                numbers: Vec::new(),
            });
        Self {
            declined: 0,
            counts: counts.collect(),
        }
    }

    /// What a declined response holds is not an answer that the person stands by, so it is left out.
    pub fn add(&mut self, response: &StoredResponse) {
        if response.is_declined() {
            self.declined += 1;
        } else {
            self.counts.iter_mut().for_each(|count| count.add(response));
        }
    }

    pub fn charts(self) -> Vec<Counts<'a>> {
        self.counts.into_iter().filter_map(Counter::chart).collect()
    }
}
