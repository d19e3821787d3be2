//! Turns checked answers back into an instance of the schema.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Number, Value as Json, json};

use super::property::Single;
use super::{Item, List, Node, NodeKind, Object, Reason, is_blank, moment};
use crate::text::quote;
use crate::{Problem, ProblemCode, TypeName};

/// Of an answer, only what an instance needs.
#[derive(Deserialize)]
pub(super) struct Given {
    pub id: String,
    value: Json,
    other: Option<String>,
    #[serde(default)]
    removed: Vec<usize>,
}

impl Given {
    /// As a table's cell would hold it.
    fn as_cell(&self) -> Json {
        match (&self.value, &self.other) {
            (Json::Array(values), Some(other)) => values.iter().cloned().chain([json!(other)]).collect(),
            (_, Some(other)) => json!(other),
            (value, None) => value.clone(),
        }
    }
}

/// The answers, seen from the root or from one entry of a repeat.
pub(super) struct Scope<'a> {
    pub answers: &'a HashMap<String, Given>,
    /// Starts the ids in an entry, like `lines.2.`.
    pub prefix: String,
    /// Collects the values that a model might take, but not as the person meant them.
    pub reasons: &'a RefCell<Vec<Reason>>,
}

/// A number with more digits than JSON readers keep stays a string, for the model to take or to refuse.
fn number_from(digits: &str) -> Json {
    let whole = match digits.split_once('.') {
        Some((whole, fraction)) => Some(whole).filter(|_| fraction.bytes().all(|digit| digit == b'0')),
        None => Some(digits),
    };
    match whole {
        Some(whole) => whole.parse().ok().and_then(Number::from_i128),
        None => digits.parse().ok().and_then(Number::from_f64),
    }
    .map_or(digits.into(), Json::from)
}

impl Single {
    fn value_of(&self, cell: &Json) -> Json {
        let option = self.keys.options.iter().find(|option| option.value == *cell);
        match (cell, option) {
            (_, Some(option)) => option.in_instance.clone(),
            (Json::Array(items), _) => items.iter().map(|item| self.value_of(item)).collect(),
            (Json::String(digits), _) if self.kind == TypeName::Number && !self.is_decimal => number_from(digits),
            _ => cell.clone(),
        }
    }
}

/// Each function gives nothing for a property that is left out. `before` is the value that was prefilled: where the
/// answer says the same, it returns exactly, with its order, its spelling and its kind of emptiness.
impl Scope<'_> {
    fn answer_to(&self, node: &Node) -> Result<&Given, Problem> {
        let id = format!("{}{}", self.prefix, node.id);
        self.answers.get(&id).ok_or_else(|| {
            let message = format!(
                "The form has no question {}, so it was not made from this model.",
                quote(&id)
            );
            Problem::new(ProblemCode::WrongForm, &node.pointer, message)
        })
    }

    /// Keys that the schema does not list are kept.
    pub fn object(&self, properties: &[Node], before: Option<&Json>, path: &[Json]) -> Result<Object, Problem> {
        let mut object = before.and_then(Json::as_object).cloned().unwrap_or_default();
        for node in properties {
            let was = node.value_in(before);
            let path = [path, &[json!(node.name)]].concat();
            let value = match &node.kind {
                NodeKind::Single(single) => self.single(node, single, was, path)?,
                NodeKind::List(list) => self.list(node, list, was, &path)?,
                NodeKind::Object(_) if node.has_switch() && self.answer_to(node)?.value != true => {
                    node.is_nullable.then_some(Json::Null)
                }
                NodeKind::Object(inner) => Some(self.object(inner, was.filter(|was| was.is_object()), &path)?.into()),
            };
            // A key that the prefill lacks is not added with an empty value.
            let stays_out =
                before.is_some_and(Json::is_object) && was.is_none() && node.default.is_null() && !node.is_required;
            match value.filter(|value| !(stays_out && is_blank(value))) {
                Some(value) => _ = object.insert(node.name.clone(), value),
                None => _ = object.shift_remove(&node.name),
            }
        }
        Ok(object)
    }

    fn single(
        &self,
        node: &Node,
        single: &Single,
        before: Option<&Json>,
        path: Vec<Json>,
    ) -> Result<Option<Json>, Problem> {
        let cell = self.answer_to(node)?.as_cell();
        let is_empty = is_blank(&cell) || (single.kind == TypeName::Checkbox && cell == false);
        let is_same = |before: &&Json| {
            if is_empty {
                is_blank(before)
            } else {
                single.cell_of(before) == cell
            }
        };
        Ok(match before.filter(is_same) {
            Some(before) if !before.is_null() || node.is_nullable => Some(before.clone()),
            _ if !is_empty && single.is_date_time => Some(self.moment(cell, before, path)),
            _ if !is_empty => Some(single.value_of(&cell)),
            _ if node.is_nullable => Some(Json::Null),
            _ if single.kind == TypeName::Multiselect => Some(cell),
            _ => (single.has_empty_value() && (node.is_required || !node.default.is_null())).then_some(cell),
        })
    }

    fn moment(&self, typed: Json, before: Option<&Json>, path: Vec<Json>) -> Json {
        let standard = moment::in_standard_spelling(typed.as_str().unwrap_or_default(), before.and_then(Json::as_str));
        standard.map(Json::from).unwrap_or_else(|| {
            let message = format!("Write a date and a time, like {}.", moment::EXAMPLE);
            self.reasons.borrow_mut().push(Reason { path, message });
            typed
        })
    }

    fn list(&self, node: &Node, list: &List, before: Option<&Json>, path: &[Json]) -> Result<Option<Json>, Problem> {
        let Given { id, value, removed, .. } = self.answer_to(node)?;
        let count: usize = value.as_str().and_then(|count| count.parse().ok()).unwrap_or(0);
        if count == 0 && removed.is_empty() && node.is_nullable && !before.is_some_and(Json::is_array) {
            return Ok(Some(Json::Null));
        }
        // Prefilled entries keep their numbers, and added ones follow.
        let numbers = (1..).filter(|number| !removed.contains(number)).take(count);
        let items = numbers.enumerate().map(|(index, number)| {
            let entry = Scope {
                prefix: format!("{id}.{number}."),
                ..*self
            };
            let row = before
                .and_then(|items| items.get(number - 1))
                .map(|item| list.item.as_row(item));
            let mut row = entry.object(list.item.columns(), row.as_ref(), &[path, &[json!(index)]].concat())?;
            Ok(match &list.item {
                Item::Object(_) => row.into(),
                Item::Value(column) => row.shift_remove(&column.name).unwrap_or_default(),
            })
        });
        items.collect::<Result<Json, _>>().map(Some)
    }
}
