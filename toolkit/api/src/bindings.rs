//! The packages' functions. Text goes in, and JSON comes out: `{"value": …}` or `{"problems": […], "message": …}`.

use aqf_form::{Draft, Form, Imported, LinkFormat, MAX_INPUT_BYTES, Model, Problem, ProblemCode, Problems};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// The tool for agent frameworks, as JSON.
pub const TOOL: &str = include_str!("../assets/tool.json");

fn reply(outcome: Result<impl Serialize, Problems>) -> String {
    let reply = match outcome {
        Ok(value) => json!({ "value": value }),
        Err(problems) => json!({ "problems": problems, "message": problems.to_string() }),
    };
    reply.to_string()
}

fn import(form: &str) -> Result<Form, Problems> {
    aqf_form::import(form, &crate::nonce()).form
}

fn wrong(argument: &str, advice: &str) -> Problem {
    Problem::new(ProblemCode::BadArgument, format!("/{argument}"), advice)
}

fn make_link(form: &str, base: &str, format: &str) -> Result<String, Problems> {
    let site = crate::web_address(base).map_err(|_| {
        wrong(
            "base",
            "After the form, give your site's whole address as a string, with its scheme, like https://forms.example.",
        )
    })?;
    let format = match format {
        "packed" => LinkFormat::Packed,
        "plain" => LinkFormat::Plain,
        "json" => LinkFormat::Json,
        _ => return Err(wrong("format", r#"Give "packed", "plain" or "json"."#).into()),
    };
    Ok(crate::link_to(&site, &import(form)?.fragment(format)?))
}

/// Only `ask` reads a picture from a path, so whether that is a problem depends on what is done with the form.
fn warn_of_paths(mut imported: Imported) -> Imported {
    if let Some(Err(problems)) = imported.form.as_ref().ok().cloned().map(Form::without_paths) {
        imported.warnings.extend(problems.0);
    }
    imported
}

/// As `aqf check --json`, but it reads no pictures.
pub fn check(form: &str) -> String {
    reply(Ok(crate::check(form, warn_of_paths)))
}

/// As `aqf link`.
pub fn link(form: &str, base: &str, format: &str) -> String {
    reply(make_link(form, base, format))
}

/// As `aqf decode`.
pub fn decode(link: &str) -> String {
    reply(import(link).map(|form| form.definition()))
}

/// As `aqf read`.
pub fn read(text: &str, form: &str) -> String {
    reply(crate::read_pair(text, form))
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    if json.len() > MAX_INPUT_BYTES {
        return Err(Problem::whole(
            ProblemCode::TooLarge,
            "The model and its prefill are over 6 MiB.",
        ));
    }
    serde_json::from_str(json)
        .map_err(|error| Problem::whole(ProblemCode::BadArgument, format!("The model cannot be read: {error}.")))
}

/// Takes a [`Model`] and a [`Draft`]. Gives `{definition, warnings}`.
pub fn define(model: &str, draft: &str) -> String {
    let defined = || {
        let Imported { form, warnings, .. } = parse::<Model>(model)?.form(&parse::<Draft>(draft)?, &crate::nonce());
        Ok(json!({ "definition": form?.definition(), "warnings": warnings }))
    };
    reply(defined())
}

/// Takes a [`Model`] and checked answers to its form. Gives `{value, reasons}`.
pub fn instance(model: &str, answers: &str) -> String {
    let converted = || parse::<Model>(model)?.instance(&parse(answers)?);
    reply(converted())
}
