//! Validation: the one door through which JSON becomes a [`Form`].

mod bounds;
mod condition;
mod fields;
mod groups;
mod options;
mod question;
mod warnings;

use std::cell::RefCell;

use serde_json::Value as Json;

use crate::problem::in_document_order;
use crate::text::regex;
use crate::{Form, Imported, Output, Problem, Problems};
use fields::Fields;
pub(crate) use fields::{as_boolean, as_string};
pub(crate) use warnings::is_known_key;

const MOST_QUESTIONS: usize = 200;

/// The languages of buttons and messages.
const SPOKEN: [&str; 15] = [
    "ar", "de", "en", "es", "fr", "hi", "it", "ja", "ko", "nl", "pl", "pt", "ru", "tr", "zh",
];

impl TryFrom<Json> for Form {
    type Error = Problems;

    /// Validates a definition exactly as the page does.
    fn try_from(definition: Json) -> Result<Self, Problems> {
        validate(&definition, Vec::new()).form
    }
}

/// `found` holds the problems that the link's reader has met already.
pub(crate) fn validate(definition: &Json, found: Vec<Problem>) -> Imported {
    let (problems, warnings) = (RefCell::new(found), RefCell::new(warnings::of_keys(definition)));
    let fields = Fields {
        object: definition,
        pointer: String::new(),
        problems: &problems,
        warnings: &warnings,
    };
    let form = read_form(&fields).filter(|_| problems.borrow().is_empty());
    if let Some(form) = &form {
        groups::vet_expansion(&form.questions, &fields);
    }
    let form = match (form, problems.into_inner()) {
        (Some(form), problems) if problems.is_empty() => Ok(form),
        (_, problems) => Err(in_document_order(problems, definition)),
    };
    Imported {
        form,
        warnings: warnings.into_inner(),
    }
}

fn read_output(fields: &Fields) -> Option<Output> {
    match fields.raw("output")?.as_str() {
        Some("short") => Some(Output::Short),
        Some("" | "full") => None,
        _ => fields.ignore("output", r#"it can only be "short"."#),
    }
}

fn read_lang(fields: &Fields) -> Option<String> {
    let tag = fields.text("lang")?;
    let language = tag.split('-').next().unwrap_or_default().to_lowercase();
    if !regex!("^[a-zA-Z]{2,8}(-[a-zA-Z0-9]{1,8})*$").is_match(&tag) {
        fields.report("bad_lang", "lang", r#""lang" must be a tag like "en" or "de-AT"."#);
    } else if !SPOKEN.contains(&language.as_str()) {
        let message = format!(
            "Buttons and messages will follow the browser's language, and be English in a chat. They exist in {}.",
            SPOKEN.join(", ")
        );
        fields.warn("unknown_lang", "lang", message);
    }
    Some(tag)
}

fn read_form(fields: &Fields) -> Option<Form> {
    if !fields.object.is_object() {
        return fields.fail_here("wrong_type", r#"Give an object with "id", "title" and "questions"."#);
    }
    // A newer form may break any of today's rules, so the rest would only mislead.
    if fields
        .raw("version")
        .is_some_and(|version| as_string(version).as_deref() != Some("1"))
    {
        return fields.fail(
            "newer_version",
            "version",
            r#"This form needs a newer site. Leave "version" out."#,
        );
    }
    let lang = read_lang(fields);
    let id = fields.needed_text("id", 200);
    let title = fields.needed_text("title", 300);
    let description = fields.text("description");
    let output = read_output(fields);
    let questions = question::read_all(fields, MOST_QUESTIONS, None)?;
    Some(Form {
        id: id?,
        title: title?,
        description,
        lang,
        output,
        questions,
    })
}
