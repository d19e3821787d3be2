//! Hosts the relay's protocol, which is in `aqf-relay`, on the data folder.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use aqf_relay::{AskId, Call, Reply, Route};
use axum::extract::{Request, State};
use axum::http::header::ACCEPT_ENCODING;
use axum::response::Response;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::access::{bearer, check_key};
use super::{App, now};
use crate::guard::{RawBody, header};
use crate::rejection::{Rejection, log};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(60);

/// Wakes waiting requests. Asks share a fixed number of signals, so no state is kept for each.
/// A request that is woken by another ask's signal looks again and goes on waiting.
pub(super) struct Waiters(Vec<Notify>, RandomState);

impl Waiters {
    pub fn new() -> Self {
        Self((0..1024).map(|_| Notify::new()).collect(), RandomState::new())
    }

    fn of(&self, id: &AskId) -> &Notify {
        &self.0[self.1.hash_one(id) as usize % self.0.len()]
    }
}

pub(super) async fn delete_expired_for_good(app: Arc<App>) {
    loop {
        let sweep = |app: &App| {
            let (relay, now) = (&app.store.relay, now());
            for id in relay.expired(now) {
                if let Err(error) = relay.storage().exclusively(&id, || relay.delete_expired(&id, now)) {
                    log(app.settings.language, "log_storage", &error.to_string());
                }
            }
            Ok(())
        };
        _ = app.clone().on_disk(sweep).await;
        tokio::time::sleep(BETWEEN_SWEEPS).await;
    }
}

struct ReadCall {
    id: AskId,
    call: Call,
    bearer: String,
    body: RawBody,
}

fn carry_out(app: &App, ReadCall { id, call, bearer, body }: &ReadCall) -> Result<Reply, Rejection> {
    let relay = &app.store.relay;
    let request = aqf_relay::Request {
        id,
        call: call.clone(),
        bearer,
        body: body.bytes(),
    };
    let outcome = if call.writes() {
        relay.storage().exclusively(id, || relay.handle(request, now()))
    } else {
        relay.handle(request, now())
    };
    if let Err(aqf_relay::Rejection::Storage(error)) = outcome {
        return Err(error.into());
    }
    let reply = outcome.unwrap_or_else(Reply::from);
    // Here, since this runs on when the client hangs up.
    if reply.wakes {
        app.waiters.of(id).notify_waiters();
    }
    Ok(reply)
}

async fn reply_when_due(app: Arc<App>, call: Arc<ReadCall>) -> Result<Reply, Rejection> {
    let start = Instant::now();
    loop {
        // Listening starts before the look, so that nothing slips in between.
        let woken = app.waiters.of(&call.id).notified();
        let call = call.clone();
        let reply = app.clone().on_disk(move |app| carry_out(app, &call)).await?;
        match reply.hold {
            Some(hold) if timeout_at(start + hold, woken).await.is_ok() => {}
            Some(_) | None => return Ok(reply),
        }
    }
}

pub(super) async fn respond(State(app): State<Arc<App>>, request: Request) -> Result<Response, Rejection> {
    let (uri, headers) = (request.uri(), request.headers());
    let route = Route::parse(request.method().as_str(), uri.path(), uri.query().unwrap_or_default());
    let reply = match route.ok_or(Rejection::NOT_FOUND)? {
        Err(rejection) => rejection.into(),
        Ok(Route::Page) => aqf_relay::page(header(headers, ACCEPT_ENCODING).unwrap_or_default()),
        Ok(Route::About) => aqf_relay::about(app.settings.public_origin.as_deref()),
        Ok(Route::Ask(id, call)) => {
            let bearer = bearer(headers).to_owned();
            if call == Call::Create {
                check_key(&app, headers, &bearer)?;
            }
            let body = RawBody::of_any_type(request).await?;
            reply_when_due(app, Arc::new(ReadCall { id, call, bearer, body })).await?
        }
    };
    let mut response = Response::builder().status(reply.status);
    for (name, value) in reply.headers {
        response = response.header(name, value);
    }
    Ok(response.body(reply.body.into()).expect("the relay's replies are valid"))
}
