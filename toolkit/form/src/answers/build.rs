//! Builds the answers from one input for each field. Here a repeat's blank entries are dropped.

use std::collections::{BTreeSet, HashMap};

use super::{Answer, Answers};
use crate::text::is_blank;
use crate::{Expanded, Fault, Field, FieldKind, Input, Value};

/// One field as it goes into the answers.
struct FieldState<'a> {
    field: &'a Field,
    /// A repeat's value is the number of its entries that count.
    input: Input,
    is_shown: bool,
    /// The id and label in the answers, where the entries' numbers have closed up.
    name: (String, String),
}

/// An entry counts as soon as one of its fields shows any value, a suggested one too.
fn shows_something(field: &Field, input: &Input) -> bool {
    let mut remarks = input.other.iter().chain(&input.note);
    !field.is_empty(&input.value) || remarks.any(|text| !is_blank(text))
}

impl Expanded {
    /// The answer JSON for one input a field, headings included. Checks nothing: see [`Expanded::faults`].
    pub fn answers(&self, inputs: &[Input]) -> Answers {
        self.answers_as_shown(inputs, &self.visibility(inputs))
    }

    /// For each field, what keeps the form from being finished there.
    pub fn faults(&self, inputs: &[Input]) -> Vec<Option<Fault>> {
        self.faults_as_shown(inputs, &self.visibility(inputs))
    }

    pub(super) fn faults_as_shown(&self, inputs: &[Input], shown: &[bool]) -> Vec<Option<Fault>> {
        let fault = |state: FieldState| state.field.check(&state.input).err().filter(|_| state.is_shown);
        self.states(inputs, shown).map(|state| state.and_then(fault)).collect()
    }

    pub(super) fn answers_as_shown(&self, inputs: &[Input], shown: &[bool]) -> Answers {
        let asked = self.states(inputs, shown).flatten();
        let asked = asked.filter(|state| state.field.kind != FieldKind::Heading);
        Answers {
            form_id: self.form().id.clone(),
            title: self.form().title.clone(),
            status: None,
            answers: asked.map(FieldState::into_answer).collect(),
            comment: None,
            time_zone: None,
            ignored: self.form().ignored.clone(),
        }
    }

    /// By the id of each repeat, the numbers of its entries that count.
    fn counted_entries(&self, inputs: &[Input], shown: &[bool]) -> HashMap<&str, BTreeSet<usize>> {
        let mut counted = HashMap::<&str, BTreeSet<usize>>::new();
        for ((field, input), is_shown) in self.fields().iter().zip(inputs).zip(shown) {
            if let Some((repeat, entry)) = field.entry()
                && *is_shown
                && shows_something(field, input)
            {
                counted
                    .entry(&self.form().questions[repeat].id)
                    .or_default()
                    .insert(entry);
            }
        }
        counted
    }

    /// A state for each field, or none if it stands in an entry that does not count.
    fn states<'a>(&'a self, inputs: &'a [Input], shown: &'a [bool]) -> impl Iterator<Item = Option<FieldState<'a>>> {
        let counted = self.counted_entries(inputs, shown);
        let fields = self.fields().iter().zip(inputs).zip(shown);
        fields.map(move |((field, input), &is_shown)| {
            let mut input = input.clone();
            if let FieldKind::Repeat(_) = field.kind {
                input.value = Value::Count(counted.get(field.id.as_str()).map_or(0, BTreeSet::len));
            }
            let name = match field.origin.zip(field.entry()) {
                Some((origin, (_, entry))) => {
                    let repeat = self.group_of(origin);
                    let before = counted
                        .get(repeat.id.as_str())?
                        .iter()
                        .position(|number| *number == entry)?;
                    repeat.name_in_entry(before + 1, self.written_name(origin))
                }
                None => (field.id.clone(), field.label.clone()),
            };
            Some(FieldState {
                field,
                input,
                is_shown,
                name,
            })
        })
    }
}

impl FieldState<'_> {
    fn into_answer(self) -> Answer {
        let mut entry = if self.is_shown {
            self.input
        } else {
            self.field.empty().into()
        };
        if let Some(control) = self.field.kind.control() {
            entry.value = control.in_standard_order(entry.value);
        }
        Answer {
            id: self.name.0,
            label: self.name.1,
            entry,
            hidden: !self.is_shown,
        }
    }
}
