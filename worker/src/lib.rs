//! The Cloudflare Worker. It picks a prebuilt reply and does nothing else.

pub mod headers;
pub mod route;

#[cfg(target_arch = "wasm32")]
mod bodies;
#[cfg(target_arch = "wasm32")]
mod fetch;
