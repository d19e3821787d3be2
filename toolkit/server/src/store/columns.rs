//! What results and exports show a response by: each question that is or was asked, with each value that it has or had.

use std::borrow::Cow;
use std::collections::HashMap;

use aqf_form::{Expanded, Form, Kind, Question};
use serde::Serialize;

use super::StoredResponse;
use crate::types::values_of;

/// One question of the expanded form.
#[derive(Serialize)]
pub(crate) struct Column {
    /// Its options include the removed ones, last.
    #[serde(flatten)]
    pub question: Question,
    pub removed: bool,
    pub removed_values: Vec<String>,
    /// What can be chosen, if the answer is a choice.
    #[serde(skip)]
    pub values: Vec<String>,
    #[serde(skip)]
    places: HashMap<String, usize>,
    /// In a repeat: the id and label that the same question has in all entries.
    #[serde(skip)]
    pub across_entries: Option<(String, String)>,
    /// The id of the question in the definition, and of the row or inner question, if this column is one.
    #[serde(skip)]
    pub(super) written_as: (String, Option<String>),
}

/// One answer, with declared values told from free text.
pub(crate) struct Given<'a> {
    pub values: Vec<Cow<'a, str>>,
    pub other: Vec<Cow<'a, str>>,
}

impl Given<'_> {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.other.is_empty()
    }
}

impl Column {
    fn new(form: &Expanded, question: &Question, removed: bool) -> Self {
        let values = values_of(question);
        let across_entries = question.part().filter(|part| part.entry.is_some()).map(|part| {
            let repeat = form.group_of(part);
            let inner = &repeat.questions[part.index];
            (
                format!("{}.1.{}", repeat.id, inner.id),
                format!("{}: {}", repeat.label, inner.label),
            )
        });
        let written_as = question.part().map_or((question.id.clone(), None), |part| {
            let group = form.group_of(part);
            let id = part
                .entry
                .map_or_else(|| &group.rows[part.index].id, |_| &group.questions[part.index].id);
            (group.id.clone(), Some(id.clone()))
        });
        Self {
            written_as,
            question: question.clone(),
            removed,
            removed_values: Vec::new(),
            places: values.iter().cloned().zip(0..).collect(),
            values,
            across_entries,
        }
    }

    /// Whether `earlier` had values that were not known yet.
    fn add_removed_values(&mut self, earlier: &Question) -> bool {
        let known = self.values.len();
        if known == 0 || self.question.options.is_empty() != earlier.options.is_empty() {
            return false;
        }
        for value in values_of(earlier) {
            if !self.places.contains_key(&value) {
                self.places.insert(value.clone(), self.values.len());
                self.question.options.extend(earlier.option(&value).cloned());
                self.removed_values.push(value.clone());
                self.values.push(value);
            }
        }
        self.values.len() > known
    }

    /// Where a value stands in `values`.
    pub fn place(&self, value: &str) -> Option<usize> {
        self.places.get(value).copied()
    }

    pub fn is_removed_value(&self, place: usize) -> bool {
        place + self.removed_values.len() >= self.values.len()
    }

    /// Whether another option looks the same as the one at `place`, so that only its value tells it apart.
    pub fn has_twin(&self, place: usize) -> bool {
        let options = &self.question.options;
        let looks = |place: usize| (&options[place].label, self.is_removed_value(place));
        (0..options.len()).any(|other| other != place && looks(other) == looks(place))
    }

    /// Whether an edit took anything from it.
    pub fn has_losses(&self) -> bool {
        self.removed || !self.removed_values.is_empty()
    }

    pub fn given<'a>(&self, response: &'a StoredResponse) -> Given<'a> {
        let mut texts = response.texts(&self.question.id);
        // Text typed for Other comes last, and may spell an option's value.
        let typed = texts.pop_if(|_| response.detail(&self.question.id, "other").is_string());
        let is_declared = |text: &Cow<str>| self.question.options.is_empty() || self.place(text).is_some();
        let (values, mut other): (Vec<_>, Vec<_>) = texts.into_iter().partition(is_declared);
        other.extend(typed);
        Given { values, other }
    }
}

#[derive(Default)]
pub(super) struct Columns {
    list: Vec<Column>,
    places: HashMap<String, usize>,
}

impl Columns {
    pub fn of(form: &Form) -> Self {
        let mut columns = Self::default();
        columns.add(form, false);
        columns
    }

    /// Adds what only an earlier version has, and tells whether there was any.
    pub fn add_removed(&mut self, earlier: &Form) -> bool {
        self.add(earlier, true)
    }

    fn add(&mut self, form: &Form, removed: bool) -> bool {
        let (form, mut has_news) = (form.expanded(), false);
        for question in form
            .questions()
            .iter()
            .filter(|question| question.kind != Kind::Heading)
        {
            if let Some(place) = self.places.get(&question.id) {
                has_news |= self.list[*place].add_removed_values(question);
            } else {
                self.places.insert(question.id.clone(), self.list.len());
                self.list.push(Column::new(&form, question, removed));
                has_news = true;
            }
        }
        has_news
    }
}

impl From<Columns> for Vec<Column> {
    fn from(columns: Columns) -> Self {
        columns.list
    }
}
