//! What a question's buttons stand for, and their labels.

use std::ops::RangeInclusive;

use aqf_form::{Control, types};

use crate::lengths::utf16_len;
use crate::lookalikes::told_apart;
use crate::words::Words;
use crate::zone::Zone;

/// The place of Yes among the choices of a yes/no question or a checkbox.
pub(crate) const YES: usize = 0;

/// A longer label is cut on its button, so the options are numbered and spelled out in the text.
pub(crate) const LONGEST_LABEL: usize = 24;

/// One button that gives a value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// As it stands in the callback data. For an option or a step, it is also the answer's value.
    pub value: String,
    pub label: String,
    pub description: Option<String>,
    /// It clears the others and Other, and they clear it.
    pub is_exclusive: bool,
    /// Its label is an instant, shown in the chat's time zone.
    pub is_instant: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub list: Vec<Choice>,
    pub allows_other: bool,
    /// Typing a label counts as a tap.
    pub can_be_typed: bool,
}

impl Choices {
    pub fn get(&self, value: &str) -> Option<&Choice> {
        self.list.iter().find(|choice| choice.value == value)
    }

    pub fn is_exclusive(&self, value: &str) -> bool {
        self.get(value).is_some_and(|choice| choice.is_exclusive)
    }

    pub fn are_numbered(&self) -> bool {
        self.list.iter().any(|choice| utf16_len(&choice.label) > LONGEST_LABEL)
    }
}

fn choice(value: &str, label: &str) -> Choice {
    Choice {
        value: value.into(),
        label: label.into(),
        ..Choice::default()
    }
}

pub(crate) fn of_yes_or_no(words: Words) -> Choices {
    Choices {
        list: vec![choice("yes", words.text("true")), choice("no", words.text("false"))],
        allows_other: false,
        can_be_typed: true,
    }
}

/// A required box must be ticked, so it has no No.
pub(crate) fn of_checkbox(is_required: bool, words: Words) -> Choices {
    let mut list = of_yes_or_no(words).list;
    list.truncate(if is_required { 1 } else { 2 });
    Choices {
        list,
        ..Choices::default()
    }
}

/// What an option's button cannot show. Its picture is named, so that nobody chooses without knowing that there is one.
fn about_option(option: &types::Choice, words: Words) -> Option<String> {
    let is_on_web = |source: &&String| source.to_lowercase().starts_with("http");
    let picture = option.image.as_ref().map(|source| {
        let address = Some(source).filter(is_on_web);
        address.cloned().unwrap_or_else(|| words.missing_picture(""))
    });
    let description = option.description.as_ref().map(|text| words.description(text));
    let parts: Vec<_> = description.into_iter().chain(picture).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

pub(crate) fn of_steps(steps: RangeInclusive<i64>) -> Choices {
    let steps = steps.map(|step| step.to_string());
    Choices {
        list: steps.map(|step| choice(&step, &step)).collect(),
        ..Choices::default()
    }
}

pub(crate) fn of_options(control: &Control, words: Words, zone: Option<&Zone>) -> Choices {
    let options = control.options();
    let local_time = |option: &types::Choice| zone.filter(|_| option.value == option.label)?.local_time(&option.value);
    let label = |option| local_time(option).map_or_else(|| option.label.clone(), |time| words.moment(&time));
    let values: Vec<_> = options.iter().map(|option| option.value.as_str()).collect();
    let labels = told_apart(options.iter().map(label).collect(), &values);
    let list = options.iter().zip(labels).map(|(option, label)| Choice {
        value: option.value.clone(),
        label,
        description: about_option(option, words),
        is_exclusive: option.exclusive,
        is_instant: local_time(option).is_some(),
    });
    Choices {
        list: list.collect(),
        allows_other: control.allows_other(),
        can_be_typed: true,
    }
}
