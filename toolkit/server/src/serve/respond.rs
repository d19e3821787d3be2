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
use crate::guard::{Body, header};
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
        let messages = page_messages(&[form.lang.as_deref(), lang.as_str(), header(&headers, ACCEPT_LANGUAGE)]);
        Ok(page::RESPOND
            .with(&json!({ "lang": lang, "form": form, "revision": file.revision(), "messages": messages })))
    })
    .await
}

pub(super) async fn definition(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<Reply<Form>, Rejection> {
    app.on_disk(move |app| Ok(Reply(app.store.form(&id)?.form))).await
}

fn checked_response(stored: &StoredForm, body: &mut Json) -> Result<StoredResponse, Rejection> {
    if !body["revision"].is_null() && body["revision"] != stored.file.revision() {
        return Err(Rejection::conflict("form_changed").with_current(stored.current()));
    }
    if let Some(fields) = body.as_object_mut() {
        fields.entry("formId").or_insert(json!(stored.file.id));
    }
    let answers = stored.form.check_answers(body).map_err(NotTaken::BadAnswers)?;
    let name = body["respondent_name"].as_str().map(str::trim);
    let name = name
        .filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
        .ok_or(Rejection::invalid("bad_name"))?;
    Ok(StoredResponse::new(
        &answers,
        name,
        fields::email(&body["respondent_email"])?,
    ))
}

pub(super) async fn receive(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Body(mut body): Body,
) -> Created<NewResponse> {
    app.on_disk(move |app| {
        let stored = app.store.form(&id)?;
        let token = fields::token(&body["response_token"])?;
        let retry = token.map_or_else(|| Retry::Same(fields::retry_key(&headers)), Retry::Replacing);
        let response = checked_response(&stored, &mut body);
        let answer_id = if stored.file.is_closed() {
            // What came in time, but lost its reply, must not be told that it came too late.
            let earlier = response
                .ok()
                .and_then(|response| app.store.find_response(&stored, &response, &retry));
            earlier.ok_or(CLOSED)?
        } else {
            app.store.add_response(&stored, response?, &retry)?
        };
        Ok((StatusCode::CREATED, Reply(NewResponse { answer_id })))
    })
    .await
}
