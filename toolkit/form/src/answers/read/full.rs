//! Full answers, which list every question.

use serde::Deserialize;
use serde_json::Value as Json;

use super::given::{GivenAnswer, GivenAnswers, Source, unknown_question};
use crate::problem::Report;
use crate::text::quote;
use crate::{Expanded, Problem, ProblemCode};

/// Sorts the items of `answers` by field, and reports those that are unknown, unreadable or doubled.
pub(super) fn read<'a>(items: &[Json], form: &'a Expanded, report: &mut Report) -> GivenAnswers<'a> {
    let mut given = GivenAnswers::new(form);
    for (index, item) in items.iter().enumerate() {
        if report.is_full() {
            break;
        }
        let pointer = format!("/answers/{index}");
        let Some(place) = item["id"].as_str().and_then(|id| given.place_of(id)) else {
            report.problem(unknown_question(&item["id"], &pointer));
            continue;
        };
        let answer = GivenAnswer::deserialize(item).ok().map(|answer| GivenAnswer {
            source: Source::Listed(index),
            ..answer
        });
        if answer.is_none() {
            let id = quote(&item["id"]);
            let message = format!(r#"{id} needs a "value": a string, a list of strings, true, false or null."#);
            report.problem(Problem::new(ProblemCode::WrongType, &pointer, message));
        }
        given.insert(place, answer, &pointer, report);
    }
    given
}
