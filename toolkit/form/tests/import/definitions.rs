//! Our own definitions, as tool calls and form files hold them.

use serde_json::json;

use crate::{imported, refusal, warnings};

#[test]
fn a_stored_form_loses_its_secrets_and_its_builders_leftovers() {
    let stored = json!({ "id": "form_1", "title": "T", "description": "", "admin_email": "a@b.example",
        "admin_token": "secret", "created_at": "2024-01-01T10:00:00+01:00", "questions": [
        { "id": "q_1_0", "type": "text", "label": "A", "options": [], "allow_free_text": true },
        { "id": "q_1_1", "type": "single_choice", "label": "B", "options": ["x", "", "x", "y"], "allow_free_text": true },
        { "id": "q_1_2", "type": "multiple_choice", "label": "C", "options": ["x"], "allow_free_text": false },
        { "id": "q_1_3", "type": "dropdown", "label": "D", "options": ["x"] },
    ]});
    assert_eq!(
        imported(stored),
        json!({ "id": "form_1", "title": "T", "questions": [
            { "id": "q_1_0", "type": "text", "label": "A" },
            { "id": "q_1_1", "type": "radio", "label": "B", "options": ["x", "y"], "other": true },
            { "id": "q_1_2", "type": "multiselect", "label": "C", "options": ["x"] },
            { "id": "q_1_3", "type": "select", "label": "D", "options": ["x"] },
        ]})
    );
}

#[test]
fn a_stored_form_as_php_writes_it() {
    let question = json!({ "id": "q", "type": "single_choice", "label": "B", "options": { "0": "a", "2": "b" }, "allow_free_text": 1 });
    assert_eq!(
        imported(json!({ "id": "f", "title": "T", "admin_token": "t", "questions": { "1": question } }))["questions"],
        json!([{ "id": "q", "type": "radio", "label": "B", "other": true, "options": ["a", "b"] }])
    );
}

#[test]
fn a_date_does_not_make_a_form_file() {
    let dated = |options| json!({ "title": "T", "created_at": "2030-01-01", "questions": [{ "id": "q", "type": "radio", "label": "L", "options": options }] });
    assert_eq!(refusal(dated(json!([]))), ["wrong_count /questions/0/options"]);
    assert_eq!(warnings(dated(json!(["a"]))), ["unknown_key /created_at"]);
}

#[test]
fn empty_fillers_are_absent_and_lists_may_come_as_strings() {
    let filled = json!({ "id": "", "title": "T", "lang": "", "questions": [
        { "id": "a", "type": "text", "label": "A", "options": [], "min": "", "default": "[1]", "showIf": { "id": "", "is": [] } },
        { "id": "b", "type": "multiselect", "label": "B", "options": r#"[{"value":"x","label":""},"y"]"#, "default": r#"["x"]"#,
          "max": "2", "showIf": { "id": "a", "is": "", "isNot": ["no"] } },
        { "id": "c", "type": "number", "label": "C", "default": 2.5 },
    ]});
    assert_eq!(
        imported(filled),
        json!({ "id": "spare", "title": "T", "questions": [
            { "id": "a", "type": "text", "label": "A", "default": "[1]" },
            { "id": "b", "type": "multiselect", "label": "B", "options": ["x", "y"], "default": ["x"], "max": 2,
              "showIf": { "id": "a", "isNot": ["no"] } },
            { "id": "c", "type": "number", "label": "C", "default": "2.5" },
        ]})
    );
}
