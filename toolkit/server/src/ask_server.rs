//! Puts forms to the person at this machine, each at an address that nobody can guess.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use aqf_form::{Answers, Form};
use axum::extract::{Path, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, oneshot, watch};
use tokio::task::JoinHandle;

use crate::guard::{Body, Guard, header};
use crate::ids::{TOKEN_DIGITS, random_hex};
use crate::language::page_messages;
use crate::rejection::Rejection;
use crate::{Language, page};

type Tickets = Arc<Mutex<HashMap<String, Ticket>>>;
type Deliver = dyn Fn(&Answers) -> io::Result<()> + Send + Sync;

/// A server on loopback for any number of open forms.
pub struct AskServer {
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
    deliver: Arc<Deliver>,
    outcome: watch::Sender<Option<Outcome>>,
}

/// How an asking ended. Each has one outcome, which the page and the asker both hear.
#[derive(Clone)]
pub enum Outcome {
    /// The asker has these checked answers.
    Answered(Answers),
    /// The person answered, but the asker could not take the answers, for this cause.
    Undelivered(String),
    /// The asker stopped waiting.
    Withdrawn,
}

impl AskServer {
    /// Listens on a free port.
    pub async fn open() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = listener.local_addr()?;
        let tickets = Tickets::default();
        let routes = Router::new()
            .route("/{token}", get(show).post(receive))
            .with_state(tickets.clone());
        let app = Guard {
            language: Language::En,
            public_origin: None,
        }
        .around(routes);
        let (stop, stopped) = oneshot::channel();
        let serving = tokio::spawn(
            axum::serve(listener, app)
                .with_graceful_shutdown(async { _ = stopped.await })
                .into_future(),
        );
        Ok(Self {
            address,
            tickets,
            stop,
            serving,
        })
    }

    /// Opens a form. The page is told that its answers have arrived only once `deliver` has taken them.
    pub async fn ask(
        &self,
        form: Form,
        deliver: impl Fn(&Answers) -> io::Result<()> + Send + Sync + 'static,
    ) -> Ticket {
        let token = random_hex(TOKEN_DIGITS);
        let ticket = Ticket {
            url: format!("http://{}/{token}", self.address),
            form: Arc::new(form),
            deliver: Arc::new(deliver),
            outcome: watch::Sender::new(None),
        };
        self.tickets.lock().await.insert(token, ticket.clone());
        ticket
    }

    /// Stops once the page has been told what became of its answers.
    pub async fn close(self) {
        drop(self.stop);
        // A browser's spare connection never sends a request, and would hold this up.
        _ = tokio::time::timeout(Duration::from_millis(500), self.serving).await;
    }
}

impl Ticket {
    /// Waits for the outcome. Dropping the wait loses nothing, and a later one gives the same outcome.
    pub async fn outcome(&self) -> Outcome {
        let mut changes = self.outcome.subscribe();
        let outcome = changes
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|outcome| outcome.clone());
        outcome.expect("this ticket keeps the channel open")
    }

    /// Stops taking answers. Those that came a moment before are the outcome all the same.
    pub fn withdraw(&self) -> Outcome {
        self.end_with(|| Outcome::Withdrawn)
    }

    /// The first caller decides, and every caller hears that decision.
    fn end_with(&self, decide: impl FnOnce() -> Outcome) -> Outcome {
        let mut decided = Outcome::Withdrawn;
        self.outcome
            .send_modify(|outcome| decided = outcome.get_or_insert_with(decide).clone());
        decided
    }

    fn delivered(&self) -> Option<Answers> {
        match self.outcome.borrow().as_ref()? {
            Outcome::Answered(answers) => Some(answers.clone()),
            Outcome::Undelivered(_) | Outcome::Withdrawn => None,
        }
    }
}

async fn find(tickets: &Tickets, token: &str) -> Result<Ticket, Rejection> {
    tickets.lock().await.get(token).cloned().ok_or(Rejection::NOT_FOUND)
}

async fn show(
    State(tickets): State<Tickets>,
    Path(token): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Rejection> {
    let ticket = find(&tickets, &token).await?;
    let messages = page_messages(&[ticket.form.lang.as_deref(), header(&headers, ACCEPT_LANGUAGE)]);
    Ok(page::ASK.with(&json!({ "form": *ticket.form, "sent": ticket.delivered(), "messages": messages })))
}

async fn receive(
    State(tickets): State<Tickets>,
    Path(token): Path<String>,
    Body(json): Body,
) -> Result<Json<serde_json::Value>, Rejection> {
    let ticket = find(&tickets, &token).await?;
    let answers = ticket
        .form
        .check_answers(&json)
        .map_err(|problems| Rejection::invalid("bad_answers").because(problems))?;
    let outcome = ticket.end_with(|| match (ticket.deliver)(&answers) {
        Ok(()) => Outcome::Answered(answers.clone()),
        Err(error) => Outcome::Undelivered(error.to_string()),
    });
    match outcome {
        Outcome::Answered(delivered) if delivered == answers => Ok(Json(json!({}))),
        Outcome::Answered(_) => Err(Rejection::new(StatusCode::CONFLICT, "answered")),
        Outcome::Undelivered(_) | Outcome::Withdrawn => Err(Rejection::new(StatusCode::GONE, "undelivered")),
    }
}
