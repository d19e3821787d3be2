//! Which of a repeat's entries count.

use std::collections::{BTreeSet, HashMap};

use super::Entry;
use crate::text::is_blank;
use crate::{Expanded, Kind, Part, Question, Value};

/// Where one question stands.
pub(super) struct Standing<'a> {
    pub question: &'a Question,
    pub entry: Entry,
    pub shown: bool,
    /// As in the answers, where the entries' numbers have closed up.
    pub id: String,
    pub label: String,
}

fn says_something(question: &Question, entry: &Entry) -> bool {
    let is_empty = entry.value == question.kind.empty() || matches!(&entry.value, Value::Text(text) if is_blank(text));
    let has_words = [&entry.other, &entry.note]
        .into_iter()
        .flatten()
        .any(|text| !is_blank(text));
    has_words || !(is_empty || entry.defaulted)
}

impl Expanded<'_> {
    /// Nothing for a question in an entry that says nothing. The other entries are numbered from 1, and a repeat has
    /// their count as its value.
    pub(super) fn standings<'a>(
        &'a self,
        entries: &'a [Entry],
        shown: &'a [bool],
    ) -> impl Iterator<Item = Option<Standing<'a>>> {
        let all = || self.questions.iter().zip(entries).zip(shown);
        let mut counted = HashMap::<&str, BTreeSet<usize>>::new();
        for ((question, entry), shown) in all() {
            if let Some(
                part @ Part {
                    entry: Some(number), ..
                },
            ) = question.part
                && *shown
                && says_something(question, entry)
            {
                counted.entry(&self.group_of(part).id).or_default().insert(number);
            }
        }
        all().map(move |((question, entry), &shown)| {
            let mut entry = entry.clone();
            if question.kind == Kind::Repeat {
                entry.value = Value::Text(counted.get(question.id.as_str()).map_or(0, BTreeSet::len).to_string());
            }
            let (id, label) = match question.part {
                Some(
                    part @ Part {
                        entry: Some(number), ..
                    },
                ) => {
                    let repeat = self.group_of(part);
                    let before = counted
                        .get(repeat.id.as_str())?
                        .iter()
                        .position(|counts| *counts == number)?;
                    repeat.name_in_entry(before + 1, &repeat.questions[part.index])
                }
                _ => (question.id.clone(), question.label.clone()),
            };
            Some(Standing {
                question,
                entry,
                shown,
                id,
                label,
            })
        })
    }
}
