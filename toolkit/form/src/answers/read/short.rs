//! Short answers, which say what full ones say to a reader who has the form.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

use super::given::{GivenAnswer, GivenAnswers, Slot, Source, count_removed, unknown_question};
use crate::problem::{Report, step};
use crate::text::quote;
use crate::{Expanded, FaultCode, Field, Input, Problem, ProblemCode, Value};

type ById = Map<String, Json>;

#[derive(Deserialize)]
pub(super) struct Short {
    given: ById,
    other: Option<Vec<String>>,
    attach: Option<Vec<String>>,
    defaulted: Option<ById>,
    notes: Option<ById>,
    removed: Option<ById>,
    edits: Option<ById>,
}

fn short_answer(source: Source, input: Input) -> GivenAnswer {
    GivenAnswer {
        source,
        label: None,
        input,
        hidden: false,
        unchanged: false,
        was: None,
    }
}

impl Short {
    /// The full answers that these stand for.
    pub fn read<'a>(self, form: &'a Expanded, report: &mut Report) -> GivenAnswers<'a> {
        let mut given = GivenAnswers::new(form);
        add_values(&mut given, self.given, false, report);
        add_values(&mut given, self.defaulted.unwrap_or_default(), true, report);
        mark_other(&mut given, &self.other.unwrap_or_default(), report);
        mark_attach(&mut given, &self.attach.unwrap_or_default(), report);
        add_each(&mut given, NOTES, self.notes, report, |_, answer, note| {
            answer.input.note = Some(note)
        });
        add_each(&mut given, REMOVED, self.removed, report, |_, answer, numbers| {
            answer.input.removed = numbers;
            if answer.is_given_value() {
                count_removed(&mut answer.input);
            }
        });
        add_each(&mut given, EDITS, self.edits, report, |field, answer, edits| {
            answer.input.edits = edits;
            field.resolve(&mut answer.input);
        });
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

fn mark_attach(given: &mut GivenAnswers, ids: &[String], report: &mut Report) {
    for (index, id) in ids.iter().enumerate() {
        let pointer = format!("/attach/{index}");
        let Some(place) = given.place_of(id) else {
            report.problem(unknown_question(id, &pointer));
            continue;
        };
        if let Some(answer) = answer_at(given, place, Source::Keyed(pointer)) {
            answer.input.attach = true;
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

/// The answer at `place`. Where there was none, it is one from `source` that is unchanged, or else empty.
fn answer_at<'a>(given: &'a mut GivenAnswers, place: usize, source: Source) -> Option<&'a mut GivenAnswer> {
    if matches!(given.slots[place], Slot::Absent) {
        let field = &given.form.fields()[place];
        let input = field.as_it_stands().unwrap_or_else(|| field.empty().into());
        given.slots[place] = Slot::Answer(short_answer(source, input).into());
    }
    given.answer_mut(place)
}

/// The pointer of a map by id, and what each of its values must be.
type Key = (&'static str, &'static str);

const NOTES: Key = ("/notes", "A note must be a string.");
const REMOVED: Key = ("/removed", "Removed entries must be a list of their numbers.");
const EDITS: Key = (
    "/edits",
    r#"Edits must be a list like [{"line":1,"was":"a","now":"b"}]."#,
);

fn add_each<T: DeserializeOwned>(
    given: &mut GivenAnswers,
    (key, advice): Key,
    values: Option<ById>,
    report: &mut Report,
    add: impl Fn(&Field, &mut GivenAnswer, T),
) {
    let fields = given.form.fields();
    for (id, value) in values.into_iter().flatten() {
        let pointer = step(key, &id);
        match (given.place_of(&id), T::deserialize(value)) {
            (None, _) => report.problem(unknown_question(&id, &pointer)),
            (Some(place), Ok(value)) => {
                if let Some(answer) = answer_at(given, place, Source::Keyed(pointer)) {
                    add(&fields[place], answer, value);
                }
            }
            (Some(_), Err(_)) => report.problem(Problem::new(ProblemCode::WrongType, pointer, advice)),
        }
    }
}

/// An absent id is unchanged, empty or hidden, and the other answers say which.
fn add_those_left_out(given: &mut GivenAnswers) {
    let fields = given.form.fields();
    for (place, field) in fields.iter().enumerate() {
        if given.is_due(field) {
            answer_at(given, place, Source::LeftOut);
        }
    }
    let shown = given.form.visibility(&given.inputs());
    for (place, (field, is_shown)) in fields.iter().zip(shown).enumerate() {
        let is_due = given.is_due(field);
        let Some(answer) = given.answer_mut(place) else {
            continue;
        };
        answer.hidden = !is_shown;
        match answer.source {
            // Its table has turned out to be hidden.
            Source::LeftOut if !is_due => given.slots[place] = Slot::Absent,
            Source::LeftOut if !is_shown => answer.input = field.empty().into(),
            Source::LeftOut | Source::Listed(_) | Source::Keyed(_) => {}
        }
    }
}
