//! The shapes that agents and other systems write.

use serde_json::{Value as Json, json};

fn imported(input: Json) -> Json {
    aqf_form::import(&input.to_string(), "spare").form.unwrap().definition()
}

fn refusal(input: Json) -> Vec<String> {
    let problems = aqf_form::import_json(input, "spare").form.unwrap_err();
    problems
        .0
        .iter()
        .map(|problem| format!("{} {}", problem.code, problem.pointer))
        .collect()
}

#[test]
fn an_elicitation_as_a_request_as_params_or_as_a_schema() {
    let schema = json!({ "type": "object", "title": "Book a room", "required": ["guests", "dog"], "properties": {
        "guests": { "type": "integer", "title": "Guests", "minimum": 1, "maximum": 4, "default": 2 },
        "dog": { "type": "boolean", "description": "Dogs cost extra" },
        "mail": { "type": "string", "format": "email" },
        "view": { "type": "string", "oneOf": [{ "const": "n", "title": "Garden" }, { "const": "s", "title": "Sea" }] },
        "bed": { "type": "string", "enum": ["k", "t"], "enumNames": ["King", "Twin"] },
        "meals": { "type": "array", "maxItems": 1, "items": { "type": "string", "enum": ["lunch", "dinner"] } },
    }});
    let params = json!({ "mode": "form", "message": "Book a room", "requestedSchema": schema });
    let request = json!({ "jsonrpc": "2.0", "id": 7, "method": "elicitation/create", "params": params });
    let expected = json!({ "id": "spare", "title": "Book a room", "questions": [
        { "id": "guests", "type": "number", "label": "Guests", "required": true, "integer": true, "min": 1, "max": 4, "default": "2" },
        { "id": "dog", "type": "yesno", "label": "dog", "description": "Dogs cost extra", "required": true },
        { "id": "mail", "type": "email", "label": "mail" },
        { "id": "view", "type": "radio", "label": "view", "options": [{ "value": "n", "label": "Garden" }, { "value": "s", "label": "Sea" }] },
        { "id": "bed", "type": "radio", "label": "bed", "options": [{ "value": "k", "label": "King" }, { "value": "t", "label": "Twin" }] },
        { "id": "meals", "type": "multiselect", "label": "meals", "options": ["lunch", "dinner"], "max": 1 },
    ]});
    for input in [request, params, schema] {
        assert_eq!(imported(input), expected);
    }
}

#[test]
fn a_required_boolean_of_an_elicitation_may_be_false() {
    let schema = json!({ "type": "object", "required": ["ok"], "properties": { "ok": { "type": "boolean" } } });
    let form = aqf_form::import_json(schema, "f").form.unwrap();
    let answers = form.check_answers(&json!({ "formId": "f", "answers": [{ "id": "ok", "value": false }] }));
    assert_eq!(answers.unwrap().answers[0].entry.value, aqf_form::Value::Flag(false));
}

#[test]
fn problems_of_an_elicitation_point_into_it() {
    let asking = |property| json!({ "params": { "requestedSchema": { "properties": { "a/b": property } } } });
    assert_eq!(
        refusal(asking(json!({ "type": "object" }))),
        ["unsupported /params/requestedSchema/properties/a~1b"]
    );
    let upside_down = json!({ "type": "number", "minimum": 2, "maximum": 1 });
    assert_eq!(
        refusal(asking(upside_down)),
        ["bad_bound /params/requestedSchema/properties/a~1b"]
    );
    assert_eq!(
        refusal(json!({ "mode": "url", "url": "https://a.example" })),
        ["unsupported "]
    );
}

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
