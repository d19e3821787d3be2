//! Sends and edits, in order and at Telegram's pace.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use aqf_chat::{Action, ActionKind};
use serde_json::json;

use super::api::{Api, Failure};
use crate::output::note;

pub struct Outbox {
    chat: i64,
    queue: VecDeque<Action>,
    /// The key of each message that we sent, by its id.
    sent: BTreeMap<i64, String>,
    next_at: Instant,
}

impl Outbox {
    pub fn new(chat: i64) -> Self {
        Self {
            chat,
            queue: VecDeque::new(),
            sent: BTreeMap::new(),
            next_at: Instant::now(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn key_of(&self, message: Option<i64>) -> Option<&str> {
        self.sent.get(&message?).map(String::as_str)
    }

    /// Whether a message came after our first. Ids rise within a chat.
    pub fn is_after_start(&self, message: Option<i64>) -> bool {
        self.sent.keys().next().is_some_and(|first| message > Some(*first))
    }

    /// An edit takes the place of what still waits under its key, so quick taps cost one call.
    pub fn push(&mut self, action: Action) {
        match self.queue.iter_mut().rfind(|waiting| waiting.key == action.key) {
            Some(waiting) if action.kind == ActionKind::Edit => {
                *waiting = Action {
                    kind: waiting.kind,
                    ..action
                }
            }
            _ => self.queue.push_back(action),
        }
    }

    /// Once the form has ended, what was not sent yet is of no use.
    pub fn drop_unsent(&mut self) {
        self.queue.retain(|action| action.kind == ActionKind::Edit);
    }

    pub fn deliver_next(&mut self, api: &Api) -> Result<(), Failure> {
        api.pause(self.next_at.saturating_duration_since(Instant::now()))?;
        let Some(action) = self.queue.pop_front() else {
            return Ok(());
        };
        // Without a parse_mode the text is literal, so nothing in it needs escaping.
        let mut body = json!({
            "chat_id": self.chat,
            "text": action.text,
            "entities": action.entities,
            "link_preview_options": { "is_disabled": true },
        });
        if action.force_reply {
            body["reply_markup"] = json!({ "force_reply": true });
        } else if action.kind == ActionKind::Edit || !action.buttons.is_empty() {
            body["reply_markup"] = json!({ "inline_keyboard": action.buttons });
        }
        if action.kind == ActionKind::Send {
            self.sent.extend(
                api.call("sendMessage", &body)?["message_id"]
                    .as_i64()
                    .map(|id| (id, action.key)),
            );
        } else if let Some((id, _)) = self.sent.iter().rfind(|(_, key)| **key == action.key) {
            body["message_id"] = json!(id);
            match api.call("editMessageText", &body) {
                Err(Failure::Refused { description, .. }) if description.contains("message is not modified") => {}
                // The person may have deleted the message; their answer counts all the same.
                Err(Failure::Refused { code: 400, description }) => note(format_args!("Telegram: {description}")),
                edited => _ = edited?,
            }
        }
        // One message a second in a chat, twenty a minute in a group.
        self.next_at = Instant::now() + Duration::from_secs(if self.chat < 0 { 3 } else { 1 });
        Ok(())
    }
}
