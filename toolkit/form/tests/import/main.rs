//! The shapes that agents and other systems write.

mod definitions;
mod elicitation;
mod nothing_lost;
mod question_tools;

use aqf_form::Problem;
use serde_json::Value as Json;

fn imported(input: Json) -> Json {
    aqf_form::import(&input.to_string(), "spare").form.unwrap().definition()
}

fn places(problems: &[Problem]) -> Vec<String> {
    let place = |problem: &Problem| format!("{} {}", problem.code, problem.pointer);
    problems.iter().map(place).collect()
}

fn refusal(input: Json) -> Vec<String> {
    places(&aqf_form::import_json(input, "spare").form.unwrap_err().0)
}

fn warnings(input: Json) -> Vec<String> {
    let imported = aqf_form::import_json(input, "spare");
    assert!(imported.form.is_ok(), "{imported:?}");
    places(&imported.warnings)
}
