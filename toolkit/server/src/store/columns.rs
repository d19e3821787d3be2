//! The columns of results and exports: each question that is or was asked, with each value that it has or had.

use std::borrow::Cow;
use std::collections::HashMap;

use aqf_form::types::Choice;
use aqf_form::{Expanded, Field, Form, Kind};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::StoredResponse;
use crate::types::Presentation;

/// One field of the expanded form that takes an answer.
pub(crate) struct Column {
    pub field: Field,
    /// Its values include the removed ones, last.
    pub presentation: Presentation,
    /// The option behind each value, if the values are options.
    pub options: Vec<Choice>,
    pub removed: bool,
    removed_values: Vec<String>,
    places: HashMap<String, usize>,
    /// In a repeat: the id and label that the same question has in all entries.
    pub across_entries: Option<(String, String)>,
    /// In a table: the name of its entry, like "Receipt 3".
    pub entry_name: Option<String>,
    /// The id of the question in the definition, and of the row or inner question, if this column is one.
    pub(super) written_as: (String, Option<String>),
}

/// It has the keys of its field, with the removed options added.
impl Serialize for Column {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut keys = json!(self.field);
        if !self.options.is_empty() {
            keys["options"] = json!(self.options);
        }
        keys["removed"] = json!(self.removed);
        keys["removed_values"] = json!(self.removed_values);
        keys.serialize(out)
    }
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

fn options_of(field: &Field) -> &[Choice] {
    field.kind.control().map_or(&[], |control| control.options())
}

impl Column {
    fn new(form: &Expanded, field: &Field, presentation: Presentation, removed: bool) -> Self {
        let (mut written_as, mut across_entries) = ((field.id.clone(), None), None);
        let mut entry_name = None;
        if let Some(origin) = field.origin {
            let (group, (id, label)) = (form.group_of(origin), form.written_name(origin));
            if matches!(&group.kind, Kind::Repeat(repeat) if !repeat.prefill.is_empty()) {
                entry_name = origin.entry.map(|entry| format!("{} {entry}", group.label));
            }
            written_as = (group.id.clone(), Some(id.into()));
            across_entries =
                (origin.entry).map(|_| (format!("{}.1.{id}", group.id), format!("{}: {label}", group.label)));
        }
        Self {
            field: field.clone(),
            options: options_of(field).to_vec(),
            removed,
            removed_values: Vec::new(),
            places: presentation.values.iter().cloned().zip(0..).collect(),
            presentation,
            across_entries,
            entry_name,
            written_as,
        }
    }

    /// Adds the values that only an earlier version of the field has, and returns whether there were any.
    fn add_removed_values(&mut self, earlier: &Field, values: Vec<String>) -> bool {
        let (known, options) = (self.places.len(), options_of(earlier));
        if known == 0 || self.options.is_empty() != options.is_empty() {
            return false;
        }
        for (place, value) in values.into_iter().enumerate() {
            if !self.places.contains_key(&value) {
                self.places.insert(value.clone(), self.places.len());
                self.options.extend(options.get(place).cloned());
                self.removed_values.push(value.clone());
                self.presentation.values.push(value);
            }
        }
        self.places.len() > known
    }

    /// Where a value stands among the presentation's values.
    pub fn place(&self, value: &str) -> Option<usize> {
        self.places.get(value).copied()
    }

    pub fn is_removed_value(&self, place: usize) -> bool {
        place + self.removed_values.len() >= self.places.len()
    }

    /// Whether another option looks the same as the one at `place`, so that only its value tells it apart.
    pub fn has_twin(&self, place: usize) -> bool {
        let looks = |place: usize| (&self.options[place].label, self.is_removed_value(place));
        (0..self.options.len()).any(|other| other != place && looks(other) == looks(place))
    }

    /// Whether an edit took anything from it.
    pub fn has_losses(&self) -> bool {
        self.removed || !self.removed_values.is_empty()
    }

    /// The prefill that the response replaced.
    pub fn replaced<'a>(&self, response: &'a StoredResponse) -> Given<'a> {
        let texts = |key| response.detail_texts(&self.field.id, key);
        Given {
            values: texts("was"),
            other: texts("wasOther"),
        }
    }

    pub fn given<'a>(&self, response: &'a StoredResponse) -> Given<'a> {
        let mut texts = response.texts(&self.field.id);
        // Text typed for Other comes last, and may spell an option's value.
        let typed = texts.pop_if(|_| response.detail(&self.field.id, "other").is_string());
        let is_declared = |text: &Cow<str>| self.options.is_empty() || self.place(text).is_some();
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

    /// Adds what only an earlier version has, and returns whether there was any.
    pub fn add_removed(&mut self, earlier: &Form) -> bool {
        self.add(earlier, true)
    }

    fn add(&mut self, form: &Form, removed: bool) -> bool {
        let (form, mut has_added) = (form.expanded(), false);
        for field in form.fields() {
            let Some(presentation) = Presentation::of(&field.kind) else {
                continue;
            };
            if let Some(place) = self.places.get(&field.id) {
                has_added |= self.list[*place].add_removed_values(field, presentation.values);
            } else {
                self.places.insert(field.id.clone(), self.list.len());
                self.list.push(Column::new(&form, field, presentation, removed));
                has_added = true;
            }
        }
        has_added
    }
}

impl From<Columns> for Vec<Column> {
    fn from(columns: Columns) -> Self {
        columns.list
    }
}
