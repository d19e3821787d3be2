//! Builds the answers from one input for each field. Here a repeat's blank and removed entries are dropped.

use std::collections::{BTreeSet, HashMap};

use super::changes::{Marks, count_changes};
use super::sums::{Decimal, Sum, plain_digits};
use super::{Answer, Answers};
use crate::text::is_blank;
use crate::types::Number;
use crate::{Control, Expanded, Fault, FaultCode, Field, FieldKind, Input, Value};

/// One field as it goes into the answers.
struct FieldState<'a> {
    field: &'a Field,
    /// A repeat's value is the highest number among its entries that count.
    input: Input,
    is_shown: bool,
    /// The id and label in the answers, where the added entries' numbers have closed up.
    name: (String, String),
}

/// An added entry counts as soon as one of its fields shows any value, a suggested one too.
fn shows_something(field: &Field, input: &Input) -> bool {
    let mut remarks = input.other.iter().chain(&input.note);
    !field.is_empty(&input.value) || input.attach || remarks.any(|text| !is_blank(text))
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

    /// The total of each column that has `sum` or `mustSum`. Cells that are hidden, removed or at fault are left out.
    pub fn sums(&self, inputs: &[Input]) -> Vec<Sum> {
        sums(&self.states(inputs, &self.visibility(inputs)), self.fields())
    }

    pub(super) fn faults_as_shown(&self, inputs: &[Input], shown: &[bool]) -> Vec<Option<Fault>> {
        let states = self.states(inputs, shown);
        let mut faults: Vec<_> = states.iter().map(|state| state.as_ref()?.fault()).collect();
        for sum in sums(&states, self.fields()).into_iter().filter(|sum| shown[sum.repeat]) {
            faults[sum.repeat] = faults[sum.repeat].or(sum.fault);
        }
        faults
    }

    pub(super) fn answers_as_shown(&self, inputs: &[Input], shown: &[bool]) -> Answers {
        let asked = self.states(inputs, shown).into_iter().flatten();
        let asked = asked.filter(|state| state.field.kind != FieldKind::Heading);
        let mut lines: Vec<_> = asked.map(|state| (state.field, state.into_answer())).collect();
        let changes = count_changes(&mut lines);
        let is_corrected = !lines.is_empty() && self.fields().iter().any(|field| field.as_it_stands().is_some());
        Answers {
            form_id: self.form().id.clone(),
            title: self.form().title.clone(),
            status: None,
            answers: lines.into_iter().map(|(_, answer)| answer).collect(),
            changes: is_corrected.then_some(changes),
            comment: None,
            time_zone: None,
            ignored: self.form().ignored.clone(),
        }
    }

    /// By the id of each repeat, the numbers of its added entries that count.
    fn added_entries(&self, inputs: &[Input], shown: &[bool]) -> HashMap<&str, BTreeSet<usize>> {
        let mut added = HashMap::<&str, BTreeSet<usize>>::new();
        for ((field, input), is_shown) in self.fields().iter().zip(inputs).zip(shown) {
            if let Some((repeat, entry)) = field.entry()
                && field.origin.is_some_and(|origin| !origin.is_in_prefilled_entry)
                && *is_shown
                && shows_something(field, input)
            {
                added
                    .entry(&self.form().questions[repeat].id)
                    .or_default()
                    .insert(entry);
            }
        }
        added
    }

    /// A state for each field, or none if it stands in an entry that does not count.
    fn states<'a>(&'a self, inputs: &'a [Input], shown: &[bool]) -> Vec<Option<FieldState<'a>>> {
        let added = self.added_entries(inputs, shown);
        // The place of the latest repeat, which its entries follow.
        let mut repeat = 0;
        let fields = self.fields().iter().zip(inputs).zip(shown).enumerate();
        let states = fields.map(|(place, ((field, input), &is_shown))| {
            let mut input = input.clone();
            field.resolve(&mut input);
            if let FieldKind::Repeat(count) = &field.kind {
                repeat = place;
                input.value = Value::Count(count.prefilled + added.get(field.id.as_str()).map_or(0, BTreeSet::len));
            }
            let mut name = (field.id.clone(), field.label.clone());
            if let Some((origin, (_, entry))) = field.origin.zip(field.entry()) {
                let group = self.group_of(origin);
                if !origin.is_in_prefilled_entry {
                    let before = added
                        .get(group.id.as_str())?
                        .iter()
                        .position(|number| *number == entry)?;
                    let number = self.fields()[repeat].prefilled_entries() + before + 1;
                    name = group.name_in_entry(number, self.written_name(origin));
                } else if !shown[repeat] || inputs[repeat].removed.contains(&entry) {
                    return None;
                }
            }
            Some(FieldState {
                field,
                input,
                is_shown,
                name,
            })
        });
        states.collect()
    }
}

fn sums(states: &[Option<FieldState>], fields: &[Field]) -> Vec<Sum> {
    let columns = fields.iter().enumerate().filter_map(|(place, field)| {
        let origin = field.origin.filter(|origin| origin.entry == Some(1))?;
        let FieldKind::Control(Control::Number(number)) = &field.kind else {
            return None;
        };
        (number.sum || number.must_sum.is_some()).then_some((place, origin, number))
    });
    let sum = |(place, column, Number { must_sum, .. }): (usize, crate::Origin, &Number)| {
        let is_cell = |state: &&FieldState| {
            let origin = state.field.origin.filter(|_| state.is_shown);
            origin.is_some_and(|own| (own.group, own.index) == (column.group, column.index)) && state.fault().is_none()
        };
        let cells = states.iter().flatten().filter(is_cell);
        let mut numbers = cells.filter_map(|state| state.input.value.as_text().filter(|text| !is_blank(text)));
        let total = numbers.try_fold(Decimal::default(), |sum, number| {
            Some(sum.plus(Decimal::parse(number)?))
        });
        let wanted = must_sum
            .and_then(plain_digits)
            .and_then(|digits| Decimal::parse(&digits));
        let left = wanted.zip(total).map(|(wanted, total)| wanted.minus(total));
        let missed = must_sum.filter(|_| !left.is_some_and(Decimal::is_zero));
        Sum {
            repeat: place - column.index - 1,
            column: column.index,
            total: total.map(|total| total.to_string()),
            left: left.map(|left| left.to_string()),
            fault: missed.map(|wanted| Fault::past(FaultCode::WrongSum, wanted)),
        }
    };
    columns.map(sum).collect()
}

impl FieldState<'_> {
    fn fault(&self) -> Option<Fault> {
        self.is_shown.then(|| self.field.check(&self.input).err())?
    }

    fn into_answer(self) -> Answer {
        let mut entry = if self.is_shown {
            self.input
        } else {
            self.field.empty().into()
        };
        entry.value = match (self.field.kind.control(), entry.value) {
            (Some(control), value) => control.in_standard_order(value),
            // The answer counts the entries that it holds.
            (None, Value::Count(highest)) => Value::Count(highest.saturating_sub(entry.removed.len())),
            (None, value) => value,
        };
        Answer {
            id: self.name.0,
            label: self.name.1,
            marks: if self.is_shown {
                self.field.marks(&entry)
            } else {
                Marks::default()
            },
            entry,
            hidden: !self.is_shown,
        }
    }
}
