//! The answers that a text holds, sorted by field. Full and short answers both become this.

use std::cell::LazyCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::problem::Report;
use crate::table::limits;
use crate::text::{composed, is_blank, quote};
use crate::{Control, Expanded, Field, FieldKind, Input, Problem, ProblemCode, Value};

pub(super) const CHANGED: &str = "The text was altered on the way, or answers another version of the form.";

/// A chat app may compose or decompose accents, which changes nothing.
pub(super) fn differs(given: &str, known: &str) -> bool {
    given != known && composed(given) != composed(known)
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
    pub input: Input,
    #[serde(default)]
    pub hidden: bool,
    #[serde(default)]
    pub unchanged: bool,
    pub was: Option<Value>,
}

impl GivenAnswer {
    /// Whether short answers gave its value, rather than only a note or the like.
    pub fn is_given_value(&self) -> bool {
        matches!(&self.source, Source::Keyed(pointer) if pointer.starts_with("/given/"))
    }

    pub fn pointer_to(&self, key: &str) -> String {
        match &self.source {
            Source::Listed(index) => format!("/answers/{index}/{key}"),
            Source::Keyed(pointer) => pointer.clone(),
            Source::LeftOut => "/given".into(),
        }
    }
}

/// What the text holds for one field.
pub(super) enum Slot {
    Absent,
    /// This has been reported.
    Unreadable,
    Answer(Box<GivenAnswer>),
}

pub(super) struct GivenAnswers<'a> {
    pub form: &'a Expanded,
    /// One for each field.
    pub slots: Vec<Slot>,
    /// The place of each field that is no heading, by its id and by that with composed accents.
    places: HashMap<String, usize>,
}

impl<'a> GivenAnswers<'a> {
    pub fn new(form: &'a Expanded) -> Self {
        let asked = || {
            (0..)
                .zip(form.fields())
                .filter(|(_, field)| field.kind != FieldKind::Heading)
        };
        let by_composed_id = asked().map(|(place, field)| (composed(&field.id), place));
        let by_id = asked().map(|(place, field)| (field.id.clone(), place));
        Self {
            form,
            slots: form.fields().iter().map(|_| Slot::Absent).collect(),
            places: by_composed_id.chain(by_id).collect(),
        }
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.places.get(id).or_else(|| self.places.get(&composed(id))).copied()
    }

    pub fn answer(&self, place: usize) -> Option<&GivenAnswer> {
        match &self.slots[place] {
            Slot::Answer(answer) => Some(answer),
            Slot::Absent | Slot::Unreadable => None,
        }
    }

    pub fn answer_mut(&mut self, place: usize) -> Option<&mut GivenAnswer> {
        match &mut self.slots[place] {
            Slot::Answer(answer) => Some(answer),
            Slot::Absent | Slot::Unreadable => None,
        }
    }

    /// Adds a field's answer, or `None` for one that cannot be read, and reports it if it is the second.
    pub fn insert(&mut self, place: usize, answer: Option<GivenAnswer>, pointer: &str, report: &mut Report) {
        let field = &self.form.fields()[place];
        if !matches!(self.slots[place], Slot::Absent) {
            let message = format!("{} is answered twice.", quote(&field.id));
            report.problem(Problem::new(ProblemCode::Duplicate, pointer, message));
        }
        self.slots[place] = answer.map_or(Slot::Unreadable, |mut answer| {
            field.restore(&mut answer.input);
            count_removed(&mut answer.input);
            Slot::Answer(answer.into())
        });
    }

    /// Whether the answers must hold this field: one in an entry only if its repeat's count reaches that far,
    /// and it was not removed.
    pub fn is_due(&self, field: &Field) -> bool {
        let Some((repeat, entry)) = field.entry() else {
            return field.kind != FieldKind::Heading;
        };
        let repeat = self.place_of(&self.form.form().questions[repeat].id);
        let answer = repeat.and_then(|place| self.answer(place));
        answer.is_some_and(|answer| entry <= answer.input.value.count() && !answer.input.removed.contains(&entry))
    }

    /// One input for each field. Options have the form's spelling, and white space alone says nothing.
    pub fn inputs(&self) -> Vec<Input> {
        let fields = self.form.fields().iter().enumerate();
        let input = |(place, field): (usize, &Field)| match self.answer(place) {
            Some(answer) => tidied(field, answer.input.clone()),
            None => field.empty().into(),
        };
        fields.map(input).collect()
    }
}

/// An answer counts a repeat's entries that it holds, and an input counts the removed ones too.
pub(super) fn count_removed(input: &mut Input) {
    if let Value::Count(count) = &mut input.value {
        *count = count.saturating_add(input.removed.len());
    }
    // A longer list is wrong anyway, and each field of each entry would search it.
    input.removed.truncate(limits::ENTRIES + 1);
}

pub(super) fn unknown_question(id: &(impl Serialize + ?Sized), pointer: &str) -> Problem {
    let message = format!("The form has no question {}. {CHANGED}", quote(id));
    Problem::new(ProblemCode::UnknownQuestion, pointer, message)
}

fn tidied(field: &Field, mut input: Input) -> Input {
    if let Some(control) = field.kind.control() {
        respell_options(control, &mut input.value);
    }
    input.note = input.note.filter(|note| !is_blank(note));
    if !input.defaulted && field.is_empty(&input.value) {
        input.value = field.empty();
    }
    input
}

fn respell_options(control: &Control, value: &mut Value) {
    let options = control.options();
    let texts = match value {
        Value::Text(text) => std::slice::from_mut(text),
        Value::List(list) => list,
        Value::Flag(_) | Value::Unset | Value::Count(_) => &mut [],
    };
    let composed_values = LazyCell::new(|| options.iter().map(|option| composed(&option.value)).collect::<Vec<_>>());
    // A list that is longer than the options is wrong however it is spelled.
    for text in texts.iter_mut().take(options.len()) {
        if options.iter().all(|option| option.value != *text) {
            let wanted = composed(text);
            if let Some(place) = composed_values.iter().position(|value| *value == wanted) {
                text.clone_from(&options[place].value);
            }
        }
    }
}
