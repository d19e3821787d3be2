//! Whatever happens in whatever order, the chat keeps to Telegram's limits and submits only valid answers.

use std::collections::HashMap;

use aqf_chat::{Action, ActionKind, Chat, Setup, Status, Zone};
use aqf_form::{Field, Form, TypeName};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value as Json, json};

/// Up to `longest` characters, some of which take two UTF-16 units and four bytes.
fn text(longest: usize) -> impl Strategy<Value = String> {
    let length = prop_oneof![4 => Just(3), 1 => Just(longest / 5), 1 => Just(longest)];
    (select(vec!["a", "😀", "<&*", "a:", "x\n"]), length)
        .prop_map(|(unit, length)| unit.chars().cycle().take(length).collect())
}

/// A prefill that the type can show. The text breaks the rules of most types that are typed.
fn prefill_of(kind: &str, text: &str, options: &[String]) -> Json {
    match kind {
        "text" | "textarea" | "email" | "number" => json!(text),
        "radio" | "select" | "grid" => json!(options[0]),
        "multiselect" | "ranking" => json!(options),
        "yesno" | "checkbox" => json!(false),
        "date" => json!("2030-01-02"),
        "repeat" => (0..options.len().min(12))
            .map(|at| json!({ "a": (at != 1).then_some(text), "n": at }))
            .collect(),
        _ => Json::Null,
    }
}

fn forms() -> impl Strategy<Value = Form> {
    let question = (
        prop_oneof![3 => select(TypeName::ALL).prop_map(TypeName::name), 1 => Just("repeat")],
        text(500),
        text(5000),
        text(190),
        select(vec![1, 2, 7, 40]),
        any::<[bool; 4]>(),
        any::<[bool; 2]>(),
    );
    (text(300), any::<bool>(), prop::collection::vec(question, 1..5)).prop_filter_map(
        "a valid form",
        |(title, is_german, questions)| {
            let questions = questions.into_iter().enumerate().map(|(at, question)| {
                let (kind, label, about, option, count, [required, other, is_dependent, is_bounded], [is_prefilled, is_locked]) = question;
                let is_choice = ["radio", "select", "multiselect"].contains(&kind);
                let options: Vec<_> = (0..count).map(|at| format!("{at}{option}")).collect();
                let prefill = if is_prefilled { prefill_of(kind, &about, &options) } else { Json::Null };
                let is_locked = is_locked && !prefill.is_null();
                let conditions: Vec<_> = (at.saturating_sub(2)..at).map(|at| json!({ "id": format!("q{at}") })).collect();
                json!({
                    "prefill": prefill, "readonly": is_locked && kind != "repeat", "fixed": is_locked && kind == "repeat",
                    "content": (kind == "review").then_some(&about),
                    "id": format!("q{at}"), "type": kind, "label": label, "description": about,
                    "required": required && kind != "heading",
                    "options": (is_choice || ["ranking", "grid"].contains(&kind)).then_some(options),
                    "rows": (kind == "grid").then(|| json!(["a", { "id": "b", "label": label, "description": about }])),
                    "multiple": other && kind == "grid",
                    "questions": (kind == "repeat").then(|| json!([
                        { "id": "a", "type": "text", "label": label, "required": other },
                        { "id": "b", "type": "yesno", "label": "B", "description": about },
                        { "id": "n", "type": "number", "label": label, "sum": true, "mustSum": (required && other).then_some(1) },
                    ])),
                    "other": other && is_choice,
                    "max": (is_bounded && ["multiselect", "ranking", "number", "text", "repeat"].contains(&kind))
                        .then(|| prefill.as_array().filter(|_| kind == "repeat").map_or(1, Vec::len)),
                    "showIf": is_dependent.then_some(conditions),
                })
            });
            let lang = if is_german { "de" } else { "en" };
            Form::try_from(
                json!({ "id": "f", "title": title, "lang": lang, "questions": questions.collect::<Vec<_>>() }),
            )
            .ok()
        },
    )
}

#[derive(Clone, Debug)]
enum Event {
    /// Any button that was ever sent.
    Tap(Index),
    /// One of the buttons that were sent last, which goes deep into a table.
    TapRecent(usize),
    TapData(String),
    Say(String),
    Pause,
    Restart,
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let answers = select(vec![
        "1",
        "2030-01-02",
        "14:30",
        "a@b.example",
        "https://b.example",
        " ",
    ]);
    let event = prop_oneof![
        6 => any::<Index>().prop_map(Event::Tap),
        4 => (0..6usize).prop_map(Event::TapRecent),
        1 => Just(Event::TapData("form:submit".into())),
        1 => "form:#?[0-9]:(page:)?[0-9]{0,3}".prop_map(Event::TapData),
        3 => answers.prop_map(|text| Event::Say(text.into())),
        1 => text(4096).prop_map(Event::Say),
        1 => Just(Event::Pause),
        1 => Just(Event::Restart),
    ];
    prop::collection::vec(event, 0..30)
}

/// The chat as Telegram holds it.
#[derive(Default)]
struct Screen {
    messages: HashMap<String, Action>,
    buttons: Vec<String>,
}

impl Screen {
    fn show(&mut self, action: Action) {
        let length = action.text.encode_utf16().count();
        if action.kind == ActionKind::Ack {
            return assert!(length <= 200);
        }
        assert!(length <= 4096 && !action.text.trim().is_empty(), "{length}");
        assert!(action.buttons.iter().all(|row| (1..=8).contains(&row.len())) && action.buttons.concat().len() <= 100);
        for button in action.buttons.concat() {
            assert!((1..=64).contains(&button.callback_data.len()) && !button.text.trim().is_empty());
            self.buttons
                .extend((!button.callback_data.starts_with("form:cancel@")).then_some(button.callback_data));
        }
        if action.kind == ActionKind::Edit {
            let old = &self.messages[&action.key];
            assert_ne!(
                (&old.text, &old.buttons),
                (&action.text, &action.buttons),
                "message is not modified"
            );
        }
        self.messages.insert(action.key.clone(), action);
    }
}

#[test]
fn any_order_of_events() {
    let config = Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let (submissions, with_changes) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let outcome = TestRunner::new(config).run(&(forms(), events()), |(form, events)| {
        let (mut screen, mut now) = (Screen::default(), 0);
        let (mut chat, opening) = Chat::start(
            Setup {
                form: form.clone(),
                nonce: 7,
                time_zone: Some(Zone::UTC),
            },
            now,
        );
        opening.actions.into_iter().for_each(|action| screen.show(action));
        for event in events {
            let step = match event {
                Event::Tap(at) => chat.tap(at.get::<String>(&screen.buttons), now),
                Event::TapRecent(age) => chat.tap(&screen.buttons[screen.buttons.len().saturating_sub(age + 1)], now),
                Event::TapData(data) => chat.tap(&data, now),
                Event::Say(text) => chat.say(&text, None, now),
                Event::Pause => {
                    now += 601;
                    continue;
                }
                Event::Restart => {
                    chat = Chat::from_json(&json!(chat).to_string()).unwrap();
                    continue;
                }
            };
            step.actions.into_iter().for_each(|action| screen.show(action));
            if step.status == Status::Submitted {
                assert_eq!(form.check_answers(&json!(step.answers)).ok(), step.answers);
                let answers = step.answers.unwrap();
                let is_changed = |field: &Field| {
                    answers
                        .answers
                        .iter()
                        .any(|answer| answer.id == field.id && answer.marks.was.is_some())
                };
                assert!(
                    !form
                        .expanded()
                        .fields()
                        .iter()
                        .any(|field| field.readonly && is_changed(field))
                );
                with_changes.set(with_changes.get() + usize::from(answers.changes > Some(0)));
                submissions.set(submissions.get() + 1);
                break;
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(submissions.get() > 50, "{}", submissions.get());
    assert!(with_changes.get() > 10, "{}", with_changes.get());
}
