//! A grid's rows.

use std::collections::HashSet;

use super::Fields;
use super::default::read_default;
use super::prefill::Asked;
use super::values::as_string;
use crate::table::Scope;
use crate::text::{is_blank, quote};
use crate::{ProblemCode, Row};

const EXAMPLE: &str = r#"["eslint",{"id":"react","label":"React 19"}]"#;

/// `asked` is how each row is answered, unless that is too broken to test defaults against.
pub(super) fn read_rows(grid: &Fields, asked: Option<Asked>) -> Vec<Row> {
    let mut seen = HashSet::new();
    let rows = grid.list("rows", EXAMPLE).into_iter().filter_map(|mut item| {
        let row = read_row(&mut item, asked)?;
        if !seen.insert(row.id.clone()) {
            let message = format!("The row {} is used twice.", quote(&row.id));
            item.fail_here(ProblemCode::Duplicate, &message);
        }
        Some(row)
    });
    rows.collect()
}

fn read_bare_row(item: &Fields) -> Option<Row> {
    let most = Scope::Row.most("id");
    match as_string(item.given) {
        None => {
            let message = format!("Write rows like {EXAMPLE}, not {}.", quote(item.given));
            item.fail_here(ProblemCode::WrongType, &message);
        }
        Some(id) if is_blank(&id) => item.fail_here(ProblemCode::Missing, "A row must not be empty."),
        Some(id) if id.chars().count() > most => {
            let message = format!("Shorten the row {} to {most} characters.", quote(&id));
            item.fail_here(ProblemCode::TooLong, &message);
        }
        Some(id) => {
            return Some(Row {
                label: id.clone(),
                id,
                description: None,
                default: None,
                prefill: None,
            });
        }
    }
    None
}

fn read_row(item: &mut Fields, asked: Option<Asked>) -> Option<Row> {
    if !item.given.is_object() {
        return read_bare_row(item);
    }
    item.read_keys(Scope::Row);
    let has_own_label = item.raw("label").is_some() && item.raw("id").is_some();
    if let (Some(label), None) = (item.spelling("label"), item.spelling("id")) {
        item.written.push(("id", label));
    }
    let id = item.needed_text("id");
    let own_label = has_own_label.then(|| item.needed_text("label"));
    let description = item.text("description");
    let default = asked.and_then(|asked| read_default(asked.control, item));
    let prefill = asked.and_then(|asked| asked.read_prefill(item));
    let id = id?;
    Some(Row {
        label: own_label.flatten().unwrap_or_else(|| id.clone()),
        id,
        description,
        default,
        prefill,
    })
}
