//! Limits how often one address may write.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use crate::Time;

/// Counts each address's writes for a minute, and then starts again.
pub struct RateLimiter {
    per_minute: u32,
    started_at: Time,
    counts: HashMap<IpAddr, u32>,
}

impl RateLimiter {
    /// Allows each address so many writes a minute.
    pub fn new(per_minute: u32) -> Self {
        Self {
            per_minute,
            started_at: 0,
            counts: HashMap::new(),
        }
    }

    /// Counts a write, and tells whether it is allowed.
    pub fn admits(&mut self, client: IpAddr, now: Time) -> bool {
        if now.abs_diff(self.started_at) >= 60 {
            (self.started_at, self.counts) = (now, HashMap::new());
        }
        // One IPv6 subscriber holds a whole /64.
        let subscriber = match client.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let count = self.counts.entry(subscriber).or_default();
        *count = count.saturating_add(1);
        *count <= self.per_minute
    }
}
