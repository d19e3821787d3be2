//! Callback data: by name wherever that is unambiguous and fits, else by index.

use std::collections::HashMap;

use crate::Button;
use crate::question::Question;
use crate::table::{ENTRIES_PER_PAGE, TableEffect};

const MAX_BYTES: usize = 64;

pub(crate) const SUBMIT: &str = "form:submit";
pub(crate) const CANCEL: &str = "form:cancel";
pub(crate) const CONTINUE: &str = "form:continue";
pub(crate) const RESTART: &str = "form:restart";

pub(crate) const FOR_WHOLE_FORM: [&str; 4] = [SUBMIT, CANCEL, CONTINUE, RESTART];

pub(crate) const PAGE_SIZE: usize = 18;

/// What one of a question's buttons does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Picks or toggles the value at this place among the choices.
    Choose(usize),
    /// Other, or the answer to a typed question.
    Type,
    Done,
    Clear,
    Page(usize),
    /// Gives a repeat this many entries, so that a double tap adds one and not two.
    Entries(usize),
    /// Leaves a prefill or a review as it stands.
    Keep,
    /// Brings back a prefill, or takes back the comment on a review.
    Restore,
    /// Shows a cell in its table's message.
    Open,
    Table(TableEffect),
}

/// Each effect, with its data by name if it has any.
fn effects(question: &Question) -> Vec<(Effect, Option<String>)> {
    let Question { field, handling, .. } = question;
    let named = |name: &str| Some(format!("form:{}:{name}", field.id));
    if let Some(entries) = handling.entries.as_ref().filter(|_| question.is_table()) {
        let own = TableEffect::all(entries).map(|effect| (Effect::Table(effect), named(&effect.name())));
        let pages = (0..entries.highest.div_ceil(ENTRIES_PER_PAGE)).map(|page| (Effect::Page(page), None));
        return own.chain(pages).collect();
    }
    if let Some(entries) = &handling.entries {
        return (0..=entries.highest)
            .map(|count| (Effect::Entries(count), named(&format!("entries:{count}"))))
            .collect();
    }
    let open = question.table.map(|_| (Effect::Open, named("cell:open")));
    if !question.takes_answer() {
        return open.into_iter().collect();
    }
    let of_prefill = [
        (Effect::Keep, named("prefill:keep")),
        (Effect::Restore, named("prefill:restore")),
    ];
    let toggle = if handling.is_list { "toggle:" } else { "" };
    let values = &handling.choices.list;
    let choices = values
        .iter()
        .enumerate()
        .map(|(at, choice)| (Effect::Choose(at), named(&format!("{toggle}{}", choice.value))));
    choices
        .chain(question.takes_free_text().then(|| (Effect::Type, named("other"))))
        .chain(handling.is_list.then(|| (Effect::Done, named("done"))))
        .chain(handling.content.is_none().then_some((Effect::Clear, None)))
        .chain(of_prefill.into_iter().filter(|_| question.can_be_kept()))
        .chain(open)
        .chain((0..values.len().div_ceil(PAGE_SIZE)).map(|page| (Effect::Page(page), None)))
        .collect()
}

fn by_index(question: usize, effect: Effect) -> String {
    let name = match effect {
        Effect::Choose(at) => at.to_string(),
        Effect::Type => "other".into(),
        Effect::Done => "done".into(),
        Effect::Clear => "clear".into(),
        Effect::Page(page) => format!("page:{page}"),
        Effect::Entries(count) => format!("entries:{count}"),
        Effect::Keep => "keep".into(),
        Effect::Restore => "restore".into(),
        Effect::Open => "open".into(),
        Effect::Table(effect) => effect.name(),
    };
    format!("form:#{question}:{name}")
}

/// The data of a form's buttons.
pub(crate) struct Callbacks {
    /// For each question, its effects and their data without the tag.
    effects: Vec<Vec<(Effect, String)>>,
    tag: String,
}

impl Callbacks {
    pub fn of(questions: &[Question], tag: String) -> Self {
        let all: Vec<_> = questions.iter().map(effects).collect();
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
        let spelled = all.iter().enumerate().map(|(index, effects)| {
            let spell = |effect, name: Option<&String>| {
                name.filter(is_usable)
                    .cloned()
                    .unwrap_or_else(|| by_index(index, effect))
            };
            effects
                .iter()
                .map(|(effect, name)| (*effect, spell(*effect, name.as_ref())))
                .collect()
        });
        Self {
            effects: spelled.collect(),
            tag,
        }
    }

    pub fn tagged(&self, data: &str) -> String {
        format!("{data}{}", self.tag)
    }

    pub fn button(&self, text: impl Into<String>, question: usize, effect: Effect) -> Button {
        let found = self.effects[question].iter().find(|(known, _)| *known == effect);
        Button {
            text: text.into(),
            callback_data: found.map(|(_, data)| self.tagged(data)).unwrap_or_default(),
        }
    }

    /// The question and effect that `data`, without its tag, stands for.
    pub fn find(&self, data: &str) -> Option<(usize, Effect)> {
        let mut questions = self.effects.iter().enumerate();
        questions.find_map(|(index, effects)| Some((index, effects.iter().find(|(_, known)| known == data)?.0)))
    }
}
