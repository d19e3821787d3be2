//! Checks answer JSON against its form.

use std::collections::HashMap;
use std::iter::once;

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Answers, Entry, Status};
use crate::problem::in_document_order;
use crate::text::{is_blank, quote, recognise};
use crate::{Form, Kind, Problem, Problems, Question, Value};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Given {
    form_id: String,
    title: Option<String>,
    status: Option<Status>,
    answers: Vec<Json>,
    comment: Option<String>,
    time_zone: Option<String>,
}

#[derive(Deserialize)]
struct GivenAnswer {
    label: Option<String>,
    #[serde(flatten)]
    entry: Entry,
    #[serde(default)]
    hidden: bool,
}

const CHANGED: &str = "The text was altered on the way, or answers another version of the form.";

impl Form {
    /// Checks answer JSON: its form id, completeness, options, bounds and conditions.
    /// `title` and each `label` may be left out, but must not differ.
    pub fn check_answers(&self, json: &Json) -> Result<Answers, Problems> {
        let given = Given::deserialize(json)
            .map_err(|error| Problem::whole("wrong_type", format!("Not answer JSON: {error}.")))?;
        if differs(&given.form_id, &self.id) {
            let message = format!("These answers are for the form {}, not {}.", quote(&given.form_id), quote(&self.id));
            return Err(Problem::new("wrong_form", "/formId", message).into());
        }
        let mut problems = Vec::new();
        if given.title.as_ref().is_some_and(|title| differs(title, &self.title)) {
            problems.push(Problem::new("changed_text", "/title", format!("The title is not the form's. {CHANGED}")));
        }
        let declined = given.status.is_some();
        let entries = if declined && given.answers.is_empty() {
            Vec::new()
        } else {
            self.entries(&given.answers, declined, &mut problems)
        };
        if !problems.is_empty() {
            return Err(in_document_order(problems, json));
        }
        let comment = given.comment.filter(|text| !is_blank(text));
        Ok(Answers { status: given.status, comment, time_zone: given.time_zone, ..self.answers(&entries) })
    }

    fn entries(&self, items: &[Json], declined: bool, problems: &mut Vec<Problem>) -> Vec<Entry> {
        let asked = || self.questions.iter().filter(|question| question.kind != Kind::Heading);
        let mut by_id = HashMap::new();
        for (index, item) in items.iter().enumerate() {
            let pointer = format!("/answers/{index}");
            let Some(question) = item["id"].as_str().and_then(|id| recognise(id, asked(), |question| &question.id))
            else {
                let message = format!("The form has no question {}. {CHANGED}", quote(&item["id"]));
                problems.push(Problem::new("unknown_question", pointer, message));
                continue;
            };
            let answer = GivenAnswer::deserialize(item).map_err(|_| {
                let message = format!(
                    r#"{} needs a "value": a string, a list of strings, true, false or null."#,
                    quote(&question.id)
                );
                problems.push(Problem::new("wrong_type", &pointer, message));
            });
            if by_id.insert(&question.id, answer.ok().map(|answer| (pointer.clone(), answer))).is_some() {
                problems.push(Problem::new(
                    "duplicate",
                    pointer,
                    format!("{} is answered twice.", quote(&question.id)),
                ));
            }
        }
        for question in asked().filter(|question| !by_id.contains_key(&question.id)) {
            let message = format!("The answer to {} is missing; part of the text may be lost.", quote(&question.id));
            problems.push(Problem::new("missing_answer", "/answers", message));
        }

        let given = |question: &Question| by_id.get(&question.id).and_then(Option::as_ref);
        let entries: Vec<_> =
            self.questions.iter().map(|q| tidy(q, given(q).map(|(_, answer)| &answer.entry))).collect();
        // With an answer missing, what its conditions show cannot be known.
        let complete = asked().all(|question| given(question).is_some());
        for ((question, entry), shown) in self.questions.iter().zip(&entries).zip(self.visibility(&entries)) {
            let Some((pointer, answer)) = given(question) else { continue };
            let shown = if complete { shown } else { !answer.hidden };
            if let Some((code, key, cause)) = flaw(question, answer, entry, shown, declined) {
                problems.push(Problem::new(
                    code,
                    format!("{pointer}/{key}"),
                    format!("{} {cause}", quote(&question.id)),
                ));
            }
        }
        entries
    }
}

fn differs(given: &str, known: &str) -> bool {
    recognise(given, once(known), |known| known).is_none()
}

/// Options get the form's spelling, and white space alone says nothing.
fn tidy(question: &Question, given: Option<&Entry>) -> Entry {
    let mut entry = given.cloned().unwrap_or_else(|| question.kind.empty().into());
    let parts = match &mut entry.value {
        Value::Text(text) => std::slice::from_mut(text),
        Value::List(list) => list,
        Value::Flag(_) | Value::Unset => &mut [],
    };
    for part in parts {
        if let Some(option) = recognise(part, question.options.iter(), |option| &option.value) {
            part.clone_from(&option.value);
        }
    }
    entry.note = entry.note.filter(|note| !is_blank(note));
    if question.kind.is_typed() && !entry.defaulted && matches!(&entry.value, Value::Text(text) if is_blank(text)) {
        entry.value = question.kind.empty();
    }
    entry
}

/// The code, the key at fault, and the rest of a sentence that begins with the question's id.
fn flaw(
    question: &Question,
    answer: &GivenAnswer,
    entry: &Entry,
    shown: bool,
    declined: bool,
) -> Option<(&'static str, &'static str, String)> {
    if answer.label.as_ref().is_some_and(|label| differs(label, &question.label)) {
        return Some(("changed_text", "label", format!("has another label than the form's. {CHANGED}")));
    }
    if !shown {
        let is_answered = *entry != question.kind.empty().into();
        return is_answered.then(|| ("hidden_answered", "value", "is hidden by its showIf, yet has an answer.".into()));
    }
    if answer.hidden {
        return Some(("not_hidden", "hidden", "is marked hidden, but the other answers show it.".into()));
    }
    let initial = question.initial_entry();
    if entry.defaulted && !(initial.defaulted && entry.value == initial.value && entry.other.is_none()) {
        return Some((
            "not_default",
            "defaulted",
            "is marked defaulted, but does not hold a filled-in default.".into(),
        ));
    }
    let fault = question.check(entry).err()?;
    let excused = declined && matches!(fault.code, "required" | "must_tick");
    (!excused).then(|| (fault.code, "value", format!("{fault}.")))
}
