//! The wrappers that a request travels in: tool calls, JSON-RPC messages, MCP's `input_required` results and AG-UI's
//! interrupted runs.

use serde_json::{Map, Value as Json};

use crate::problem::{Report, step};
use crate::{Problem, ProblemCode};

const CONTENT_KEYS: [&str; 5] = [
    "questions",
    "question",
    "requestedSchema",
    "responseSchema",
    "properties",
];
const WRAPPER_KEYS: [&str; 10] = [
    "form",
    "params",
    "result",
    "input",
    "tool_input",
    "arguments",
    "args",
    "function",
    "functionCall",
    "outcome",
];

pub(super) struct Opened {
    pub content: Json,
    /// Where the content is in the input.
    pub pointer: String,
}

pub(super) fn open(json: Json, report: &mut Report) -> Result<Opened, Problem> {
    let mut opened = Opened {
        content: json,
        pointer: String::new(),
    };
    while CONTENT_KEYS.iter().all(|key| opened.content.get(key).is_none()) {
        if let Some(Json::Object(requests)) = opened.content.get_mut("inputRequests").map(Json::take) {
            opened.enter_elicitation(requests, report)?;
        } else if let Some(Json::Array(interrupts)) = opened.content.get_mut("interrupts").map(Json::take) {
            opened.pointer = step(&opened.pointer, "interrupts");
            opened.content = only_one(interrupts, "interrupts", &opened.pointer)?;
            opened.pointer += "/0";
        } else if let Some((key, inner)) = wrapped(&opened.content) {
            opened.pointer = step(&opened.pointer, key);
            opened.content = inner;
        } else {
            break;
        }
    }
    Ok(opened)
}

/// Several tool-call formats carry their arguments as a string of JSON.
fn wrapped(json: &Json) -> Option<(&'static str, Json)> {
    WRAPPER_KEYS.into_iter().find_map(|key| {
        let inner = match json[key].as_str() {
            Some(text) => crate::json::parse(text).ok()?,
            None => json[key].clone(),
        };
        inner.is_object().then_some((key, inner))
    })
}

fn only_one<T>(found: Vec<T>, what: &str, pointer: &str) -> Result<T, Problem> {
    let message = format!("This has {} {what}. Give one at a time.", found.len());
    let [only] = <[T; 1]>::try_from(found).map_err(|_| Problem::new(ProblemCode::Unsupported, pointer, message))?;
    Ok(only)
}

impl Opened {
    fn enter_elicitation(&mut self, requests: Map<String, Json>, report: &mut Report) -> Result<(), Problem> {
        let within = step(&self.pointer, "inputRequests");
        let (elicitations, others): (Vec<_>, Vec<_>) = requests
            .into_iter()
            .partition(|(_, request)| request["method"] == "elicitation/create");
        let (name, request) = only_one(elicitations, r#""elicitation/create" requests"#, &within)?;
        for (name, _) in others {
            let message = "This request is not for a person, and is left out.";
            report.ignore(Problem::new(ProblemCode::IgnoredKey, step(&within, &name), message));
        }
        self.pointer = step(&within, &name);
        self.content = request;
        Ok(())
    }
}
