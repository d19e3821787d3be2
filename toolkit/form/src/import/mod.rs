//! Reads the shapes that agents and other systems already write, as well as our own.

mod elicitation;
mod loose;
mod stored;

use serde_json::{Value as Json, json};

use crate::definition::{validate, warnings};
use crate::text::{regex, trim};
use crate::{Form, Problem, Problems};

const USUAL_TITLE: &str = "A few questions";

/// The outcome of [`import`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The form, or why there is none.
    pub form: Result<Form, Problems>,
    /// What was ignored or assumed.
    pub warnings: Vec<Problem>,
}

impl From<Problem> for Imported {
    fn from(problem: Problem) -> Self {
        Self { form: Err(problem.into()), warnings: Vec::new() }
    }
}

/// Reads a link as the page does, or JSON as [`import_json`] does.
pub fn import(text: &str, spare_id: &str) -> Imported {
    let text = trim(text);
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    let text = fenced.map_or(text, |(_, inside)| trim(inside));
    if regex!(r#"^(\{[^%]|\[[ \t\r\n]*[{"\]])"#).is_match(text) {
        return crate::json::parse(text).map_or_else(Imported::from, |json| import_json(json, spare_id));
    }
    if !regex!("(?i-u)[#=]|%23|%3D|%22|%7B").is_match(text) {
        return Problem::whole("bad_json", "This is neither a JSON definition nor a form link.").into();
    }
    let mut found = Vec::new();
    match crate::link::decode_pasted(text, &mut found) {
        Ok(definition) => Imported { form: validate(&definition, found), warnings: warnings(&definition) },
        Err(problem) => problem.into(),
    }
}

/// Reads a definition, an MCP elicitation request or schema, an AskUserQuestion call, short chat questions, or a
/// form file of `aqf serve`. A form without an id gets `spare_id`.
pub fn import_json(json: Json, spare_id: &str) -> Imported {
    if let Err(problem) = crate::json::parse(&json.to_string()) {
        return problem.into();
    }
    if let Some(request) = elicitation::Request::find(&json) {
        return request.import(spare_id);
    }
    let mut definition =
        if json.is_array() || json.get("question").is_some() { json!({ "questions": json }) } else { json };
    let mut notes = Vec::new();
    if definition.is_object() {
        stored::convert(&mut definition);
        notes = loose::convert(&mut definition);
        if definition["id"].is_null() {
            definition["id"] = spare_id.into();
        }
    }
    notes.extend(warnings(&definition));
    Imported { form: validate(&definition, Vec::new()), warnings: notes }
}
