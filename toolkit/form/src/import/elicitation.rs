//! MCP elicitation: a request's params, its schema, or one property's schema. An AG-UI interrupt has the same shape.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::USUAL_TITLE;
use super::lenient::{self, Text};
use super::schema::{Purpose, Questions, WRAPPED, is_type_name, read_root};
use crate::problem::Report;
use crate::{Form, Problem, ProblemCode};

const LONGEST_TITLE: usize = 120;

/// These are for the client, or say where an AG-UI interrupt belongs.
const ROUTING_KEYS: [&str; 8] = [
    "mode",
    "task",
    "_meta",
    "id",
    "reason",
    "toolCallId",
    "expiresAt",
    "metadata",
];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Params {
    message: Option<Text>,
    #[serde(default, alias = "responseSchema")]
    requested_schema: Json,
    #[serde(flatten)]
    rest: Map<String, Json>,
}

/// The place of the schema in a request. An AG-UI interrupt without one asks for confirmation.
fn schema_pointer(json: &Json) -> Option<&'static str> {
    let is_interrupt = ["id", "reason", "message"].iter().all(|key| json[key].is_string());
    let found = ["/requestedSchema", "/responseSchema"]
        .into_iter()
        .find(|pointer| json.pointer(pointer).is_some());
    found.or(is_interrupt.then_some("/responseSchema"))
}

pub(super) fn is_one(json: &Json) -> bool {
    let has = |key| json.get(key).is_some();
    let types = ["object", "string", "number", "integer", "boolean", "array"];
    let is_schema = types.iter().any(|name| json["type"] == *name) || has("properties") || has("$ref");
    !has("questions") && !has("question") && (schema_pointer(json).is_some() || json["mode"] == "url" || is_schema)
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
    questions: Questions,
    pointer: &'static str,
}

fn read(json: &Json, report: &mut Report) -> Result<Request, Problem> {
    if json["mode"] == "url" {
        let message = "A URL-mode elicitation asks no questions. Give its url to the person instead.";
        return Err(Problem::whole(ProblemCode::Unsupported, message));
    }
    let pointer = schema_pointer(json).unwrap_or_default();
    let mut params = Params::default();
    if pointer.is_empty() {
        params.requested_schema = json.clone();
    } else {
        params = lenient::read(json, "")?;
    }
    if json.pointer(pointer).is_none() {
        params.requested_schema = json!({ "type": "object" });
    }
    for key in params.rest.keys().filter(|key| !ROUTING_KEYS.contains(&key.as_str())) {
        report.ignore_key("", key, "an elicitation has no such key.");
    }
    let root = read_root(&params.requested_schema, pointer, Purpose::Answers, report)?;
    let mut request = Request::headed(params.message, root.title.clone(), pointer);
    request.paragraphs.extend(root.description.clone());
    request.questions = Questions::of(&root, None);
    request.complete();
    Ok(request)
}

impl Request {
    fn headed(message: Option<Text>, mut schema_title: Option<String>, pointer: &'static str) -> Self {
        let message = message.map(|text| text.0).filter(|text| !text.is_empty());
        let mut lead = message.or_else(|| schema_title.take()).filter(|text| !text.is_empty());
        let subtitle = schema_title.filter(|title| !is_type_name(title) && Some(title) != lead.as_ref());
        Self {
            title: lead.take_if(|text| text.chars().count() <= LONGEST_TITLE && !text.contains('\n')),
            paragraphs: lead.into_iter().chain(subtitle).collect(),
            questions: Questions::default(),
            pointer,
        }
    }

    /// Where the message is the whole question, the schema has nothing that could serve as a label.
    fn complete(&mut self) {
        match self.questions.0.as_mut_slice() {
            [] => {
                let question =
                    json!({ "id": "confirm", "type": "yesno", "label": "Do you confirm?", "required": true });
                self.questions.0.push((self.pointer.into(), question));
            }
            [(_, only)] if only["id"] == WRAPPED && only["label"] == "Value" => {
                only["label"] = self.title.as_deref().unwrap_or("Your answer").into();
            }
            _ => {}
        }
    }

    fn validate(self, nonce: &str, report: &mut Report) -> Option<Form> {
        let title = self.title.as_deref().unwrap_or(USUAL_TITLE);
        let head = json!({ "title": title, "description": self.paragraphs.join("\n\n") });
        self.questions.validate(head, self.pointer, nonce, report)
    }
}
