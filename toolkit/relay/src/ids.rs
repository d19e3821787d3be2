//! Ids, which are safe as file names, and the hashes that stand in for secrets.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 128 bits.
const DIGITS: usize = 32;
/// The id of an unencrypted ask is this much of its bearer's hash.
const UNENCRYPTED_DIGITS: usize = 20;

pub(crate) fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// Whether the text can be a response's receipt: 128 bits in hex.
pub fn is_receipt(text: &str) -> bool {
    is_hex(text, DIGITS)
}

/// What a relay keeps in place of the secret with which an agent collects its answers.
pub fn bearer_hash(bearer: &str) -> String {
    format!("{:x}", Sha256::digest(format!("ask\n{bearer}")))
}

/// Compares hashes, so that the time it takes tells nothing about the secret. An empty secret matches nothing.
pub fn is_secret(given: &str, secret: &str) -> bool {
    Sha256::digest(given) == Sha256::digest(secret) && !secret.is_empty()
}

/// Names an ask. It is derived from the secret in the person's link.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AskId(String);

impl AskId {
    /// Takes lower-case hex digits of either length that an id can have.
    pub fn parse(text: &str) -> Option<Self> {
        (is_hex(text, DIGITS) || is_hex(text, UNENCRYPTED_DIGITS)).then(|| Self(text.into()))
    }

    /// The id of the unencrypted ask that this bearer collects.
    pub fn unencrypted(bearer: &str) -> Self {
        Self(bearer_hash(bearer)[..UNENCRYPTED_DIGITS].into())
    }

    pub(crate) fn is_unencrypted(&self) -> bool {
        self.0.len() == UNENCRYPTED_DIGITS
    }

    /// Spreads asks evenly over `count` places.
    pub fn shard(&self, count: u32) -> u32 {
        u32::from_str_radix(&self.0[..8], 16).unwrap_or_default() % count.max(1)
    }
}

impl fmt::Display for AskId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Names one sealed set of answers. The page picks it at random, and keeps it for a retry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ResponseId(String);

impl TryFrom<String> for ResponseId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if is_hex(&text, DIGITS) {
            Ok(Self(text))
        } else {
            Err("a response's id is 32 hex digits")
        }
    }
}

impl ResponseId {
    /// For a response that was stored before responses had ids.
    pub(crate) fn zero() -> Self {
        Self("0".repeat(DIGITS))
    }
}

impl fmt::Display for ResponseId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
