//! A validated form, as it was written and after expansion.

mod digest;
mod expansion;
mod form;
mod prefill;
mod question;
mod value;

pub use digest::nonce_of;
pub use expansion::{EntryCount, Expanded, Field, FieldKind, Origin};
pub use form::{Form, Output};
pub use prefill::{Cells, Edit, Prefill};
pub use question::{Condition, Grid, Kind, Question, Repeat, Row, Test};
pub(crate) use value::safe_integer;
pub use value::{Bounds, Fault, Input, Limit, Value};

pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}

/// Serializes a shared list as a plain one.
pub(crate) fn as_list<T: serde::Serialize, S: serde::Serializer>(list: &[T], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(list)
}

/// Serializes one condition as an object, and several as a list.
fn as_one_or_list<S: serde::Serializer>(conditions: &[Condition], out: S) -> Result<S::Ok, S::Error> {
    match conditions {
        [only] => serde::Serialize::serialize(only, out),
        _ => out.collect_seq(conditions),
    }
}
