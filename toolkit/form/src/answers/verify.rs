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
    /// Its place in `answers`.
    #[serde(skip)]
    index: usize,
    label: Option<String>,
    #[serde(flatten)]
    entry: Entry,
    #[serde(default)]
    hidden: bool,
}

/// `None` is an answer that cannot be read.
type ById<'a> = HashMap<&'a str, Option<GivenAnswer>>;

const CHANGED: &str = "The text was altered on the way, or answers another version of the form.";

impl Form {
    /// Checks answer JSON: its form id, completeness, options, bounds and conditions.
    /// `title` and each `label` may be left out, but must not differ.
    pub fn check_answers(&self, json: &Json) -> Result<Answers, Problems> {
        let given = Given::deserialize(json)
            .map_err(|error| Problem::whole("wrong_type", format!("Not answer JSON: {error}.")))?;
        if differs(&given.form_id, &self.id) {
            let message = format!(
                "These answers are for the form {}, not {}.",
                quote(&given.form_id),
                quote(&self.id)
            );
            return Err(Problem::new("wrong_form", "/formId", message).into());
        }
        let mut problems = Vec::new();
        if given.title.as_ref().is_some_and(|title| differs(title, &self.title)) {
            problems.push(Problem::new(
                "changed_text",
                "/title",
                format!("The title is not the form's. {CHANGED}"),
            ));
        }
        let declined = given.status.is_some();
        let (entries, shown) = if declined && given.answers.is_empty() {
            Default::default()
        } else {
            let by_id = self.answers_by_id(&given.answers, &mut problems);
            self.checked_entries(&by_id, declined, &mut problems)
        };
        if !problems.is_empty() {
            return Err(in_document_order(problems, json));
        }
        let comment = given.comment.filter(|text| !is_blank(text));
        Ok(Answers {
            status: given.status,
            comment,
            time_zone: given.time_zone,
            ..self.answers_as_shown(&entries, shown)
        })
    }

    fn asked(&self) -> impl Iterator<Item = &Question> + Clone {
        self.questions.iter().filter(|question| question.kind != Kind::Heading)
    }

    /// Reports the answers that are unknown, unreadable, doubled or missing.
    fn answers_by_id(&self, items: &[Json], problems: &mut Vec<Problem>) -> ById<'_> {
        let mut by_id = HashMap::new();
        for (index, item) in items.iter().enumerate() {
            let pointer = format!("/answers/{index}");
            let Some(question) = item["id"]
                .as_str()
                .and_then(|id| recognise(id, self.asked(), |question| &question.id))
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
            if by_id
                .insert(
                    question.id.as_str(),
                    answer.ok().map(|answer| GivenAnswer { index, ..answer }),
                )
                .is_some()
            {
                problems.push(Problem::new(
                    "duplicate",
                    pointer,
                    format!("{} is answered twice.", quote(&question.id)),
                ));
            }
        }
        for question in self
            .asked()
            .filter(|question| !by_id.contains_key(question.id.as_str()))
        {
            let message = format!(
                "The answer to {} is missing; part of the text may be lost.",
                quote(&question.id)
            );
            problems.push(Problem::new("missing_answer", "/answers", message));
        }
        by_id
    }

    /// For each question its entry, and whether it was shown.
    fn checked_entries(&self, by_id: &ById, declined: bool, problems: &mut Vec<Problem>) -> (Vec<Entry>, Vec<bool>) {
        let given = |question: &Question| by_id.get(question.id.as_str()).and_then(Option::as_ref);
        let entries: Vec<_> = self
            .questions
            .iter()
            .map(|q| tidy(q, given(q).map(|answer| &answer.entry)))
            .collect();
        // With an answer missing, what its conditions show cannot be known.
        let complete = self.asked().all(|question| given(question).is_some());
        let proofs = self.provable_visibility(&entries, declined);
        let shown = self
            .questions
            .iter()
            .zip(&entries)
            .zip(proofs)
            .map(|((question, entry), proof)| {
                let Some(answer) = given(question) else { return false };
                let shown = proof.filter(|_| complete).unwrap_or(!answer.hidden);
                problems.extend(answer.problem(question, entry, shown, declined));
                shown
            });
        let shown = shown.collect();
        (entries, shown)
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

impl GivenAnswer {
    /// `entry` is this answer's, tidied.
    fn problem(&self, question: &Question, entry: &Entry, shown: bool, declined: bool) -> Option<Problem> {
        let report = |code, key: &str, cause: &str| {
            Some(Problem::new(
                code,
                format!("/answers/{}/{key}", self.index),
                format!("{} {cause}", quote(&question.id)),
            ))
        };
        if self.label.as_ref().is_some_and(|label| differs(label, &question.label)) {
            return report(
                "changed_text",
                "label",
                &format!("has another label than the form's. {CHANGED}"),
            );
        }
        if !shown && *entry != question.kind.empty().into() {
            return report(
                "hidden_answered",
                "value",
                "is hidden by its showIf, yet has an answer.",
            );
        }
        if !shown {
            return None;
        }
        if self.hidden {
            return report(
                "not_hidden",
                "hidden",
                "is marked hidden, but the other answers show it.",
            );
        }
        let initial = question.initial_entry();
        if entry.defaulted && !(initial.defaulted && entry.value == initial.value && entry.other.is_none()) {
            return report(
                "not_default",
                "defaulted",
                "is marked defaulted, but does not hold a filled-in default.",
            );
        }
        match question.check(entry) {
            Err(fault) if declined && matches!(fault.code, "required" | "must_tick") => None,
            Err(fault) => report(fault.code, "value", &format!("{fault}.")),
            Ok(()) => None,
        }
    }
}
