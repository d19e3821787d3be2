//! Reads the shapes that agents and other systems already write, as well as our own.

mod elicitation;
mod envelope;
mod fillers;
mod lenient;
mod questions;
mod stored;

use serde_json::{Value as Json, json};

use crate::definition::validate;
use crate::link::pasted::{self, Pasted};
use crate::problem::step;
use crate::text::{quote, regex, trim};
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

/// Reads a definition, an MCP elicitation request or schema, the input of an agent's question tool, short chat
/// questions, or a form file of `aqf serve`. A form without an id gets `spare_id`.
pub fn import_json(mut json: Json, spare_id: &str) -> Imported {
    // A form's file has longer ids and more keys than the definition that it was made from, so it has no size limit.
    if stored::is_form_file(&json) {
        stored::convert(&mut json);
        return convert(json, spare_id);
    }
    let opened = crate::json::parse(&json.to_string()).and_then(envelope::open);
    opened.map_or_else(Imported::from, |opened| {
        let Imported { form, mut warnings } = convert(opened.content, spare_id);
        let mut form = form.and_then(fitting_a_link);
        let problems = form.as_mut().err().into_iter().flat_map(|problems| &mut problems.0);
        for problem in problems.chain(&mut warnings) {
            problem.pointer.insert_str(0, &opened.pointer);
        }
        warnings.extend(opened.warnings);
        Imported { form, warnings }
    })
}

/// An added id or a conversion can take a form over the limit, which should not show only when its link is made.
fn fitting_a_link(form: Form) -> Result<Form, Problems> {
    if form.definition().to_string().len() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large().into());
    }
    Ok(form)
}

fn convert(json: Json, spare_id: &str) -> Imported {
    if is_survey_js(&json) {
        let message =
            r#"This is a SurveyJS survey, which is not read. Write {"title", "questions": [{"id", "type", "label"}]}."#;
        return Problem::whole("unsupported", message).into();
    }
    if elicitation::is_one(&json) {
        return elicitation::import(&json, spare_id);
    }
    let mut definition = if json.is_array() || json.get("question").is_some() {
        json!({ "questions": json })
    } else {
        json
    };
    let mut report = Report::default();
    if definition.is_object() {
        fillers::tidy(&mut definition);
        questions::convert_all(&mut definition, &mut report);
        if definition["id"].is_null() {
            definition["id"] = spare_id.into();
        }
    }
    report.conclude(|| validate(&definition, Vec::new()))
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

/// What a reader of a foreign format has met.
#[derive(Default)]
struct Report {
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Report {
    fn ignore(&mut self, pointer: &str, key: &str, cause: &str) {
        let message = format!("{} is ignored: {cause}", quote(key));
        self.warnings
            .push(Problem::new("ignored_key", step(pointer, key), message));
    }

    /// A conversion that failed is not validated, since that would only report what it left undone.
    fn conclude(mut self, validate: impl FnOnce() -> Imported) -> Imported {
        let form = if self.problems.is_empty() {
            let validated = validate();
            self.warnings.extend(validated.warnings);
            validated.form
        } else {
            Err(Problems(self.problems))
        };
        Imported {
            form,
            warnings: self.warnings,
        }
    }
}

fn secret_refusal(pointer: String) -> Problem {
    let message = "Secrets do not belong in a form: its answers are shown, kept as a draft and pasted into chats. \
                   Have the person put the secret in a file or an environment variable.";
    Problem::new("secret", pointer, message)
}
