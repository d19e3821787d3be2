//! The `default` of a question or of a grid's row.

use serde_json::Value as Json;

use super::Fields;
use super::options::{list_of_values, value_named};
use super::values::{as_boolean, as_string, is_filler};
use crate::text::quote;
use crate::{Control, FaultCode, ProblemCode, Shape, Value};

/// Completes "must be …" for a value of this control.
pub(super) fn shape_name(control: &Control) -> &'static str {
    match control.type_name().shape() {
        Shape::List => "a list of option values",
        Shape::Flag | Shape::Tick => "true or false",
        Shape::Text | Shape::Count | Shape::None => "a string",
    }
}

/// `given` in the shape of the control's value, with options' values for their labels.
pub(super) fn value_of(control: &Control, given: &Json) -> Option<Value> {
    let as_value = |given: &Json| as_string(given).map(|text| value_named(control, &text).unwrap_or(text));
    match control.type_name().shape() {
        Shape::Text => as_value(given).map(Value::Text),
        Shape::List => {
            let items = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
            // A list that is longer than the options and Other is wrong whatever its labels mean.
            let is_too_long = items.len() > control.options().len() + 1;
            let read = |item| if is_too_long { as_string(item) } else { as_value(item) };
            items.iter().map(read).collect::<Option<_>>().map(Value::List)
        }
        Shape::Flag | Shape::Tick => as_boolean(given).map(Value::Flag),
        Shape::Count | Shape::None => None,
    }
}

pub(super) fn read_default(control: &Control, fields: &Fields) -> Option<Value> {
    let given = fields.raw("default").filter(|given| !is_filler(given))?;
    let expected = (ProblemCode::BadDefault, shape_name(control));
    let value = fields.read("default", expected, |given| value_of(control, given))?;
    let Err(fault) = control.rules().check(&value, false) else {
        return Some(control.in_standard_order(value));
    };
    let mut message = format!(
        r#""default" must be a valid answer, but {} gives {}."#,
        quote(given),
        fault.code.name()
    );
    if fault.code == FaultCode::NotOption {
        message += &list_of_values(control);
    }
    fields.fail(ProblemCode::BadDefault, "default", &message);
    None
}
