//! MCP elicitation.

use serde_json::{Value as Json, json};

use crate::{imported, problems, warnings};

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
    let expected = json!({ "id": "made up", "title": "Book a room", "questions": [
        { "id": "guests", "type": "number", "label": "Guests", "required": true, "integer": true, "min": 1, "max": 4, "default": "2" },
        { "id": "dog", "type": "yesno", "label": "Dog", "description": "Dogs cost extra", "required": true },
        { "id": "mail", "type": "email", "label": "Mail" },
        { "id": "view", "type": "radio", "label": "View", "options": [{ "value": "n", "label": "Garden" }, { "value": "s", "label": "Sea" }] },
        { "id": "bed", "type": "radio", "label": "Bed", "options": [{ "value": "k", "label": "King" }, { "value": "t", "label": "Twin" }] },
        { "id": "meals", "type": "multiselect", "label": "Meals", "options": ["lunch", "dinner"], "max": 1 },
    ]});
    for input in [request, params, schema] {
        assert_eq!(imported(input), expected);
    }
}

#[test]
fn a_required_boolean_of_an_elicitation_may_be_false() {
    let schema = json!({ "type": "object", "required": ["ok"], "properties": { "ok": { "type": "boolean" } } });
    let form = aqf_form::import_json(schema, "f").form.unwrap();
    let answers = form.check_answers(&json!({ "formId": form.id(), "answers": [{ "id": "ok", "value": false }] }));
    assert_eq!(answers.unwrap().answers[0].entry.value, aqf_form::Value::Flag(false));
}

#[test]
fn problems_of_an_elicitation_point_into_it() {
    let asking = |property| json!({ "params": { "requestedSchema": { "properties": { "a/b": property } } } });
    assert_eq!(
        problems(asking(json!({ "type": "object" }))),
        ["unsupported /params/requestedSchema/properties/a~1b"]
    );
    let upside_down = json!({ "type": "number", "minimum": 2, "maximum": 1 });
    assert_eq!(
        problems(asking(upside_down)),
        ["bad_bound /params/requestedSchema/properties/a~1b"]
    );
    assert_eq!(
        problems(json!({ "mode": "url", "url": "https://a.example" })),
        ["unsupported "]
    );
}

fn asking(property: Json) -> Json {
    let size = json!({ "title": "Size", "type": "string", "enum": ["s", "l"] });
    json!({ "properties": { "p": property }, "required": ["p"], "$defs": { "Size": size } })
}

#[test]
fn properties_as_pydantic_and_zod_write_them() {
    let (text, none, size) = (
        json!({ "type": "string" }),
        json!({ "type": "null" }),
        json!({ "$ref": "#/$defs/Size" }),
    );
    let sizes = json!(["s", "l"]);
    for (property, mut expected) in [
        (
            json!({ "anyOf": [text, none], "default": null }),
            json!({ "type": "text" }),
        ),
        (
            json!({ "type": ["string", "null"], "maxLength": 3 }),
            json!({ "type": "text", "max": 3 }),
        ),
        (
            size.clone(),
            json!({ "type": "radio", "required": true, "options": sizes }),
        ),
        (
            json!({ "allOf": [size], "default": "l" }),
            json!({ "type": "radio", "required": true, "options": sizes, "default": "l" }),
        ),
        (
            json!({ "anyOf": [size, none] }),
            json!({ "type": "radio", "options": sizes }),
        ),
        (
            json!({ "enum": ["s", "l", null] }),
            json!({ "type": "radio", "options": sizes }),
        ),
        (
            json!({ "anyOf": [size, text] }),
            json!({ "type": "radio", "required": true, "options": sizes, "other": true }),
        ),
        (
            json!({ "anyOf": [{ "type": "array", "items": size }, none] }),
            json!({ "type": "multiselect", "options": sizes }),
        ),
        (
            json!({ "anyOf": [{ "type": "integer" }, { "type": "number" }, none] }),
            json!({ "type": "number" }),
        ),
        (
            json!({ "enum": [0.5, 2, null], "default": 0.5 }),
            json!({ "type": "radio", "options": ["0.5", "2"], "default": "0.5" }),
        ),
        (
            json!({ "type": "boolean", "const": true }),
            json!({ "type": "checkbox", "required": true }),
        ),
        (
            json!({ "type": "integer", "exclusiveMinimum": 0, "maximum": 9_007_199_254_740_991_u64 }),
            json!({ "type": "number", "required": true, "integer": true, "min": 1 }),
        ),
    ] {
        (expected["id"], expected["label"]) = (json!("p"), json!("P"));
        assert_eq!(
            imported(asking(property.clone()))["questions"][0],
            expected,
            "{property}"
        );
        assert_eq!(warnings(asking(property)), [""; 0]);
    }
}

#[test]
fn a_wrapped_value_is_labelled_by_the_message() {
    let schema = json!({ "title": "Wrapper", "properties": { "value": { "type": "boolean", "title": "Value" } } });
    let form = imported(json!({ "message": "Ship it?", "requestedSchema": schema }));
    assert_eq!(
        (&form["questions"][0]["label"], form.get("description")),
        (&json!("Ship it?"), None)
    );
}

#[test]
fn rules_that_a_form_cannot_keep_are_warned_of_and_questions_are_never_dropped() {
    assert_eq!(
        warnings(asking(
            json!({ "type": "number", "exclusiveMinimum": 0, "multipleOf": 5 })
        )),
        [
            "ignored_key /properties/p/exclusiveMinimum",
            "ignored_key /properties/p/multipleOf"
        ]
    );
    let flag = json!({ "a": { "type": "boolean" } });
    let more = json!({ "properties": { "b": { "type": "string" } } });
    assert_eq!(
        warnings(json!({ "properties": flag, "if": { "properties": flag } })),
        ["ignored_key /if"]
    );
    assert_eq!(
        problems(json!({ "properties": flag, "dependencies": { "a": more } })),
        ["unsupported /dependencies"]
    );
    assert_eq!(
        problems(json!({ "type": "object", "oneOf": [{ "properties": flag }, more] })),
        ["unsupported /oneOf"]
    );
    assert_eq!(
        problems(json!({ "type": "object", "additionalProperties": { "type": "string" } })),
        ["unsupported /additionalProperties"]
    );
    assert_eq!(
        problems(asking(json!({ "type": "string", "format": "password" }))),
        ["secret /properties/p"]
    );
}

#[test]
fn references_that_loop_nest_or_multiply_are_refused() {
    let to = |name: usize| json!({ "$ref": format!("#/$defs/{name}") });
    let chain = |length: usize, link: &dyn Fn(usize) -> Json| {
        let links = (0..length).map(|at| (at.to_string(), link(at + 1)));
        let mut schema = json!({ "properties": { "p": to(0) }, "$defs": links.collect::<serde_json::Map<_, _>>() });
        schema["$defs"][length.to_string()] = json!({ "type": "string" });
        schema
    };
    assert_eq!(imported(chain(15, &to))["questions"][0]["type"], "text");
    assert_eq!(problems(chain(16, &to)), ["too_deep /properties/p"]);
    assert_eq!(problems(chain(3, &|next| to(next % 3))), ["unsupported /properties/p"]);
    assert_eq!(
        problems(chain(15, &|next| json!({ "anyOf": vec![to(next); 10] }))),
        ["too_large /properties/p"]
    );
    assert_eq!(
        problems(asking(json!({ "$ref": "https://a.example/s" }))),
        ["unsupported /properties/p"]
    );
    assert_eq!(
        problems(asking(json!({ "$ref": "#/$defs/Gone" }))),
        ["missing /properties/p"]
    );
}

#[test]
fn an_input_required_result_gives_its_one_elicitation() {
    let request =
        json!({ "method": "elicitation/create", "params": { "requestedSchema": asking(json!({ "type": "string" })) } });
    let result = |second: &Json| json!({ "id": 1, "result": { "inputRequests": { "a": request, "b": second } } });
    let sampling = json!({ "method": "sampling/createMessage" });
    assert_eq!(imported(result(&sampling))["questions"][0]["id"], "p");
    assert_eq!(warnings(result(&sampling)), ["ignored_key /result/inputRequests/b"]);
    assert_eq!(problems(result(&request)), ["unsupported /result/inputRequests"]);
}

#[test]
fn zods_nullish_and_pydantics_bounded_decimal() {
    let nullish = json!({ "anyOf": [{ "anyOf": [{ "not": {} }, { "type": "string" }] }, { "type": "null" }] });
    let decimal = json!({ "anyOf": [{ "type": "number", "minimum": 1 }, { "type": "string" }] });
    let schema = json!({ "type": "object", "required": ["a", "b"], "properties": { "a": nullish, "b": decimal } });
    assert_eq!(
        imported(schema)["questions"],
        json!([
            { "id": "a", "type": "text", "label": "A" },
            { "id": "b", "type": "number", "label": "B", "required": true, "min": 1 },
        ])
    );
}

#[test]
fn nested_objects_become_sections_and_lists_become_repeats() {
    let text = json!({ "type": "string" });
    let address =
        json!({ "type": "object", "title": "Address", "required": ["zipCode"], "properties": { "zipCode": text } });
    let to_address = json!({ "$ref": "#/$defs/Address" });
    let schema = json!({ "$defs": { "Address": address }, "required": ["home", "stops"], "properties": {
        "home": to_address,
        "work": { "anyOf": [to_address, { "type": "null" }] },
        "stops": { "type": "array", "minItems": 2, "maxItems": 500, "items": { "properties": { "at": to_address }, "required": ["at"] } },
        "tags": { "type": "array", "items": text },
    }});
    let zip = |id: &str, label: &str| json!({ "id": id, "type": "text", "label": label, "required": true });
    assert_eq!(
        imported(schema)["questions"],
        json!([
            { "id": "stops", "type": "repeat", "label": "Stops", "min": 2, "questions": [zip("at.zipCode", "At: Zip code")] },
            { "id": "tags", "type": "repeat", "label": "Tags", "questions": [zip("value", "Tags")] },
            { "id": "home", "type": "heading", "label": "Home" },
            zip("home.zipCode", "Zip code"),
            { "id": "work#", "type": "heading", "label": "Work" },
            { "id": "work", "type": "checkbox", "label": "Include this section" },
            { "id": "work.zipCode", "type": "text", "label": "Zip code", "required": true, "showIf": { "id": "work", "is": [true] } },
        ])
    );
}

#[test]
fn names_become_words_unless_the_author_gave_a_title() {
    for (name, title, label) in [
        ("customerName", None, "Customer name"),
        ("customerName", Some("Customername"), "Customer name"),
        ("customer_name", Some("Customer Name"), "Customer name"),
        ("invoiceURLPath", None, "Invoice URL path"),
        ("größeInCm", None, "Größe in cm"),
        ("vat", Some("VAT"), "VAT"),
        ("_", None, "_"),
    ] {
        let schema = json!({ "properties": { name: { "type": "string", "title": title } } });
        assert_eq!(imported(schema)["questions"][0]["label"], label);
    }
}

#[test]
fn what_a_form_cannot_hold_is_refused_by_its_path() {
    let list = |items: Json| json!({ "type": "array", "items": items });
    let text = json!({ "type": "string" });
    let shape = |key: &str| json!({ "type": "object", "properties": { key: text } });
    for (inner, rest) in [
        (list(list(text.clone())), "/items"),
        (
            list(json!({ "properties": { "tags": list(text.clone()) } })),
            "/items/properties/tags",
        ),
        (json!({ "type": "object", "additionalProperties": text }), ""),
        (json!({ "anyOf": [shape("a"), shape("b")] }), ""),
        (json!({ "type": "array", "prefixItems": [text, text] }), ""),
        (json!({}), ""),
        (json!({ "anyOf": [{ "$ref": "#/$defs/Node" }, { "type": "null" }] }), ""),
    ] {
        let node = json!({ "type": "object", "properties": { "inner": inner } });
        let schema = json!({ "$defs": { "Node": node }, "properties": { "outer": { "$ref": "#/$defs/Node" } } });
        assert_eq!(
            problems(schema),
            [format!("unsupported /properties/outer/properties/inner{rest}")]
        );
    }
}

#[test]
fn an_ag_ui_interrupt_alone_or_in_its_run() {
    let mut interrupt =
        json!({ "id": "i1", "reason": "input_required", "message": "Go on?", "expiresAt": "2030-01-01" });
    assert_eq!(imported(interrupt.clone())["questions"][0]["id"], "confirm");
    interrupt["responseSchema"] = asking(json!({ "type": "boolean" }));
    let run =
        |interrupts| json!({ "type": "RUN_FINISHED", "outcome": { "type": "interrupt", "interrupts": interrupts } });
    for input in [interrupt.clone(), run(json!([interrupt]))] {
        let form = imported(input.clone());
        assert_eq!(
            (&form["title"], &form["questions"][0]["type"]),
            (&json!("Go on?"), &json!("yesno"))
        );
        assert_eq!(warnings(input), [""; 0]);
    }
    assert_eq!(
        problems(run(json!([interrupt, interrupt]))),
        ["unsupported /outcome/interrupts"]
    );
}
