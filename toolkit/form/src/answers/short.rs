//! Short answers, which say what full ones say to a reader who has the form.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::Entry;
use super::verify::{ById, GivenAnswer, Source, unknown_question};
use crate::problem::step;
use crate::text::quote;
use crate::{Expanded, Problem, Question, Value};

/// Each map is by question id.
#[derive(Deserialize)]
pub(super) struct Short {
    given: Map<String, Json>,
    other: Option<Vec<String>>,
    defaulted: Option<Map<String, Json>>,
    notes: Option<Map<String, Json>>,
}

impl GivenAnswer {
    fn short(source: Source, entry: Entry) -> Self {
        Self {
            source,
            label: None,
            entry,
            hidden: false,
        }
    }

    fn empty(source: Source, question: &Question) -> Option<Self> {
        Some(Self::short(source, question.kind.empty().into()))
    }
}

/// Other's text is the value, or a list's last item.
fn split_off_other(entry: &mut Entry) -> Option<()> {
    let text = match &mut entry.value {
        Value::Text(text) => std::mem::take(text),
        Value::List(values) => values.pop()?,
        Value::Flag(_) | Value::Unset => return None,
    };
    entry.other.replace(text).is_none().then_some(())
}

impl Short {
    /// The full answers that these stand for.
    pub fn by_id<'a>(self, form: &'a Expanded, problems: &mut Vec<Problem>) -> ById<'a> {
        let mut by_id = ById::new();
        for (key, values, defaulted) in [
            ("/given", Some(self.given), false),
            ("/defaulted", self.defaulted, true),
        ] {
            for (id, value) in values.into_iter().flatten() {
                let pointer = step(key, &id);
                let Some(question) = form.question_called(&id) else {
                    problems.push(unknown_question(&id, pointer));
                    continue;
                };
                let entry = Value::deserialize(value).ok().map(|value| Entry {
                    defaulted,
                    ..value.into()
                });
                if entry.is_none() {
                    let message = format!("{} needs a string, a list of strings, true or false.", quote(&id));
                    problems.push(Problem::new("wrong_type", &pointer, message));
                }
                let answer = entry.map(|entry| GivenAnswer::short(Source::Keyed(pointer.clone()), entry));
                if by_id.insert(&question.id, answer).is_some() {
                    problems.push(Problem::new(
                        "duplicate",
                        pointer,
                        format!("{} is answered twice.", quote(&id)),
                    ));
                }
            }
        }
        for (index, id) in self.other.iter().flatten().enumerate() {
            let answer = form
                .question_called(id)
                .and_then(|question| by_id.get_mut(question.id.as_str())?.as_mut());
            if answer.and_then(|answer| split_off_other(&mut answer.entry)).is_none() {
                let message = format!(r#"{} is listed in "other", but "given" has no text for it."#, quote(id));
                problems.push(Problem::new("other_empty", format!("/other/{index}"), message));
            }
        }
        for (id, note) in self.notes.into_iter().flatten() {
            let pointer = step("/notes", &id);
            match (form.question_called(&id), note) {
                (None, _) => problems.push(unknown_question(&id, pointer)),
                (Some(question), Json::String(note)) => {
                    let answer = by_id
                        .entry(&question.id)
                        .or_insert_with(|| GivenAnswer::empty(Source::Keyed(pointer), question));
                    answer
                        .iter_mut()
                        .for_each(|answer| answer.entry.note = Some(note.clone()));
                }
                _ => problems.push(Problem::new("wrong_type", pointer, "A note must be a string.")),
            }
        }
        let shown = form.visibility(&form.tidy_entries(&by_id));
        for (question, shown) in form.questions().iter().zip(shown) {
            if form.is_due(question, &by_id) {
                let answer = by_id
                    .entry(&question.id)
                    .or_insert_with(|| GivenAnswer::empty(Source::LeftOut, question));
                answer.iter_mut().for_each(|answer| answer.hidden = !shown);
            }
        }
        by_id
    }
}
