//! Changing a saved form, with its admin token.

use std::sync::Arc;

use axum::Json as Reply;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::Response;
use serde_json::{Value as Json, json};

use super::access::{Admin, bearer, check_key};
use super::forms::{self, Created, SavedForm};
use super::{App, fields};
use crate::guard::Body;
use crate::rejection::Rejection;
use crate::store::StoredForm;

fn for_editor(stored: &StoredForm) -> Json {
    let mut state = stored.current();
    state["admin_email"] = stored.file.admin_email().into();
    state
}

pub(super) async fn state(Admin(file): Admin) -> Result<Reply<Json>, Rejection> {
    Ok(Reply(for_editor(&file.open()?)))
}

pub(super) async fn editor(State(app): State<Arc<App>>, Admin(file): Admin) -> Result<Response, Rejection> {
    Ok(forms::builder_page(&app, json!({ "edit": for_editor(&file.open()?) })))
}

pub(super) async fn edit(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    headers: HeaderMap,
    Body(mut body): Body,
) -> Result<Reply<SavedForm>, Rejection> {
    app.on_disk(move |app| {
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
            stored.edited(&form, &admin_email, base, &retry_key)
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
