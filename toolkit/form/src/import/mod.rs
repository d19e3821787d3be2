//! Reads the shapes that agents and other systems already write, as well as our own.

mod elicitation;
mod envelope;
mod fillers;
mod lenient;
mod questions;
mod schema;

use serde_json::{Value as Json, json};

use crate::definition::validate;
use crate::link::pasted::{self, Pasted};
use crate::problem::{Report, step};
use crate::table::Scope;
use crate::text::{quote, regex, trim};
use crate::{Form, Imported, MAX_DEFINITION_BYTES, MAX_INPUT_BYTES, Problem, ProblemCode};
pub use schema::{Draft, Instance, Model, Reason};

const USUAL_TITLE: &str = "A few questions";

/// Reads a link as the page does, or JSON as [`import_json`] does. Either may stand inside a message.
pub fn import(text: &str, nonce: &str) -> Imported {
    if text.len() > MAX_INPUT_BYTES {
        return Problem::too_large().into();
    }
    read_text(trim(text), nonce).unwrap_or_else(Imported::from)
}

fn read_text(text: &str, nonce: &str) -> Result<Imported, Problem> {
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
        Pasted::Json(json) => Ok(import_json(crate::json::parse_unchecked(&json)?, nonce)),
        Pasted::Fragment(_) if !regex!(r"(?i-u)^\{|[#=]|%23|%3D|%22|%7B").is_match(text) => Err(Problem::whole(
            ProblemCode::BadJson,
            "This is neither a JSON definition nor a form link.",
        )),
        Pasted::Fragment(fragment) => {
            let mut report = Report::default();
            let definition = crate::link::decode(&fragment, &mut report)?;
            Ok(Imported::of_definition(&definition, report))
        }
    }
}

/// Reads a definition, an MCP elicitation request or schema, the input of an agent's question tool, or short chat
/// questions. A form without an id gets [`Form::made_up_id`], which ends in `nonce`.
pub fn import_json(json: Json, nonce: &str) -> Imported {
    let mut report = Report::default();
    let opened = crate::json::parse(&json.to_string()).and_then(|json| envelope::open(json, &mut report));
    let envelope::Opened { content, pointer } = match opened {
        Ok(opened) => opened,
        Err(problem) => return problem.into(),
    };
    let mut of_content = Report::default();
    let form = convert(content, nonce, &mut of_content);
    of_content.move_pointers(|inner| format!("{pointer}{inner}"));
    report.absorb(of_content);
    conclude(form, report)
}

/// An added id or a conversion can take a form over the limit, which should not show only when its link is made.
fn conclude(form: Option<Form>, report: Report) -> Imported {
    let mut imported = Imported::conclude(form, report);
    let is_too_large = |form: &Form| form.definition().to_string().len() > MAX_DEFINITION_BYTES;
    if imported.form.as_ref().is_ok_and(is_too_large) {
        imported.form = Err(Problem::too_large().into());
    }
    imported
}

fn convert(json: Json, nonce: &str, report: &mut Report) -> Option<Form> {
    if is_survey_js(&json) {
        let message =
            r#"This is a SurveyJS survey, which is not read. Write {"title", "questions": [{"id", "type", "label"}]}."#;
        report.problem(Problem::whole(ProblemCode::Unsupported, message));
        return None;
    }
    if elicitation::is_one(&json) {
        return elicitation::import(&json, nonce, report);
    }
    let mut definition = if json.is_array() || json.get("question").is_some() {
        json!({ "questions": json })
    } else {
        json
    };
    if definition.is_object() {
        fillers::tidy(&mut definition);
        questions::convert_all(&mut definition, report);
    }
    // A conversion that failed is not validated, since that would only report what it left undone.
    (report.count() == 0).then(|| validate(&definition, Some(nonce), report))?
}

/// Whether a question or a form has one of our keys, in any of its spellings.
fn has_key<'a>(object: impl IntoIterator<Item = (&'a String, &'a Json)>, scope: Scope, name: &str) -> bool {
    let is_meant = |written: &str| written == name || scope.find(written).is_some_and(|found| found.key.name == name);
    object
        .into_iter()
        .any(|(written, value)| !value.is_null() && is_meant(written))
}

fn is_survey_js(json: &Json) -> bool {
    let is_element = |question: &Json| {
        let has = |key| question.get(key).is_some();
        has("name") && has("type") && !["id", "label", "question"].into_iter().any(has)
    };
    match json["questions"].as_array() {
        Some(questions) => !questions.is_empty() && questions.iter().all(is_element),
        None => json["pages"].is_array() || json["elements"].is_array(),
    }
}

impl Report {
    /// Lists a key of a foreign format under `ignored`.
    fn ignore_key(&mut self, pointer: &str, key: &str, cause: &str) {
        let message = format!("{} is ignored: {cause}", quote(key));
        self.ignore(Problem::new(ProblemCode::IgnoredKey, step(pointer, key), message));
    }
}

fn secret_problem(pointer: String) -> Problem {
    let message = "Secrets do not belong in a form: its answers are shown, kept as a draft and pasted into chats. \
                   Have the person put the secret in a file or an environment variable.";
    Problem::new(ProblemCode::Secret, pointer, message)
}
