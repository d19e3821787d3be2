//! Serves forms from your own machine: one person's through a [`Desk`], a team's through a [`Server`].
//!
//! This crate is the inside of the `aqf` command. Its routes and files are stable; its Rust interface is not.

mod desk;
mod guard;
mod ids;
mod language;
mod page;
mod refusal;
mod serve;
mod store;

pub use desk::{Desk, Ticket};
pub use ids::random_hex;
pub use language::Language;
pub use serve::{Server, Settings};
