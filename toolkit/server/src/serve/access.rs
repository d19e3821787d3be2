//! Who may create a form, and who may manage one.

use std::collections::HashMap;
use std::sync::Arc;

use aqf_relay::{bearer_in, is_secret};
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::App;
use crate::guard::header;
use crate::rejection::Rejection;
use crate::store::FormFile;

pub(super) fn bearer(headers: &HeaderMap) -> &str {
    bearer_in(header(headers, AUTHORIZATION))
}

/// Whether this request may create a form.
pub(super) fn check_key(app: &App, headers: &HeaderMap, given: &str) -> Result<(), Rejection> {
    // A proxy opens the server to others even when the operator has not said so.
    let proxied = ["forwarded", "x-forwarded-for", "x-real-ip"]
        .iter()
        .any(|name| headers.contains_key(*name));
    match &app.settings.create_key {
        Some(key) if !is_secret(given, key) => Err(Rejection::forbidden("wrong_key")),
        None if proxied || app.settings.is_exposed() => Err(Rejection::forbidden("no_key")),
        _ => Ok(()),
    }
}

/// A request's query. One that cannot be read is empty.
pub(super) struct Parameters(HashMap<String, String>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Whether to count only each name's latest response.
    pub fn wants_latest(&self) -> bool {
        matches!(self.get("latest"), Some("1" | "true"))
    }
}

impl<S: Sync> FromRequestParts<S> for Parameters {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Rejection> {
        Ok(Self(
            Query::try_from_uri(&parts.uri).map(|query| query.0).unwrap_or_default(),
        ))
    }
}

/// The file of the form in the path, once the request has shown its token.
pub(super) struct Admin(pub FormFile);

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Rejection> {
        let Path(path) = Path::<HashMap<String, String>>::from_request_parts(parts, app)
            .await
            .map_err(|_| Rejection::NOT_FOUND)?;
        let query = Parameters::from_request_parts(parts, app).await?;
        let file = app
            .clone()
            .on_disk(move |app| app.store.form_file(&path["form"]))
            .await?;
        let token = query.get("token").unwrap_or(bearer(&parts.headers));
        if is_secret(token, file.admin_token()) {
            return Ok(Self(file));
        }
        if file.damage.is_none() {
            return Err(Rejection::forbidden("wrong_token"));
        }
        // The token went with the rest of the file, so the server's key stands in for it.
        match check_key(app, &parts.headers, token) {
            Ok(()) => Ok(Self(file)),
            Err(_) => file.open().map(|stored| Self(stored.file)),
        }
    }
}
