//! The cases in `tests/vectors`, which the page runs too.

use std::{fs, path::Path};

use aqf_form::{Form, Input, Problems};
use serde_json::{Value as Json, json};

fn file(name: &str) -> Json {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/vectors/{name}.json"));
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn cases(list: &Json) -> &[Json] {
    let cases = list.as_array().unwrap();
    assert!(!cases.is_empty());
    cases
}

fn form_of(definition: &Json) -> Form {
    Form::try_from(definition.clone()).unwrap()
}

/// Compares with the case's `key` or its `problems`. Messages are left out, since their wording may change.
fn assert_outcome(case: &Json, key: &str, outcome: Result<impl serde::Serialize, Problems>) {
    let found = outcome.map_or_else(
        |problems| {
            problems
                .0
                .iter()
                .map(|problem| json!({ "code": problem.code, "pointer": problem.pointer }))
                .collect()
        },
        |value| json!(value),
    );
    assert_eq!(&found, case.get(key).unwrap_or(&case["problems"]), "{}", case["name"]);
}

#[test]
fn definitions() {
    for case in cases(&file("definitions")) {
        assert_outcome(case, "form", Form::from_link(&case["definition"].to_string()));
    }
}

#[test]
fn links() {
    for case in cases(&file("links")) {
        assert_outcome(case, "form", Form::from_link(case["text"].as_str().unwrap()));
    }
}

#[test]
fn entries() {
    for case in cases(&file("entries")) {
        let mut question = case["question"].clone();
        (question["id"], question["label"]) = (json!("q"), json!("Q"));
        question.as_object_mut().unwrap().entry("type").or_insert("text".into());
        let form = form_of(&json!({ "id": "a", "title": "T", "questions": [question] }));
        let mut entry: Input = serde_json::from_value(case["entry"].clone()).unwrap();
        let checked = form.expanded().fields()[0].clean_and_check(&mut entry, case["lang"].as_str().unwrap());
        let found = checked.map_or_else(|fault| json!(fault.code), |()| json!(entry.value));
        assert_eq!(&found, case.get("fault").unwrap_or(&case["value"]), "{case}");
    }
}

#[test]
fn conditions() {
    for case in cases(&file("conditions")) {
        let form = form_of(&case["definition"]);
        let mut entries: Vec<Input> = serde_json::from_value(case["entries"].clone()).unwrap();
        let form = form.expanded();
        for (question, entry) in form.fields().iter().zip(&mut entries) {
            question.restore(entry);
            _ = question.clean_and_check(entry, "en");
        }
        assert_eq!(json!(form.visibility(&entries)), case["shown"], "{}", case["name"]);
    }
}

#[test]
fn pasted_answers() {
    let pasted = file("pasted");
    for case in cases(&pasted["cases"]) {
        let form = form_of(case.get("definition").unwrap_or(&pasted["definition"]));
        assert_outcome(case, "answers", form.read_answers(case["pasted"].as_str().unwrap()));
    }
}
