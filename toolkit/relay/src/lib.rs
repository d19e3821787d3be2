//! The relay's protocol: it carries an encrypted form to a person, and their encrypted answers back to the agent.
//!
//! The crate has no I/O and no clock. A host parses a request into a [`Route`], gives each [`Call`] to a [`Relay`] over
//! its own [`Storage`], and sends the [`Reply`]. `aqf serve` and the Worker in `relay/` are the two hosts.
//!
//! This crate is the inside of the `aqf` command. Its routes and records are stable; its Rust interface is not.

mod ask;
mod ids;
mod ledger;
pub mod limits;
mod page;
mod rate;
mod relay;
mod reply;
mod route;
mod storage;
mod unencrypted;

pub use ask::{Ask, State, Status};
pub use ids::{AskId, ResponseId, bearer_hash, is_receipt, is_secret};
pub use page::{HEADERS, LOCKED_POLICY, Vocabulary, about, page};
pub use rate::RateLimiter;
pub use relay::{Relay, Request};
pub use reply::{Rejection, Reply};
pub use route::{Call, Route, bearer_in};
pub use storage::{Body, Storage};
pub use unencrypted::UnencryptedAsk;

/// The protocol's version. It stands in each path, and in everything that is encrypted.
pub const PROTOCOL: u32 = 1;

/// Seconds since 1970.
pub type Time = u64;
