//! What several routes read from a request.

use aqf_form::types::is_email_address;
use aqf_form::{Form, Imported, Problem, ProblemCode};
use axum::http::HeaderMap;
use serde_json::Value as Json;

use crate::guard::header;
use crate::ids::{ID_DIGITS, TOKEN_DIGITS, is_hex, random_hex};
use crate::rejection::Rejection;
use crate::store::definition_in_form_file;

const LONGEST_EMAIL: usize = 254;

/// `form` is anything that `aqf` reads: JSON, or the text of a link or file.
pub(super) fn form(body: &mut Json) -> Result<(Form, Vec<Problem>), Rejection> {
    let nonce = random_hex(ID_DIGITS);
    let given = body.get_mut("form").map(Json::take).unwrap_or_default();
    let Imported { form, warnings, .. } = match definition_in_form_file(&given).unwrap_or(given) {
        Json::String(text) => aqf_form::import(&text, &nonce),
        Json::Null => Problem::new(ProblemCode::Missing, "/form", r#"Send the definition as {"form": …}."#).into(),
        json @ (Json::Object(_) | Json::Array(_) | Json::Bool(_) | Json::Number(_)) => {
            aqf_form::import_json(json, &nonce)
        }
    };
    Ok((
        form.and_then(Form::without_paths).map_err(Rejection::bad_form)?,
        warnings,
    ))
}

/// Empty if it was left out.
pub(super) fn email(given: &Json) -> Result<&str, Rejection> {
    let text = if given.is_null() {
        Some("")
    } else {
        given.as_str().map(str::trim)
    };
    let is_valid = |text: &&str| text.is_empty() || (text.len() <= LONGEST_EMAIL && is_email_address(text));
    text.filter(is_valid).ok_or(Rejection::invalid("bad_email"))
}

/// A secret that the client has made, if it has.
pub(super) fn token(given: &Json) -> Result<Option<String>, Rejection> {
    if given.is_null() {
        return Ok(None);
    }
    let token = given.as_str().filter(|token| is_hex(token, TOKEN_DIGITS));
    Ok(Some(token.ok_or(Rejection::invalid("bad_token"))?.to_owned()))
}

/// A request without one is no retry of any other.
pub(super) fn retry_key(headers: &HeaderMap) -> String {
    let given = header(headers, "idempotency-key").filter(|key| !key.is_empty());
    given.map_or_else(|| random_hex(TOKEN_DIGITS), str::to_owned)
}
