//! Long polling.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::api::{Api, Failure};
use super::updates::{Event, Message, SECONDS_BETWEEN_PARTS, Update};

#[derive(Default)]
pub struct Inbox {
    offset: Option<i64>,
    events: VecDeque<Event>,
}

impl Inbox {
    fn request(&self, seconds: u64) -> Json {
        let mut body =
            json!({ "timeout": seconds, "allowed_updates": ["message", "edited_message", "callback_query"] });
        if let Some(offset) = self.offset {
            body["offset"] = json!(offset);
        }
        body
    }

    pub async fn poll(&mut self, api: &Api, seconds: u64) -> Result<(), Failure> {
        let request = self.request(seconds);
        let reply = api.unless_stopped(api.call("getUpdates", &request)).await?;
        for update in serde_json::from_value::<Vec<Update>>(reply).unwrap_or_default() {
            self.offset = update.update_id.checked_add(1).max(self.offset);
            self.events.extend(update.event);
        }
        Ok(())
    }

    pub fn next(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// A message, and the parts that follow it if the sender's app has cut a long text.
    pub async fn with_its_parts(&mut self, api: &Api, first: Message) -> Result<Vec<Message>, Failure> {
        let mut parts = vec![first];
        let mut since = Instant::now();
        while let Some(last) = parts.last().filter(|last| last.may_go_on()) {
            let is_next = |event: &Event| matches!(event, Event::Message(message) if message.continues(last));
            let next = self.events.iter().position(is_next);
            if let Some(Event::Message(part)) = next.and_then(|at| self.events.remove(at)) {
                parts.push(part);
                since = Instant::now();
            } else if since.elapsed().as_secs() < SECONDS_BETWEEN_PARTS {
                self.poll(api, SECONDS_BETWEEN_PARTS).await?;
            } else {
                break;
            }
        }
        Ok(parts)
    }

    /// Tells Telegram what has been read, so that the next run does not get it again.
    pub async fn confirm(&self, api: &Api, timeout: Duration) {
        if self.offset.is_some() {
            _ = api.call_once("getUpdates", &self.request(0), timeout).await;
        }
    }
}
