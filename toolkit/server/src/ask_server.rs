//! Puts forms to the person at this machine, each at an address that nobody can guess.

use std::collections::HashMap;
use std::io::{self, Read};
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, Path, Request, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, oneshot};
use tokio::task::JoinHandle;

use crate::files::{Upload, is_upload};
use crate::guard::{Guard, RawBody, header};
use crate::ids::{TOKEN_DIGITS, random_hex};
use crate::language::page_messages;
use crate::rejection::Rejection;
use crate::{Folder, Language, NotTaken, Outcome, Ticket, page};

/// Above the ports that browsers block, and below those that systems hand out as free ones.
const STEADY_PORTS: Range<u16> = 20_000..32_000;

type Tickets = Arc<Mutex<HashMap<String, Ticket>>>;

/// A server on loopback for any number of open forms.
pub struct AskServer {
    address: SocketAddr,
    tickets: Tickets,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<io::Result<()>>,
}

impl AskServer {
    /// Listens on this port, or with 0 on a free one.
    pub async fn open(port: u16) -> io::Result<Self> {
        Self::serve(TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?)
    }

    /// Listens on a port that follows from a form's title, or on a free one if that is taken. Browsers keep drafts by
    /// port, so only on the same one can a form that is asked again find its earlier draft.
    pub async fn open_for(title: &str) -> io::Result<Self> {
        let hash = Sha256::digest(title);
        let offset = u16::from_be_bytes([hash[0], hash[1]]) % (STEADY_PORTS.end - STEADY_PORTS.start);
        match Self::open(STEADY_PORTS.start + offset).await {
            Err(_) => Self::open(0).await,
            opened => opened,
        }
    }

    fn serve(listener: TcpListener) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let tickets = Tickets::default();
        let routes = Router::new()
            .route("/{token}", get(show).post(receive))
            .route("/{token}/withdrawal", get(await_withdrawal))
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

    /// Gives the address at which the person answers.
    pub async fn offer(&self, ticket: &Ticket) -> String {
        let token = random_hex(TOKEN_DIGITS);
        let url = format!("http://{}/{token}", self.address);
        self.tickets.lock().await.insert(token, ticket.clone());
        url
    }

    /// Stops once the page has been told what became of its answers.
    pub async fn close(self) {
        drop(self.stop);
        // A browser's spare connection never sends a request, and would hold this up.
        _ = tokio::time::timeout(Duration::from_millis(500), self.serving).await;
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
    let messages = page_messages(&[ticket.form.lang(), header(&headers, ACCEPT_LANGUAGE)]);
    Ok(page::ASK.with(&json!({
        "form": *ticket.form,
        "pictures": ticket.form.pictures(),
        "sent": ticket.delivered(),
        "isWatched": ticket.is_watched,
        "messages": messages,
    })))
}

/// Replies when the asking has ended: with the rejection that answers would now get, if it was withdrawn.
async fn await_withdrawal(State(tickets): State<Tickets>, Path(token): Path<String>) -> Result<StatusCode, Rejection> {
    match find(&tickets, &token).await?.outcome().await {
        Outcome::Withdrawn(closing) => Err(NotTaken::from(closing).into()),
        Outcome::Answered(_) | Outcome::Undelivered(_) => Ok(StatusCode::NO_CONTENT),
    }
}

/// The answer JSON, and the bytes of its files.
async fn read_body(request: Request, folder: &Folder) -> Result<(serde_json::Value, Vec<u8>), Rejection> {
    if !is_upload(request.headers()) {
        return Ok((RawBody::from_request(request, &()).await?.parse()?, Vec::new()));
    }
    folder.prepare().map_err(Rejection::files_not_saved)?;
    let mut upload = Upload::read(request, &folder.0.clone().unwrap_or_else(std::env::temp_dir)).await?;
    let mut bytes = Vec::new();
    upload.bytes.read_to_end(&mut bytes)?;
    Ok((upload.json()?, bytes))
}

async fn receive(
    State(tickets): State<Tickets>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Json<serde_json::Value>, Rejection> {
    let ticket = find(&tickets, &token).await?;
    let (json, bytes) = read_body(request, &ticket.folder).await?;
    match (ticket.submit(&json, bytes), ticket.delivered()) {
        (Ok(()), _) => Ok(Json(json!({ "sequel": ticket.sequel().await }))),
        // The page shows what arrived earlier.
        (Err(cause @ NotTaken::Answered), Some(earlier)) => Err(Rejection::from(cause).with_current(json!(earlier))),
        (Err(cause), _) => Err(cause.into()),
    }
}
