//! Short answers, which say what full ones say to a reader who has the form.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::given::{GivenAnswer, GivenAnswers, Slot, Source, unknown_question};
use crate::problem::{Report, step};
use crate::text::quote;
use crate::{Expanded, FaultCode, Input, Problem, ProblemCode, Value};

type ById = Map<String, Json>;

#[derive(Deserialize)]
pub(super) struct Short {
    given: ById,
    other: Option<Vec<String>>,
    defaulted: Option<ById>,
    notes: Option<ById>,
}

fn short_answer(source: Source, input: Input) -> GivenAnswer {
    GivenAnswer {
        source,
        label: None,
        input,
        hidden: false,
    }
}

impl Short {
    /// The full answers that these stand for.
    pub fn read<'a>(self, form: &'a Expanded, report: &mut Report) -> GivenAnswers<'a> {
        let mut given = GivenAnswers::new(form);
        add_values(&mut given, self.given, false, report);
        add_values(&mut given, self.defaulted.unwrap_or_default(), true, report);
        mark_other(&mut given, &self.other.unwrap_or_default(), report);
        add_notes(&mut given, self.notes.unwrap_or_default(), report);
        add_those_left_out(&mut given);
        given
    }
}

fn add_values(given: &mut GivenAnswers, values: ById, defaulted: bool, report: &mut Report) {
    for (id, value) in values {
        let pointer = step(if defaulted { "/defaulted" } else { "/given" }, &id);
        let Some(place) = given.place_of(&id) else {
            report.problem(unknown_question(&id, &pointer));
            continue;
        };
        let input = Value::deserialize(value).ok().map(|value| Input {
            defaulted,
            ..value.into()
        });
        if input.is_none() {
            let message = format!("{} needs a string, a list of strings, true or false.", quote(&id));
            report.problem(Problem::new(ProblemCode::WrongType, &pointer, message));
        }
        let answer = input.map(|input| short_answer(Source::Keyed(pointer.clone()), input));
        given.insert(place, answer, &pointer, report);
    }
}

fn mark_other(given: &mut GivenAnswers, ids: &[String], report: &mut Report) {
    for (index, id) in ids.iter().enumerate() {
        let answer = given.place_of(id).and_then(|place| given.answer_mut(place));
        if answer.and_then(|answer| split_off_other(&mut answer.input)).is_none() {
            let message = format!(r#"{} is listed in "other", but "given" has no text for it."#, quote(id));
            let code = ProblemCode::Fault(FaultCode::OtherEmpty);
            report.problem(Problem::new(code, format!("/other/{index}"), message));
        }
    }
}

/// Other's text is the value, or a list's last item.
fn split_off_other(input: &mut Input) -> Option<()> {
    let text = match &mut input.value {
        Value::Text(text) => std::mem::take(text),
        Value::List(values) => values.pop()?,
        Value::Flag(_) | Value::Unset | Value::Count(_) => return None,
    };
    input.other.replace(text).is_none().then_some(())
}

/// The answer at `place`, which is an empty one from `source` if there was none.
fn answer_or_empty<'a>(given: &'a mut GivenAnswers, place: usize, source: Source) -> Option<&'a mut GivenAnswer> {
    if matches!(given.slots[place], Slot::Absent) {
        given.slots[place] = Slot::Answer(short_answer(source, given.form.fields()[place].empty().into()));
    }
    given.answer_mut(place)
}

fn add_notes(given: &mut GivenAnswers, notes: ById, report: &mut Report) {
    for (id, note) in notes {
        let pointer = step("/notes", &id);
        match (given.place_of(&id), note) {
            (None, _) => report.problem(unknown_question(&id, &pointer)),
            (Some(place), Json::String(note)) => {
                if let Some(answer) = answer_or_empty(given, place, Source::Keyed(pointer)) {
                    answer.input.note = Some(note);
                }
            }
            _ => report.problem(Problem::new(
                ProblemCode::WrongType,
                pointer,
                "A note must be a string.",
            )),
        }
    }
}

/// An absent id is empty or hidden, and the other answers say which.
fn add_those_left_out(given: &mut GivenAnswers) {
    let shown = given.form.visibility(&given.inputs());
    for (place, (field, is_shown)) in given.form.fields().iter().zip(shown).enumerate() {
        if given.is_due(field)
            && let Some(answer) = answer_or_empty(given, place, Source::LeftOut)
        {
            answer.hidden = !is_shown;
        }
    }
}
