//! Changing a saved form, with its admin token.

use std::io;
use std::sync::Arc;

use axum::Json as Reply;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::Response;
use serde_json::{Value as Json, json};

use super::access::{Admin, bearer, check_key};
use super::forms::{self, Created, SavedForm};
use super::{App, fields};
use crate::guard::RawBody;
use crate::rejection::Rejection;
use crate::store::{Edit, FormFile, Matching, StoredForm, Votes};

fn for_editor(stored: &StoredForm) -> Json {
    let mut state = stored.current();
    state["admin_email"] = stored.file.admin_email().into();
    state
}

fn votes(app: &App, stored: &StoredForm) -> io::Result<Votes> {
    let (columns, mut votes) = (stored.columns(), Votes::default());
    app.store
        .index(&stored.file.id, |response| votes.add(&columns, response))?;
    Ok(votes)
}

/// What `admin.json` holds.
async fn state_with_answered(app: Arc<App>, file: FormFile) -> Result<Json, Rejection> {
    app.on_disk(move |app| {
        let stored = file.open()?;
        let mut state = for_editor(&stored);
        state["answered"] = json!(stored.answered(&votes(app, &stored)?));
        Ok(state)
    })
    .await
}

pub(super) async fn state(State(app): State<Arc<App>>, Admin(file): Admin) -> Result<Reply<Json>, Rejection> {
    state_with_answered(app, file).await.map(Reply)
}

pub(super) async fn editor(State(app): State<Arc<App>>, Admin(file): Admin) -> Result<Response, Rejection> {
    let state = state_with_answered(app.clone(), file).await?;
    Ok(forms::builder_page(&app, json!({ "edit": state })))
}

/// Reads a definition that is to replace this form, and saves nothing.
pub(super) async fn check(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    body: RawBody,
) -> Result<Reply<Json>, Rejection> {
    app.with_body(body, move |app, mut body| {
        let (form, warnings) = fields::form(&mut body)?;
        let stored = file.open()?;
        let matched = stored.matched(&form, &votes(app, &stored)?);
        Ok(Reply(json!({ "form": matched, "warnings": warnings })))
    })
    .await
}

pub(super) async fn edit(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    headers: HeaderMap,
    body: RawBody,
) -> Result<Reply<SavedForm>, Rejection> {
    app.with_body(body, move |app, mut body| {
        let (form, warnings) = fields::form(&mut body)?;
        let base = body["revision"].as_u64().ok_or(Rejection::invalid("no_revision"))?;
        let admin_email = body.get("admin_email").map(fields::email).transpose()?;
        let retry_key = fields::retry_key(&headers);
        let edited = app.store.put_form(&file.id, |stored| {
            let stored = stored.ok_or_else(Rejection::no_form)?;
            if base != stored.file.revision() && !stored.file.was_last_edited_with(&retry_key) {
                return Err(Rejection::conflict("edited").with_current(for_editor(&stored)));
            }
            let admin_email = admin_email.unwrap_or(stored.file.admin_email()).to_owned();
            let edit = Edit {
                form: &form,
                admin_email: &admin_email,
                base,
                retry_key: &retry_key,
                matching: if body["match_by_id"] == true {
                    Matching::ById
                } else {
                    Matching::ByIdOrText
                },
            };
            let votes = votes(app, &stored)?;
            stored.edited(&edit, &votes)
        })?;
        Ok(Reply(SavedForm::new(&app.origin(&headers), edited, warnings)))
    })
    .await
}

/// PUT closes the form, and DELETE opens it again.
pub(super) async fn set_closed(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    method: Method,
) -> Result<StatusCode, Rejection> {
    app.on_disk(move |app| {
        let is_closed = method == Method::PUT;
        app.store.put_form(&file.id, |stored| {
            Ok(stored.ok_or_else(Rejection::no_form)?.with_closed(is_closed))
        })?;
        Ok(StatusCode::NO_CONTENT)
    })
    .await
}

pub(super) async fn copy(State(app): State<Arc<App>>, Admin(file): Admin, headers: HeaderMap) -> Created<SavedForm> {
    check_key(&app, &headers, bearer(&headers))?;
    app.on_disk(move |app| {
        let StoredForm { file, form } = file.open()?;
        let copy = forms::add(app, &form, file.admin_email(), None)?;
        Ok((
            StatusCode::CREATED,
            Reply(SavedForm::new(&app.origin(&headers), copy, Vec::new())),
        ))
    })
    .await
}

pub(super) async fn delete_response(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    Path((_, response)): Path<(String, String)>,
) -> Result<StatusCode, Rejection> {
    app.on_disk(move |app| app.store.remove_response(&file.id, &response))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn delete_form(State(app): State<Arc<App>>, Admin(file): Admin) -> Result<StatusCode, Rejection> {
    app.on_disk(move |app| Ok(app.store.remove_form(&file.id)?)).await?;
    Ok(StatusCode::NO_CONTENT)
}
