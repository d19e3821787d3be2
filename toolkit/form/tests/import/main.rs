//! The shapes that agents and other systems write.

mod definitions;
mod elicitation;
mod nothing_lost;
mod question_tools;

use aqf_form::Problem;
use serde_json::Value as Json;

/// The definition, with "made up" in the place of such an id.
fn imported(input: Json) -> Json {
    let form = aqf_form::import(&input.to_string(), "nonce").form.unwrap();
    let mut definition = form.definition();
    if form.id() == form.made_up_id("nonce") {
        definition["id"] = "made up".into();
    }
    definition
}

fn places(found: &[Problem]) -> Vec<String> {
    let place = |problem: &Problem| format!("{} {}", problem.code, problem.pointer);
    found.iter().map(place).collect()
}

fn problems(input: Json) -> Vec<String> {
    places(&aqf_form::import_json(input, "nonce").form.unwrap_err().0)
}

fn warnings(input: Json) -> Vec<String> {
    let imported = aqf_form::import_json(input, "nonce");
    assert!(imported.form.is_ok(), "{imported:?}");
    places(&imported.warnings)
}
