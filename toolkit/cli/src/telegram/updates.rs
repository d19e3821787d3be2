//! What the Bot API reports, as far as a form needs it.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

/// Telegram's limit for a message, in UTF-16 units. Its apps cut longer text at a gap in the second half.
const LONGEST_MESSAGE: usize = 4096;

/// Parts arrive at once, sooner than anyone types another answer.
pub const SECONDS_BETWEEN_PARTS: u64 = 2;

const MEDIA: [&str; 13] = [
    "animation",
    "audio",
    "contact",
    "dice",
    "document",
    "location",
    "photo",
    "poll",
    "sticker",
    "story",
    "video",
    "video_note",
    "voice",
];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    CallbackQuery(Tap),
    Message(Message),
    EditedMessage(Message),
}

#[derive(Deserialize)]
pub struct Update {
    pub update_id: i64,
    /// None for a kind of update that an earlier program asked for.
    #[serde(flatten)]
    pub event: Option<Event>,
}

#[derive(Deserialize)]
pub struct Tap {
    pub id: String,
    pub from: Peer,
    pub message: Message,
    pub data: Option<String>,
}

/// A user or a chat.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Peer {
    pub id: i64,
}

#[derive(Deserialize)]
pub struct Message {
    pub message_id: i64,
    pub chat: Peer,
    pub from: Option<Peer>,
    #[serde(default)]
    date: u64,
    pub text: Option<String>,
    reply_to_message: Option<Quoted>,
    message_thread_id: Option<i64>,
    #[serde(default)]
    is_topic_message: bool,
    pub media_group_id: Option<String>,
    pub migrate_to_chat_id: Option<i64>,
    #[serde(flatten)]
    rest: Map<String, Json>,
}

#[derive(Deserialize)]
struct Quoted {
    message_id: i64,
}

impl Message {
    pub fn topic(&self) -> Option<i64> {
        self.message_thread_id.filter(|_| self.is_topic_message)
    }

    /// In a topic, a message that is no reply is reported as one to the topic's first.
    pub fn replied(&self) -> Option<i64> {
        let quoted = self.reply_to_message.as_ref()?.message_id;
        (Some(quoted) != self.topic()).then_some(quoted)
    }

    pub fn is_media(&self) -> bool {
        MEDIA.iter().any(|key| self.rest.contains_key(*key))
    }

    pub fn may_go_on(&self) -> bool {
        self.text
            .as_ref()
            .is_some_and(|text| text.encode_utf16().count() >= LONGEST_MESSAGE / 2)
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        earlier.may_go_on()
            && self.text.is_some()
            && (self.chat, self.from) == (earlier.chat, earlier.from)
            && self.date.saturating_sub(earlier.date) <= SECONDS_BETWEEN_PARTS
    }
}

/// The text that was cut into these messages. A cut at a gap loses the gap.
pub fn joined(parts: &[Message]) -> String {
    let with_gap = |text: &str| match text.encode_utf16().count() {
        LONGEST_MESSAGE.. => text.to_owned(),
        _ => format!("{text}\n"),
    };
    parts
        .iter()
        .filter_map(|part| part.text.as_deref())
        .map(with_gap)
        .collect()
}
