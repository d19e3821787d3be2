//! Answers one request a line, so that tests in another language can compare this library with the page.
//!
//! A request is `{"text": …}`, a link or definition. It may add `"pasted"`, chat text to read answers from, or
//! `"entries"` and `"lang"`, what a person entered. With `"idless"` in place of `"text"`, a definition without an id
//! is read as `aqf read` does.

use std::io::{BufRead, stdin};

use aqf_form::{FaultCode, Form, Input, LinkFormat, form_id_in, import, nonce_of};
use serde_json::{Value as Json, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in stdin().lock().lines() {
        println!("{}", reply(&serde_json::from_str(&line?)?)?);
    }
    Ok(())
}

fn reply(request: &Json) -> Result<Json, Box<dyn std::error::Error>> {
    let form = match request["idless"].as_str() {
        Some(definition) => {
            let given_id = form_id_in(request["pasted"].as_str().unwrap_or_default()).unwrap_or_default();
            import(definition, nonce_of(&given_id).unwrap_or("new")).form
        }
        None => Form::from_link(request["text"].as_str().unwrap_or_default()),
    };
    let form = match form {
        Ok(form) => form,
        Err(problems) => return Ok(json!({ "problems": problems })),
    };
    if let Some(pasted) = request["pasted"].as_str() {
        let read = form.read_answers(pasted);
        return Ok(read.map_or_else(
            |problems| json!({ "problems": problems }),
            |answers| json!({ "answers": answers }),
        ));
    }
    if let Some(lang) = request["lang"].as_str() {
        let given = request["entries"].as_array().into_iter().flatten();
        let is_prefilled = given.map(|input| input["prefilled"] == true).collect();
        return Ok(check_inputs(
            &form,
            serde_json::from_value(request["entries"].clone())?,
            is_prefilled,
            lang,
        ));
    }
    let [packed, plain, json] =
        [LinkFormat::Packed, LinkFormat::Plain, LinkFormat::Json].map(|kind| form.fragment(kind));
    Ok(
        json!({ "form": form, "digest": form.digest(), "fragments": { "packed": packed?, "plain": plain?, "json": json? } }),
    )
}

/// `inputs` has one for each field of the expanded form. Only a form without faults gives `answers`.
fn check_inputs(form: &Form, mut inputs: Vec<Input>, is_prefilled: Vec<bool>, lang: &str) -> Json {
    let expanded = form.expanded();
    let cleaned = expanded
        .fields()
        .iter()
        .zip(&mut inputs)
        .zip(is_prefilled)
        .map(|((field, input), is_prefilled)| {
            field.restore(input);
            let fault = (!is_prefilled).then(|| field.clean_and_check(input, lang).err())?;
            // Whether an answer is needed depends on the whole form.
            fault.filter(|fault| field.is_typed() && fault.code != FaultCode::Required)
        });
    let of_typing: Vec<_> = cleaned.collect();
    let shown = expanded.visibility(&inputs);
    let faults = of_typing.into_iter().zip(&shown).zip(expanded.faults(&inputs));
    let faults: Vec<_> = faults
        .map(|((of_typing, shown), fault)| Some(of_typing.filter(|_| *shown).or(fault)?.code))
        .collect();
    let answers = faults
        .iter()
        .all(Option::is_none)
        .then(|| expanded.answers(&inputs).answers);
    json!({ "faults": faults, "shown": shown, "answers": answers })
}
