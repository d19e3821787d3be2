//! The admin's page.

use std::io;
use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value as Json, json};

use super::App;
use super::access::{Admin, Parameters};
use super::csv::{Layout, Sheet};
use super::downloads::key_of;
use super::tally::Tally;
use crate::ids::Id;
use crate::page;
use crate::rejection::{Rejection, log};
use crate::store::{ANSWER_DETAILS, Column, Index, StoredForm, StoredResponse};

const PAGE_SIZE: usize = 50;
/// Very long responses make a page shorter, so that respondents cannot make it too large to open.
const PAGE_BYTES: usize = 2 << 20;

/// Tells the operator of each file that is skipped.
pub(super) fn index(app: &App, form: &Id, visit: impl FnMut(&StoredResponse)) -> io::Result<Index> {
    let index = app.store.index(form, visit)?;
    for file in &index.unreadable {
        log(app.settings.language, "log_unreadable", file);
    }
    Ok(index)
}

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Admin(file): Admin,
    query: Parameters,
) -> Result<Response, Rejection> {
    app.on_disk(move |app| {
        let id = file.id.clone();
        Ok(match file.open() {
            Ok(stored) => page::RESULTS.with(&results(app, &stored, &query)?),
            Err(rejection) => {
                rejection.log(app.settings.language);
                let only_to_delete = json!({ "lang": app.settings.language, "id": id });
                (StatusCode::INTERNAL_SERVER_ERROR, page::RESULTS.with(&only_to_delete)).into_response()
            }
        })
    })
    .await
}

fn results(app: &App, stored: &StoredForm, query: &Parameters) -> io::Result<Json> {
    let (id, columns, is_latest_only) = (&stored.file.id, stored.columns(), query.wants_latest());
    let mut tally = Tally::new(&columns);
    let mut index = index(app, id, |response| {
        if !is_latest_only {
            tally.add(response);
        }
    })?;
    let mut superseded = 0;
    if is_latest_only {
        superseded = index.keep_latest();
        for response in app.store.responses(id, index.ids()) {
            tally.add(&response?);
        }
    }

    let total = index.ids().len();
    let pages = index.pages(PAGE_SIZE, PAGE_BYTES);
    let page = query
        .get("page")
        .and_then(|page| page.parse().ok())
        .unwrap_or(1)
        .clamp(1, pages.len());
    let on_page = pages[page - 1].iter().copied();
    let responses: Vec<_> = app.store.responses(id, on_page).flatten().collect();
    Ok(json!({
        "lang": app.settings.language,
        "id": id,
        "publicOrigin": app.settings.public_origin,
        "form": stored.form,
        "removed": columns.iter().filter(|column| column.has_losses()).collect::<Vec<_>>(),
        "adminEmail": stored.file.admin_email(),
        "isClosed": stored.file.is_closed(),
        "isLatestOnly": is_latest_only,
        "superseded": superseded,
        "total": total,
        "declined": tally.declined,
        "charts": tally.charts(),
        "unreadable": index.unreadable,
        "page": page,
        "pages": pages.len(),
        "responses": all_for_page(app, stored, &columns, &responses),
    }))
}

/// The page compares a response with the form's entries and texts. If those may have been edited since, it gets the
/// changes as `changeLines` instead, which rest on the response alone.
fn all_for_page(app: &App, stored: &StoredForm, columns: &[Column], responses: &[StoredResponse]) -> Vec<Json> {
    let digest = Some(stored.form.digest());
    let mut layout = Layout::new(stored.columns());
    responses.iter().for_each(|response| layout.make_room_for(response));
    let sheet = Sheet::new(layout, app.settings.language);
    let each = responses.iter().map(|response| {
        let mut shown = for_page(columns, response);
        for file in response.files() {
            shown["fileKeys"][file.stored_name] = key_of(&stored.file, &response.answer_id, file.stored_name).into();
        }
        if response.form_digest != digest {
            shown["changeLines"] = json!(sheet.change_lines(response));
        }
        shown
    });
    each.collect()
}

fn for_page(columns: &[Column], response: &StoredResponse) -> Json {
    let asked = columns
        .iter()
        .filter(|column| response.answers.get(&column.field.id).is_some());
    let answers = asked.map(|column| {
        let (id, given) = (&column.field.id, column.given(response));
        let mut answer = json!({ "id": id, "values": given.values });
        for key in ANSWER_DETAILS
            .into_iter()
            .filter(|key| !response.detail(id, key).is_null())
        {
            answer[key] = response.detail(id, key).clone();
        }
        // This also holds the text in a PHP-style file that is no option.
        answer["other"] = json!(given.other);
        answer
    });
    json!({
        "id": response.answer_id,
        "name": response.name(),
        "email": response.email(),
        "time": response.time().map(|time| time.as_millisecond()),
        "declined": response.is_declined(),
        "changes": response.details["changes"],
        "comment": response.details["comment"],
        "timeZone": response.details["timeZone"],
        "answers": answers.collect::<Vec<_>>(),
    })
}
