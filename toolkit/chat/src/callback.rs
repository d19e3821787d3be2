//! Callback data: by name wherever that is unambiguous and fits, else by index.

use std::collections::HashMap;

use aqf_form::{Kind, Question};

const MAX_BYTES: usize = 64;

pub(crate) const SUBMIT: &str = "form:submit";
pub(crate) const CANCEL: &str = "form:cancel";
pub(crate) const CONTINUE: &str = "form:continue";
pub(crate) const RESTART: &str = "form:restart";

pub(crate) const FOR_WHOLE_FORM: [&str; 4] = [SUBMIT, CANCEL, CONTINUE, RESTART];

pub(crate) const PAGE_SIZE: usize = 18;

/// The place of Yes among the [`values`] of a yes/no question or a checkbox.
pub(crate) const YES: usize = 0;

/// One of a question's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Picks or toggles the value at this place in [`values`].
    Choose(usize),
    /// Other, or the answer to a typed question.
    Type,
    Done,
    Clear,
    Page(usize),
    /// Gives a repeat this many entries, so that a double tap adds one and not two.
    Entries(usize),
}

pub(crate) fn is_list(question: &Question) -> bool {
    matches!(question.kind, Kind::Multiselect | Kind::Ranking)
}

/// What the question's choice buttons stand for.
pub(crate) fn values(question: &Question) -> Vec<String> {
    match question.kind {
        Kind::Checkbox if question.required => vec!["yes".into()],
        Kind::Yesno | Kind::Checkbox => vec!["yes".into(), "no".into()],
        Kind::Scale => question.steps(),
        Kind::Radio | Kind::Select | Kind::Multiselect | Kind::Ranking => {
            question.options.iter().map(|option| option.value.clone()).collect()
        }
        Kind::Text
        | Kind::Textarea
        | Kind::Number
        | Kind::Date
        | Kind::Time
        | Kind::Email
        | Kind::Url
        | Kind::Heading
        | Kind::Grid
        | Kind::Repeat => Vec::new(),
        // `Kind` is open to other crates. The lint still asks for every type by name.
        _ => Vec::new(),
    }
}

/// Each control, with its data by name if it has any.
fn controls(question: &Question) -> Vec<(Control, Option<String>)> {
    let named = |name: &str| Some(format!("form:{}:{name}", question.id));
    if question.kind == Kind::Repeat {
        let counts = 0..=*question.entries().end();
        return counts
            .map(|count| (Control::Entries(count), named(&format!("entries:{count}"))))
            .collect();
    }
    let toggle = if is_list(question) { "toggle:" } else { "" };
    let values = values(question);
    let choices = values
        .iter()
        .enumerate()
        .map(|(at, value)| (Control::Choose(at), named(&format!("{toggle}{value}"))));
    choices
        .chain((question.other || question.kind.is_typed()).then(|| (Control::Type, named("other"))))
        .chain(is_list(question).then(|| (Control::Done, named("done"))))
        .chain((question.kind != Kind::Heading).then_some((Control::Clear, None)))
        .chain((0..values.len().div_ceil(PAGE_SIZE)).map(|page| (Control::Page(page), None)))
        .collect()
}

fn by_index(question: usize, control: Control) -> String {
    let name = match control {
        Control::Choose(at) => at.to_string(),
        Control::Type => "other".into(),
        Control::Done => "done".into(),
        Control::Clear => "clear".into(),
        Control::Page(page) => format!("page:{page}"),
        Control::Entries(count) => format!("entries:{count}"),
    };
    format!("form:#{question}:{name}")
}

/// The data of a form's buttons.
pub(crate) struct Callbacks {
    /// For each question, its controls and their data without the tag.
    controls: Vec<Vec<(Control, String)>>,
    tag: String,
}

impl Callbacks {
    pub fn of(questions: &[Question], tag: String) -> Self {
        let all: Vec<_> = questions.iter().map(controls).collect();
        let mut uses = HashMap::<&str, usize>::new();
        all.iter()
            .flatten()
            .filter_map(|(_, name)| name.as_deref())
            .for_each(|name| *uses.entry(name).or_default() += 1);
        let is_usable = |name: &&String| {
            name.len() + tag.len() <= MAX_BYTES
                && uses[name.as_str()] == 1
                && !name.starts_with("form:#")
                && !name.contains(char::is_control)
        };
        let spelled = all.iter().enumerate().map(|(index, controls)| {
            let spell = |control, name: Option<&String>| {
                name.filter(is_usable)
                    .cloned()
                    .unwrap_or_else(|| by_index(index, control))
            };
            controls
                .iter()
                .map(|(control, name)| (*control, spell(*control, name.as_ref())))
                .collect()
        });
        Self {
            controls: spelled.collect(),
            tag,
        }
    }

    pub fn tagged(&self, data: &str) -> String {
        format!("{data}{}", self.tag)
    }

    pub fn data(&self, question: usize, control: Control) -> String {
        self.controls[question]
            .iter()
            .find(|(known, _)| *known == control)
            .map(|(_, data)| self.tagged(data))
            .unwrap_or_default()
    }

    /// The question and control that `data`, without its tag, stands for.
    pub fn find(&self, data: &str) -> Option<(usize, Control)> {
        let mut questions = self.controls.iter().enumerate();
        questions.find_map(|(index, controls)| Some((index, controls.iter().find(|(_, known)| known == data)?.0)))
    }
}
