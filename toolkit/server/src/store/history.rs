//! Every question that a form has or had, and which of them people have answered.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::definition::Written;
use super::{Column, StoredResponse};
use crate::types::alike_types;

/// What responses hold, by a question's id and by the id of its row or inner question, if any.
#[derive(Default)]
pub(crate) struct Votes(HashMap<(String, Option<String>), BTreeSet<String>>);

impl Votes {
    pub fn add(&mut self, columns: &[Column], response: &StoredResponse) {
        for column in columns {
            let given = column.given(response);
            if given.is_empty() {
                continue;
            }
            let chosen = given.values.iter().filter(|value| column.place(value).is_some());
            let chosen: Vec<_> = chosen.map(ToString::to_string).collect();
            let (id, part) = column.written_as.clone();
            if part.is_some() {
                // A grid's options belong to the grid, while a repeat's belong to its inner questions.
                let of_grid = chosen.iter().filter(|_| column.across_entries.is_none());
                self.0.entry((id.clone(), None)).or_default().extend(of_grid.cloned());
            }
            self.0.entry((id, part)).or_default().extend(chosen);
        }
    }

    fn of(&self, id: &str, part: Option<&str>) -> Option<&BTreeSet<String>> {
        self.0.get(&(id.into(), part.map(Into::into)))
    }
}

/// An option or a row that has answers.
#[derive(Serialize)]
pub(super) struct AnsweredItem {
    /// An option's value, or a row's id.
    pub value: String,
    pub label: String,
    pub removed: bool,
}

/// A question under one id, through all its versions. Its texts are the newest ones.
#[derive(Serialize)]
pub(crate) struct Known {
    pub(super) id: String,
    pub(super) label: String,
    pub(super) removed: bool,
    /// The types under which it keeps its answers.
    pub(super) types: Vec<&'static str>,
    pub(super) options: Vec<AnsweredItem>,
    pub(super) rows: Vec<AnsweredItem>,
    pub(super) questions: Vec<Self>,
    #[serde(skip)]
    pub(super) given_id: Option<String>,
    #[serde(skip)]
    is_answered: bool,
}

/// A question as one revision had it.
#[derive(Clone, Copy)]
struct Version<'a> {
    question: &'a Written,
    removed: bool,
}

/// `removed` holds earlier versions of questions, newest first.
pub(super) fn history(current: &[Written], removed: &[Written], votes: &Votes) -> Vec<Known> {
    let versions = |questions, removed| <[Written]>::iter(questions).map(move |question| Version { question, removed });
    known_among(versions(current, false).chain(versions(removed, true)), None, votes)
}

/// Leaves the questions that have answers.
pub(super) fn keep_answered(questions: &mut Vec<Known>) {
    questions.retain(|known| known.is_answered);
    for known in questions {
        keep_answered(&mut known.questions);
    }
}

/// `repeat` is the id of the repeat that the versions stand in, if any.
fn known_among<'a>(versions: impl Iterator<Item = Version<'a>>, repeat: Option<&str>, votes: &Votes) -> Vec<Known> {
    let (mut by_question, mut places) = (Vec::<Vec<Version>>::new(), HashMap::new());
    for version in versions {
        let place = *places.entry(&version.question.id).or_insert_with(|| {
            by_question.push(Vec::new());
            by_question.len() - 1
        });
        by_question[place].push(version);
    }
    by_question
        .iter()
        .map(|versions| known(versions, repeat, votes))
        .collect()
}

fn known(versions: &[Version], repeat: Option<&str>, votes: &Votes) -> Known {
    let Version { question, removed } = versions[0];
    let id = question.id.as_str();
    let chosen = repeat.map_or_else(|| votes.of(id, None), |repeat| votes.of(repeat, Some(id)));
    let inner = versions.iter().flat_map(|&Version { question, removed }| {
        (question.questions.iter()).map(move |question| Version { question, removed })
    });
    let inner: Vec<_> = inner.collect();
    Known {
        id: id.into(),
        label: question.label.clone(),
        removed,
        types: alike_types(&question.type_name),
        options: (chosen.into_iter().flatten())
            .map(|value| voted_option(versions, value))
            .collect(),
        rows: answered_rows(versions, votes),
        questions: known_among(inner.into_iter(), Some(id), votes),
        given_id: question.given_id.clone(),
        is_answered: chosen.is_some(),
    }
}

/// A value that is no option, like a scale's step, is its own label.
fn voted_option(versions: &[Version], value: &str) -> AnsweredItem {
    let newest = versions.iter().find_map(|version| {
        let option = version.question.options.iter().find(|option| option.value == value)?;
        Some((option.label.as_str(), version.removed))
    });
    let (label, removed) = newest.unwrap_or((value, false));
    AnsweredItem {
        value: value.into(),
        label: label.into(),
        removed,
    }
}

fn answered_rows(versions: &[Version], votes: &Votes) -> Vec<AnsweredItem> {
    let (mut rows, mut seen) = (Vec::new(), BTreeSet::new());
    for &Version { question, removed } in versions {
        for row in &question.rows {
            if seen.insert(&row.id) && votes.of(&question.id, Some(&row.id)).is_some() {
                rows.push(AnsweredItem {
                    value: row.id.clone(),
                    label: row.label.clone(),
                    removed,
                });
            }
        }
    }
    rows
}
