//! What the bot is told to do.

use aqf_form::{Answers, Value};
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use crate::lengths::{shorten, utf16_len};

/// Telegram's limit for the answer to a tap.
const LONGEST_ACK: usize = 200;

/// Where the form stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes taps and text.
    Open,
    /// The answers are final.
    Submitted,
    /// There is no form any more.
    Cancelled,
}

/// The outcome of one event.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// Where the form stands now.
    pub status: Status,
    /// To be carried out in order.
    pub actions: Vec<Action>,
    /// The answer JSON, once submitted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    /// Each shown question's value by id, with Other's text as a value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Map<String, Json>>,
    /// The key of the question that typed text was taken for.
    #[serde(skip)]
    pub question: Option<String>,
}

impl Step {
    pub(crate) fn new(status: Status, actions: Vec<Action>, answers: Option<Answers>) -> Self {
        Self {
            status,
            actions,
            values: answers.as_ref().map(flat_values),
            answers,
            question: None,
        }
    }
}

fn flat_values(answers: &Answers) -> Map<String, Json> {
    let asked = answers.answers.iter().filter(|answer| !answer.hidden);
    let pairs = asked.map(|answer| {
        let value = match (&answer.entry.value, &answer.entry.other) {
            (Value::List(values), other) => json!(values.iter().chain(other).collect::<Vec<_>>()),
            (_, Some(other)) => json!(other),
            (value, None) => json!(value),
        };
        (answer.id.clone(), value)
    });
    pairs.collect()
}

/// What to do with an action's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ActionKind {
    /// Send a message, and remember it under the key.
    Send,
    /// Replace the text and buttons of the latest message with the key.
    Edit,
    /// Answer the tap.
    Ack,
}

/// One call to the chat service.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Action {
    /// What to do.
    pub kind: ActionKind,
    /// Names the message.
    pub key: String,
    /// Literal: it is never markup.
    pub text: String,
    /// The bold part of the text, in Telegram's shape.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entities: Vec<Entity>,
    /// Rows of an inline keyboard.
    pub buttons: Vec<Vec<Button>>,
    /// The message asks for typed text. In a group, only a reply reaches a bot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub force_reply: bool,
}

impl Action {
    pub(crate) fn send(key: impl Into<String>, text: impl Into<String>) -> Self {
        let (key, text) = (key.into(), text.into());
        Self {
            kind: ActionKind::Send,
            key,
            text,
            entities: Vec::new(),
            buttons: Vec::new(),
            force_reply: false,
        }
    }

    /// A bold first line, and those of `lines` that are not empty.
    pub(crate) fn titled(key: impl Into<String>, title: &str, lines: &[&str]) -> Self {
        let title = title.trim();
        let text = [title]
            .iter()
            .chain(lines)
            .map(|line| line.trim())
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>();
        Self {
            entities: vec![Entity {
                kind: "bold",
                offset: 0,
                length: utf16_len(title),
            }],
            ..Self::send(key, text.join("\n"))
        }
    }

    pub(crate) fn ack(key: impl Into<String>, text: &str) -> Self {
        Self {
            kind: ActionKind::Ack,
            ..Self::send(key, shorten(text, LONGEST_ACK))
        }
    }

    /// The edit that takes this message's buttons off.
    pub fn closed(&self) -> Self {
        Self {
            buttons: Vec::new(),
            ..self.clone().edit()
        }
    }

    pub(crate) fn edit(self) -> Self {
        Self {
            kind: ActionKind::Edit,
            ..self
        }
    }
}

/// A span of the text, in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entity {
    #[serde(rename = "type")]
    kind: &'static str,
    offset: usize,
    length: usize,
}

/// An inline button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    /// Its label.
    pub text: String,
    /// What a tap reports; at most 64 bytes.
    pub callback_data: String,
}
