//! The messages that show a state, and the actions that turn one state's messages into another's.

use aqf_form::{Field, Input, Origin};

use crate::callback::{CANCEL, CONTINUE, Callbacks, RESTART, SUBMIT};
use crate::keyboard::Keyboard;
use crate::lengths::{pieces, shorten, utf16_len};
use crate::question::Question;
use crate::words::Words;
use crate::{Action, Button, Chat};

pub(crate) const SUBMIT_KEY: &str = "submit";
pub(crate) const RESUME_KEY: &str = "resume";

// In UTF-16 units. With the short lines, these stay within Telegram's 4,096.
const LONGEST_TITLE_WITH_CONTEXT: usize = 3050;
const LONGEST_INLINE_CONTEXT: usize = 2000;
const LONGEST_ECHO: usize = 300;
const LONGEST_PIECE: usize = 4000;

fn is_in_entry(question: &Question) -> bool {
    question.field.entry().is_some()
}

/// "1", "1a", "2": a dependent question takes a letter, so that the numbers on show have no gaps. A table's cells have
/// its number.
pub(crate) fn numbers(questions: &[Question]) -> Vec<String> {
    let (mut number, mut dependents, mut in_dependent_section) = (0, 0, false);
    let mut latest = String::new();
    let label = |question: &Question| {
        if question.handling.is_heading {
            in_dependent_section = !question.field.show_if.is_empty();
            return String::new();
        }
        if question.table.is_some() {
            return latest.clone();
        }
        latest = if question.field.show_if.is_empty() && !in_dependent_section && !is_in_entry(question) {
            (number, dependents) = (number + 1, 0);
            number.to_string()
        } else {
            dependents += 1;
            ('a'..='z')
                .nth(dependents - 1)
                .map_or(format!("{number}-{dependents}"), |letter| format!("{number}{letter}"))
        };
        latest.clone()
    };
    questions.iter().map(label).collect()
}

/// A titled message. A context that is too long for it is sent first and in full, since the person may be deciding on it.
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
fn context_of(question: &Question, words: Words) -> String {
    let Question { field, handling, .. } = question;
    let prefill = field.prefill.clone().map(|prefill| {
        let answer = words.readable(question, &prefill.into());
        if field.readonly {
            answer
        } else {
            words.fill("prefill", &[("answer", &answer)])
        }
    });
    let is_numbered = handling.choices.are_numbered();
    let choices = handling.choices.list.iter().zip(1..).filter(|_| !field.readonly);
    let explained = choices.filter(|(choice, _)| is_numbered || choice.description.is_some());
    let explained = explained.map(|(choice, number)| {
        let bullet = if is_numbered {
            format!("{number})")
        } else {
            "•".into()
        };
        let about = choice.description.as_ref().map(|about| format!(" — {about}"));
        format!("{bullet} {}{}", choice.label, about.unwrap_or_default())
    });
    let lines = field
        .description
        .iter()
        .map(|text| words.description(text))
        .chain(explained)
        .chain(handling.legend.clone())
        .chain(prefill)
        .chain(handling.content.as_ref().map(|content| format!("\n{content}")));
    lines.collect::<Vec<_>>().join("\n")
}

fn title_of(question: &Question, number: &str, words: Words) -> String {
    let Question { field, handling, .. } = question;
    let is_needed = field.required
        || handling
            .entries
            .as_ref()
            .is_some_and(|count| *count.allowed.start() > 0);
    let is_only_shown = field.readonly || question.is_table() || handling.content.is_some();
    let optional = if is_needed || is_only_shown {
        ""
    } else {
        words.text("optional")
    };
    let stop = if number.is_empty() { "" } else { "." };
    format!("{number}{stop} {}{} {optional}", field.label, question.unit_suffix())
}

fn echo(keyboard: &Keyboard, key: &str, input: &Input) -> String {
    let Keyboard { question, words, .. } = *keyboard;
    let answer = words.readable(question, input);
    let answer = if answer.is_empty() { words.text("none") } else { &answer };
    words.fill(key, &[("answer", &shorten(answer, LONGEST_ECHO))])
}

/// The line that says what the person has answered, or what stands in the way of keeping a prefill.
fn status_line(keyboard: &Keyboard) -> Option<String> {
    let Keyboard {
        question, state, words, ..
    } = *keyboard;
    let is_selecting = question.handling.is_list && !state.settled;
    let answer = || echo(keyboard, if is_selecting { "selected" } else { "answer" }, &state.input);
    if !question.can_be_kept() {
        let is_answered = !state.input.defaulted && state.input != question.field.empty().into();
        return (is_answered && question.takes_answer()).then(answer);
    }
    if question.is_changed(&state.input) {
        return Some(answer());
    }
    match question.field.check(&state.input) {
        Err(fault) => Some(format!("⚠ {}", words.fault(&fault))),
        Ok(()) => state.settled.then(|| words.text("kept").into()),
    }
}

/// The message of a question that is no heading or repeat, after any text that is too long for it.
pub(crate) fn question_messages(key: String, keyboard: &Keyboard, number: &str, waiting: Option<&str>) -> Vec<Action> {
    let Keyboard { question, words, .. } = *keyboard;
    let suggestion = question.field.default.clone().filter(|_| question.takes_answer());
    let (page, pages) = keyboard.page();
    let lines = [
        Some(question.instructions()),
        suggestion.map(|value| echo(keyboard, "suggested", &value.into())),
        (pages > 1 && question.takes_answer()).then(|| words.fill("page", &[("page", &(page + 1)), ("count", &pages)])),
        status_line(keyboard),
        waiting.map(Into::into),
    ];
    let lines: Vec<_> = lines.iter().flatten().map(String::as_str).collect();
    with_context(
        key,
        &title_of(question, number, words),
        &context_of(question, words),
        &lines,
        keyboard.rows(),
    )
}

/// The message of a heading, or the one that goes before a repeat's entries.
fn introduction(chat: &Chat, index: usize, number: &str) -> Vec<Action> {
    let (question, words) = (&chat.questions()[index], chat.words());
    let context = context_of(question, words);
    if question.handling.is_heading {
        return with_context(question.key(), &question.field.label, &context, &[], Vec::new());
    }
    // A table's list shows times without the messages of their questions.
    let mut cells = chat.questions().iter().filter(|cell| cell.table == Some(index));
    let zone = cells.find_map(|cell| cell.zone_sentence.as_deref()).unwrap_or_default();
    let lines = [&question.instructions(), zone];
    with_context(
        question.key(),
        &title_of(question, number, words),
        &context,
        &lines,
        Vec::new(),
    )
}

/// The grid's description, which goes before its first row. A row's message has only the grid's label and options.
fn grid_introduction(chat: &Chat, field: &Field) -> Vec<Action> {
    let Some(
        origin @ Origin {
            index: 0, entry: None, ..
        },
    ) = field.origin
    else {
        return Vec::new();
    };
    let grid = chat.expanded().group_of(origin);
    let introduce = |about: String| with_context(format!("question:{}", grid.id), &grid.label, &about, &[], Vec::new());
    let about = grid.description.iter().map(|text| chat.words().description(text));
    about.flat_map(introduce).collect()
}

/// Whether the question at `index` is a heading whose questions are all hidden. One that has none is a plain remark.
fn heads_hidden_section(questions: &[Question], shown: &[bool], index: usize) -> bool {
    let mut section = (index + 1..questions.len())
        .take_while(|at| !questions[*at].handling.is_heading)
        .peekable();
    questions[index].handling.is_heading && section.peek().is_some() && section.all(|at| !shown[at])
}

/// The last message, with a reminder of the files that the person has promised.
fn thanks(chat: &Chat) -> String {
    let words = chat.words();
    let answers = chat.answers().into_iter().flat_map(|answers| answers.answers);
    let promised: Vec<_> = answers
        .filter(|answer| answer.entry.attach)
        .map(|answer| answer.label)
        .collect();
    if promised.is_empty() {
        return words.text("submitted").into();
    }
    let labels = shorten(&promised.join(", "), LONGEST_INLINE_CONTEXT);
    format!(
        "{}\n{}",
        words.text("submitted"),
        words.fill("attachNow", &[("labels", &labels)])
    )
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
    let about = &words.description(form.description().unwrap_or_default());
    let mut messages = with_context(
        "header".into(),
        form.title(),
        about,
        &[words.text("header")],
        Vec::new(),
    );
    let how_to_type = words.text(if chat.hears_replies_only {
        "waiting_for_reply"
    } else {
        "waiting"
    });
    let (questions, shown) = (chat.questions(), chat.shown());
    let mut open_repeat = None;
    for (index, (question, number)) in questions.iter().zip(numbers(questions)).enumerate() {
        if shown[index] && question.table.is_none() && !heads_hidden_section(questions, &shown, index) {
            messages.extend(grid_introduction(chat, &question.field));
            messages.extend(if question.field.kind.control().is_some() {
                let waiting = (waiting == Some(index)).then_some(how_to_type);
                question_messages(question.key(), &Keyboard::of(chat, index, callbacks), &number, waiting)
            } else {
                introduction(chat, index, &number)
            });
            if question.is_table() {
                messages.extend(chat.table_messages(index, callbacks, &shown, waiting.zip(Some(how_to_type))));
            } else if question.handling.entries.is_some() {
                open_repeat = Some(index);
            }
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
        Action::send(SUBMIT_KEY, thanks(chat))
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

/// The sends and edits that turn `before` into `after`. A question that comes back is sent anew, where the person will see it.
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
