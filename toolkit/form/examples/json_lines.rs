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

/// `entries` has one for each question of the expanded form. Only a form without faults gives `answers`.
fn check_entries(form: &Form, mut entries: Vec<Entry>, lang: &str) -> Json {
    let expanded = form.expanded();
    let questions = expanded.questions().iter();
    let cleaned = questions.zip(&mut entries).map(|(question, entry)| {
        let fault = question.clean_and_check(entry, lang).err();
        // Whether an answer is needed depends on the whole form.
        fault.filter(|fault| question.kind.is_typed() && fault.code != "required")
    });
    let of_typing: Vec<_> = cleaned.collect();
    let shown = expanded.visibility(&entries);
    let faults = of_typing.into_iter().zip(&shown).zip(expanded.faults(&entries));
    let faults: Vec<_> = faults
        .map(|((of_typing, shown), fault)| Some(of_typing.filter(|_| *shown).or(fault)?.code))
        .collect();
    let answers = faults
        .iter()
        .all(Option::is_none)
        .then(|| expanded.answers(&entries).answers);
    json!({ "faults": faults, "shown": shown, "answers": answers })
}
