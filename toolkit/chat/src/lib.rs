//! A form as chat buttons: `(state, event, time) -> (state, actions)`, without I/O.
//!
//! Messages are drawn from the state before and after each event, and the difference becomes sends and edits.
//! This crate is the inside of `aqf chat`. Its JSON is stable; its Rust interface is not.

// A new type must fail to compile until every rule handles it.
#![warn(clippy::wildcard_enum_match_arm)]

mod action;
mod callback;
mod choices;
mod counting;
mod events;
mod keyboard;
mod lengths;
mod lookalikes;
mod named;
mod question;
mod repeat;
mod screen;
mod state;
mod sums;
mod table;
mod tag;
mod text;
mod typed;
mod types;
mod words;
mod zone;

pub use action::{Action, ActionKind, Button, Entity, Status, Step};
pub use state::{Chat, Setup};
pub use zone::Zone;
