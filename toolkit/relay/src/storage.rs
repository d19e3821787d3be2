//! What a host stores for the relay.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::{Ask, AskId, ResponseId};

/// Something that travels in parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    /// What the agent asks.
    Form,
    /// One person's answers.
    Response(ResponseId),
}

/// A name of lower-case letters and digits.
impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form => "form".fmt(out),
            Self::Response(id) => id.fmt(out),
        }
    }
}

/// Each write must be whole or absent after a crash, and durable before the host sends the reply.
pub trait Storage {
    /// Every stored ask.
    fn ids(&self) -> io::Result<Vec<AskId>>;

    /// An ask's record.
    fn load(&self, id: &AskId) -> io::Result<Option<Ask>>;

    /// Adds or replaces an ask's record.
    fn save(&self, id: &AskId, ask: &Ask) -> io::Result<()>;

    /// Removes an ask's record and all its parts.
    fn remove(&self, id: &AskId) -> io::Result<()>;

    /// One part of a body.
    fn read_part(&self, id: &AskId, body: &Body, index: u32) -> io::Result<Option<Vec<u8>>>;

    /// Adds or replaces one part of a body.
    fn write_part(&self, id: &AskId, body: &Body, index: u32, bytes: &[u8]) -> io::Result<()>;

    /// Removes the parts of all of an ask's bodies but those with these names.
    fn keep_only(&self, id: &AskId, bodies: &[String]) -> io::Result<()>;
}
