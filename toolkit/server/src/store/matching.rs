//! Decides which questions, options and rows of an edited definition continue the saved ones, and so keep their answers.

use std::collections::{HashMap, HashSet};

use super::definition::{NewNames, Written};
use super::history::{AnsweredItem, Known};

/// How an edit's questions are recognised.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Matching {
    /// By the server's ids alone.
    ById,
    /// Also by label and by the author's own ids, which is all that a corrected definition has.
    ByIdOrText,
}

/// The names under which the given questions are to be stored. `new_id` gives the id of one that continues none.
pub(super) fn names_for(
    given: &[Written],
    known: &[Known],
    matching: Matching,
    new_id: &dyn Fn(&str) -> String,
) -> Vec<NewNames> {
    names_within(given, known, matching, new_id, true)
}

/// `ids_are_stored` is false inside a repeat that was matched by its text: equal inner ids are then the author's own.
fn names_within(
    given: &[Written],
    known: &[Known],
    matching: Matching,
    new_id: &dyn Fn(&str) -> String,
    ids_are_stored: bool,
) -> Vec<NewNames> {
    let pairs = given.iter().zip(predecessors(given, known, matching));
    let names = pairs.map(|(question, predecessor)| {
        let Some(predecessor) = predecessor else {
            return unchanged_parts(question, new_id(&question.id));
        };
        let has_stored_names = ids_are_stored && predecessor.id == question.id;
        let options = question.options.iter().map(|option| (&option.value, &option.label));
        let rows = question.rows.iter().map(|row| (&row.id, &row.label));
        // An inner question keeps the id that it came with, unless that would give it another question's answers.
        let inner_id = |id: &str| {
            let is_taken = predecessor.questions.iter().any(|inner| inner.id == id);
            if is_taken { new_id(id) } else { id.into() }
        };
        NewNames {
            id: predecessor.id.clone(),
            values: values_for(options.collect(), &predecessor.options, has_stored_names),
            rows: values_for(rows.collect(), &predecessor.rows, has_stored_names),
            questions: names_within(
                &question.questions,
                &predecessor.questions,
                matching,
                &inner_id,
                has_stored_names,
            ),
        }
    });
    names.collect()
}

/// A new id for the question alone.
pub(super) fn unchanged_parts(question: &Written, id: String) -> NewNames {
    let inner = question.questions.iter();
    NewNames {
        id,
        questions: inner.map(|inner| unchanged_parts(inner, inner.id.clone())).collect(),
        ..NewNames::default()
    }
}

fn reads_the_same(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

/// Whether a given question continues a known one.
type Rule<'a> = &'a dyn Fn(&Written, &Known) -> bool;

/// The known question that each given one continues, if any.
fn predecessors<'a>(given: &[Written], known: &'a [Known], matching: Matching) -> Vec<Option<&'a Known>> {
    let fits = |question: &Written, known: &Known| known.types.contains(&question.type_name.as_str());
    let with_id = |question: &Written| known.iter().find(|known| known.id == question.id);
    let mut found: Vec<_> = (given.iter())
        .map(|question| with_id(question).filter(|known| fits(question, known)))
        .collect();
    if matching == Matching::ById {
        return found;
    }

    let same_label = |question: &Written, known: &Known| reads_the_same(&question.label, &known.label);
    let same_given_id = |question: &Written, known: &Known| known.given_id.as_ref() == Some(&question.id);
    // The label goes before the author's id, since ids like `q3` shift when a question is inserted.
    let rules: [Rule; 4] = [
        &|question, known| same_label(question, known) && same_given_id(question, known),
        &|question, known| same_label(question, known) && !known.removed,
        &same_label,
        &|question, known| same_given_id(question, known) && !known.removed,
    ];
    let mut taken: HashSet<_> = given.iter().filter_map(with_id).map(|known| &known.id).collect();
    for rule in rules {
        for place in 0..given.len() {
            if found[place].is_some() {
                continue;
            }
            let is_match = |question: &Written, known: &Known| fits(question, known) && rule(question, known);
            let candidates: Vec<_> = (known.iter())
                .filter(|known| !taken.contains(&known.id) && is_match(&given[place], known))
                .collect();
            let Some(&first) = candidates.first() else { continue };
            // Questions with one label are paired in order. If their number has changed, nobody can tell which is which.
            let rivals = (0..given.len()).filter(|&other| found[other].is_none() && is_match(&given[other], first));
            if rivals.count() == candidates.len() {
                found[place] = Some(first);
                taken.insert(&first.id);
            }
        }
    }
    found
}

/// New values for the options or rows that need one. `given` holds the value and the label of each.
///
/// With `has_stored_names`, the client started from the saved form, so a value that the form has now means that item.
fn values_for(
    given: Vec<(&String, &String)>,
    answered: &[AnsweredItem],
    has_stored_names: bool,
) -> HashMap<String, String> {
    let mut values = HashMap::new();
    let mut taken = HashSet::new();
    let mut continue_where = |rule: &dyn Fn(&str, &str, &AnsweredItem) -> bool| {
        for &(value, label) in &given {
            let is_free = |item: &&AnsweredItem| !taken.contains(&item.value);
            if !values.contains_key(value)
                && let Some(item) = answered.iter().filter(is_free).find(|item| rule(value, label, item))
            {
                values.insert(value.clone(), item.value.clone());
                taken.insert(item.value.clone());
            }
        }
    };
    continue_where(&|value, label, item| {
        // A value that only repeats the label says nothing about which item is meant.
        let is_meant = value != label || item.label == label || (has_stored_names && !item.removed);
        item.value == value && is_meant
    });
    if !has_stored_names {
        continue_where(&|_, label, item| reads_the_same(label, &item.label));
    }

    // Whatever continues nothing must not inherit answers by having an answered item's value.
    let is_answered = |value: &String| answered.iter().any(|item| item.value == *value);
    taken.extend(given.iter().map(|&(value, _)| value.clone()));
    for &(value, _) in &given {
        if !values.contains_key(value) && is_answered(value) {
            let mut numbered = (2..).map(|number| format!("{value} {number}"));
            let free = numbered.find(|value| !is_answered(value) && taken.insert(value.clone()));
            values.extend(free.map(|free| (value.clone(), free)));
        }
    }
    values
}
