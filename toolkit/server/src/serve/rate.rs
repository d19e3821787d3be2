//! Limits how often one address may write.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;

use super::App;
use crate::rejection::Rejection;

pub(super) struct Limiter {
    per_minute: u32,
    minute: Mutex<(Instant, HashMap<IpAddr, u32>)>,
}

impl Limiter {
    pub fn new(per_minute: u32) -> Self {
        Self {
            per_minute,
            minute: Mutex::new((Instant::now(), HashMap::new())),
        }
    }

    fn admits(&self, client: IpAddr) -> bool {
        let (start, counts) = &mut *self.minute.lock().unwrap_or_else(PoisonError::into_inner);
        if start.elapsed() >= Duration::from_secs(60) {
            (*start, *counts) = (Instant::now(), HashMap::new());
        }
        // One IPv6 subscriber holds a whole /64.
        let subscriber = match client.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let count = counts.entry(subscriber).or_default();
        *count = count.saturating_add(1);
        *count <= self.per_minute
    }
}

pub(super) async fn limited(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    // A proxy on this machine appends the address that it saw. Anything before that, the client wrote.
    let forwarded = request.headers().get_all("x-forwarded-for").iter().next_back();
    let forwarded = forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let is_proxy = app.settings.public_origin.is_some() && peer.ip().to_canonical().is_loopback();
    let client = forwarded.filter(|_| is_proxy).unwrap_or(peer.ip());
    if request.method().is_safe() || app.rate.admits(client) {
        Ok(next.run(request).await)
    } else {
        Err(Rejection::new(StatusCode::TOO_MANY_REQUESTS, "too_many"))
    }
}
