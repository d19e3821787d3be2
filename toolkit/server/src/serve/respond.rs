//! Answering a saved form.

use std::sync::Arc;

use aqf_form::Form;
use axum::Json as Reply;
use axum::extract::{Path, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::forms::Created;
use super::{App, fields};
use crate::guard::{RawBody, header};
use crate::ids::Id;
use crate::language::page_messages;
use crate::rejection::Rejection;
use crate::store::{Retry, StoredForm, StoredResponse};
use crate::{NotTaken, page};

const LONGEST_NAME: usize = 200;
const CLOSED: Rejection = Rejection::conflict("closed");

#[derive(Serialize)]
pub(super) struct NewResponse {
    answer_id: Id,
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let (StoredForm { file, form }, lang) = (app.store.form(&id)?, json!(app.settings.language));
        if file.is_closed() {
            return Err(CLOSED);
        }
        let messages = page_messages(&[form.lang(), lang.as_str(), header(&headers, ACCEPT_LANGUAGE)]);
        Ok(page::RESPOND
            .with(&json!({ "lang": lang, "form": form, "revision": file.revision(), "messages": messages })))
    })
    .await
}

pub(super) async fn definition(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<Reply<Form>, Rejection> {
    app.on_disk(move |app| Ok(Reply(app.store.form(&id)?.form))).await
}

/// The name and the e-mail address.
fn respondent(body: &Json) -> Result<(&str, &str), Rejection> {
    let name = body["respondent_name"].as_str().map(str::trim);
    let name = name
        .filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
        .ok_or(Rejection::invalid("bad_name"))?;
    Ok((name, fields::email(&body["respondent_email"])?))
}

fn checked_response(stored: &StoredForm, body: &Json) -> Result<StoredResponse, Rejection> {
    if !body["revision"].is_null() && body["revision"] != stored.file.revision() {
        return Err(Rejection::conflict("form_changed").with_current(stored.current()));
    }
    let answers = stored.form.check_answers(body).map_err(NotTaken::BadAnswers)?;
    let (name, email) = respondent(body)?;
    Ok(StoredResponse {
        form_digest: answers.changes.map(|_| stored.form.digest()),
        ..StoredResponse::new(&json!(answers), name, email)
    })
}

/// Stores the response, or confirms that an earlier try did. A response whose reply was lost is stored all the same, so
/// its second try must succeed even if the form was edited or closed in between.
fn take(app: &App, stored: &StoredForm, body: &Json, retry: &Retry) -> Result<Id, Rejection> {
    let earlier_try = |response: &StoredResponse| app.store.earlier_try(stored, response, retry);
    let (earlier, rejection) = match checked_response(stored, body) {
        Ok(response) if !stored.file.is_closed() => return app.store.add_response(stored, response, retry),
        Ok(response) => (earlier_try(&response), CLOSED),
        Err(rejection) => {
            // The version that these answers fit may be gone. They are only compared here, so they need no check.
            let as_sent = respondent(body).map(|(name, email)| StoredResponse::new(body, name, email));
            (as_sent.ok().as_ref().and_then(earlier_try), rejection)
        }
    };
    match earlier {
        Some(earlier) if earlier.is_same => Ok(earlier.id),
        _ if !stored.file.is_closed() => Err(rejection),
        Some(earlier) => Err(Rejection::closed_after_answering(earlier.id)),
        None => Err(CLOSED),
    }
}

pub(super) async fn receive(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: RawBody,
) -> Created<NewResponse> {
    app.with_body(body, move |app, mut body| {
        let stored = app.store.form(&id)?;
        let token = fields::token(&body["response_token"])?;
        let retry = token.map_or_else(|| Retry::Same(fields::retry_key(&headers)), Retry::Replacing);
        if let Some(fields) = body.as_object_mut() {
            fields.entry("formId").or_insert(json!(stored.file.id));
        }
        let answer_id = take(app, &stored, &body, &retry)?;
        Ok((StatusCode::CREATED, Reply(NewResponse { answer_id })))
    })
    .await
}
