//! Grids and repeats become ordinary questions here. What lies behind this sees a flat list.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::{Bound, Form, Kind, Question};

pub(crate) const USUAL_MAX_ENTRIES: usize = 20;

/// A form with a question for each row, and for each entry that a repeat can have.
///
/// A repeat stays in the list, before its entries. Its value says how many of them are in use; the others are not shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Expanded<'a> {
    pub(crate) form: Cow<'a, Form>,
    pub(crate) questions: Cow<'a, [Question]>,
}

/// Where a question of an [`Expanded`] form came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The place of its grid or repeat among the form's questions.
    pub group: usize,
    /// Its place among that group's rows or questions.
    pub index: usize,
    /// Which of a repeat's entries it is in, from 1.
    pub entry: Option<usize>,
}

impl Form {
    /// The questions that a person answers.
    pub fn expanded(&self) -> Expanded<'_> {
        if !self.questions.iter().any(|question| question.kind.is_group()) {
            return self.as_written();
        }
        let mut questions = Vec::new();
        for (group, question) in self.questions.iter().enumerate() {
            if question.kind == Kind::Grid {
                questions.extend(question.row_questions(group));
                continue;
            }
            questions.push(question.clone());
            if question.kind == Kind::Repeat {
                questions
                    .extend((1..=*question.entries().end()).flat_map(|entry| question.entry_questions(group, entry)));
            }
        }
        Expanded {
            form: Cow::Borrowed(self),
            questions: questions.into(),
        }
    }

    pub(crate) fn as_written(&self) -> Expanded<'_> {
        Expanded {
            form: Cow::Borrowed(self),
            questions: Cow::Borrowed(&self.questions),
        }
    }
}

impl Expanded<'_> {
    /// The same, holding a copy of its form.
    pub fn into_owned(self) -> Expanded<'static> {
        Expanded {
            form: Cow::Owned(self.form.into_owned()),
            questions: Cow::Owned(self.questions.into_owned()),
        }
    }

    /// Questions and headings, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The grid or repeat that a part belongs to.
    pub fn group_of(&self, part: Part) -> &Question {
        &self.form.questions[part.group]
    }
}

impl Question {
    /// Where it came from, if it is a row or stands in an entry.
    pub fn part(&self) -> Option<Part> {
        self.part
    }

    /// How many entries a repeat's answer may have.
    pub fn entries(&self) -> RangeInclusive<usize> {
        let count = |bound: &Option<Bound>, usual| bound.as_ref().and_then(Bound::number).map_or(usual, |n| n as usize);
        count(&self.min, 0).max(self.required.into())..=count(&self.max, USUAL_MAX_ENTRIES)
    }

    /// The question that each of this grid's rows is.
    pub(crate) fn as_row(&self) -> Self {
        Self {
            options: self.options.clone(),
            required: self.required,
            show_if: self.show_if.clone(),
            ..Self::of_kind(if self.multiple { Kind::Multiselect } else { Kind::Radio })
        }
    }

    fn row_questions(&self, group: usize) -> impl Iterator<Item = Self> {
        self.rows.iter().enumerate().map(move |(index, row)| Self {
            id: format!("{}.{}", self.id, row.id),
            label: format!("{}: {}", self.label, row.label),
            description: row.description.clone(),
            default: row.default.clone().or_else(|| self.default.clone()),
            part: Some(Part {
                group,
                index,
                entry: None,
            }),
            ..self.as_row()
        })
    }

    /// The id and label that `inner` has in one of this repeat's entries.
    pub(crate) fn name_in_entry(&self, entry: usize, inner: &Self) -> (String, String) {
        (
            format!("{}.{entry}.{}", self.id, inner.id),
            format!("{} {entry}: {}", self.label, inner.label),
        )
    }

    fn entry_questions(&self, group: usize, entry: usize) -> impl Iterator<Item = Self> {
        let mut earlier_ids = HashMap::<&String, String>::new();
        self.questions.iter().enumerate().map(move |(index, inner)| {
            let (id, label) = self.name_in_entry(entry, inner);
            let mut question = Self {
                id,
                label,
                part: Some(Part {
                    group,
                    index,
                    entry: Some(entry),
                }),
                ..inner.clone()
            };
            if let Some(condition) = &mut question.show_if
                && let Some(id) = earlier_ids.get(&condition.id)
            {
                condition.id.clone_from(id);
            }
            earlier_ids.insert(&inner.id, question.id.clone());
            question
        })
    }
}
