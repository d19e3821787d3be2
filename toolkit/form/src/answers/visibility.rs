//! Which fields `showIf` shows.

use std::collections::HashMap;

use crate::{Condition, Expanded, Field, FieldKind, Input, Shape, Test, Value};

impl Expanded {
    /// For each field, whether it is shown, given one input a field, headings included.
    pub fn visibility(&self, inputs: &[Input]) -> Vec<bool> {
        self.shown_where(inputs, holds)
    }

    /// For each field, whether the person must have seen it (`Some(true)`), cannot have, or either.
    ///
    /// A person who declines leaves out inputs with faults, on which other questions may have depended.
    pub(super) fn provable_visibility(&self, inputs: &[Input], is_declined: bool) -> Vec<Option<bool>> {
        if !is_declined {
            return self.visibility(inputs).into_iter().map(Some).collect();
        }
        let [surely, possibly] = [false, true].map(|outcome| self.shown_where(inputs, |_, _, _| outcome));
        let both = surely.into_iter().zip(possibly);
        both.map(|(surely, possibly)| (surely == possibly).then_some(surely))
            .collect()
    }

    fn shown_where(&self, inputs: &[Input], holds: impl Fn(&Condition, &Field, &Input) -> bool) -> Vec<bool> {
        // The shown fields that each id names. A grid's id names its rows.
        let mut named: HashMap<&str, Vec<(&Field, &Input)>> = HashMap::new();
        let mut is_section_shown = true;
        let shown = self.fields().iter().zip(inputs).map(|(field, input)| {
            let shown_as = |id: &str| named.get(id).into_iter().flatten();
            let group = field
                .origin
                .map(|origin| (self.group_of(origin).id.as_str(), origin.entry));
            let is_in_use = match group {
                Some((repeat, Some(entry))) => {
                    shown_as(repeat).any(|(_, input)| entry <= input.value.count() && !input.removed.contains(&entry))
                }
                _ => true,
            };
            let is_met =
                |condition: &Condition| shown_as(&condition.id).any(|(target, input)| holds(condition, target, input));
            let is_met = is_in_use && field.show_if.iter().all(is_met);
            if field.kind == FieldKind::Heading {
                is_section_shown = is_met;
            }
            if is_met && is_section_shown {
                named.insert(&field.id, vec![(field, input)]);
                if let Some((grid, None)) = group {
                    named.entry(grid).or_default().push((field, input));
                }
            }
            is_met && is_section_shown
        });
        shown.collect()
    }
}

fn holds(condition: &Condition, target: &Field, input: &Input) -> bool {
    let is_answered = target.is_answered(input);
    match &condition.test {
        None => is_answered,
        Some(Test::Is(wanted)) => has_any_of(wanted, target, input),
        // A box that is not ticked says No.
        Some(Test::IsNot(unwanted)) => {
            (is_answered || target.kind.type_name().shape() == Shape::Tick) && !has_any_of(unwanted, target, input)
        }
    }
}

fn has_any_of(wanted: &[Value], target: &Field, input: &Input) -> bool {
    let Some(control) = target.kind.control() else {
        return false;
    };
    let texts: Vec<_> = wanted.iter().filter_map(Value::as_text).collect();
    let is_wanted = |value: &str| control.rules().is_among(value, &texts);
    let has_other = input.other.is_some();
    (has_other && is_wanted("other"))
        || match &input.value {
            Value::List(values) => values
                .iter()
                .take(control.options().len())
                .any(|value| is_wanted(value)),
            Value::Text(text) => !has_other && is_wanted(text),
            Value::Flag(_) | Value::Unset | Value::Count(_) => wanted.contains(&input.value),
        }
}
