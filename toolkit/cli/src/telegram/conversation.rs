//! One form in one Telegram chat: which updates are for it, and what each does.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use aqf_chat::{ActionKind, Chat, Status, Step};
use serde_json::json;

use super::api::{Api, Failure};
use super::inbox::Inbox;
use super::outbox::Outbox;
use super::updates::{Event, Message, Peer, Tap, joined};
use crate::chat::now;
use crate::output::note;

const LONG_POLL_SECONDS: u64 = 25;

/// Telegram drops a tap after 150 seconds, so polling goes on while a long form is sent. It slows polls under 3 s apart.
const POLL_WHILE_SENDING: Duration = Duration::from_secs(4);

/// For acknowledgements and last edits, which must not hold up the answers.
pub const SHORT_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Conversation {
    pub api: Api,
    pub chat: Chat,
    pub inbox: Inbox,
    pub outbox: Outbox,
    user: Option<i64>,
    /// By question key, the messages that gave its answer. Editing one of them changes the answer.
    typed: HashMap<String, Vec<Message>>,
    last_album: Option<String>,
}

impl Conversation {
    pub fn new(api: Api, mut chat: Chat, outbox: Outbox, user: Option<i64>) -> Self {
        chat.hears_replies_only = outbox.is_group();
        Self {
            api,
            chat,
            inbox: Inbox::default(),
            outbox,
            user,
            typed: HashMap::new(),
            last_album: None,
        }
    }

    /// Gives the step that ends the form.
    pub async fn run(&mut self) -> Result<Step, Failure> {
        // A bad token or a webhook shows here, before the person gets a form that nobody listens to.
        self.inbox.poll(&self.api, 0).await?;
        note("Waiting for answers in Telegram.");
        loop {
            self.outbox.extend(self.chat.messages());
            match self.converse().await {
                Err(Failure::Moved(chat)) => {
                    note(format_args!(
                        "This group has become a supergroup. From now on, give --chat {chat}."
                    ));
                    // The messages so far stay behind under the old number, out of our reach.
                    self.outbox = Outbox::new(chat, self.outbox.topic);
                    self.typed.clear();
                }
                ending => return ending,
            }
        }
    }

    async fn converse(&mut self) -> Result<Step, Failure> {
        loop {
            let started = Instant::now();
            while !self.outbox.is_empty() && started.elapsed() < POLL_WHILE_SENDING {
                self.outbox.deliver_next(&self.api).await?;
            }
            let seconds = if self.outbox.is_empty() { LONG_POLL_SECONDS } else { 0 };
            self.inbox.poll(&self.api, seconds).await?;
            while let Some(event) = self.inbox.next() {
                let step = match event {
                    Event::CallbackQuery(tap) => self.on_tap(&tap).await,
                    Event::Message(message) => self.on_message(message).await?,
                    Event::EditedMessage(message) => self.on_edit(message),
                };
                let Some(mut step) = step else { continue };
                let actions = step.actions.drain(..);
                self.outbox
                    .extend(actions.filter(|action| action.kind != ActionKind::Ack));
                if step.status != Status::Open {
                    return Ok(step);
                }
            }
        }
    }

    fn is_respondent(&self, sender: Option<Peer>) -> bool {
        self.user.is_none_or(|id| sender == Some(Peer { id }))
    }

    async fn on_tap(&mut self, tap: &Tap) -> Option<Step> {
        if tap.message.chat.id != self.outbox.chat {
            return None;
        }
        let is_ours = self.outbox.key_of(tap.message.message_id).is_some() && self.is_respondent(Some(tap.from));
        let data = tap.data.as_ref().filter(|_| is_ours);
        let tag_before = self.chat.tag();
        let step = data.map(|data| self.chat.tap(data, now()));
        // The last tap's outcome is not known yet. The edit that closes the form tells it.
        let open_step = step.iter().filter(|step| step.status == Status::Open);
        let ack = open_step
            .flat_map(|step| &step.actions)
            .find(|action| action.kind == ActionKind::Ack);
        // After a tap on a question, or a fresh start, its typed text no longer is the answer.
        match ack.map(|ack| ack.key.as_str()) {
            Some(key) if key.starts_with("question:") => _ = self.typed.remove(key),
            Some(_) if self.chat.tag() != tag_before => self.typed.clear(),
            _ => {}
        }
        // This only stops the button's spinner, so the tap counts even if it fails.
        let body = json!({ "callback_query_id": tap.id, "text": ack.map_or("", |ack| &ack.text) });
        _ = self.api.call_once("answerCallbackQuery", &body, SHORT_TIMEOUT).await;
        step
    }

    fn replied_key(&self, message: &Message) -> Option<String> {
        self.outbox.key_of(message.replied()?).map(String::from)
    }

    fn is_for_us(&self, message: &Message) -> bool {
        // Members of a group talk to each other too.
        let is_addressed = !self.outbox.is_group()
            || self.replied_key(message).is_some()
            || (self.user.is_some() && message.replied().is_none() && message.topic() == self.outbox.topic);
        message.chat.id == self.outbox.chat
            && self.is_respondent(message.from)
            && self.outbox.is_after_start(message.message_id)
            && is_addressed
    }

    /// In a group, what is not a reply to us gets no remark, since it may have been meant for others.
    fn may_remark_on(&self, message: &Message) -> bool {
        !self.outbox.is_group() || self.replied_key(message).is_some()
    }

    async fn on_message(&mut self, message: Message) -> Result<Option<Step>, Failure> {
        if let Some(chat) = message
            .migrate_to_chat_id
            .filter(|_| message.chat.id == self.outbox.chat)
        {
            return Err(Failure::Moved(chat));
        }
        if !self.is_for_us(&message) {
            return Ok(None);
        }
        let (replied, may_remark) = (self.replied_key(&message), self.may_remark_on(&message));
        if message.text.is_none() {
            let is_same_album = message.media_group_id.is_some() && message.media_group_id == self.last_album;
            if message.is_media() && may_remark && !is_same_album {
                self.outbox.push(self.chat.text_only());
                self.last_album = message.media_group_id;
            }
            return Ok(None);
        }
        let parts = self.inbox.with_its_parts(&self.api, message).await?;
        let mut step = self.chat.say(&joined(&parts), replied.as_deref(), now());
        if step.actions.is_empty() && may_remark {
            step.actions.push(self.chat.reminder());
        }
        self.typed.extend(step.question.clone().map(|key| (key, parts)));
        Ok(Some(step))
    }

    fn on_edit(&mut self, edited: Message) -> Option<Step> {
        edited.text.as_ref().filter(|_| self.is_for_us(&edited))?;
        let may_remark = self.may_remark_on(&edited);
        let source = self.typed.iter_mut().find_map(|(key, parts)| {
            let at = parts.iter().position(|part| part.message_id == edited.message_id)?;
            Some((key, parts, at))
        });
        match source {
            // Telegram also reports changes to a message's other fields.
            Some((_, parts, at)) if parts[at].text == edited.text => return None,
            Some((key, parts, at)) if self.chat.is_asking(key) => {
                parts[at] = edited;
                return Some(self.chat.say(&joined(parts), Some(key), now()));
            }
            _ if may_remark => self.outbox.push(self.chat.edit_ignored()),
            _ => {}
        }
        None
    }
}
