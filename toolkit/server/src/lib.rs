//! Serves forms from your own machine: one person's through an [`AskServer`], a team's through a [`Server`].
//!
//! This crate is the inside of the `aqf` command. Its routes and files are stable; its Rust interface is not.

// A new type must fail to compile until every rule handles it.
#![warn(clippy::wildcard_enum_match_arm)]

mod ask_server;
mod files;
mod guard;
mod ids;
mod language;
mod page;
mod rejection;
mod serve;
mod store;
mod ticket;
mod types;

pub use ask_server::AskServer;
pub use files::{Folder, Raster, Submission};
pub use ids::random_hex;
pub use language::Language;
pub use page::{INLINE_VIEW, InlineView, offline_page};
pub use serve::{Server, Settings};
pub use store::definition_in_form_file;
pub use ticket::{Closing, NotTaken, Outcome, Ticket};
