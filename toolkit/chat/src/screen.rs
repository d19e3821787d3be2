//! The messages that show a state, and the actions that turn one state's messages into another's.

use aqf_form::{Bound, Kind, Part, Question};

use crate::callback::{CANCEL, CONTINUE, Callbacks, RESTART, SUBMIT, is_list};
use crate::keyboard::{Keyboard, is_numbered};
use crate::lengths::{pieces, shorten, utf16_len};
use crate::words::Words;
use crate::{Action, Button, Chat};

pub(crate) const SUBMIT_KEY: &str = "submit";
pub(crate) const RESUME_KEY: &str = "resume";

// In UTF-16 units. With the short lines, these stay within Telegram's 4,096.
const LONGEST_TITLE_WITH_CONTEXT: usize = 3050;
const LONGEST_INLINE_CONTEXT: usize = 2000;
const LONGEST_ECHO: usize = 300;
const LONGEST_PIECE: usize = 4000;

pub(crate) fn key_of(question: &Question) -> String {
    format!("question:{}", question.id)
}

fn is_in_entry(question: &Question) -> bool {
    question.part().is_some_and(|part| part.entry.is_some())
}

/// "1", "1a", "2": a dependent question takes a letter, so that the numbers on show have no gaps.
pub(crate) fn numbers(questions: &[Question]) -> Vec<String> {
    let (mut number, mut dependents, mut in_dependent_section) = (0, 0, false);
    let label = |question: &Question| {
        if question.kind == Kind::Heading {
            in_dependent_section = question.show_if.is_some();
            return String::new();
        }
        if question.show_if.is_none() && !in_dependent_section && !is_in_entry(question) {
            (number, dependents) = (number + 1, 0);
            return number.to_string();
        }
        dependents += 1;
        ('a'..='z')
            .nth(dependents - 1)
            .map_or(format!("{number}-{dependents}"), |letter| format!("{number}{letter}"))
    };
    questions.iter().map(label).collect()
}

/// A context too long for one message goes before it in full: the person may be deciding on it.
fn with_context(key: String, title: &str, context: &str, lines: &[&str], buttons: Vec<Vec<Button>>) -> Vec<Action> {
    let length = utf16_len(context);
    let fits = length <= LONGEST_INLINE_CONTEXT && length + utf16_len(title) <= LONGEST_TITLE_WITH_CONTEXT;
    let apart = pieces(if fits { "" } else { context }, LONGEST_PIECE)
        .into_iter()
        .enumerate();
    let mut messages: Vec<_> = apart
        .map(|(part, text)| Action::send(format!("context:{part}:{key}"), text))
        .collect();
    let lines = [&[if fits { context } else { "" }], lines].concat();
    messages.push(Action {
        buttons,
        ..Action::titled(key, title, &lines)
    });
    messages
}

/// All that the author wrote and that the buttons cannot show.
fn context_of(question: &Question) -> String {
    let mut lines = Vec::from_iter(question.description.clone());
    let numbered = is_numbered(question);
    for (at, option) in question
        .options
        .iter()
        .enumerate()
        .filter(|(_, option)| numbered || option.description.is_some())
    {
        let bullet = if numbered { format!("{})", at + 1) } else { "•".into() };
        let about = option
            .description
            .as_ref()
            .map(|about| format!(" — {about}"))
            .unwrap_or_default();
        lines.push(format!("{bullet} {}{about}", option.label));
    }
    let steps = question.steps();
    for (step, label) in [
        (steps.first(), &question.min_label),
        (steps.last(), &question.max_label),
    ] {
        lines.extend(
            step.zip(label.as_ref())
                .map(|(step, label)| format!("{step} = {label}")),
        );
    }
    lines.join("\n")
}

/// How to answer, told before it can be got wrong.
pub(crate) fn instructions(question: &Question, words: Words) -> String {
    let (how, limits) = match question.kind {
        Kind::Ranking => return words.fill("pick_in_order", &[("count", &question.places())]),
        Kind::Multiselect => (Some("pick_several"), ["too_few", "too_many"]),
        Kind::Text | Kind::Textarea => (None, ["too_short", "too_long"]),
        Kind::Number => (
            Some(if question.integer { "not_whole" } else { "not_number" }),
            ["too_low", "too_high"],
        ),
        Kind::Date => (Some("not_date"), ["too_early", "too_late"]),
        Kind::Time => (Some("not_time"), ["too_early", "too_late"]),
        Kind::Repeat => (None, ["too_few_entries", "too_many_entries"]),
        Kind::Grid
        | Kind::Email
        | Kind::Url
        | Kind::Radio
        | Kind::Select
        | Kind::Yesno
        | Kind::Checkbox
        | Kind::Scale
        | Kind::Heading => return String::new(),
        // `Kind` is open to other crates. The lint still asks for every type by name.
        _ => return String::new(),
    };
    let least = question
        .min
        .clone()
        .filter(|least| question.kind != Kind::Repeat || *least != Bound::Number(0.0));
    let bounds = limits.into_iter().zip([&least, &question.max]);
    let bounds = bounds
        .filter_map(|(key, bound)| Some(words.fill(key, &[("limit", &shorten(&words.bound(bound.as_ref()?), 30))])));
    how.map(|key| words.text(key).to_owned())
        .into_iter()
        .chain(bounds)
        .collect::<Vec<_>>()
        .join(" ")
}

fn question_messages(keyboard: &Keyboard, number: &str, waiting: Option<&str>) -> Vec<Action> {
    let Keyboard {
        question, slot, words, ..
    } = *keyboard;
    if question.kind == Kind::Heading {
        return with_context(
            key_of(question),
            &question.label,
            &context_of(question),
            &[],
            Vec::new(),
        );
    }
    let unit = question
        .unit
        .as_ref()
        .map(|unit| format!(" ({unit})"))
        .unwrap_or_default();
    let is_needed = question.required || (question.kind == Kind::Repeat && *question.entries().start() > 0);
    let optional = if is_needed { "" } else { words.text("optional") };
    let title = format!("{number}. {}{unit} {optional}", question.label);
    if question.kind == Kind::Repeat {
        return with_context(
            key_of(question),
            &title,
            &context_of(question),
            &[&instructions(question, words)],
            Vec::new(),
        );
    }
    let echo = |key, entry| {
        words.fill(
            key,
            &[("answer", &shorten(&words.readable(question, entry), LONGEST_ECHO))],
        )
    };
    let suggestion = question.default.clone().map(Into::into);
    let is_answered = !slot.entry.defaulted && slot.entry != question.kind.empty().into();
    let (page, pages) = keyboard.page();
    let lines = [
        Some(instructions(question, words)),
        suggestion.as_ref().map(|entry| echo("suggested", entry)),
        (pages > 1).then(|| words.fill("page", &[("page", &(page + 1)), ("count", &pages)])),
        is_answered.then(|| {
            echo(
                if is_list(question) && !slot.settled {
                    "selected"
                } else {
                    "answer"
                },
                &slot.entry,
            )
        }),
        waiting.map(Into::into),
    ];
    let lines: Vec<_> = lines.iter().flatten().map(String::as_str).collect();
    with_context(key_of(question), &title, &context_of(question), &lines, keyboard.rows())
}

/// A row's message has the grid's label and options, but not its description.
fn grid_introduction(grid: &Question) -> Vec<Action> {
    let introduce = |about: &String| with_context(key_of(grid), &grid.label, about, &[], Vec::new());
    grid.description.iter().flat_map(introduce).collect()
}

/// Every message that stands for this state, as if it were sent now.
pub(crate) fn draw(chat: &Chat, callbacks: &Callbacks) -> Vec<Action> {
    messages(chat, callbacks, chat.waiting().filter(|_| !chat.submitted))
}

/// The same messages for a form that is being closed, so that none asks for text.
pub(crate) fn draw_closed(chat: &Chat) -> Vec<Action> {
    messages(chat, &chat.callbacks(), None)
}

fn messages(chat: &Chat, callbacks: &Callbacks, waiting: Option<usize>) -> Vec<Action> {
    let (form, words) = (&chat.form, chat.words());
    let button = |key, data: &str| Button {
        text: words.text(key).into(),
        callback_data: callbacks.tagged(data),
    };
    let about = form.description.as_deref().unwrap_or_default();
    let mut messages = with_context("header".into(), &form.title, about, &[words.text("header")], Vec::new());
    let how_to_type = words.text(if chat.hears_replies_only {
        "waiting_for_reply"
    } else {
        "waiting"
    });
    let (questions, shown) = (chat.questions(), chat.shown());
    let mut open_repeat = None;
    for (index, (question, number)) in questions.iter().zip(numbers(questions)).enumerate() {
        if shown[index] {
            if let Some(
                part @ Part {
                    index: 0, entry: None, ..
                },
            ) = question.part()
            {
                messages.extend(grid_introduction(chat.expanded().group_of(part)));
            }
            let keyboard = Keyboard {
                index,
                question,
                slot: &chat.slots[index],
                callbacks,
                words,
            };
            messages.extend(question_messages(
                &keyboard,
                &number,
                (waiting == Some(index)).then_some(how_to_type),
            ));
            open_repeat = open_repeat.or((question.kind == Kind::Repeat).then_some(index));
        }
        if !questions.get(index + 1).is_some_and(is_in_entry) {
            messages.extend(
                open_repeat
                    .take()
                    .map(|repeat| chat.offer_of_another(repeat, callbacks)),
            );
        }
    }
    messages.push(if chat.submitted {
        Action::send(SUBMIT_KEY, words.text("submitted"))
    } else {
        let buttons = vec![vec![button("submit", SUBMIT)], vec![button("cancel", CANCEL)]];
        Action {
            buttons,
            ..Action::titled(SUBMIT_KEY, words.text("footer"), &[])
        }
    });
    if chat.resuming {
        let buttons = vec![vec![button("continue", CONTINUE), button("restart", RESTART)]];
        messages.push(Action {
            buttons,
            ..Action::send(RESUME_KEY, words.text("stale"))
        });
    }
    messages
}

/// A question that comes back is sent anew, where the person will see it.
pub(crate) fn changes(before: &[Action], after: Vec<Action>, words: Words) -> Vec<Action> {
    let gone = before.iter().filter(|old| after.iter().all(|new| new.key != old.key));
    let mut actions: Vec<_> = gone
        .map(|old| Action::send(&old.key, words.text("withdrawn")).edit())
        .collect();
    actions.extend(
        after
            .into_iter()
            .filter_map(|new| match before.iter().find(|old| old.key == new.key) {
                Some(old) => (*old != new).then(|| new.edit()),
                None => Some(new),
            }),
    );
    actions
}
