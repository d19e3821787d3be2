//! Building a form.

use std::sync::Arc;

use aqf_form::{Form, LinkFormat, Problem};
use aqf_relay::is_secret;
use axum::Json as Reply;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::access::{Parameters, bearer, check_key};
use super::{App, fields};
use crate::guard::RawBody;
use crate::ids::{Id, TOKEN_DIGITS, random_hex};
use crate::page;
use crate::rejection::Rejection;
use crate::store::{FormFile, Revised};

pub(super) type Created<T> = Result<(StatusCode, Reply<T>), Rejection>;

#[derive(Serialize)]
pub(super) struct CheckedForm {
    form: Form,
    warnings: Vec<Problem>,
    fragment: String,
}

#[derive(Serialize)]
pub(super) struct SavedForm {
    id: Id,
    answer_url: String,
    admin_url: String,
    admin_token: String,
    question_ids: Map<String, Json>,
    warnings: Vec<Problem>,
    revision: u64,
}

impl SavedForm {
    pub fn new(origin: &str, Revised { stored, question_ids }: Revised, warnings: Vec<Problem>) -> Self {
        let file = stored.file;
        let answer_url = format!("{origin}/forms/{}", file.id);
        Self {
            admin_url: format!("{answer_url}/admin?token={}", file.admin_token()),
            answer_url,
            admin_token: file.admin_token().into(),
            question_ids,
            warnings,
            revision: file.revision(),
            id: file.id,
        }
    }
}

/// `start` is what the page begins with: `copy`, `edit` or nothing.
pub(super) fn builder_page(app: &App, start: Json) -> Response {
    let settings = &app.settings;
    let needs_key = settings.create_key.is_some();
    page::BUILDER
        .with(&json!({ "lang": settings.language, "needsKey": needs_key, "site": settings.site, "start": start }))
}

pub(super) async fn builder(State(app): State<Arc<App>>, query: Parameters) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let original = query.get("copy").map(|id| app.store.form(id)).transpose()?;
        Ok(builder_page(app, json!({ "copy": original.map(|stored| stored.form) })))
    })
    .await
}

pub(super) async fn check(State(app): State<Arc<App>>, body: RawBody) -> Result<Reply<CheckedForm>, Rejection> {
    let job = move || {
        let (form, warnings) = fields::form(&mut body.parse()?)?;
        let fragment = form.fragment(LinkFormat::Packed).map_err(Rejection::bad_form)?;
        Ok(Reply(CheckedForm {
            form,
            warnings,
            fragment,
        }))
    };
    app.heavy.clone().run(job).await
}

/// Stores a new form. A client that made its own `admin_token` can send it again after a lost reply, even changed, and
/// the second try replaces the first.
pub(super) fn add(app: &App, form: &Form, admin_email: &str, token: Option<String>) -> Result<Revised, Rejection> {
    let token = token.unwrap_or_else(|| random_hex(TOKEN_DIGITS));
    let id = Id::form_from(&token);
    app.store.put_form(&id, |first_try| {
        let Some(first_try) = first_try.map(|stored| stored.file) else {
            return FormFile::new(&token).filled(form, admin_email);
        };
        let again = first_try.clone().filled(form, admin_email)?;
        let is_harmless =
            again.stored.file == first_try || (!first_try.was_edited() && app.store.response_ids(&id)?.is_empty());
        if is_harmless && is_secret(&token, first_try.admin_token()) {
            Ok(again)
        } else {
            Err(Rejection::conflict("token_used"))
        }
    })
}

pub(super) async fn create(State(app): State<Arc<App>>, headers: HeaderMap, body: RawBody) -> Created<SavedForm> {
    check_key(&app, &headers, bearer(&headers))?;
    app.with_body(body, move |app, mut body| {
        let (form, warnings) = fields::form(&mut body)?;
        let added = add(
            app,
            &form,
            fields::email(&body["admin_email"])?,
            fields::token(&body["admin_token"])?,
        )?;
        Ok((
            StatusCode::CREATED,
            Reply(SavedForm::new(&app.origin(&headers), added, warnings)),
        ))
    })
    .await
}
