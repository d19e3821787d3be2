//! Our own definitions, as tool calls hold them.

use serde_json::json;

use crate::{imported, problems, warnings};

#[test]
fn ignored_keys_are_listed_where_the_input_has_them() {
    let question = json!({ "id": "q", "type": "text", "label": "L", "colour": "red" });
    let call = json!({ "arguments": { "title": "T", "questions": [question] } });
    assert_eq!(warnings(call.clone()), ["unknown_key /arguments/questions/0/colour"]);
    assert_eq!(imported(call)["ignored"], json!(["/arguments/questions/0/colour"]));
}

#[test]
fn our_keys_in_another_spelling_are_not_replaced_by_guesses() {
    let question = json!({ "id": "q", "Type": "select", "Label": "L", "options": ["a"] });
    let expected = json!([{ "id": "q", "type": "select", "label": "L", "options": ["a"] }]);
    assert_eq!(
        imported(json!({ "title": "T", "questions": [question] }))["questions"],
        expected
    );

    let misspelt = json!({ "id": "q", "tpye": "multiselect", "label": "L", "options": ["a"] });
    assert_eq!(
        problems(json!({ "title": "T", "questions": [misspelt] })),
        ["unknown_key /questions/0/tpye", "missing /questions/0/type"]
    );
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
        json!({ "id": "made up", "title": "T", "questions": [
            { "id": "a", "type": "text", "label": "A", "default": "[1]" },
            { "id": "b", "type": "multiselect", "label": "B", "options": ["x", "y"], "default": ["x"], "max": 2,
              "showIf": { "id": "a", "isNot": ["no"] } },
            { "id": "c", "type": "number", "label": "C", "default": "2.5" },
        ]})
    );
}
