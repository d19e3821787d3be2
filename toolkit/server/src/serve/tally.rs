//! Counts for the bar charts.

use aqf_form::{Expanded, Kind, Part, Question};
use serde::Serialize;

use crate::store::StoredResponse;

#[derive(Serialize)]
pub(super) struct Chart<'a> {
    /// One question, or the same one in each of a repeat's entries.
    #[serde(skip)]
    questions: Vec<&'a Question>,
    id: &'a str,
    /// How many people, or entries, answered it.
    answered: usize,
    bars: Vec<(String, usize)>,
    other: usize,
}

pub(super) struct Tally<'a> {
    pub declined: usize,
    pub charts: Vec<Chart<'a>>,
}

impl<'a> Tally<'a> {
    pub fn new(form: &'a Expanded) -> Self {
        let as_written = |question: &Question| question.part().map(|Part { group, index, .. }| (group, index));
        let is_first = |question: &&Question| question.part().and_then(|part| part.entry) <= Some(1);
        let charts = form.questions().iter().filter(is_first).map(|question| {
            let is_same = |other: &&Question| {
                other.id == question.id || as_written(other).is_some_and(|place| Some(place) == as_written(question))
            };
            let values = match question.kind {
                Kind::Yesno | Kind::Checkbox => vec!["true".into(), "false".into()],
                Kind::Scale => question.steps(),
                Kind::Radio | Kind::Select | Kind::Multiselect | Kind::Ranking => {
                    question.options.iter().map(|option| option.value.clone()).collect()
                }
                Kind::Text
                | Kind::Textarea
                | Kind::Number
                | Kind::Date
                | Kind::Time
                | Kind::Email
                | Kind::Url
                | Kind::Heading
                | Kind::Grid
                | Kind::Repeat => Vec::new(),
                // `Kind` is open to other crates. The lint still asks for every type by name.
                _ => Vec::new(),
            };
            Chart {
                questions: form.questions().iter().filter(is_same).collect(),
                id: &question.id,
                answered: 0,
                bars: values.into_iter().map(|value| (value, 0)).collect(),
                other: 0,
            }
        });
        Self {
            declined: 0,
            charts: charts.filter(|chart| !chart.bars.is_empty()).collect(),
        }
    }

    /// What a declined response holds is not an answer that the person stands by, so it is left out.
    pub fn add(&mut self, response: &StoredResponse) {
        if response.is_declined() {
            self.declined += 1;
            return;
        }
        for Chart {
            questions,
            answered,
            bars,
            other,
            ..
        } in &mut self.charts
        {
            for question in questions {
                let mut given = response.given(question);
                if question.kind == Kind::Ranking {
                    given.values.truncate(1);
                }
                *answered += usize::from(!given.values.is_empty() || !given.other.is_empty());
                *other += usize::from(!given.other.is_empty());
                for (value, count) in bars.iter_mut() {
                    *count += usize::from(given.values.contains(value));
                }
            }
        }
    }
}
