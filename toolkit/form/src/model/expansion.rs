//! Grids and repeats become a flat list of fields here. Checks, chat, CSV and charts see only that list.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::question::with_type;
use super::{Bounds, Condition, Form, Grid, Kind, Prefill, Question, Repeat, Value, as_one_or_list, is_false};
use crate::{Control, TypeName};

/// A form with a field for each row, and for each question of each entry that a repeat can have.
///
/// A repeat stays in the list, before its entries. Its value says how many of them are in use; the others are not shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Expanded {
    form: Form,
    fields: Vec<Field>,
}

/// One question or heading after expansion. Serialized, it has the keys of a question.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Field {
    /// Its id in the answers, like `deps.react` or `people.1.name`.
    pub id: String,
    /// Its label in the answers, like "Person 1: Name".
    pub label: String,
    /// Its type, with the keys that belong to that type.
    #[serde(flatten)]
    pub kind: FieldKind,
    /// Shown below the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Whether it needs an answer while it is shown.
    #[serde(skip_serializing_if = "is_false")]
    pub required: bool,
    /// The agent's suggestion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
    /// The data as it stands.
    #[serde(flatten)]
    pub prefill: Option<Prefill>,
    /// Whether the prefill cannot be changed.
    #[serde(skip_serializing_if = "is_false")]
    pub readonly: bool,
    /// It is shown while all of these hold.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_one_or_list")]
    pub show_if: Vec<Condition>,
    /// Where it came from, if it is a row or stands in an entry.
    #[serde(skip)]
    pub origin: Option<Origin>,
}

/// What a [`Field`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    /// It takes one answer.
    Control(Control),
    /// It starts a section.
    Heading,
    /// It holds the number of a repeat's entries, which follow it.
    Repeat(EntryCount),
}

/// The limits on a repeat's number of entries.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntryCount {
    /// The `min` and `max` that were written.
    pub written: Bounds<u64>,
    /// What follows from them, and from `required`.
    pub allowed: RangeInclusive<usize>,
    /// How many entries the agent sent. They come first, and keep their numbers.
    pub prefilled: usize,
    /// The highest number that an entry can have.
    pub highest: usize,
    /// Whether entries cannot be added or removed.
    pub fixed: bool,
}

impl FieldKind {
    /// Its `type`. A row has the type of its control.
    pub fn type_name(&self) -> TypeName {
        match self {
            Self::Control(control) => control.type_name(),
            Self::Heading => TypeName::Heading,
            Self::Repeat(_) => TypeName::Repeat,
        }
    }

    /// How it is answered, unless it is a heading or a repeat.
    pub fn control(&self) -> Option<&Control> {
        match self {
            Self::Control(control) => Some(control),
            Self::Heading | Self::Repeat(_) => None,
        }
    }
}

impl Serialize for FieldKind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Control(control) => with_type(self.type_name(), control, out),
            Self::Heading => with_type(self.type_name(), (), out),
            Self::Repeat(count) => with_type(self.type_name(), count.written, out),
        }
    }
}

/// Where a [`Field`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The place of its grid or repeat among the form's questions.
    pub group: usize,
    /// Its place among that group's rows or questions.
    pub index: usize,
    /// Which of a repeat's entries it is in, from 1.
    pub entry: Option<usize>,
    /// Whether that entry is one that the agent sent.
    pub is_in_prefilled_entry: bool,
}

impl Form {
    /// The fields that a person answers.
    pub fn expanded(&self) -> Expanded {
        let questions = self.questions.iter().enumerate();
        Expanded {
            form: self.clone(),
            fields: questions.flat_map(|(place, question)| question.fields(place)).collect(),
        }
    }
}

impl Expanded {
    /// The form as it was written.
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// Questions and headings, in order.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The grid or repeat that a field came from.
    pub fn group_of(&self, origin: Origin) -> &Question {
        &self.form.questions[origin.group]
    }

    /// The id and label of the row or inner question that a field came from.
    pub fn written_name(&self, origin: Origin) -> (&str, &str) {
        let group = self.group_of(origin);
        match &group.kind {
            Kind::Grid(Grid { rows, .. }) => (&rows[origin.index].id, &rows[origin.index].label),
            Kind::Repeat(Repeat { questions, .. }) => (&questions[origin.index].id, &questions[origin.index].label),
            Kind::Control(_) | Kind::Heading => (&group.id, &group.label),
        }
    }
}

impl Field {
    /// The place of its repeat among the form's questions, and the number of its entry, if it stands in one.
    pub fn entry(&self) -> Option<(usize, usize)> {
        self.origin.and_then(|origin| Some((origin.group, origin.entry?)))
    }
}

impl Question {
    /// `place` is this question's among the form's.
    fn fields(&self, place: usize) -> Vec<Field> {
        match &self.kind {
            Kind::Control(control) => vec![self.field(FieldKind::Control(control.clone()))],
            Kind::Heading => vec![self.field(FieldKind::Heading)],
            Kind::Grid(grid) => self.row_fields(grid, place),
            Kind::Repeat(repeat) => {
                let count = self.field(FieldKind::Repeat(EntryCount {
                    written: repeat.entries,
                    allowed: repeat.allowed_entries(self.required),
                    prefilled: repeat.prefill.len(),
                    highest: repeat.highest_entry(),
                    fixed: repeat.fixed,
                }));
                let entries = (1..=repeat.highest_entry()).flat_map(|entry| self.entry_fields(repeat, place, entry));
                std::iter::once(count).chain(entries).collect()
            }
        }
    }

    fn field(&self, kind: FieldKind) -> Field {
        Field {
            id: self.id.clone(),
            kind,
            label: self.label.clone(),
            description: self.description.clone(),
            required: self.required,
            default: self.default.clone(),
            prefill: self.prefill.clone(),
            readonly: self.readonly,
            show_if: self.show_if.clone(),
            origin: None,
        }
    }

    fn row_fields(&self, grid: &Grid, group: usize) -> Vec<Field> {
        let rows = grid.rows.iter().enumerate().map(|(index, row)| Field {
            id: format!("{}.{}", self.id, row.id),
            kind: FieldKind::Control(grid.control.clone()),
            label: format!("{}: {}", self.label, row.label),
            description: row.description.clone(),
            required: self.required,
            default: row.default.clone().or_else(|| self.default.clone()),
            prefill: row.prefill.clone().or_else(|| self.prefill.clone()),
            readonly: self.readonly && (row.prefill.is_some() || self.prefill.is_some()),
            show_if: self.show_if.clone(),
            origin: Some(Origin {
                group,
                index,
                entry: None,
                is_in_prefilled_entry: false,
            }),
        });
        rows.collect()
    }

    /// The id and label that an inner question has in one of this repeat's entries.
    pub(crate) fn name_in_entry(&self, entry: usize, (id, label): (&str, &str)) -> (String, String) {
        (
            format!("{}.{entry}.{id}", self.id),
            format!("{} {entry}: {label}", self.label),
        )
    }

    fn entry_fields(&self, repeat: &Repeat, group: usize, entry: usize) -> Vec<Field> {
        let mut earlier_ids = HashMap::<&String, String>::new();
        let mut fields = Vec::new();
        let cells = repeat.prefill.get(entry - 1);
        for (index, inner) in repeat.questions.iter().enumerate() {
            for mut field in inner.fields(group) {
                (field.id, field.label) = self.name_in_entry(entry, (&inner.id, &inner.label));
                field.origin = Some(Origin {
                    group,
                    index,
                    entry: Some(entry),
                    is_in_prefilled_entry: cells.is_some(),
                });
                let cell = cells.and_then(|cells| cells.get(&inner.id)).zip(inner.kind.control());
                field.prefill = cell.map(|(cell, control)| Prefill::of_cell(control, cell));
                field.readonly &= field.prefill.is_some();
                for condition in &mut field.show_if {
                    if let Some(id) = earlier_ids.get(&condition.id) {
                        condition.id.clone_from(id);
                    }
                }
                earlier_ids.insert(&inner.id, field.id.clone());
                fields.push(field);
            }
        }
        fields
    }
}
