//! Counts for the bar charts.

use aqf_form::{Form, Kind, Question};
use serde::Serialize;

use crate::store::StoredResponse;

#[derive(Serialize)]
pub(super) struct Chart<'a> {
    #[serde(skip)]
    question: &'a Question,
    id: &'a str,
    /// How many people answered this question.
    answered: usize,
    bars: Vec<(String, usize)>,
    other: usize,
}

pub(super) struct Tally<'a> {
    pub declined: usize,
    pub charts: Vec<Chart<'a>>,
}

impl<'a> Tally<'a> {
    pub fn new(form: &'a Form) -> Self {
        let charts = form.questions.iter().map(|question| {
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
                | Kind::Heading => Vec::new(),
                // `Kind` is open to other crates. The lint still asks for every type by name.
                _ => Vec::new(),
            };
            Chart {
                question,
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
        for chart in &mut self.charts {
            let mut given = response.given(chart.question);
            if chart.question.kind == Kind::Ranking {
                given.values.truncate(1);
            }
            chart.answered += usize::from(!given.values.is_empty() || !given.other.is_empty());
            chart.other += usize::from(!given.other.is_empty());
            for (value, count) in &mut chart.bars {
                *count += usize::from(given.values.contains(value));
            }
        }
    }
}
