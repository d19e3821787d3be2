//! Whether an input answers its field.

use crate::text::is_blank;
use crate::types::{ensure, is_invisible};
use crate::{Bounds, Control, Edit, EntryCount, Fault, FaultCode, Field, FieldKind, Input, Shape, Value};

impl Field {
    /// The value that it has without an answer, and while it is hidden.
    pub fn empty(&self) -> Value {
        self.kind.type_name().empty()
    }

    /// Whether the person answers by typing.
    pub fn is_typed(&self) -> bool {
        self.kind.type_name().is_typed()
    }

    /// The input before the person touches it. A prefill is always filled in, and a suggestion only where they need not
    /// choose.
    pub fn initial_input(&self) -> Input {
        if let FieldKind::Repeat(count) = &self.kind {
            return Value::Count(count.prefilled.max(*count.allowed.start()).max(1)).into();
        }
        let suggestion = self.default.clone().filter(|_| !self.required).map(|value| Input {
            defaulted: true,
            ..value.into()
        });
        self.as_it_stands()
            .or(suggestion)
            .unwrap_or_else(|| self.empty().into())
    }

    /// Gives a review the value that follows from its edits.
    pub(super) fn resolve(&self, input: &mut Input) {
        if let FieldKind::Control(Control::Review(review)) = &self.kind
            && let Some(text) = review.apply(&input.edits)
        {
            input.value = Value::Text(text);
        }
    }

    /// Whether the input has no edits, or this is a review whose content they fit.
    pub(super) fn fits_edits(&self, Input { edits, .. }: &Input) -> bool {
        let says_something = |edit: &Edit| edit.now.is_some() || edit.comment.is_some();
        edits.is_empty()
            || matches!(&self.kind, FieldKind::Control(Control::Review(review))
                if edits.iter().all(says_something) && review.apply(edits).is_some())
    }

    /// Gives an input that was read from JSON its type. JSON spells a repeat's count like any other text.
    pub fn restore(&self, input: &mut Input) {
        if let FieldKind::Repeat(_) = self.kind
            && let Some(Ok(count)) = input.value.as_text().map(str::parse)
        {
            input.value = Value::Count(count);
        }
    }

    /// Gives a person's input the answer's spelling, and checks it. `lang` says how they write numbers.
    pub fn clean_and_check(&self, input: &mut Input, lang: &str) -> Result<(), Fault> {
        if let (FieldKind::Control(control), Value::Text(text)) = (&self.kind, &mut input.value)
            && self.is_typed()
            && !input.defaulted
        {
            *text = if is_invisible(text) {
                String::new()
            } else {
                control.rules().clean(text, lang)?
            };
        }
        self.check(input)
    }

    /// Checks an input for this field while it is shown.
    pub fn check(&self, input: &Input) -> Result<(), Fault> {
        let allows_other = self.kind.control().is_some_and(Control::allows_other);
        ensure(input.other.is_none() || allows_other, FaultCode::NotOption)?;
        let are_prefilled = |number: &usize| (1..=self.prefilled_entries()).contains(number);
        let fits_removed = input.removed.is_sorted_by(|a, b| a < b) && input.removed.iter().all(are_prefilled);
        ensure(fits_removed && self.fits_edits(input), FaultCode::WrongType)?;
        let has_files = input.attach || !input.files.is_empty();
        match &self.kind {
            FieldKind::Control(Control::File(file)) if has_files => file.check_input(input),
            _ if has_files => Err(FaultCode::WrongType.into()),
            FieldKind::Control(control) => self.check_answer(control, input),
            FieldKind::Repeat(count) => self.check_count(count, input),
            FieldKind::Heading => ensure(input.value == Value::Unset, FaultCode::WrongType),
        }
    }

    /// Whether the input says anything: a value, Other, or a promise to attach files.
    pub(super) fn is_answered(&self, input: &Input) -> bool {
        input.other.is_some() || input.attach || input.value != self.empty()
    }

    /// Whether the value says nothing. White space is no answer to a question that is typed.
    pub(super) fn is_empty(&self, value: &Value) -> bool {
        *value == self.empty() || (self.is_typed() && value.as_text().is_some_and(is_blank))
    }

    fn check_answer(&self, control: &Control, input: &Input) -> Result<(), Fault> {
        match &input.other {
            Some(text) if is_blank(text) => Err(FaultCode::OtherEmpty.into()),
            Some(_) => control.rules().check(&input.value, true),
            None if !self.is_empty(&input.value) => control.rules().check(&input.value, false),
            None if control.type_name().shape() == Shape::Tick => ensure(!self.required, FaultCode::MustTick),
            None => ensure(!self.required, FaultCode::Required),
        }
    }

    fn check_count(&self, limits: &EntryCount, Input { value, removed, .. }: &Input) -> Result<(), Fault> {
        ensure(
            matches!(value, Value::Count(_)) || self.is_empty(value),
            FaultCode::NotWhole,
        )?;
        let count = value.count().saturating_sub(removed.len());
        ensure(count > 0 || !self.required, FaultCode::Required)?;
        let within = |least: usize, most: usize, number: usize| {
            Bounds::between(least as u64, most as u64).check(number as u64, FaultCode::TooFew, FaultCode::TooMany)
        };
        within(*limits.allowed.start(), *limits.allowed.end(), count)?;
        within(limits.prefilled, limits.highest, value.count())
    }
}
