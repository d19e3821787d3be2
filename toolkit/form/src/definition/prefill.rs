//! The `prefill` of a question, of a grid's row or of a table's cell.

use serde_json::Value as Json;

use super::Fields;
use super::default::{shape_name, value_of};
use super::options::list_of_values;
use super::values::is_filler;
use crate::answers::plain_digits;
use crate::text::{is_blank, quote};
use crate::{Control, FaultCode, Prefill, ProblemCode, Shape, Value};

/// What a prefill is tested against.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub control: &'a Control,
    pub required: bool,
    pub readonly: bool,
}

/// Whether a prefill or a cell says nothing.
pub(super) fn is_empty_prefill(given: &Json) -> bool {
    given.is_null() || is_filler(given) || given.as_str().is_some_and(is_blank)
}

impl Asked<'_> {
    /// `given` in the shape of the question's value, with options' values for their labels.
    pub fn as_prefill(&self, given: &Json) -> Option<Value> {
        let digits = given.as_f64().and_then(plain_digits).map(Json::from);
        value_of(self.control, digits.as_ref().unwrap_or(given))
    }

    /// Why the question cannot start with this prefill, as the end of a sentence about it.
    pub fn objection_to(&self, Prefill { value, other }: &Prefill) -> Option<String> {
        let Self { control, .. } = *self;
        if other.is_some() && value.as_text().is_some_and(|text| !text.is_empty()) {
            return Some(r#"stands beside "prefillOther", but only one can be chosen."#.into());
        }
        let is_unticked = self.required && control.type_name().shape() == Shape::Tick && *value == Value::Flag(false);
        let fault = control.rules().check(value, other.is_some()).err();
        let code = fault
            .map(|fault| fault.code)
            .or(is_unticked.then_some(FaultCode::MustTick))?;
        // A control can show a value with any other fault, for the person to mend.
        if matches!(control, Control::Ranking(_))
            || matches!(code, FaultCode::NotOption | FaultCode::NotDate | FaultCode::NotTime)
        {
            let values = (code == FaultCode::NotOption).then(|| list_of_values(control));
            return Some(format!(
                "cannot be shown ({}).{}",
                code.name(),
                values.unwrap_or_default()
            ));
        }
        let objection = format!(
            r#"is "readonly", so the person could not mend its fault ({})."#,
            code.name()
        );
        self.readonly.then_some(objection)
    }

    pub fn read_prefill(&self, fields: &Fields) -> Option<Prefill> {
        let Self { control, .. } = *self;
        let other = fields.text("prefillOther").filter(|text| !is_blank(text));
        if other.is_some() && !control.allows_other() {
            fields.fail(
                ProblemCode::BadPrefill,
                "prefillOther",
                r#""prefillOther" needs "other"."#,
            );
            return None;
        }
        let given = fields.raw("prefill").filter(|given| !is_empty_prefill(given));
        let value = match given {
            Some(_) => {
                let expected = (ProblemCode::BadPrefill, shape_name(control));
                fields.read("prefill", expected, |given| self.as_prefill(given))?
            }
            None => other.is_some().then(|| control.type_name().empty())?,
        };
        let prefill = Prefill { value, other };
        if let Some(objection) = self.objection_to(&prefill) {
            let message = format!("The prefill {} {objection}", quote(given.unwrap_or(&Json::from(""))));
            fields.fail(ProblemCode::BadPrefill, "prefill", &message);
            return None;
        }
        Some(Prefill {
            value: control.in_standard_order(prefill.value),
            ..prefill
        })
    }
}
