//! The inputs of agents' own question tools.

use serde_json::{Value as Json, json};

use crate::{imported, problems, warnings};

#[test]
fn ask_user_question_with_its_list_as_an_array_or_a_string() {
    let options = json!([{ "label": "JWT", "description": "Stateless" }, { "label": "Cookies" }]);
    let questions = json!([
        { "question": "Which?", "header": "Auth method", "multiSelect": false, "options": options },
        { "question": "And?", "header": "Auth method", "multiSelect": true, "options": options },
    ]);
    let options = json!([{ "value": "JWT", "description": "Stateless" }, "Cookies"]);
    let expected = json!([
        { "id": "auth-method", "type": "radio", "label": "Which?", "required": true, "other": true, "options": options },
        { "id": "q2", "type": "multiselect", "label": "And?", "required": true, "other": true, "options": options },
    ]);
    for list in [json!(questions.to_string()), questions] {
        assert_eq!(imported(json!({ "questions": list }))["questions"], expected);
    }
}

#[test]
fn a_short_question_is_a_required_radio_with_other() {
    for key in ["text", "label"] {
        assert_eq!(
            imported(json!([{ "id": "a", key: "A?", "options": ["x", "y"] }]))["questions"],
            json!([{ "id": "a", "type": "radio", "label": "A?", "required": true, "other": true, "options": ["x", "y"] }])
        );
    }
}

fn question(input: Json) -> Json {
    imported(json!([input]))["questions"][0].take()
}

#[test]
fn a_call_is_found_in_its_envelope() {
    let call = json!({ "questions": [{ "question": "Why?" }] });
    for envelope in [
        json!({ "type": "tool_use", "name": "AskUserQuestion", "input": call }),
        json!({ "type": "function", "function": { "name": "ask", "arguments": call.to_string() } }),
        json!({ "method": "tools/call", "params": { "arguments": { "form": call } } }),
    ] {
        assert_eq!(imported(envelope), imported(call.clone()));
    }
    assert_eq!(
        problems(json!({ "input": { "questions": [{ "question": "Why?", "options": [{ "preview": [] }] }] } })),
        ["wrong_type /input/questions/0/options/0/preview"]
    );
}

#[test]
fn gemini_cli_and_imitations() {
    let several = json!({ "id": "q1", "type": "multiselect", "label": "Q", "required": true, "other": true, "options": ["a", "b"] });
    for input in [
        json!({ "type": "choice", "question": "Q", "options": [{ "label": "a", "description": "" }, { "label": "b" }], "multiSelect": true }),
        json!({ "question": "Q", "choices": ["a", "b"], "multi_select": "true" }),
        json!({ "question": "Q", "options": ["a", "b", { "label": "Other (specify)" }], "multiple": true }),
    ] {
        assert_eq!(question(input), several);
    }
    assert_eq!(
        question(json!({ "type": "text", "question": "Q", "header": "Name", "placeholder": "Ada" })),
        json!({ "id": "name", "type": "text", "label": "Q", "required": true, "placeholder": "Ada" })
    );
    assert_eq!(
        question(json!({ "type": "yesno", "question": "Q", "header": "Go" }))["type"],
        "yesno"
    );
}

#[test]
fn an_own_other_stays_where_something_names_it() {
    let first = json!({ "id": "a", "question": "Q", "options": ["x", "Other"] });
    let second = json!({ "question": "Which?", "showIf": { "id": "a", "is": "Other" } });
    assert_eq!(warnings(json!([first])), ["ignored_key /questions/0/options/1"]);
    assert_eq!(
        imported(json!([first, second]))["questions"][0]["options"],
        first["options"]
    );
}

#[test]
fn codex() {
    let asking = |options| json!({ "id": "db", "header": "Storage", "question": "Q", "isOther": false, "isSecret": false, "options": options });
    assert_eq!(
        question(asking(json!([{ "label": "a" }]))),
        json!({ "id": "db", "type": "radio", "label": "Q", "description": "Storage", "required": true, "options": ["a"] })
    );
    assert_eq!(question(asking(json!(null)))["type"], "textarea");
    for secret in [
        json!({ "question": "Key?", "isOther": true, "isSecret": true }),
        json!({ "question": "Key?", "isSecret": true }),
    ] {
        assert_eq!(problems(secret), ["secret /questions/0"]);
    }
}

#[test]
fn pi_interview() {
    let table = json!({ "type": "table", "table": { "headers": ["A", "B"], "rows": [["x|y", 2]] } });
    let input = json!({ "title": "T", "questions": [
        { "id": "a", "type": "info", "question": "Plan", "media": [table, { "type": "chart" }] },
        { "id": "b", "type": "single", "question": "Q", "context": "Why", "recommended": "x",
          "options": ["x", { "label": "y", "content": { "source": "f(```)", "lang": "js", "file": "a.js" } }] },
        { "id": "c", "type": "multi", "question": "Q", "options": ["x", { "label": "y", "recommended": true }] },
        { "id": "d", "type": "text", "question": "Q" },
        { "id": "e", "type": "single", "question": "Q", "options": ["x"], "recommended": "x", "conviction": "slight" },
    ]});
    assert_eq!(
        imported(input.clone())["questions"],
        json!([
            { "id": "a", "type": "heading", "label": "Plan", "description": "| A | B |\n|---|---|\n| x\\|y | 2 |" },
            { "id": "b", "type": "radio", "label": "Q", "description": "Why", "other": true, "default": "x",
              "options": ["x", { "value": "y", "description": "`a.js`\n````js\nf(```)\n````" }] },
            { "id": "c", "type": "multiselect", "label": "Q", "other": true, "options": ["x", "y"], "default": ["y"] },
            { "id": "d", "type": "textarea", "label": "Q" },
            { "id": "e", "type": "radio", "label": "Q", "other": true, "options": ["x"] },
        ])
    );
    assert_eq!(
        warnings(input),
        ["ignored_key /questions/0/media", "ignored_key /questions/4/recommended"]
    );
}

#[test]
fn surveyjs_is_refused_by_name() {
    let elements = json!([{ "type": "text", "name": "a", "title": "A" }]);
    for survey in [
        json!({ "pages": [{ "elements": elements }] }),
        json!({ "elements": elements }),
        json!({ "questions": elements }),
    ] {
        assert!(
            aqf_form::import_json(survey, "f")
                .form
                .unwrap_err()
                .to_string()
                .contains("SurveyJS")
        );
    }
}

#[test]
fn vs_codes_opencodes_and_claudes_own_keys_take_effect() {
    let options = json!([{ "label": "a", "recommended": false }, { "label": "b", "recommended": true }]);
    let plain = json!(["a", "b"]);
    for (keys, mut expected) in [
        (
            json!({ "options": options, "allowFreeformInput": false }),
            json!({ "type": "radio", "options": plain, "required": true, "default": "b" }),
        ),
        (
            json!({ "options": options, "multiSelect": true, "custom": false }),
            json!({ "type": "multiselect", "options": plain, "required": true, "default": ["b"] }),
        ),
        (json!({ "allowFreeformInput": true }), json!({ "type": "textarea" })),
        (
            json!({ "options": plain, "type": "single_select" }),
            json!({ "type": "radio", "options": plain, "required": true, "other": true }),
        ),
        (
            json!({ "options": plain, "type": "multi_select" }),
            json!({ "type": "multiselect", "options": plain, "required": true, "other": true }),
        ),
        (
            json!({ "options": plain, "type": "rank_priorities" }),
            json!({ "type": "ranking", "options": plain, "required": true }),
        ),
    ] {
        let mut question = keys;
        (question["question"], question["header"]) = (json!("Which?"), json!("Pick"));
        (expected["label"], expected["id"]) = (json!("Which?"), json!("pick"));
        let input = json!({ "questions": [question], "isBlocking": true });
        assert_eq!(imported(input.clone())["questions"][0], expected);
        assert_eq!(warnings(input), [""; 0]);
    }
}
