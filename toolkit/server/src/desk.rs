//! Puts forms to the person at this machine, each at an address that nobody can guess.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use aqf_form::{Answers, Form};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, oneshot, watch};
use tokio::task::JoinHandle;

use crate::guard::{Body, Guard};
use crate::ids::{TOKEN_DIGITS, random_hex};
use crate::refusal::Refusal;
use crate::{Language, page};

type Tickets = Arc<Mutex<HashMap<String, Ticket>>>;

/// A server on loopback for any number of open forms.
pub struct Desk {
    address: SocketAddr,
    tickets: Tickets,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<io::Result<()>>,
}

/// One open form.
#[derive(Clone)]
pub struct Ticket {
    /// Where the person answers.
    pub url: String,
    form: Arc<Form>,
    answers: watch::Sender<Option<Answers>>,
}

impl Desk {
    /// Listens on a free port.
    pub async fn open() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = listener.local_addr()?;
        let tickets = Tickets::default();
        let routes = Router::new().route("/{token}", get(show).post(receive)).with_state(tickets.clone());
        let app = Guard { language: Language::En, public_origin: None }.around(routes);
        let (stop, stopped) = oneshot::channel();
        let serving =
            tokio::spawn(axum::serve(listener, app).with_graceful_shutdown(async { _ = stopped.await }).into_future());
        Ok(Self { address, tickets, stop, serving })
    }

    /// Opens a form.
    pub async fn ask(&self, form: Form) -> Ticket {
        let token = random_hex(TOKEN_DIGITS);
        let url = format!("http://{}/{token}", self.address);
        let ticket = Ticket { url, form: Arc::new(form), answers: watch::Sender::new(None) };
        self.tickets.lock().await.insert(token, ticket.clone());
        ticket
    }

    /// Stops once the page has been told that its answers arrived.
    pub async fn close(self) {
        drop(self.stop);
        // A browser's spare connection never sends a request, and would hold this up.
        _ = tokio::time::timeout(Duration::from_millis(500), self.serving).await;
    }
}

impl Ticket {
    /// Waits for the checked answers. Dropping the wait loses nothing, and a later one gives the same answers.
    pub async fn answers(&self) -> Answers {
        let mut changes = self.answers.subscribe();
        let answers = changes.wait_for(Option::is_some).await.ok().and_then(|answers| answers.clone());
        answers.expect("this ticket keeps the channel open")
    }
}

async fn find(tickets: &Tickets, token: &str) -> Result<Ticket, Refusal> {
    tickets.lock().await.get(token).cloned().ok_or(Refusal::NOT_FOUND)
}

async fn show(State(tickets): State<Tickets>, Path(token): Path<String>) -> Result<Response, Refusal> {
    let ticket = find(&tickets, &token).await?;
    Ok(page::ASK.with(&json!({ "form": *ticket.form, "sent": *ticket.answers.borrow() })))
}

async fn receive(
    State(tickets): State<Tickets>,
    Path(token): Path<String>,
    Body(json): Body,
) -> Result<Json<serde_json::Value>, Refusal> {
    let ticket = find(&tickets, &token).await?;
    let answers =
        ticket.form.check_answers(&json).map_err(|problems| Refusal::invalid("bad_answers").because(problems))?;
    let mut is_first_or_retry = false;
    ticket.answers.send_modify(|kept| is_first_or_retry = *kept.get_or_insert_with(|| answers.clone()) == answers);
    if is_first_or_retry { Ok(Json(json!({}))) } else { Err(Refusal::new(StatusCode::CONFLICT, "answered")) }
}
