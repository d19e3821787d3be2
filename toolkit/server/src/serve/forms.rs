//! The routes that need no admin token: building a form, and answering one.

use std::sync::Arc;

use aqf_form::{Form, Imported, LinkFormat, Problem, is_email_address};
use axum::Json as Reply;
use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_LANGUAGE, HOST};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use super::{App, bearer};
use crate::guard::{Body, header};
use crate::ids::{ID_DIGITS, Id, TOKEN_DIGITS, is_secret, random_hex};
use crate::language::page_messages;
use crate::page;
use crate::rejection::Rejection;
use crate::store::{StoredForm, StoredResponse};

const LONGEST_NAME: usize = 200;
const LONGEST_EMAIL: usize = 254;

type Created<T> = Result<(StatusCode, Reply<T>), Rejection>;

#[derive(Serialize)]
pub(super) struct CheckedForm {
    form: Form,
    warnings: Vec<Problem>,
    fragment: String,
}

#[derive(Serialize)]
pub(super) struct NewForm {
    id: Id,
    answer_url: String,
    admin_url: String,
    admin_token: String,
    /// The stored id of each question, under the id that it came with.
    question_ids: Map<String, Json>,
    warnings: Vec<Problem>,
}

#[derive(Serialize)]
pub(super) struct NewResponse {
    answer_id: Id,
}

/// Whether this request may create a form.
fn check_key(app: &App, headers: &HeaderMap) -> Result<(), Rejection> {
    // A proxy opens the server to others even when the operator has not said so.
    let proxied = ["forwarded", "x-forwarded-for", "x-real-ip"]
        .iter()
        .any(|name| headers.contains_key(*name));
    match &app.settings.create_key {
        Some(key) if !is_secret(bearer(headers).unwrap_or_default(), key) => Err(Rejection::forbidden("wrong_key")),
        None if proxied || app.settings.is_exposed() => Err(Rejection::forbidden("no_key")),
        _ => Ok(()),
    }
}

pub(super) async fn builder(State(app): State<Arc<App>>) -> Response {
    let settings = &app.settings;
    page::BUILDER
        .with(&json!({ "lang": settings.language, "needsKey": settings.create_key.is_some(), "site": settings.site }))
}

/// `form` is anything that `aqf` reads: JSON, or the text of a link or file.
fn import(body: &mut Json) -> Result<(Form, Vec<Problem>), Rejection> {
    let spare_id = format!("form-{}", random_hex(ID_DIGITS));
    let Imported { form, warnings, .. } = match body.get_mut("form").map(Json::take).unwrap_or_default() {
        Json::String(text) => aqf_form::import(&text, &spare_id),
        Json::Null => Problem::new("missing", "/form", r#"Send the definition as {"form": …}."#).into(),
        json @ (Json::Object(_) | Json::Array(_) | Json::Bool(_) | Json::Number(_)) => {
            aqf_form::import_json(json, &spare_id)
        }
    };
    Ok((form.map_err(bad_form)?, warnings))
}

fn bad_form(problems: aqf_form::Problems) -> Rejection {
    Rejection::invalid("bad_form").because(problems)
}

/// Empty if it was left out.
fn email(given: &Json) -> Result<&str, Rejection> {
    let text = if given.is_null() {
        Some("")
    } else {
        given.as_str().map(str::trim)
    };
    let is_valid = |text: &&str| text.is_empty() || (text.len() <= LONGEST_EMAIL && is_email_address(text));
    text.filter(is_valid).ok_or(Rejection::invalid("bad_email"))
}

pub(super) async fn check(Body(mut body): Body) -> Result<Reply<CheckedForm>, Rejection> {
    let (form, warnings) = import(&mut body)?;
    let fragment = form.fragment(LinkFormat::Packed).map_err(bad_form)?;
    Ok(Reply(CheckedForm {
        form,
        warnings,
        fragment,
    }))
}

pub(super) async fn create(State(app): State<Arc<App>>, headers: HeaderMap, Body(mut body): Body) -> Created<NewForm> {
    check_key(&app, &headers)?;
    let direct = || format!("http://{}", header(&headers, HOST).unwrap_or_default());
    let origin = app.settings.public_origin.clone().unwrap_or_else(direct);
    app.on_disk(move |app| {
        let (given, warnings) = import(&mut body)?;
        let (stored, file) = StoredForm::create(&given, email(&body["admin_email"])?).map_err(bad_form)?;
        app.store.add_form(&stored.id, &file)?;
        let pairs = given.questions.iter().zip(&stored.form.questions);
        let question_ids = pairs
            .map(|(given, stored)| (given.id.clone(), json!(stored.id)))
            .collect();
        let url = format!("{origin}/forms/{}", stored.id);
        let reply = NewForm {
            id: stored.id,
            admin_url: format!("{url}/admin?token={}", stored.admin_token),
            answer_url: url,
            admin_token: stored.admin_token,
            question_ids,
            warnings,
        };
        Ok((StatusCode::CREATED, Reply(reply)))
    })
    .await
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let (form, lang) = (app.store.form(&id)?.form, json!(app.settings.language));
        let messages = page_messages(&[form.lang.as_deref(), lang.as_str(), header(&headers, ACCEPT_LANGUAGE)]);
        Ok(page::RESPOND.with(&json!({ "lang": lang, "form": form, "messages": messages })))
    })
    .await
}

pub(super) async fn definition(State(app): State<Arc<App>>, Path(id): Path<String>) -> Result<Reply<Form>, Rejection> {
    app.on_disk(move |app| Ok(Reply(app.store.form(&id)?.form))).await
}

pub(super) async fn respond(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Body(mut body): Body,
) -> Created<NewResponse> {
    let retry_key = header(&headers, "idempotency-key").filter(|key| !key.is_empty());
    let retry_key = retry_key.map_or_else(|| random_hex(TOKEN_DIGITS), str::to_owned);
    app.on_disk(move |app| {
        let stored = app.store.form(&id)?;
        if let Some(fields) = body.as_object_mut() {
            fields.entry("formId").or_insert(id.into());
        }
        let answers = stored
            .form
            .check_answers(&body)
            .map_err(|problems| Rejection::invalid("bad_answers").because(problems))?;
        let name = body["respondent_name"].as_str().map(str::trim);
        let name = name
            .filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
            .ok_or(Rejection::invalid("bad_name"))?;
        let response = StoredResponse::new(&answers, name, email(&body["respondent_email"])?);
        let answer_id = app.store.add_response(&stored, response, &retry_key)?;
        Ok((StatusCode::CREATED, Reply(NewResponse { answer_id })))
    })
    .await
}
