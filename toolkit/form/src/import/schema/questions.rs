//! Writes the questions for a tree of nodes, with an instance as their prefill.

use serde_json::{Value as Json, json};

use super::property::{Single, option_value};
use super::{Item, List, Node, NodeKind, Object, Root, is_blank};
use crate::definition::validate;
use crate::import::lenient::number_as_text;
use crate::problem::Report;
use crate::text::regex;
use crate::types::{Email, Rules, Url};
use crate::{Form, TypeName, Value};

const INCLUDE: &str = "Include this section";

/// Each question, after its place in the schema.
#[derive(Default)]
pub(in crate::import) struct Questions(pub Vec<(String, Json)>);

/// The objects around a node.
#[derive(Clone, Copy, Default)]
struct Within<'a> {
    /// Their labels, joined.
    label: &'a str,
    /// The id of the nearest box that must be ticked for the node to be asked.
    switch: Option<&'a str>,
}

pub(super) fn joined(outer: &str, label: &str) -> String {
    if outer.is_empty() {
        label.into()
    } else {
        format!("{outer}: {label}")
    }
}

/// Python prints some decimals like `1E+3`, which no number box takes.
fn without_exponent(number: &str) -> Option<String> {
    let parts = regex!(r"^(-?)([0-9]+)(?:\.([0-9]+))?[eE]([-+]?[0-9]{1,3})$").captures(number)?;
    let digits = format!("{}{}", &parts[2], parts.get(3).map_or("", |fraction| fraction.as_str()));
    let point = parts[2].len() as isize + parts[4].parse::<isize>().ok()?;
    let plain = match usize::try_from(point) {
        Ok(whole) if whole >= digits.len() => format!("{digits:0<whole$}"),
        Ok(whole @ 1..) => format!("{}.{}", &digits[..whole], &digits[whole..]),
        Ok(_) | Err(_) => format!("0.{}{digits}", "0".repeat(point.unsigned_abs())),
    };
    Some(format!("{}{plain}", &parts[1]))
}

impl Single {
    /// A value of an instance as a table's cell holds it. Other's text stands last in a list, or alone.
    pub(super) fn cell_of(&self, value: &Json) -> Json {
        if let (TypeName::Multiselect, Some(items)) = (self.kind, value.as_array()) {
            let mut rest: Vec<_> = items
                .iter()
                .filter(|item| !item.is_null())
                .cloned()
                .map(option_value)
                .collect();
            let listed = self.keys.options.iter().map(|option| option.value.clone());
            let mut ordered: Vec<_> = listed.filter(|value| rest.contains(value)).collect();
            rest.retain(|value| !ordered.contains(value));
            ordered.append(&mut rest);
            return ordered.into();
        }
        match value.as_str() {
            Some(text) if self.kind == TypeName::Number => without_exponent(text).map_or(value.clone(), Json::from),
            _ if self.keys.options.is_empty() => number_as_text(value.clone()),
            _ => option_value(value.clone()),
        }
    }

    /// A model may hold an address that our control would refuse, such as `ftp://…`. A text box takes it.
    fn kind_for(&self, given: &[&Json]) -> TypeName {
        let refuses = |rules: &dyn Rules| {
            let mut texts = given
                .iter()
                .filter(|value| !is_blank(value))
                .filter_map(|value| value.as_str());
            texts.any(|text| rules.check(&Value::Text(text.into()), false).is_err())
        };
        let is_refused = (self.kind == TypeName::Email && refuses(&Email { placeholder: None }))
            || (self.kind == TypeName::Url && refuses(&Url { placeholder: None }));
        if is_refused { TypeName::Text } else { self.kind }
    }

    /// Whether an empty answer stands for a value of the schema's own type, `""` or `[]`.
    pub(super) fn has_empty_value(&self) -> bool {
        matches!(self.kind, TypeName::Text | TypeName::Multiselect) || self.keys.other
    }

    pub(super) fn needs_other(&self, value: &Json) -> bool {
        let [_, (_, other)] = self.prefill_keys(value);
        !is_blank(&other)
    }

    fn prefill_keys(&self, value: &Json) -> [(&'static str, Json); 2] {
        let is_other = |value: &Json| self.keys.other && self.keys.options.iter().all(|option| option.value != *value);
        let mut prefill = self.cell_of(value);
        let other = if let Some(values) = prefill.as_array_mut() {
            values.pop_if(|last| is_other(last)).into()
        } else if is_other(&prefill) {
            prefill.take()
        } else {
            Json::Null
        };
        [("prefill", prefill), ("prefillOther", other)]
    }
}

fn question_for(node: &Node, kind: TypeName, label: String, within: Within<'_>) -> Json {
    let show_if = within.switch.map(|id| json!({ "id": id, "is": true }));
    json!({ "id": node.id, "type": kind, "label": label, "description": node.description, "showIf": show_if })
}

/// `given` has the node's values in the instance: one at most, except in a list's column. Left untouched, the question
/// must give each of them back. So beside a blank one it has no suggestion, and is not required if the type allows that.
fn single_question(node: &Node, single: &Single, given: &[&Json], label: String, within: Within<'_>) -> Json {
    let kind = single.kind_for(&[given, &[&node.default]].concat());
    let mut question = question_for(node, kind, label, within);
    for (key, value) in json!(single.keys).as_object().into_iter().flatten() {
        question[key] = value.clone();
    }
    let takes_empty = single.has_empty_value() && single.keys.min.as_u64().unwrap_or(0) == 0;
    let is_given_empty = given.iter().any(|value| is_blank(value) && !value.is_null());
    // Otherwise the model would put its default in place of a value that the person has cleared.
    let must_keep_a_value = !given.is_empty() && !node.default.is_null() && !single.has_empty_value();
    let is_required = (node.is_required || must_keep_a_value) && !node.is_nullable && !(takes_empty && is_given_empty);
    question["required"] = is_required.into();
    let has_suggestion = node.can_suggest_default() && !is_blank(&node.default);
    if has_suggestion && !given.iter().any(|value| is_blank(value)) && (given.is_empty() || !is_required) {
        question["default"] = single.cell_of(&node.default);
    }
    question
}

/// The inner questions of a repeat. Objects within an item are flattened.
fn columns(nodes: &[Node], rows: &[&Json], within: Within<'_>, out: &mut Vec<Json>) {
    for node in nodes {
        let given: Vec<_> = rows.iter().filter_map(|row| node.value_in(Some(row))).collect();
        let label = joined(within.label, &node.label);
        match &node.kind {
            NodeKind::Single(single) => out.push(single_question(node, single, &given, label, within)),
            NodeKind::Object(properties) => {
                let mut inner = Within {
                    label: &label,
                    ..within
                };
                if node.has_switch() {
                    out.push(question_for(node, TypeName::Checkbox, label.clone(), within));
                    inner.switch = Some(&node.id);
                }
                columns(properties, &given, inner, out);
            }
            NodeKind::List(_) => unreachable!("a list inside a list is refused when it is read"),
        }
    }
}

fn cells(nodes: &[Node], row: &Json, out: &mut Object) {
    for node in nodes {
        match (&node.kind, node.value_in(Some(row)).filter(|value| !is_blank(value))) {
            (NodeKind::Single(single), Some(value)) => _ = out.insert(node.id.clone(), single.cell_of(value)),
            (NodeKind::Object(properties), Some(value)) => {
                if node.has_switch() {
                    out.insert(node.id.clone(), true.into());
                }
                cells(properties, value, out);
            }
            (_, None) | (NodeKind::List(_), _) => {}
        }
    }
}

fn repeat(node: &Node, list: &List, value: Option<&Json>, within: Within<'_>) -> Json {
    let items = value.and_then(Json::as_array).into_iter().flatten();
    let rows: Vec<_> = items.map(|item| list.item.as_row(item)).collect();
    let mut inner = Vec::new();
    columns(
        list.item.columns(),
        &rows.iter().collect::<Vec<_>>(),
        Within::default(),
        &mut inner,
    );
    if matches!(&list.item, Item::Value(item) if item.label == "Value") {
        for question in &mut inner {
            let label = question["label"].as_str().unwrap_or_default();
            question["label"] = label.replacen("Value", &node.label, 1).into();
        }
    }
    let entry_of = |row| {
        let mut entry = Object::new();
        cells(list.item.columns(), row, &mut entry);
        Json::from(entry)
    };
    let mut question = question_for(node, TypeName::Repeat, node.label.clone(), within);
    question["questions"] = inner.into();
    question["prefill"] = match value {
        // Validation says what is wrong with it.
        Some(other) if !other.is_array() => other.clone(),
        Some(_) | None => rows.iter().map(entry_of).collect(),
    };
    // A repeat's `min` holds even with no entries, but such a list may be missing.
    if node.is_required && !node.is_nullable {
        question["min"] = list.min.clone();
    }
    question["max"] = list.max.clone();
    question
}

impl Questions {
    pub fn of(root: &Root, instance: Option<&Json>) -> Self {
        let mut questions = Self::default();
        questions.add_section(&root.properties, instance, Within::default());
        questions
    }

    /// A section runs up to the next heading, so an object's own questions come before the objects within it.
    fn add_section(&mut self, nodes: &[Node], object: Option<&Json>, within: Within<'_>) {
        for node in nodes {
            let value = node.value_in(object);
            let question = match &node.kind {
                NodeKind::Single(single) => {
                    let mut question = single_question(node, single, value.as_slice(), node.label.clone(), within);
                    for (key, value) in value
                        .filter(|value| !is_blank(value))
                        .into_iter()
                        .flat_map(|value| single.prefill_keys(value))
                    {
                        question[key] = value;
                    }
                    question
                }
                NodeKind::List(list) => repeat(node, list, value, within),
                NodeKind::Object(_) => continue,
            };
            self.0.push((node.pointer.clone(), question));
        }
        for node in nodes {
            let NodeKind::Object(properties) = &node.kind else {
                continue;
            };
            let label = joined(within.label, &node.label);
            let switch = node.has_switch().then_some(node.id.as_str()).or(within.switch);
            let inner = Within { label: &label, switch };
            let mut heading = question_for(node, TypeName::Heading, label.clone(), within);
            let mut tick_box = None;
            if node.has_switch() {
                // The box has the object's own id.
                heading["id"] = format!("{}#", node.id).into();
                let prefill = node.value_in(object).is_some_and(Json::is_object).then_some(true);
                tick_box =
                    Some(json!({ "id": node.id, "type": TypeName::Checkbox, "label": INCLUDE, "prefill": prefill }));
            }
            self.0.extend(
                [heading]
                    .into_iter()
                    .chain(tick_box)
                    .map(|question| (node.pointer.clone(), question)),
            );
            self.add_section(properties, node.value_in(object), inner);
        }
    }

    /// Makes the form with the keys in `head`. Problems point into the schema, which stands at `pointer`.
    pub fn validate(self, mut head: Json, pointer: &str, nonce: &str, report: &mut Report) -> Option<Form> {
        let (pointers, questions): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        head["questions"] = questions.into();
        let mut of_definition = Report::default();
        let form = validate(&head, Some(nonce), &mut of_definition);
        of_definition.move_pointers(|inner| {
            let index = inner.split('/').nth(2);
            let source = index.and_then(|index| pointers.get(index.parse::<usize>().ok()?));
            source.map_or(pointer, String::as_str).into()
        });
        report.absorb(of_definition);
        form
    }
}
