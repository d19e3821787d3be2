//! `aqf ask --via telegram`: the chat state machine, fed by long polling.

mod api;
mod outbox;

use std::time::{Duration, Instant};

use anyhow::Result;
use aqf_chat::{ActionKind, Chat, Status, Step};
use aqf_form::Form;
use aqf_server::Outcome;
use serde_json::{Value as Json, json};

use crate::args::Ask;
use crate::chat::now;
use crate::output::{deliver, note};
use api::{Api, Failure};
use outbox::Outbox;

const LONG_POLL_SECONDS: u64 = 25;

/// Telegram drops a tap after 150 seconds, so polling goes on while a long form is sent. It slows polls under 3 s apart.
const POLL_WHILE_SENDING: Duration = Duration::from_secs(4);

/// For acknowledgements and last edits, which must not hold up the answers.
const COURTESY: Duration = Duration::from_secs(5);

struct Conversation {
    api: Api,
    chat_id: i64,
    user: Option<i64>,
    chat: Chat,
    outbox: Outbox,
    offset: Option<i64>,
}

/// Prints the answers, declined if the person cancelled, before the chat says that they were submitted.
pub fn ask(form: Form, chat_id: i64, args: &Ask) -> Result<Outcome> {
    let api = Api::new(&args.telegram_api, args.timeout)?;
    if chat_id < 0 && args.user.is_none() {
        note("Warning: without --user, anyone in this group can answer.");
    }
    let mut declined = form.answers(&[]);
    declined.status = Some(aqf_form::Status::Declined);
    let (chat, opening) = Chat::start(form, now());
    let mut talk = Conversation {
        api,
        chat_id,
        user: args.user,
        chat,
        outbox: Outbox::new(chat_id),
        offset: None,
    };
    let outcome = match talk.run(opening) {
        Ok(last) => {
            let answers = last.answers.unwrap_or(declined);
            deliver(&answers).map_or_else(
                |error| Outcome::Undelivered(error.to_string()),
                |()| Outcome::Answered(answers),
            )
        }
        Err(Failure::TimedOut) => Outcome::Withdrawn,
        Err(failure) => return Err(failure.explained()),
    };
    if !matches!(outcome, Outcome::Answered(_)) {
        talk.outbox.push(talk.chat.expiry());
    }
    talk.close();
    Ok(outcome)
}

impl Conversation {
    fn run(&mut self, opening: Step) -> Result<Step, Failure> {
        // A bad token or a webhook shows here, before the person gets a form that nobody listens to.
        self.poll(0)?;
        note("Waiting for answers in Telegram.");
        opening.actions.into_iter().for_each(|action| self.outbox.push(action));
        loop {
            let started = Instant::now();
            while !self.outbox.is_empty() && started.elapsed() < POLL_WHILE_SENDING {
                self.outbox.deliver_next(&self.api)?;
            }
            for update in self.poll(if self.outbox.is_empty() { LONG_POLL_SECONDS } else { 0 })? {
                let step = match update.get("callback_query") {
                    Some(tap) => self.on_tap(tap),
                    None => self.on_message(&update["message"]),
                };
                let Some(mut step) = step else { continue };
                step.actions
                    .drain(..)
                    .filter(|action| action.kind != ActionKind::Ack)
                    .for_each(|action| self.outbox.push(action));
                if step.status != Status::Open {
                    return Ok(step);
                }
            }
        }
    }

    fn poll(&mut self, seconds: u64) -> Result<Vec<Json>, Failure> {
        let mut body = json!({ "timeout": seconds, "allowed_updates": ["message", "callback_query"] });
        if let Some(offset) = self.offset {
            body["offset"] = json!(offset);
        }
        let updates: Vec<Json> = serde_json::from_value(self.api.call("getUpdates", &body)?).unwrap_or_default();
        self.offset = updates
            .iter()
            .filter_map(|update| update["update_id"].as_i64()?.checked_add(1))
            .max()
            .or(self.offset);
        Ok(updates)
    }

    fn is_respondent(&self, sender: &Json) -> bool {
        self.user.is_none_or(|user| sender["id"] == user)
    }

    fn on_tap(&mut self, tap: &Json) -> Option<Step> {
        let message = Some(&tap["message"]).filter(|message| message["chat"]["id"] == self.chat_id)?;
        let is_ours = self.outbox.key_of(message["message_id"].as_i64()).is_some() && self.is_respondent(&tap["from"]);
        let step = tap["data"]
            .as_str()
            .filter(|_| is_ours)
            .map(|data| self.chat.tap(data, now()));
        // The last tap's outcome is not known yet. The edit that closes the form tells it.
        let open_step = step.iter().filter(|step| step.status == Status::Open);
        let ack = open_step
            .flat_map(|step| &step.actions)
            .find(|action| action.kind == ActionKind::Ack);
        // This only stops the button's spinner, so the tap counts even if it fails.
        let body = json!({ "callback_query_id": tap["id"], "text": ack.map_or("", |ack| &ack.text) });
        _ = self.api.call_once("answerCallbackQuery", &body, COURTESY);
        step
    }

    fn on_message(&mut self, message: &Json) -> Option<Step> {
        let is_group = self.chat_id < 0;
        let replied = message["reply_to_message"]["message_id"].as_i64();
        let reply_to = self.outbox.key_of(replied);
        let is_for_us = message["chat"]["id"] == self.chat_id
            && self.is_respondent(&message["from"])
            && self.outbox.is_after_start(message["message_id"].as_i64())
            // Members talk to each other too.
            && (!is_group || reply_to.is_some() || (self.user.is_some() && replied.is_none()));
        let mut step = self
            .chat
            .say(message["text"].as_str().filter(|_| is_for_us)?, reply_to, now());
        if step.actions.is_empty() && !is_group {
            step.actions.push(self.chat.reminder());
        }
        Some(step)
    }

    /// Shows the outcome, and confirms the last updates so that the next run does not get them.
    fn close(&mut self) {
        self.api.deadline = Some(Instant::now() + COURTESY);
        self.outbox.drop_unsent();
        while !self.outbox.is_empty() && self.outbox.deliver_next(&self.api).is_ok() {}
        if let Some(offset) = self.offset {
            _ = self.api.call_once("getUpdates", &json!({ "offset": offset, "timeout": 0, "limit": 1, "allowed_updates": ["message", "callback_query"] }), COURTESY);
        }
    }
}
