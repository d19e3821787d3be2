//! The routes behind a form's admin token.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::Arc;

use aqf_form::{Expanded, Kind};
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde_json::{Value as Json, json};

use super::csv::Sheet;
use super::tally::Tally;
use super::{App, bearer};
use crate::ids::{Id, is_secret};
use crate::page;
use crate::rejection::{Rejection, log};
use crate::store::{Listing, StoredForm, StoredResponse};

const PAGE_SIZE: usize = 50;

/// The form in the path, once the request has shown its token.
pub(super) struct Admin {
    stored: StoredForm,
    query: HashMap<String, String>,
}

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Rejection> {
        let Path(path) = Path::<HashMap<String, String>>::from_request_parts(parts, app)
            .await
            .map_err(|_| Rejection::NOT_FOUND)?;
        let query: HashMap<String, String> = Query::try_from_uri(&parts.uri).map(|query| query.0).unwrap_or_default();
        let stored = app.clone().on_disk(move |app| app.store.form(&path["form"])).await?;
        let token = query
            .get("token")
            .map(String::as_str)
            .or(bearer(&parts.headers))
            .unwrap_or_default();
        if is_secret(token, &stored.admin_token) {
            Ok(Self { stored, query })
        } else {
            Err(Rejection::forbidden("wrong_token"))
        }
    }
}

fn list<T>(app: &App, stored: &StoredForm, make: impl FnMut(&Id, StoredResponse) -> T) -> io::Result<Listing<T>> {
    let listing = app.store.list(&stored.id, make)?;
    listing
        .unreadable
        .iter()
        .for_each(|file| log(app.settings.language, "log_unreadable", file));
    Ok(listing)
}

pub(super) async fn results(
    State(app): State<Arc<App>>,
    Admin { stored, query }: Admin,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let form = stored.form.expanded();
        let mut tally = Tally::new(&form);
        let Listing { items: ids, unreadable } = list(app, &stored, |id, response| {
            tally.add(&response);
            id.clone()
        })?;
        let pages = ids.len().div_ceil(PAGE_SIZE).max(1);
        let page = query
            .get("page")
            .and_then(|page| page.parse().ok())
            .unwrap_or(1)
            .clamp(1, pages);
        let on_page = ids.iter().rev().skip((page - 1) * PAGE_SIZE).take(PAGE_SIZE);
        let responses = on_page.filter_map(|id| app.store.response(&stored.id, id).ok());
        Ok(page::RESULTS.with(&json!({
            "lang": app.settings.language,
            "form": stored.form,
            "adminEmail": stored.admin_email,
            "total": ids.len(),
            "declined": tally.declined,
            "charts": tally.charts,
            "unreadable": unreadable,
            "page": page,
            "pages": pages,
            "responses": responses.map(|response| for_page(&form, &response)).collect::<Vec<_>>(),
        })))
    })
    .await
}

fn for_page(form: &Expanded, response: &StoredResponse) -> Json {
    let asked = form
        .questions()
        .iter()
        .filter(|question| response.answers.get(&question.id).is_some());
    let answers = asked.map(|question| {
        let given = response.given(question);
        let [note, defaulted, hidden] = ["note", "defaulted", "hidden"].map(|key| response.detail(question, key));
        json!({ "id": question.id, "values": given.values, "other": given.other, "note": note, "defaulted": defaulted, "hidden": hidden })
    });
    json!({
        "id": response.answer_id,
        "name": response.respondent_name,
        "email": response.respondent_email,
        "time": response.time().map(|time| time.as_millisecond()),
        "declined": response.is_declined(),
        "comment": response.details["comment"],
        "timeZone": response.details["timeZone"],
        "answers": answers.collect::<Vec<_>>(),
    })
}

fn download(stored: &StoredForm, extension: &str, kind: &str, unreadable: &[String], body: Vec<u8>) -> Response {
    let headers = [
        ("content-type", format!("{kind}; charset=utf-8")),
        (
            "content-disposition",
            format!(r#"attachment; filename="{}.{extension}""#, stored.id),
        ),
        ("aqf-unreadable-files", unreadable.len().to_string()),
    ];
    (headers, body).into_response()
}

pub(super) async fn as_csv(State(app): State<Arc<App>>, Admin { stored, .. }: Admin) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let form = stored.form.expanded();
        let mut sheet = Sheet::new(&form, app.settings.language);
        // Only the responses can tell how many entries need columns. One that arrives after this look may not fit them.
        let has_repeat = stored
            .form
            .questions
            .iter()
            .any(|question| question.kind == Kind::Repeat);
        let measure = |id: &Id, response| {
            sheet.make_room_for(&response);
            id.to_string()
        };
        let measured = has_repeat.then(|| app.store.list(&stored.id, measure)).transpose()?;
        let measured = measured.map(|listing| HashSet::<_>::from_iter(listing.items));
        let fits = |response: &StoredResponse| measured.as_ref().is_none_or(|ids| ids.contains(&response.answer_id));
        let Listing {
            items: rows,
            unreadable,
        } = list(app, &stored, |_, response| {
            fits(&response).then(|| sheet.row(&response))
        })?;
        let mut body = sheet.head()?;
        for row in rows.into_iter().flatten() {
            body.extend(row?);
        }
        Ok(download(&stored, "csv", "text/csv", &unreadable, body))
    })
    .await
}

pub(super) async fn as_json(State(app): State<Arc<App>>, Admin { stored, .. }: Admin) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        // As text, a response takes a tenth of the memory that its parsed form does.
        let Listing { items, unreadable } = list(app, &stored, |_, response| json!(response).to_string())?;
        let (form, responses) = (json!(stored.form), items.join(",\n"));
        let body = format!(
            "{{\"form\":{form},\n\"unreadable\":{},\n\"responses\":[\n{responses}\n]}}\n",
            json!(unreadable)
        );
        Ok(download(
            &stored,
            "json",
            "application/json",
            &unreadable,
            body.into_bytes(),
        ))
    })
    .await
}

pub(super) async fn delete_response(
    State(app): State<Arc<App>>,
    Admin { stored, .. }: Admin,
    Path((_, response)): Path<(String, String)>,
) -> Result<StatusCode, Rejection> {
    app.on_disk(move |app| app.store.remove_response(&stored.id, &response))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

pub(super) async fn delete_form(
    State(app): State<Arc<App>>,
    Admin { stored, .. }: Admin,
) -> Result<StatusCode, Rejection> {
    app.on_disk(move |app| Ok(app.store.remove_form(&stored.id)?))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}
