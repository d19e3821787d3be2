//! Whether an input answers its field.

use crate::text::is_blank;
use crate::types::{ensure, is_invisible};
use crate::{Bounds, Control, EntryCount, Fault, FaultCode, Field, FieldKind, Input, Shape, Value};

impl Field {
    /// The value that it has without an answer, and while it is hidden.
    pub fn empty(&self) -> Value {
        self.kind.type_name().empty()
    }

    /// Whether the person answers by typing.
    pub fn is_typed(&self) -> bool {
        self.kind.type_name().is_typed()
    }

    /// The input before the person touches it. A suggestion is filled in only where they need not choose.
    pub fn initial_input(&self) -> Input {
        match (&self.default, &self.kind) {
            (Some(value), _) if !self.required => Input {
                defaulted: true,
                ..value.clone().into()
            },
            (_, FieldKind::Repeat(count)) => Value::Count(*count.allowed.start().max(&1)).into(),
            (_, FieldKind::Control(_) | FieldKind::Heading) => self.empty().into(),
        }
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
        match &self.kind {
            FieldKind::Control(control) => self.check_answer(control, input),
            FieldKind::Repeat(count) => self.check_count(count, &input.value),
            FieldKind::Heading => ensure(input.value == Value::Unset, FaultCode::WrongType),
        }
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

    fn check_count(&self, EntryCount { allowed, .. }: &EntryCount, value: &Value) -> Result<(), Fault> {
        ensure(
            matches!(value, Value::Count(_)) || self.is_empty(value),
            FaultCode::NotWhole,
        )?;
        ensure(value.count() > 0 || !self.required, FaultCode::Required)?;
        let allowed = Bounds::between(*allowed.start() as u64, *allowed.end() as u64);
        allowed.check(value.count() as u64, FaultCode::TooFew, FaultCode::TooMany)
    }
}
