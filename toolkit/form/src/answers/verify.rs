//! Checks answer JSON against its form.

use std::collections::HashMap;
use std::iter::once;

use serde::Deserialize;
use serde::de::Error;
use serde_json::Value as Json;

use super::short::Short;
use super::{Answers, Entry, Fault, Status};
use crate::problem::in_document_order;
use crate::text::{is_blank, quote, recognise};
use crate::{Expanded, Form, Kind, Part, Problem, Problems, Question, Value};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Given {
    form_id: String,
    title: Option<String>,
    status: Option<Status>,
    answers: Option<Vec<Json>>,
    comment: Option<String>,
    time_zone: Option<String>,
}

/// Where an answer stood in the JSON.
#[derive(Default)]
pub(super) enum Source {
    /// At this place in `answers`.
    Listed(usize),
    /// Under this pointer, in short answers.
    Keyed(String),
    /// Short answers leave out what is empty or hidden.
    #[default]
    LeftOut,
}

#[derive(Deserialize)]
pub(super) struct GivenAnswer {
    #[serde(skip)]
    pub source: Source,
    pub label: Option<String>,
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(default)]
    pub hidden: bool,
}

/// `None` is an answer that cannot be read.
pub(super) type ById<'a> = HashMap<&'a str, Option<GivenAnswer>>;

const CHANGED: &str = "The text was altered on the way, or answers another version of the form.";

impl Form {
    /// Checks answer JSON: its form id, completeness, options, bounds and conditions. It may be full or short.
    /// `title` and each `label` may be left out, but must not differ.
    pub fn check_answers(&self, json: &Json) -> Result<Answers, Problems> {
        let not_answers = |error: serde_json::Error| Problem::whole("wrong_type", format!("Not answer JSON: {error}."));
        let given = Given::deserialize(json).map_err(not_answers)?;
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
        let expanded = self.expanded();
        let by_id = match &given.answers {
            Some(answers) if declined && answers.is_empty() => None,
            Some(answers) => Some(expanded.answers_by_id(answers, &mut problems)),
            None if json.get("given").is_none() => return Err(not_answers(Error::missing_field("answers")).into()),
            None => Some(
                Short::deserialize(json)
                    .map_err(not_answers)?
                    .by_id(&expanded, &mut problems),
            ),
        };
        let checked = by_id.map(|by_id| expanded.checked_entries(&by_id, declined, &mut problems));
        let (entries, shown) = checked.unwrap_or_default();
        if !problems.is_empty() {
            return Err(in_document_order(problems, json));
        }
        let comment = given.comment.filter(|text| !is_blank(text));
        Ok(Answers {
            status: given.status,
            comment,
            time_zone: given.time_zone,
            ..expanded.answers_as_shown(&entries, &shown)
        })
    }
}

pub(super) fn unknown_question(id: &(impl serde::Serialize + ?Sized), pointer: String) -> Problem {
    Problem::new(
        "unknown_question",
        pointer,
        format!("The form has no question {}. {CHANGED}", quote(id)),
    )
}

impl Expanded<'_> {
    fn asked(&self) -> impl Iterator<Item = &Question> + Clone {
        self.questions.iter().filter(|question| question.kind != Kind::Heading)
    }

    pub(super) fn question_called(&self, id: &str) -> Option<&Question> {
        recognise(id, self.asked(), |question| &question.id)
    }

    /// Whether the answers must hold this question: one in an entry only if its repeat's count reaches that far.
    pub(super) fn is_due(&self, question: &Question, by_id: &ById) -> bool {
        let Some(
            part @ Part {
                entry: Some(number), ..
            },
        ) = question.part
        else {
            return question.kind != Kind::Heading;
        };
        let repeat = by_id.get(self.group_of(part).id.as_str()).and_then(Option::as_ref);
        repeat.and_then(|repeat| repeat.entry.count()) >= Some(number)
    }

    /// Reports the answers that are unknown, unreadable or doubled.
    fn answers_by_id(&self, items: &[Json], problems: &mut Vec<Problem>) -> ById<'_> {
        let mut by_id = HashMap::new();
        for (index, item) in items.iter().enumerate() {
            let pointer = format!("/answers/{index}");
            let Some(question) = item["id"].as_str().and_then(|id| self.question_called(id)) else {
                problems.push(unknown_question(&item["id"], pointer));
                continue;
            };
            let id = quote(&question.id);
            let answer = GivenAnswer::deserialize(item).ok().map(|answer| GivenAnswer {
                source: Source::Listed(index),
                ..answer
            });
            if answer.is_none() {
                let message = format!(r#"{id} needs a "value": a string, a list of strings, true, false or null."#);
                problems.push(Problem::new("wrong_type", &pointer, message));
            }
            if by_id.insert(question.id.as_str(), answer).is_some() {
                problems.push(Problem::new("duplicate", pointer, format!("{id} is answered twice.")));
            }
        }
        by_id
    }

    pub(super) fn tidy_entries(&self, by_id: &ById) -> Vec<Entry> {
        let given = |question: &Question| Some(&by_id.get(question.id.as_str())?.as_ref()?.entry);
        self.questions
            .iter()
            .map(|question| tidy(question, given(question)))
            .collect()
    }

    /// For each question its entry, and whether it was shown.
    fn checked_entries(&self, by_id: &ById, declined: bool, problems: &mut Vec<Problem>) -> (Vec<Entry>, Vec<bool>) {
        let given = |question: &Question| by_id.get(question.id.as_str()).and_then(Option::as_ref);
        let due = || self.questions.iter().filter(|question| self.is_due(question, by_id));
        for question in due().filter(|question| !by_id.contains_key(question.id.as_str())) {
            let message = format!(
                "The answer to {} is missing; part of the text may be lost.",
                quote(&question.id)
            );
            problems.push(Problem::new("missing_answer", "/answers", message));
        }
        // With an answer missing, what its conditions show and how many entries count cannot be known.
        let complete = due().all(|question| given(question).is_some());
        let entries = self.tidy_entries(by_id);
        let proofs = self.questions.iter().zip(self.provable_visibility(&entries, declined));
        let shown: Vec<_> = proofs
            .map(|(question, proof)| {
                given(question).is_some_and(|answer| proof.filter(|_| complete).unwrap_or(!answer.hidden))
            })
            .collect();

        let faults = self.faults_as_shown(&entries, &shown);
        for (index, (question, fault)) in self.questions.iter().zip(faults).enumerate() {
            let Some(answer) = given(question) else { continue };
            if !self.is_due(question, by_id) {
                let message = format!("{} lies beyond its repeat's count. {CHANGED}", quote(&question.id));
                problems.push(Problem::new("unknown_question", answer.pointer("id"), message));
                continue;
            }
            let entry = &entries[index];
            let is_repeat = question.kind == Kind::Repeat;
            let as_written = is_repeat.then(|| question.check(entry).err()).flatten();
            let fault = as_written.or(fault.filter(|_| complete || !is_repeat));
            // A refusal may leave out what is required.
            let is_unfinished = |fault: &Fault| {
                matches!(fault.code, "required" | "must_tick") || (is_repeat && fault.code == "too_few")
            };
            problems.extend(answer.problem(
                question,
                entry,
                shown[index],
                fault.filter(|fault| !(declined && is_unfinished(fault))),
            ));
        }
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
    fn pointer(&self, key: &str) -> String {
        match &self.source {
            Source::Listed(index) => format!("/answers/{index}/{key}"),
            Source::Keyed(pointer) => pointer.clone(),
            Source::LeftOut => "/given".into(),
        }
    }

    /// `entry` is this answer's, tidied.
    fn problem(&self, question: &Question, entry: &Entry, shown: bool, fault: Option<Fault>) -> Option<Problem> {
        let report = |code, key: &str, cause: &str| {
            Some(Problem::new(
                code,
                self.pointer(key),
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
        fault.and_then(|fault| report(fault.code, "value", &format!("{fault}.")))
    }
}
