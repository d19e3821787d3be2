//! MCP elicitation: a request's params, its schema, or one property's schema.

mod inline;
mod leftovers;
mod property;

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::USUAL_TITLE;
use super::lenient::{self, Text};
use crate::definition::validate;
use crate::problem::{Report, step};
use crate::table::Scope;
use crate::text::quote;
use crate::{Form, Problem, ProblemCode};
use inline::Inliner;

type Object = Map<String, Json>;

const LONGEST_TITLE: usize = 120;

/// What FastMCP and others call the one property that they wrap a bare type in.
const WRAPPED: &str = "value";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    message: Option<Text>,
    #[serde(default)]
    requested_schema: Json,
    #[serde(flatten)]
    rest: Object,
}

#[derive(Deserialize)]
struct ObjectSchema {
    title: Option<Text>,
    description: Option<Text>,
    properties: Option<Object>,
    required: Option<Vec<String>>,
    #[serde(flatten)]
    rest: Object,
}

pub(super) fn is_one(json: &Json) -> bool {
    let has = |key| json.get(key).is_some();
    let types = ["object", "string", "number", "integer", "boolean", "array"];
    let is_schema = types.iter().any(|name| json["type"] == *name) || has("properties") || has("$ref");
    !has("questions") && !has("question") && (has("requestedSchema") || json["mode"] == "url" || is_schema)
}

pub(super) fn import(json: &Json, nonce: &str, report: &mut Report) -> Option<Form> {
    match read(json, report) {
        Ok(request) if report.count() == 0 => return request.validate(nonce, report),
        Ok(_) => {}
        Err(problem) => report.problem(problem),
    }
    None
}

/// A request in our format, with the places in the input that its parts came from.
struct Request {
    title: Option<String>,
    paragraphs: Vec<String>,
    questions: Vec<(String, Json)>,
    pointer: &'static str,
}

fn read(json: &Json, report: &mut Report) -> Result<Request, Problem> {
    if json["mode"] == "url" {
        let message = "A URL-mode elicitation asks no questions. Give its url to the person instead.";
        return Err(Problem::whole(ProblemCode::Unsupported, message));
    }
    let (params, pointer) = if json.get("requestedSchema").is_some() {
        (lenient::read(json, "")?, "/requestedSchema")
    } else {
        let params = Params {
            requested_schema: json.clone(),
            ..Params::default()
        };
        (params, "")
    };
    let for_the_client = ["mode", "task", "_meta"];
    for key in params.rest.keys().filter(|key| !for_the_client.contains(&key.as_str())) {
        report.ignore_key("", key, "an elicitation has no such key.");
    }

    let mut inliner = Inliner::new(&params.requested_schema);
    let root = inliner.inline(&params.requested_schema, pointer)?;
    let is_object = root["type"] == "object" || root.get("properties").is_some();
    let schema: ObjectSchema = if is_object {
        lenient::read(&root, pointer)?
    } else {
        let wrapper = json!({ "title": root["title"], "properties": { WRAPPED: root }, "required": [WRAPPED] });
        lenient::read(&wrapper, pointer)?
    };
    let (properties, required) = (
        schema.properties.unwrap_or_default(),
        schema.required.unwrap_or_default(),
    );
    let most = Scope::Form.most("questions");
    if properties.len() > most {
        let message = format!(
            "A form has at most {most} questions, and this has {} properties.",
            properties.len()
        );
        return Err(Problem::new(ProblemCode::WrongCount, pointer, message));
    }
    leftovers::of_object(&schema.rest, &properties, pointer, report);
    for name in required.iter().filter(|name| !properties.contains_key(*name)) {
        let message = format!("{} is required, but is no property. It is not asked.", quote(name));
        let warning = Problem::new(ProblemCode::IgnoredKey, step(pointer, "required"), message);
        report.ignore(warning);
    }

    let mut request = Request::headed(params.message, schema.title, pointer);
    request.paragraphs.extend(schema.description.map(|text| text.0));
    for (name, property) in &properties {
        let pointer = if is_object {
            step(&step(pointer, "properties"), name)
        } else {
            pointer.to_owned()
        };
        let question = inliner
            .inline(property, &pointer)
            .and_then(|schema| property::question(name, &schema, required.contains(name), &pointer, report));
        match question {
            Ok(question) => request.questions.push((pointer, question)),
            Err(problem) if inliner.is_spent() => return Err(problem),
            Err(problem) => report.problem(problem),
        }
    }
    request.complete();
    Ok(request)
}

/// Generators give each schema its type's name as a title, which says nothing to a person.
fn is_type_name(title: &str) -> bool {
    title.chars().all(|char| char.is_ascii_alphanumeric() || char == '_')
}

impl Request {
    fn headed(message: Option<Text>, schema_title: Option<Text>, pointer: &'static str) -> Self {
        let mut schema_title = schema_title.map(|text| text.0);
        let message = message.map(|text| text.0).filter(|text| !text.is_empty());
        let mut lead = message.or_else(|| schema_title.take()).filter(|text| !text.is_empty());
        let subtitle = schema_title.filter(|title| !is_type_name(title) && Some(title) != lead.as_ref());
        Self {
            title: lead.take_if(|text| text.chars().count() <= LONGEST_TITLE && !text.contains('\n')),
            paragraphs: lead.into_iter().chain(subtitle).collect(),
            questions: Vec::new(),
            pointer,
        }
    }

    /// Where the message is the whole question, the schema has nothing that could serve as a label.
    fn complete(&mut self) {
        match self.questions.as_mut_slice() {
            [] => {
                let question =
                    json!({ "id": "confirm", "type": "yesno", "label": "Do you confirm?", "required": true });
                self.questions.push((self.pointer.into(), question));
            }
            [(_, only)] if only["id"] == WRAPPED && (only["label"] == WRAPPED || only["label"] == "Value") => {
                only["label"] = self.title.as_deref().unwrap_or("Your answer").into();
            }
            _ => {}
        }
    }

    fn validate(self, nonce: &str, report: &mut Report) -> Option<Form> {
        let (pointers, questions): (Vec<_>, Vec<_>) = self.questions.into_iter().unzip();
        let title = self.title.as_deref().unwrap_or(USUAL_TITLE);
        let definition = json!({ "title": title, "description": self.paragraphs.join("\n\n"), "questions": questions });
        let mut of_definition = Report::default();
        let form = validate(&definition, Some(nonce), &mut of_definition);
        of_definition.move_pointers(|pointer| {
            let index = pointer.split('/').nth(2);
            let source = index.and_then(|index| pointers.get(index.parse::<usize>().ok()?));
            source.map_or(self.pointer, String::as_str).into()
        });
        report.absorb(of_definition);
        form
    }
}
