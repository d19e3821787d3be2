//! One property's schema, as a question.

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Object, is_type_name, leftovers};
use crate::import::lenient::{self, Flag, Text, number_as_text};
use crate::import::secret_problem;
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
    default: Json,
    examples: Option<Vec<Json>>,
    format: Option<String>,
    nullable: Flag,
    write_only: Flag,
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

#[derive(Default, Serialize)]
struct Question {
    id: String,
    #[serde(rename = "type")]
    kind: Option<TypeName>,
    label: String,
    description: String,
    required: bool,
    placeholder: Option<String>,
    integer: bool,
    options: Vec<Choice>,
    other: bool,
    min: Json,
    max: Json,
    default: Json,
}

#[derive(Serialize)]
struct Choice {
    value: Json,
    label: Json,
    description: Option<String>,
}

pub(super) fn question(
    name: &str,
    json: &Json,
    is_required: bool,
    pointer: &str,
    report: &mut Report,
) -> Result<Json, Problem> {
    let unsupported = || {
        let message = "A property must be a string, number, integer, boolean, or an array of listed strings.";
        Problem::new(ProblemCode::Unsupported, pointer, message)
    };
    if !json.is_object() || json["items"].is_array() {
        return Err(unsupported());
    }
    let mut schema: Schema = lenient::read(json, pointer)?;
    if schema.write_only.0 || schema.format.as_deref() == Some("password") {
        return Err(secret_problem(pointer.into()));
    }
    let title = schema.title.take().map(|title| title.0);
    let mut reading = Reading {
        question: Question {
            id: name.into(),
            label: title.filter(|title| !title.is_empty()).unwrap_or_else(|| name.into()),
            description: schema.description.take().map(|text| text.0).unwrap_or_default(),
            required: is_required,
            default: number_as_text(schema.default.take()),
            ..Question::default()
        },
        report,
    };
    let kind = reading.kind(&mut schema, pointer).ok_or_else(unsupported)?;
    reading.finish(schema, pointer);
    let mut question = reading.question;
    question.kind = Some(kind);
    if !question.options.is_empty() {
        question.default = option_value(question.default);
    }
    Ok(json!(question))
}

fn option_value(value: Json) -> Json {
    match value.as_bool() {
        Some(flag) => flag.to_string().into(),
        None => number_as_text(value),
    }
}

struct Reading<'a> {
    question: Question,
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
            self.question.description = format!("{}\n\n{text}", self.question.description).trim().into();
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
                    self.question.placeholder.get_or_insert("2030-12-31T14:30:00Z".into());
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
                    self.question.required = false;
                    continue;
                }
                self.question.options.push(Choice {
                    value: option_value(value),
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
        self.question.required &= !take(&mut schema.nullable).0;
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
