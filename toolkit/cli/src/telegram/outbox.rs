//! Sends and edits, in order and at Telegram's pace.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use aqf_chat::{Action, ActionKind};
use serde_json::json;

use super::api::{Api, Failure};
use crate::output::note;

pub struct Outbox {
    pub chat: i64,
    pub topic: Option<i64>,
    queue: VecDeque<Action>,
    /// What each of our messages shows, by its id.
    sent: BTreeMap<i64, Action>,
    next_at: Instant,
}

impl Outbox {
    pub fn new(chat: i64, topic: Option<i64>) -> Self {
        Self {
            chat,
            topic,
            queue: VecDeque::new(),
            sent: BTreeMap::new(),
            next_at: Instant::now(),
        }
    }

    pub fn is_group(&self) -> bool {
        self.chat < 0
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn key_of(&self, message: i64) -> Option<&str> {
        self.sent.get(&message).map(|shown| shown.key.as_str())
    }

    /// Whether a message came after our first. Ids rise within a chat.
    pub fn is_after_start(&self, message: i64) -> bool {
        self.sent.keys().next().is_some_and(|first| message > *first)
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

    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.push(action));
    }

    /// Shows how the form has ended. What was not sent yet is of no use now.
    pub async fn finish(&mut self, api: &Api) {
        self.queue.retain(|action| action.kind == ActionKind::Edit);
        self.deliver_all(api).await;
    }

    /// Says that nobody is waiting, then takes the buttons off, from the bottom up, as far as time allows.
    pub async fn withdraw(&mut self, api: &Api, mut expiry: Action) {
        self.queue.clear();
        if self.sent.is_empty() {
            return;
        }
        if self.sent.values().all(|shown| shown.key != expiry.key) {
            expiry.kind = ActionKind::Send;
        }
        let with_buttons = self.sent.values().filter(|shown| !shown.buttons.is_empty());
        let others = with_buttons.filter(|shown| shown.key != expiry.key).rev();
        self.queue.extend(others.map(Action::closed));
        self.queue.push_front(expiry);
        self.deliver_all(api).await;
    }

    async fn deliver_all(&mut self, api: &Api) {
        while !self.is_empty() && self.deliver_next(api).await.is_ok() {}
    }

    pub async fn deliver_next(&mut self, api: &Api) -> Result<(), Failure> {
        api.pause(self.next_at.saturating_duration_since(Instant::now()))
            .await?;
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
            if let Some(topic) = self.topic {
                body["message_thread_id"] = json!(topic);
            }
            let id = api.call("sendMessage", &body).await?["message_id"].as_i64();
            self.sent.extend(id.map(|id| (id, action)));
        } else if let Some((id, shown)) = self.sent.iter_mut().rfind(|(_, shown)| shown.key == action.key) {
            body["message_id"] = json!(id);
            match api.call("editMessageText", &body).await {
                Err(Failure::Rejected { description, .. }) if description.contains("message is not modified") => {}
                // The person may have deleted the message; their answer counts all the same.
                Err(Failure::Rejected { code: 400, description }) => note(format_args!("Telegram: {description}")),
                edited => _ = edited?,
            }
            *shown = action;
        }
        // One message a second in a chat, twenty a minute in a group.
        self.next_at = Instant::now() + Duration::from_secs(if self.is_group() { 3 } else { 1 });
        Ok(())
    }
}
