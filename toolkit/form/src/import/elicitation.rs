//! MCP elicitation: a whole request, its params, its schema, or one property's schema.

use serde_json::{Value as Json, json};

use super::{Imported, USUAL_TITLE};
use crate::definition::validate;
use crate::problem::step;
use crate::{Problem, Problems};

const LONGEST_TITLE: usize = 120;

pub(super) struct Request<'a> {
    params: &'a Json,
    schema: &'a Json,
    /// Where the schema is in the input.
    pointer: String,
}

impl<'a> Request<'a> {
    pub fn find(json: &'a Json) -> Option<Self> {
        if json.get("questions").is_some() || json.get("question").is_some() {
            return None;
        }
        let (params, at) = json.get("params").map_or((json, ""), |params| (params, "/params"));
        if params.get("requestedSchema").is_some() || params["mode"] == "url" {
            return Some(Self {
                params,
                schema: &params["requestedSchema"],
                pointer: format!("{at}/requestedSchema"),
            });
        }
        let types = ["object", "string", "number", "integer", "boolean", "array"];
        types.iter().any(|name| json["type"] == *name).then_some(Self {
            params: &Json::Null,
            schema: json,
            pointer: String::new(),
        })
    }

    pub fn import(&self, id: &str) -> Imported {
        if self.params["mode"] == "url" {
            let message = "A URL-mode elicitation asks no questions. Give its url to the person instead.";
            return Problem::whole("unsupported", message).into();
        }
        let message = self.params["message"]
            .as_str()
            .or(self.schema["title"].as_str())
            .filter(|text| !text.is_empty());
        let title = message.filter(|text| text.chars().count() <= LONGEST_TITLE && !text.contains('\n'));
        let about = self.schema["description"].as_str().filter(|_| self.is_object());
        let description: Vec<_> = message.filter(|_| title.is_none()).into_iter().chain(about).collect();

        let mut unsupported = Vec::new();
        let mut warnings = Vec::new();
        let properties = self.properties();
        let mut questions = Vec::new();
        for (name, pointer, property) in &properties {
            let required = !self.is_object()
                || self.schema["required"]
                    .as_array()
                    .is_some_and(|names| names.contains(&json!(name)));
            match question(name, property, required) {
                Some(question) => questions.push(question),
                None => {
                    let message =
                        "A property must be a string, number, integer, boolean, or an array of listed strings.";
                    unsupported.push(Problem::new("unsupported", pointer, message));
                }
            }
            if property["format"] == "date-time" || property.get("pattern").is_some() {
                warnings.push(Problem::new(
                    "ignored_key",
                    pointer,
                    "This is asked as text, and its format is not checked.",
                ));
            }
        }
        if !unsupported.is_empty() {
            return Imported {
                form: Err(Problems(unsupported)),
                warnings,
            };
        }
        if questions.is_empty() {
            questions.push(json!({ "id": "confirm", "type": "yesno", "label": "Do you confirm?", "required": true }));
        }
        let title = title.unwrap_or(USUAL_TITLE);
        let definition =
            json!({ "id": id, "title": title, "description": description.join("\n\n"), "questions": questions });
        let form = validate(&definition, Vec::new()).form.map_err(|mut problems| {
            for problem in &mut problems.0 {
                let index = problem
                    .pointer
                    .split('/')
                    .nth(2)
                    .and_then(|index| index.parse::<usize>().ok());
                problem.pointer = index
                    .and_then(|index| properties.get(index))
                    .map_or(&self.pointer, |found| &found.1)
                    .clone();
            }
            problems
        });
        Imported { form, warnings }
    }

    fn is_object(&self) -> bool {
        self.schema["type"] == "object" || self.schema.get("properties").is_some()
    }

    /// Each property's name, pointer and schema.
    fn properties(&self) -> Vec<(&'a str, String, &'a Json)> {
        if !self.is_object() {
            return vec![("value", self.pointer.clone(), self.schema)];
        }
        let within = step(&self.pointer, "properties");
        let properties = self.schema["properties"].as_object().into_iter().flatten();
        properties
            .map(|(name, property)| (name.as_str(), step(&within, name), property))
            .collect()
    }
}

fn question(name: &str, property: &Json, required: bool) -> Option<Json> {
    const MOST_RADIO_BUTTONS: usize = 7;
    let json_type = property["type"].as_str().unwrap_or_default();
    let options = options(if json_type == "array" {
        &property["items"]
    } else {
        property
    });
    let (kind, bounds) = match (json_type, &options, property["format"].as_str()) {
        ("array", Some(_), _) => ("multiselect", Some(["minItems", "maxItems"])),
        (_, Some(options), _) => (
            if options.len() > MOST_RADIO_BUTTONS {
                "select"
            } else {
                "radio"
            },
            None,
        ),
        ("string", _, Some("email")) => ("email", None),
        ("string", _, Some("uri")) => ("url", None),
        ("string", _, Some("date")) => ("date", None),
        ("string", ..) => ("text", Some(["minLength", "maxLength"])),
        ("number" | "integer", ..) => ("number", Some(["minimum", "maximum"])),
        // In MCP a required boolean may be false, which a required checkbox may not.
        ("boolean", ..) => ("yesno", None),
        _ => return None,
    };
    let [min, max] = bounds.map_or([&Json::Null; 2], |keys| keys.map(|key| &property[key]));
    let default = property["default"]
        .as_f64()
        .map_or(property["default"].clone(), |number| number.to_string().into());
    Some(json!({
        "id": name,
        "type": kind,
        "label": property["title"].as_str().filter(|title| !title.is_empty()).unwrap_or(name),
        "description": property["description"],
        "required": required,
        "placeholder": (property["format"] == "date-time").then_some("2030-12-31T14:30:00Z"),
        "integer": kind == "number" && json_type == "integer",
        "options": options,
        "min": min,
        "max": max,
        "default": default,
    }))
}

fn options(schema: &Json) -> Option<Vec<Json>> {
    if let Some(values) = schema["enum"].as_array() {
        let named = values
            .iter()
            .enumerate()
            .map(|(index, value)| json!({ "value": value, "label": schema["enumNames"][index] }));
        return Some(named.collect());
    }
    let branches = schema["oneOf"].as_array().or(schema["anyOf"].as_array())?;
    let option = |branch: &Json| {
        Some(json!({ "value": branch.get("const")?, "label": branch["title"], "description": branch["description"] }))
    };
    branches.iter().map(option).collect()
}
