//! What a relay takes, and for how long. `docs/relay.md` states these.

use std::time::Duration;

const MIB: usize = 1 << 20;

/// A form or a response is cut into parts of this size before it is encrypted.
pub const PART_TEXT_BYTES: usize = MIB;
/// A part with what encryption adds to it. No request's body may be larger.
pub const PART_BYTES: usize = PART_TEXT_BYTES + 128;
/// The most parts of a form, or of a response.
pub const PARTS: u32 = 24;
/// An ask's form and response together. That leaves 20 MB for files beside the largest form with all its pictures.
pub const ASK_BYTES: usize = 40 * MIB;
/// All asks together. A Durable Object on the free plan holds 1 GB.
pub const STORED_BYTES: usize = 800 * MIB;
/// Asks that wait for a person, or for their agent.
pub const OPEN_ASKS: usize = 1000;
/// Responses to one ask that are being uploaded at once.
pub const UPLOADS: usize = 16;
/// Writes a minute from one address, unless the host is given another number.
pub const WRITES_A_MINUTE: u32 = 300;

/// An ask is deleted this long after it last changed its status.
pub const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// How long a handle can read answers again after they were received.
pub const READABLE_AGAIN: Duration = Duration::from_secs(60 * 60);
/// Under the half minute after which some proxies give up on a reply.
pub const LONGEST_WAIT: Duration = Duration::from_secs(25);
