//! Reads the shapes that agents and other systems already write, as well as our own.

mod elicitation;
mod loose;
mod stored;

use serde_json::{Value as Json, json};

use crate::definition::validate;
use crate::link::pasted::{self, Pasted};
use crate::text::{regex, trim};
use crate::{Form, MAX_DEFINITION_BYTES, Problem, Problems};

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
        Self {
            form: Err(problem.into()),
            warnings: Vec::new(),
        }
    }
}

/// Reads a link as the page does, or JSON as [`import_json`] does. Either may stand inside a message.
pub fn import(text: &str, spare_id: &str) -> Imported {
    read_text(trim(text), spare_id).unwrap_or_else(Imported::from)
}

fn read_text(text: &str, spare_id: &str) -> Result<Imported, Problem> {
    let is_list = |text: &str| regex!(r#"^\[[ \t\r\n]*[{"\]]"#).is_match(text);
    let fenced = regex!(r"(?ms)^```[^\n]*\n(.*)```")
        .captures(text)
        .and_then(|fence| fence.get(1));
    let inside = fenced.map(|inside| trim(inside.as_str()));
    let text = inside
        .filter(|inside| text.starts_with("```") || is_list(inside))
        .unwrap_or(text);

    match if is_list(text) {
        Pasted::Json(text.into())
    } else {
        pasted::find(text)?
    } {
        Pasted::Json(json) => Ok(import_json(crate::json::parse_unchecked(&json)?, spare_id)),
        Pasted::Fragment(_) if !regex!(r"(?i-u)^\{|[#=]|%23|%3D|%22|%7B").is_match(text) => Err(Problem::whole(
            "bad_json",
            "This is neither a JSON definition nor a form link.",
        )),
        Pasted::Fragment(fragment) => {
            let mut found = Vec::new();
            let definition = crate::link::decode(&fragment, &mut found)?;
            Ok(validate(&definition, found))
        }
    }
}

/// Reads a definition, an MCP elicitation request or schema, an AskUserQuestion call, short chat questions, or a
/// form file of `aqf serve`. A form without an id gets `spare_id`.
pub fn import_json(json: Json, spare_id: &str) -> Imported {
    // A form's file has longer ids and more keys than the definition that it was made from.
    if stored::is_form_file(&json) {
        return convert(json, spare_id);
    }
    if let Err(problem) = crate::json::parse(&json.to_string()) {
        return problem.into();
    }
    let imported = convert(json, spare_id);
    Imported {
        form: imported.form.and_then(fitting_a_link),
        ..imported
    }
}

/// An added id or a conversion can take a form over the limit, which should not show only when its link is made.
fn fitting_a_link(form: Form) -> Result<Form, Problems> {
    if form.definition().to_string().len() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large().into());
    }
    Ok(form)
}

fn convert(json: Json, spare_id: &str) -> Imported {
    if let Some(request) = elicitation::Request::find(&json) {
        return request.import(spare_id);
    }
    let mut definition = if json.is_array() || json.get("question").is_some() {
        json!({ "questions": json })
    } else {
        json
    };
    let mut notes = Vec::new();
    if definition.is_object() {
        stored::convert(&mut definition);
        notes = loose::convert(&mut definition);
        if definition["id"].is_null() {
            definition["id"] = spare_id.into();
        }
    }
    let mut imported = validate(&definition, Vec::new());
    imported.warnings.splice(..0, notes);
    imported
}
