//! Asking one person through this server. The asker has the token; the person has only the link that follows from it.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use axum::Json as Reply;
use axum::extract::{Path, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde_json::{Value as Json, json};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::access::{Parameters, bearer, check_key};
use super::forms::Created;
use super::{App, fields};
use crate::guard::{RawBody, header};
use crate::ids::{Id, TOKEN_DIGITS, derived_hex};
use crate::language::page_messages;
use crate::rejection::Rejection;
use crate::store::{Asking, Ending};
use crate::{NotTaken, page};

/// Under the half minute after which some proxies give up on a reply.
const LONGEST_WAIT: Duration = Duration::from_secs(25);
const HOUR: Duration = Duration::from_secs(60 * 60);
const NO_ASK: Rejection = Rejection::new(StatusCode::NOT_FOUND, "no_ask");

/// Wakes waiting askers. Asks share a fixed number of signals, so no state is kept for each.
/// An asker that is woken by another ask's signal looks again and goes on waiting.
pub(super) struct Waiters(Vec<Notify>, RandomState);

impl Waiters {
    pub fn new() -> Self {
        Self((0..1024).map(|_| Notify::new()).collect(), RandomState::new())
    }

    fn of(&self, id: &Id) -> &Notify {
        &self.0[self.1.hash_one(id) as usize % self.0.len()]
    }
}

pub(super) async fn expire_hourly(app: Arc<App>) {
    loop {
        if let Err(rejection) = app.clone().on_disk(|app| Ok(app.store.expire_askings()?)).await {
            rejection.log(app.settings.language);
        }
        tokio::time::sleep(HOUR).await;
    }
}

pub(super) async fn open(State(app): State<Arc<App>>, headers: HeaderMap, body: RawBody) -> Created<Json> {
    check_key(&app, &headers, bearer(&headers))?;
    app.with_body(body, move |app, mut body| {
        let id = Id::asking_from(&fields::token(&body["token"])?.ok_or(Rejection::invalid("bad_token"))?);
        app.store.add_asking(&id, &fields::form(&mut body)?.0)?;
        Ok((
            StatusCode::CREATED,
            Reply(json!({ "url": format!("{}/a/{id}", app.origin(&headers)) })),
        ))
    })
    .await
}

fn for_asker(Asking { form, ending }: Asking) -> Result<Json, Rejection> {
    match (ending, form) {
        (Some(Ending::Delivered { .. }), _) => Ok(json!({ "status": "delivered" })),
        (Some(Ending::Withdrawn), _) => Ok(json!({ "status": "withdrawn" })),
        (Some(Ending::Answered { answers, .. }), Some(form)) => {
            Ok(json!({ "status": "answered", "form": form, "answers": answers }))
        }
        (None, Some(_)) => Ok(json!({ "status": "open" })),
        (_, None) => Err(NO_ASK),
    }
}

pub(super) async fn wait(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    query: Parameters,
) -> Result<Reply<Json>, Rejection> {
    let id = Id::asking_from(bearer(&headers));
    let wanted = query
        .get("wait")
        .and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok());
    let deadline = Instant::now() + wanted.unwrap_or_default().min(LONGEST_WAIT);
    loop {
        // Listening starts before the look, so that nothing slips in between.
        let woken = app.waiters.of(&id).notified();
        let looked_for = id.clone();
        let mut state = app
            .clone()
            .on_disk(move |app| for_asker(app.store.asking(&looked_for)?))
            .await?;
        if state["status"] != "open" || timeout_at(deadline, woken).await.is_err() {
            state["url"] = format!("{}/a/{id}", app.origin(&headers)).into();
            return Ok(Reply(state));
        }
    }
}

pub(super) async fn confirm_delivery(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<StatusCode, Rejection> {
    let id = Id::asking_from(bearer(&headers));
    app.on_disk(move |app| match app.store.asking(&id)?.ending {
        Some(Ending::Answered { receipt, .. } | Ending::Delivered { receipt }) => {
            app.store.mark_delivered(&id, receipt)?;
            Ok(StatusCode::NO_CONTENT)
        }
        Some(Ending::Withdrawn) | None => Err(NO_ASK),
    })
    .await
}

/// Answers that came a moment before are the reply all the same.
pub(super) async fn withdraw(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Reply<Json>, Rejection> {
    let id = Id::asking_from(bearer(&headers));
    app.on_disk(move |app| {
        if app.store.asking(&id)?.form.is_some() && app.store.end_asking(&id, &Ending::Withdrawn)? {
            app.waiters.of(&id).notify_waiters();
        }
        for_asker(app.store.asking(&id)?).map(Reply)
    })
    .await
}

fn too_late(ending: &Ending) -> Rejection {
    match ending {
        Ending::Answered { .. } | Ending::Delivered { .. } => NotTaken::Answered.into(),
        Ending::Withdrawn => NotTaken::Undelivered.into(),
    }
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let Asking { form, ending } = app.store.asking(&Id::asking(&id).ok_or(Rejection::NOT_FOUND)?)?;
        if let Some(ending) = ending {
            return Err(too_late(&ending));
        }
        let form = form.ok_or_else(Rejection::no_form)?;
        let messages = page_messages(&[form.lang(), header(&headers, ACCEPT_LANGUAGE)]);
        Ok(page::ASK.with(&json!({ "form": form, "trust": "trustRelay", "messages": messages })))
    })
    .await
}

pub(super) async fn receive(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: RawBody,
) -> Result<Reply<Json>, Rejection> {
    app.with_body(body, move |app, body| {
        let id = Id::asking(&id).ok_or(Rejection::NOT_FOUND)?;
        // With the page's secret key in it, the hash gives away nothing of the answers.
        let own_receipt = derived_hex(&format!("{}\n{body}", fields::retry_key(&headers)), TOKEN_DIGITS);
        let Asking { form, mut ending } = app.store.asking(&id)?;
        if let (Some(form), None) = (form, &ending) {
            let answers = json!(form.check_answers(&body).map_err(NotTaken::BadAnswers)?);
            let own = Ending::Answered {
                answers,
                receipt: own_receipt.clone(),
            };
            ending = if app.store.end_asking(&id, &own)? {
                Some(own)
            } else {
                app.store.asking(&id)?.ending
            };
            app.waiters.of(&id).notify_waiters();
        }
        match ending.ok_or_else(Rejection::no_form)? {
            Ending::Answered { receipt, .. } | Ending::Delivered { receipt } if receipt == own_receipt => {
                Ok(Reply(json!({})))
            }
            ending @ (Ending::Answered { .. } | Ending::Delivered { .. } | Ending::Withdrawn) => Err(too_late(&ending)),
        }
    })
    .await
}
