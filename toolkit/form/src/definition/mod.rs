//! Validation: the one way in which JSON becomes a [`Form`].

mod condition;
mod default;
mod fields;
mod key_rule;
mod limits;
mod options;
mod prefill;
mod question;
mod rows;
mod table_entries;
mod values;

use std::cell::RefCell;

use serde_json::Value as Json;

use crate::problem::Report;
use crate::table::Scope;
use crate::text::regex;
use crate::{Form, Output, Problem, ProblemCode, Problems};
pub(crate) use fields::Fields;
pub(crate) use options::read_choices;
pub(crate) use values::{as_boolean, as_number, as_string, as_whole_number};

/// The languages of buttons and messages.
const SPOKEN: [&str; 15] = [
    "ar", "de", "en", "es", "fr", "hi", "it", "ja", "ko", "nl", "pl", "pt", "ru", "tr", "zh",
];

/// A form or its problems, with what was ignored or assumed in reading it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The form, or why there is none.
    pub form: Result<Form, Problems>,
    /// What may not be as it was meant.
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

impl Imported {
    /// Ends a reading. `form` is what [`validate`] gave; it is missing only where `report` has a problem.
    pub(crate) fn conclude(form: Option<Form>, mut report: Report) -> Self {
        let mut ignored = Vec::new();
        for Problem { pointer, .. } in &report.ignored {
            if !ignored.contains(pointer) {
                ignored.push(pointer.clone());
            }
        }
        let form = match (form, report.take_problems()) {
            (Some(form), None) => Ok(Form { ignored, ..form }),
            (_, problems) => Err(problems.unwrap_or(Problems(Vec::new()))),
        };
        report.ignored.append(&mut report.warnings);
        Self {
            form,
            warnings: report.ignored,
        }
    }

    /// Reads a definition in our own format. `report` holds what a link's reader has found already.
    pub(crate) fn of_definition(definition: &Json, mut report: Report) -> Self {
        let form = validate(definition, None, &mut report);
        Self::conclude(form, report)
    }
}

impl TryFrom<Json> for Form {
    type Error = Problems;

    /// Validates a definition exactly as the page does. Its size is not limited.
    fn try_from(definition: Json) -> Result<Self, Problems> {
        Imported::of_definition(&definition, Report::default()).form
    }
}

/// With a `nonce`, a form that has no id gets a made-up one.
pub(crate) fn validate(definition: &Json, nonce: Option<&str>, report: &mut Report) -> Option<Form> {
    let shared = RefCell::new(std::mem::take(report));
    let mut fields = Fields::new(definition, &shared);
    let form = read_form(&mut fields, nonce.is_none()).filter(|_| fields.problem_count() == 0);
    if let Some(form) = &form {
        limits::check_limits(form.questions(), &fields);
    }
    *report = shared.into_inner();
    report.sort_by_place_in(definition);
    let mut form = form?;
    if let Some(nonce) = nonce.filter(|_| form.id.is_empty()) {
        form.id = form.made_up_id(nonce);
    }
    Some(form)
}

fn read_form(fields: &mut Fields, needs_id: bool) -> Option<Form> {
    if !fields.given.is_object() {
        let message = r#"Give an object with "id", "title" and "questions"."#;
        fields.fail_here(ProblemCode::WrongType, message);
        return None;
    }
    // A newer form may break any of today's rules, so the rest would only mislead.
    let version = &fields.given["version"];
    if !version.is_null() && as_number(version) != Some(1.0) {
        let message = r#"This form needs a newer site. Leave "version" out."#;
        fields.fail(ProblemCode::NewerVersion, "version", message);
        return None;
    }
    fields.read_keys(Scope::Form);
    read_ignored(fields);
    let has_id = fields.raw("id").is_some_and(|id| id != "");
    let id = (needs_id || has_id).then(|| fields.needed_text("id"));
    Some(Form {
        id: id.flatten().unwrap_or_default(),
        title: fields.needed_text("title").unwrap_or_default(),
        description: fields.text("description"),
        lang: read_lang(fields),
        output: read_output(fields),
        questions: question::read_questions(fields, None).into(),
        ignored: Vec::new(),
        pictures: Default::default(),
    })
}

/// A writer leaves ignored keys out of its link, and passes their pointers on.
fn read_ignored(fields: &Fields) {
    let Some(given) = fields.raw("ignored") else { return };
    let as_pointer = |item| Json::as_str(item).filter(|text| text.starts_with('/'));
    let Some(pointers) = given
        .as_array()
        .and_then(|items| items.iter().map(as_pointer).collect::<Option<Vec<_>>>())
    else {
        return fields.ignore(ProblemCode::IgnoredKey, "ignored", "it is not a list of JSON Pointers.");
    };
    for pointer in pointers {
        let message = "This key had no effect, and was left out when the form was last written.";
        let warning = Problem::new(ProblemCode::IgnoredKey, pointer, message);
        fields.report.borrow_mut().ignore(warning);
    }
}

fn read_output(fields: &Fields) -> Option<Output> {
    match fields.raw("output")?.as_str().map(str::to_lowercase).as_deref() {
        Some("short") => return Some(Output::Short),
        Some("values") => return Some(Output::Values),
        Some("" | "full") => {}
        _ => fields.ignore(
            ProblemCode::IgnoredKey,
            "output",
            r#"it can only be "short", "values" or "full"."#,
        ),
    }
    None
}

fn read_lang(fields: &Fields) -> Option<String> {
    let tag = fields.text("lang")?;
    let language = tag.split('-').next().unwrap_or_default().to_lowercase();
    if !regex!("^[a-zA-Z]{2,8}(-[a-zA-Z0-9]{1,8})*$").is_match(&tag) {
        fields.must_be(ProblemCode::BadLang, "lang", r#"a tag like "en" or "de-AT""#);
    } else if !SPOKEN.contains(&language.as_str()) {
        let message = format!(
            "Buttons and messages will follow the browser's language, and be English in a chat. They exist in {}.",
            SPOKEN.join(", ")
        );
        let warning = Problem::new(ProblemCode::UnknownLang, fields.pointer_to("lang"), message);
        fields.report.borrow_mut().warn(warning);
    }
    Some(tag)
}
