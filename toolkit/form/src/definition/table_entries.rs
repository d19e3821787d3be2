//! A repeat's `prefill`: the entries of a table.

use serde_json::Value as Json;

use super::Fields;
use super::default::shape_name;
use super::prefill::{Asked, is_empty_prefill};
use super::values::is_filler;
use crate::table::limits;
use crate::text::{is_blank, quote};
use crate::{Cells, Prefill, ProblemCode, Question, Repeat, Value};

/// Reports the keys that need a repeat around them, or must not have one. Afterwards the question does not have them.
pub(super) fn reject_misplaced_table_keys(fields: &mut Fields, is_inner: bool) {
    let (keys, advice) = if is_inner {
        let advice = r#"belongs to the repeat, as a list of entries like [{"item":"Desk"}], or as entry= and cell=."#;
        (["prefill", "prefillOther"], advice)
    } else {
        (["sum", "mustSum"], "belongs to a number inside a repeat.")
    };
    for key in keys {
        if fields.raw(key).is_some_and(|given| !is_filler(given)) && (key != "sum" || fields.flag(key)) {
            fields.fail(ProblemCode::MisplacedKey, key, &format!(r#""{key}" {advice}"#));
            fields.written.retain(|(name, _)| *name != key);
        }
    }
}

pub(super) fn read_entries(repeat: &Repeat, fields: &Fields) -> Vec<Cells> {
    if fields.raw("prefill").is_none_or(is_filler) {
        if repeat.fixed {
            let message = r#"Add "prefill": "fixed" keeps the entries that it lists."#;
            fields.fail(ProblemCode::Missing, "prefill", message);
        }
        return Vec::new();
    }
    let items = fields.list_of_up_to(limits::ENTRIES, "prefill", r#"[{"item":"Desk"}]"#);
    let count = items.len() as u64;
    if repeat.entries.max.is_some_and(|max| count > max) {
        fields.must_be(
            ProblemCode::BadBound,
            "max",
            &format!("at least the {count} prefilled entries"),
        );
    }
    if repeat.fixed && count > 0 && repeat.entries.min > Some(count) {
        fields.must_be(
            ProblemCode::BadBound,
            "min",
            &format!("at most the {count} fixed entries"),
        );
    }
    let entries = items.iter().zip(1..);
    entries
        .map(|(item, number)| read_entry(item, number, &repeat.questions))
        .collect()
}

/// An entry is an object of values by id, or a list of them in the order of the questions.
fn read_entry(item: &Fields, number: usize, columns: &[Question]) -> Cells {
    let ids: Vec<_> = columns.iter().map(|column| quote(&column.id)).collect();
    let known = format!("Its questions are {}.", ids.join(", "));
    let by_id = item.given.as_object();
    let in_order = item
        .given
        .as_array()
        .map_or(std::slice::from_ref(item.given), Vec::as_slice);
    if let Some(extra) = in_order.get(columns.len()) {
        let message = format!("Entry {number} has a cell too many: {}. {known}", quote(extra));
        item.fail_here(ProblemCode::WrongCount, &message);
    }
    let is_unknown =
        |(id, value): &(&String, &Json)| !value.is_null() && columns.iter().all(|column| column.id != **id);
    if let Some((id, _)) = by_id.into_iter().flatten().find(is_unknown) {
        item.fail(
            ProblemCode::UnknownKey,
            id,
            &format!("Entry {number} has {}. {known}", quote(id)),
        );
    }
    let cells = columns.iter().enumerate().filter_map(|(index, column)| {
        let (key, given) = match by_id {
            Some(cells) => (column.id.clone(), cells.get(&column.id)),
            None => (index.to_string(), in_order.get(index)),
        };
        let cell = read_cell(column, given.filter(|given| !is_empty_prefill(given))?).map_err(|cause| {
            let message = format!("In entry {number}, {} {cause}", quote(&column.id));
            item.fail(ProblemCode::BadPrefill, &key, &message);
        });
        Some((column.id.clone(), cell.ok()?))
    });
    Cells(cells.collect())
}

/// The error ends a sentence about the column.
fn read_cell(column: &Question, given: &Json) -> Result<Value, String> {
    let control = column
        .kind
        .control()
        .filter(|control| control.type_name().takes("prefill"));
    let control = control.ok_or("takes no value. Leave its cell out.")?;
    let asked = Asked {
        control,
        required: column.required,
        readonly: column.readonly,
    };
    let cell = asked.as_prefill(given);
    let cell = cell.ok_or_else(|| format!("must be {}, not {}.", shape_name(control), quote(given)))?;
    let prefill = Prefill::of_cell(control, &cell);
    if prefill.other.as_deref().is_some_and(is_blank) {
        return Err("has Other without its text.".into());
    }
    if let Some(objection) = asked.objection_to(&prefill) {
        return Err(format!("holds {}, which {objection}", quote(given)));
    }
    Ok(match control.in_standard_order(prefill.value) {
        Value::List(values) => Value::List(values.into_iter().chain(prefill.other).collect()),
        Value::Text(_) | Value::Flag(_) | Value::Unset | Value::Count(_) => cell,
    })
}
