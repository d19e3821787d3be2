//! Every key that carries meaning is kept, warned of, or refused: without it, an import comes out differently.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

/// Inputs, the place in them that takes more keys, and those keys.
fn formats() -> Vec<(Json, &'static str, Json)> {
    let of_property = json!({
        "title": "The title", "description": "About", "default": 2, "examples": ["two"], "format": "email",
        "pattern": "^a", "minLength": 1, "maxLength": 9, "minimum": 1, "maximum": 9, "exclusiveMinimum": -1,
        "exclusiveMaximum": 20, "multipleOf": 2, "minItems": 1, "maxItems": 2, "enum": [2, 3], "const": 2,
        "enumNames": ["Two", "Three"], "oneOf": [{ "const": 2, "title": "2nd" }], "not": { "const": 5 },
        "readOnly": true, "deprecated": true, "nullable": true, "allOf": [{ "maximum": 8 }], "madeUp": 1,
    });
    let of_object = json!({
        "title": "The title", "description": "About", "required": ["p", "absent"], "minProperties": 1,
        "additionalProperties": { "type": "string" }, "dependentRequired": { "p": ["q"] }, "if": { "required": ["p"] },
        "then": { "properties": { "q": { "type": "string" } } }, "allOf": [{ "required": ["q"] }], "default": { "p": "a" },
    });
    let of_question = json!({
        "header": "Topic", "id": "own", "description": "About", "multiSelect": true, "placeholder": "Hint",
        "default": "a", "recommended": "b", "context": "Why", "content": { "source": "code" }, "text": "More",
        "media": { "type": "image" }, "weight": "critical", "isSecret": true, "min": 1, "madeUp": 1,
    });
    let of_option = json!({
        "value": "v", "text": "Text", "description": "About", "preview": "Look", "recommended": true,
        "content": { "source": "code" }, "madeUp": 1,
    });
    let mut formats = Vec::new();
    for property in [
        json!({ "type": "string" }),
        json!({ "type": "integer" }),
        json!({ "type": "number" }),
        json!({ "type": "boolean" }),
        json!({ "type": "array", "items": { "enum": [2, 3] } }),
    ] {
        let schema = json!({ "properties": { "p": property }, "required": ["p"] });
        formats.push((schema, "/properties/p", of_property.clone()));
    }
    let request = json!({ "message": "M", "requestedSchema": { "properties": { "p": { "type": "string" } } } });
    formats.push((request, "/requestedSchema", of_object));
    let options = json!([{ "label": "a" }, { "label": "b" }]);
    for question in [
        json!({ "question": "Q", "options": options }),
        json!({ "question": "Q", "type": "choice", "options": options }),
        json!({ "question": "Q", "isOther": true, "options": options }),
        json!({ "question": "Q", "type": "single", "options": options }),
        json!({ "question": "Q", "type": "multi", "options": options }),
        json!({ "label": "Q", "options": options }),
        json!({ "question": "Q" }),
        json!({ "question": "Q", "type": "text" }),
        json!({ "question": "Q", "type": "yesno" }),
        json!({ "question": "Q", "isOther": true }),
    ] {
        if question.get("options").is_some() {
            formats.push((json!([question]), "/0/options/1", of_option.clone()));
        }
        let mut keys = of_question.clone();
        if question["type"] == "multi" {
            // There it says nothing new.
            keys.as_object_mut().unwrap().shift_remove("multiSelect");
        }
        formats.push((json!([question]), "/0", keys));
    }
    formats
}

fn cases() -> impl Strategy<Value = (Json, &'static str, Vec<(String, Json)>)> {
    select(formats()).prop_flat_map(|(input, place, keys)| {
        let keys: Vec<_> = keys.as_object().unwrap().clone().into_iter().collect();
        (Just(input), Just(place), subsequence(keys, 1..6).prop_shuffle())
    })
}

/// The form and its warnings, unless it is refused.
fn outcome(input: &Json, place: &str, keys: &[(String, Json)]) -> Option<(Json, Vec<aqf_form::Problem>)> {
    let mut input = input.clone();
    let object = input.pointer_mut(place).unwrap().as_object_mut().unwrap();
    object.extend(keys.iter().cloned());
    let imported = aqf_form::import_json(input, "f");
    Some((imported.form.ok()?.definition(), imported.warnings))
}

proptest! {
    #![proptest_config(Config { cases: 3000, max_shrink_iters: 50, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_key_goes_in_silence((input, place, keys) in cases()) {
        let with_all = outcome(&input, place, &keys);
        prop_assert!(with_all.is_none() || with_all != outcome(&input, place, &keys[1..]), "{} is lost", keys[0].0);
    }
}
