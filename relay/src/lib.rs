//! The relay as a Cloudflare Worker. The protocol is `aqf-relay`; this crate hosts it on a Durable Object.
//!
//! All of it is synchronous, so nothing can happen between checking an ask and changing it. `entry.js` does the waiting.

#![cfg(target_arch = "wasm32")]

mod front;
mod http;
mod object;
mod sql;
