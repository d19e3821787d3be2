//! Answering a saved form.

use std::io::{self, Read, Seek};
use std::sync::Arc;

use aqf_form::{Form, Problem, ProblemCode};
use axum::Json as Reply;
use axum::extract::{FromRequest, Path, Request, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::forms::Created;
use super::{App, fields};
use crate::files::{Upload, check_files, is_upload};
use crate::guard::{RawBody, header};
use crate::ids::Id;
use crate::language::page_messages;
use crate::rejection::Rejection;
use crate::store::{NewFile, Retry, StoredForm, StoredResponse};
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

/// The response, and its files, whose bytes are in `source`.
fn checked_response(
    app: &App,
    stored: &StoredForm,
    body: &Json,
    source: &mut (impl Read + Seek),
) -> Result<(StoredResponse, Vec<NewFile>), Rejection> {
    if !body["revision"].is_null() && body["revision"] != stored.file.revision() {
        return Err(Rejection::conflict("form_changed").with_current(stored.current()));
    }
    let mut answers = stored.form.check_answers(body).map_err(NotTaken::BadAnswers)?;
    if let Some(place) = answers.answers.iter().position(|answer| answer.entry.attach) {
        let message = "There is no chat to attach files in. Send their bytes after the answers.";
        let problem = Problem::new(ProblemCode::WrongType, format!("/answers/{place}/attach"), message);
        return Err(NotTaken::BadAnswers(problem.into()).into());
    }
    let hashes = check_files(&stored.form, &mut answers, source).map_err(NotTaken::BadAnswers)?;
    let (name, email) = respondent(body)?;
    source.rewind()?;
    let files = NewFile::write_all(&mut answers, &hashes, source, &app.store.incoming);
    let response = StoredResponse {
        form_digest: answers.changes.map(|_| stored.form.digest()),
        ..StoredResponse::new(&json!(answers), name, email)
    };
    Ok((response, files.map_err(Rejection::files_not_saved)?))
}

/// Stores the response, or confirms that an earlier try did. A response whose reply was lost is stored all the same, so
/// its second try must succeed even if the form was edited or closed in between.
fn take(
    app: &App,
    stored: &StoredForm,
    body: &Json,
    source: &mut (impl Read + Seek),
    retry: &Retry,
) -> Result<Id, Rejection> {
    let earlier_try = |response: &StoredResponse| app.store.earlier_try(stored, response, retry);
    let (earlier, rejection) = match checked_response(app, stored, body, source) {
        Ok((response, files)) if !stored.file.is_closed() => {
            return app.store.add_response(stored, response, files, retry);
        }
        Ok((response, _)) => (earlier_try(&response), CLOSED),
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

fn respond(
    app: &App,
    (id, headers): &(String, HeaderMap),
    mut body: Json,
    source: &mut (impl Read + Seek),
) -> Created<NewResponse> {
    let stored = app.store.form(id)?;
    let token = fields::token(&body["response_token"])?;
    let retry = token.map_or_else(|| Retry::Same(fields::retry_key(headers)), Retry::Replacing);
    if let Some(fields) = body.as_object_mut() {
        fields.entry("formId").or_insert(json!(stored.file.id));
    }
    let answer_id = take(app, &stored, &body, source, &retry)?;
    Ok((StatusCode::CREATED, Reply(NewResponse { answer_id })))
}

pub(super) async fn receive(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    request: Request,
) -> Created<NewResponse> {
    let head = (id.clone(), request.headers().clone());
    if !is_upload(request.headers()) {
        let body = RawBody::from_request(request, &()).await?;
        return app
            .with_body(body, move |app, body| respond(app, &head, body, &mut io::empty()))
            .await;
    }
    // Only someone who has a form's link may write to the disk.
    app.clone().on_disk(move |app| app.store.form_file(&id)).await?;
    let mut upload = Upload::read(request, &app.store.incoming).await?;
    let job = app.heavy.clone().run(move || {
        let body = upload.json()?;
        respond(&app, &head, body, &mut upload.bytes)
    });
    job.await
}
