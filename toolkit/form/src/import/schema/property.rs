//! The schema of a property that is one question: its type, its options and its bounds.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::label::is_type_name;
use super::{Object, leftovers, moment};
use crate::import::lenient::{self, Flag, Text, number_as_text};
use crate::problem::Report;
use crate::{Problem, ProblemCode, TypeName};

const MOST_RADIO_BUTTONS: usize = 7;

/// zod bounds every integer by this, in both directions.
const LARGEST_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// Each keyword is taken out as it is used, and those that remain are warned of.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
struct Schema {
    #[serde(rename = "type")]
    kind: Option<String>,
    title: Option<Text>,
    description: Option<Text>,
    examples: Option<Vec<Json>>,
    format: Option<String>,
    nullable: Flag,
    #[serde(rename = "const")]
    constant: Option<Json>,
    #[serde(rename = "enum")]
    values: Option<Vec<Json>>,
    enum_names: Option<Vec<Json>>,
    one_of: Option<Vec<Self>>,
    any_of: Option<Vec<Self>>,
    items: Option<Box<Self>>,
    min_items: Json,
    max_items: Json,
    min_length: Json,
    max_length: Json,
    minimum: Json,
    maximum: Json,
    exclusive_minimum: Json,
    exclusive_maximum: Json,
    multiple_of: Json,
    #[serde(flatten)]
    rest: Object,
}

/// The keys of the question that follow from the schema alone.
#[derive(Default, Serialize)]
pub(super) struct Keys {
    placeholder: Option<String>,
    integer: bool,
    pub options: Vec<Choice>,
    pub other: bool,
    pub min: Json,
    max: Json,
}

#[derive(Serialize)]
pub(super) struct Choice {
    pub value: Json,
    label: Json,
    description: Option<String>,
    /// As an instance has it, which may be a number or a boolean.
    #[serde(skip)]
    pub in_instance: Json,
}

pub(super) struct Single {
    pub kind: TypeName,
    pub keys: Keys,
    /// An instance holds the number as a string, so that it keeps its digits.
    pub is_decimal: bool,
    pub is_date_time: bool,
    /// Null is among its listed values.
    pub takes_null: bool,
}

pub(super) fn unsupported(pointer: &str) -> Problem {
    let message = "A form can hold strings, numbers, booleans, enums, objects with listed properties, and lists of these. \
                   It cannot hold a union of different shapes, a tuple, a value of any type, or a type that JSON lacks. \
                   For a date, use a string with a format, such as zod's z.iso.date().";
    Problem::new(ProblemCode::Unsupported, pointer, message)
}

pub(super) fn add_paragraph(description: &mut String, text: &str) {
    *description = format!("{description}\n\n{text}").trim().into();
}

/// Whether a schema's values are options.
pub(super) fn lists_values(schema: &Json) -> bool {
    Schema::deserialize(schema).is_ok_and(|schema| offers_options(&[schema]))
}

/// What the schema says of a list's items is added to `description`.
pub(super) fn read(
    json: &Json,
    pointer: &str,
    description: &mut String,
    report: &mut Report,
) -> Result<Single, Problem> {
    if json["items"].is_array() || json["items"].is_boolean() {
        return Err(unsupported(pointer));
    }
    let mut schema: Schema = lenient::read(json, pointer)?;
    let is_decimal =
        schema.kind.as_deref() == Some("number") && schema.format.take_if(|name| name == "decimal").is_some();
    let is_date_time = schema.format.as_deref() == Some("date-time");
    let mut reading = Reading {
        question: Keys::default(),
        takes_null: false,
        description,
        report,
    };
    let kind = reading.kind(&mut schema, pointer).ok_or_else(|| unsupported(pointer))?;
    reading.finish(schema, pointer);
    Ok(Single {
        kind,
        keys: reading.question,
        is_decimal,
        is_date_time,
        takes_null: reading.takes_null,
    })
}

/// A value of an instance, as an answer spells it.
pub(super) fn option_value(value: Json) -> Json {
    match value.as_bool() {
        Some(flag) => flag.to_string().into(),
        None => number_as_text(value),
    }
}

struct Reading<'a> {
    question: Keys,
    takes_null: bool,
    description: &'a mut String,
    report: &'a mut Report,
}

impl Reading<'_> {
    /// Takes all that depends on the type.
    fn kind(&mut self, schema: &mut Schema, pointer: &str) -> Option<TypeName> {
        if schema.constant.take_if(|constant| *constant == true).is_some() {
            return Some(TypeName::Checkbox);
        }
        if schema.kind.as_deref() == Some("array") {
            return self.list(schema, pointer);
        }
        self.take_options(schema, pointer);
        match (self.question.options.len(), schema.kind.as_deref()) {
            (1..=MOST_RADIO_BUTTONS, _) => Some(TypeName::Radio),
            (1.., _) => Some(TypeName::Select),
            (0, Some("string")) => Some(self.text(schema)),
            (0, Some("number" | "integer")) => Some(self.number(schema)),
            // In MCP a required boolean may be false, which a required checkbox may not.
            (0, Some("boolean")) => Some(TypeName::Yesno),
            (0, _) => None,
        }
    }

    fn list(&mut self, schema: &mut Schema, pointer: &str) -> Option<TypeName> {
        let (mut items, pointer) = (*schema.items.take()?, format!("{pointer}/items"));
        let title = items.title.take().filter(|title| !is_type_name(&title.0));
        for Text(text) in title.into_iter().chain(items.description.take()) {
            add_paragraph(self.description, &text);
        }
        self.take_options(&mut items, &pointer);
        self.finish(items, &pointer);
        [self.question.min, self.question.max] = [schema.min_items.take(), schema.max_items.take()];
        (!self.question.options.is_empty()).then_some(TypeName::Multiselect)
    }

    fn text(&mut self, schema: &mut Schema) -> TypeName {
        let example = schema.examples.take_if(|examples| examples.iter().all(Json::is_string));
        self.question.placeholder = example.and_then(|examples| Some(examples.first()?.as_str()?.into()));
        let kind = match schema.format.as_deref() {
            Some("email") => TypeName::Email,
            Some("uri" | "url") => TypeName::Url,
            Some("date") => TypeName::Date,
            format => {
                if format == Some("date-time") {
                    self.question.placeholder.get_or_insert(moment::EXAMPLE.into());
                }
                [self.question.min, self.question.max] = [schema.min_length.take(), schema.max_length.take()];
                return TypeName::Text;
            }
        };
        schema.format = None;
        kind
    }

    fn number(&mut self, schema: &mut Schema) -> TypeName {
        let mut is_integer = schema.kind.as_deref() == Some("integer");
        if schema.multiple_of == 1.0 {
            is_integer = true;
            schema.multiple_of.take();
        }
        let bound = |inclusive: &mut Json, exclusive: &mut Json, next_integer: fn(f64) -> f64| {
            let inclusive = inclusive.take();
            let is_real =
                !inclusive.is_null() && inclusive.as_f64().is_none_or(|end| end.abs() != LARGEST_SAFE_INTEGER);
            match exclusive.as_f64() {
                _ if is_real => inclusive,
                Some(_) if is_integer => exclusive.take().as_f64().map(next_integer).into(),
                // The bound itself gets through, so the keyword stays to be warned of.
                nearest => nearest.into(),
            }
        };
        self.question.integer = is_integer;
        self.question.min = bound(&mut schema.minimum, &mut schema.exclusive_minimum, |end| {
            end.floor() + 1.0
        });
        self.question.max = bound(&mut schema.maximum, &mut schema.exclusive_maximum, |end| {
            end.ceil() - 1.0
        });
        TypeName::Number
    }

    fn take_options(&mut self, schema: &mut Schema, pointer: &str) {
        let values = schema.values.take().or_else(|| Some(vec![schema.constant.take()?]));
        if let Some(values) = values {
            let mut names = schema.enum_names.take().into_iter().flatten();
            for value in values {
                let label = names.next().unwrap_or_default();
                if value.is_null() {
                    self.takes_null = true;
                    continue;
                }
                self.question.options.push(Choice {
                    value: option_value(value.clone()),
                    in_instance: value,
                    label,
                    description: None,
                });
            }
            return;
        }
        for (key, union) in [("oneOf", &mut schema.one_of), ("anyOf", &mut schema.any_of)] {
            if let Some(branches) = union.take_if(|branches| offers_options(branches)) {
                for (index, branch) in branches.into_iter().enumerate() {
                    self.take_branch(branch, &format!("{pointer}/{key}/{index}"));
                }
                return;
            }
        }
    }

    fn take_branch(&mut self, mut branch: Schema, pointer: &str) {
        let before = self.question.options.len();
        self.take_options(&mut branch, pointer);
        match &mut self.question.options[before..] {
            [] => self.question.other = true,
            [only] if only.label.is_null() => {
                only.label = json!(branch.title.take());
                only.description = branch.description.take().map(|text| text.0);
            }
            _ => _ = branch.title.take_if(|title| is_type_name(&title.0)),
        }
        self.finish(branch, pointer);
    }

    fn finish(&mut self, mut schema: Schema, pointer: &str) {
        self.takes_null |= std::mem::take(&mut schema.nullable).0;
        if let Json::Object(keywords) = json!(schema) {
            leftovers::of_property(&keywords, pointer, self.report);
        }
    }
}

/// Whether each branch lists values, but for any that takes other text.
fn offers_options(branches: &[Schema]) -> bool {
    let lists_values = |branch: &Schema| {
        let mut unions = branch.one_of.iter().chain(&branch.any_of);
        branch.constant.is_some() || branch.values.is_some() || unions.any(|inner| offers_options(inner))
    };
    let (listing, open): (Vec<_>, Vec<_>) = branches.iter().partition(|branch| lists_values(branch));
    !listing.is_empty() && open.iter().all(|branch| branch.kind.as_deref() == Some("string"))
}
