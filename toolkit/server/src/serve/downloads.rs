//! Gives the admin a file that a respondent has sent.

use std::io;
use std::sync::Arc;

use aqf_relay::is_secret;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tokio::io::AsyncReadExt;

use super::App;
use super::access::{Admin, Parameters};
use crate::files::is_raster_type;
use crate::ids::{Id, TOKEN_DIGITS, derived_hex};
use crate::rejection::Rejection;
use crate::store::FormFile;

const CHUNK_BYTES: usize = 64 << 10;

/// Opens one file and nothing else, so that a link to a file does not give the admin's token away.
pub(super) fn key_of(form: &FormFile, response: &str, stored_name: &str) -> String {
    derived_hex(
        &format!("file\n{response}\n{stored_name}\n{}", form.admin_token()),
        TOKEN_DIGITS,
    )
}

/// The respondent's name for a file, without what could name a folder or turn its text around.
fn download_name(name: &str) -> String {
    let is_plain = |char: char| char.is_alphanumeric() || " .,_-()+".contains(char);
    let plain: String = name
        .chars()
        .map(|char| if is_plain(char) { char } else { '_' })
        .collect();
    utf8_percent_encode(plain.trim_matches([' ', '.']), NON_ALPHANUMERIC).to_string()
}

fn body_of(file: std::fs::File) -> Body {
    let chunks = futures_util::stream::try_unfold(tokio::fs::File::from_std(file), async |mut file| {
        let mut chunk = Vec::with_capacity(CHUNK_BYTES);
        io::Result::Ok((file.read_buf(&mut chunk).await? > 0).then_some((chunk, file)))
    });
    Body::from_stream(chunks)
}

/// Only a picture whose header was checked is shown. Anything else is a download of no known type.
pub(super) async fn file(
    State(app): State<Arc<App>>,
    admin: Result<Admin, Rejection>,
    query: Parameters,
    Path((form, response, stored_name)): Path<(String, String, String)>,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let form = app.store.form_file(&form)?;
        let has_key = query.get("key").is_some_and(|key| is_secret(key, &key_of(&form, &response, &stored_name)));
        if !has_key || form.admin_token().is_empty() {
            admin?;
        }
        let id = Id::answer(&response).ok_or(Rejection::NOT_FOUND)?;
        let response = app.store.responses(&form.id, [&id].into_iter()).next();
        let response = response.ok_or(Rejection::NOT_FOUND)??;
        let listed = response.files().find(|file| file.stored_name == stored_name);
        let listed = listed.ok_or(Rejection::NOT_FOUND)?;
        let file = app.store.files.open(&form.id, &id, &listed)?.ok_or(Rejection::NOT_FOUND)?;
        let (media_type, disposition) = if is_raster_type(listed.media_type) {
            (listed.media_type, "inline")
        } else {
            ("application/octet-stream", "attachment")
        };
        let name = download_name(listed.name);
        let headers = [
            (CONTENT_TYPE, media_type.to_owned()),
            (CONTENT_LENGTH, file.metadata()?.len().to_string()),
            (CONTENT_DISPOSITION, format!("{disposition}; filename*=UTF-8''{name}")),
            // A browser that shows a picture alone centres it with a style of its own.
            (
                CONTENT_SECURITY_POLICY,
                "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox allow-downloads allow-same-origin".into(),
            ),
        ];
        Ok((headers, body_of(file)).into_response())
    })
    .await
}
