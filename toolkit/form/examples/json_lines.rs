//! Answers one request a line, so that tests in another language can compare this library with the page.
//!
//! A request is `{"text": …}`, a link or definition. It may add `"pasted"`, chat text to read answers from, or
//! `"entries"` and `"lang"`, what a person entered.

use std::io::{BufRead, stdin};

use aqf_form::{Entry, Form, LinkFormat};
use serde_json::{Value as Json, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in stdin().lock().lines() {
        println!("{}", reply(&serde_json::from_str(&line?)?)?);
    }
    Ok(())
}

fn reply(request: &Json) -> Result<Json, Box<dyn std::error::Error>> {
    let form = match Form::from_link(request["text"].as_str().unwrap_or_default()) {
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
        return Ok(check_entries(
            &form,
            serde_json::from_value(request["entries"].clone())?,
            lang,
        ));
    }
    let [packed, plain, json] =
        [LinkFormat::Packed, LinkFormat::Plain, LinkFormat::Json].map(|kind| form.fragment(kind));
    Ok(json!({ "form": form, "fragments": { "packed": packed?, "plain": plain?, "json": json? } }))
}

fn check_entries(form: &Form, mut entries: Vec<Entry>, lang: &str) -> Json {
    let faults = form
        .questions
        .iter()
        .zip(&mut entries)
        .map(|(question, entry)| question.clean_and_check(entry, lang));
    let faults: Vec<_> = faults.map(|checked| checked.err().map(|fault| fault.code)).collect();
    let values: Vec<_> = entries.iter().map(|entry| &entry.value).collect();
    json!({ "values": values, "faults": faults, "shown": form.visibility(&entries) })
}
