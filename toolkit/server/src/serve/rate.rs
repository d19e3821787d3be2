//! Limits how often one address may write.

use std::net::SocketAddr;
use std::sync::{Arc, PoisonError};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;

use super::{App, now};
use crate::rejection::Rejection;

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
    let is_admitted = || {
        app.rate
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .admits(client, now())
    };
    if request.method().is_safe() || is_admitted() {
        Ok(next.run(request).await)
    } else {
        Err(Rejection::new(StatusCode::TOO_MANY_REQUESTS, "too_many"))
    }
}
