//! `aqf serve`: forms for many people, kept as JSON files.

mod access;
mod admin;
mod cell;
mod changes;
mod connections;
mod csv;
mod downloads;
mod exports;
mod fields;
mod forms;
mod queue;
mod rate;
mod relay;
mod respond;
mod results;
mod summary;
mod tally;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use aqf_relay::RateLimiter;
use aqf_relay::limits::WRITES_A_MINUTE;
use axum::Router;
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, delete, get, post, put};
use serde_json::Value as Json;
use tokio::net::TcpListener;

use crate::Language;
use crate::guard::{Guard, RawBody, header};
use crate::rejection::Rejection;
use crate::store::Store;
use queue::Queue;

const MOST_ORDINARY_JOBS: usize = 16;
const MOST_HEAVY_JOBS: usize = 2;

fn now() -> aqf_relay::Time {
    jiff::Timestamp::now().as_second().unsigned_abs()
}

/// How a [`Server`] runs.
pub struct Settings {
    /// The data folder; made if it is missing.
    pub data: PathBuf,
    /// The address to listen on.
    pub host: IpAddr,
    /// 0 takes a free one.
    pub port: u16,
    /// Of pages, rejections and the CSV.
    pub language: Language,
    /// Where browsers reach the server, if by a name: `https://forms.example`.
    pub public_origin: Option<String>,
    /// Needed to create a form, if set. Without it, only this machine can create one.
    pub create_key: Option<String>,
    /// Writes a minute from one address; see the manual for the default.
    pub rate: Option<u32>,
    /// How many bytes all respondents' files may take up.
    pub file_quota: u64,
    /// The public site, for the builder's links to it.
    pub site: String,
}

impl Settings {
    fn is_exposed(&self) -> bool {
        !self.host.is_loopback() || self.public_origin.is_some()
    }
}

struct App {
    settings: Settings,
    store: Store,
    rate: Mutex<RateLimiter>,
    waiters: relay::Waiters,
    ordinary: Queue,
    /// For large bodies and for `/check`, which needs no key. Answers never wait behind these.
    heavy: Queue,
}

impl App {
    /// Runs file work off the threads that serve requests.
    async fn on_disk<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, Rejection> + Send + 'static,
    ) -> Result<T, Rejection> {
        self.ordinary.clone().run(move || work(&self)).await
    }

    /// As `on_disk`, for work on a request's body.
    async fn with_body<T: Send + 'static>(
        self: Arc<Self>,
        body: RawBody,
        work: impl FnOnce(&Self, Json) -> Result<T, Rejection> + Send + 'static,
    ) -> Result<T, Rejection> {
        let queue = if body.is_large() { &self.heavy } else { &self.ordinary };
        queue.clone().run(move || work(&self, body.parse()?)).await
    }

    /// Starts the links that a reply holds.
    fn origin(&self, headers: &HeaderMap) -> String {
        let direct = || format!("http://{}", header(headers, HOST).unwrap_or_default());
        self.settings.public_origin.clone().unwrap_or_else(direct)
    }
}

/// A server that has its port and its data folder.
pub struct Server {
    app: Arc<App>,
    listener: TcpListener,
}

impl Server {
    /// Binds the port, then opens the data folder.
    pub async fn open(settings: Settings) -> io::Result<Self> {
        let naming = |place: String| move |error: io::Error| io::Error::new(error.kind(), format!("{place}: {error}"));
        let address = SocketAddr::new(settings.host, settings.port);
        let listener = TcpListener::bind(address).await.map_err(naming(address.to_string()))?;
        let store =
            Store::open(&settings.data, settings.file_quota).map_err(naming(settings.data.display().to_string()))?;
        let usual_rate = WRITES_A_MINUTE * if settings.is_exposed() { 1 } else { 100 };
        let rate = Mutex::new(RateLimiter::new(settings.rate.unwrap_or(usual_rate)));
        Ok(Self {
            app: Arc::new(App {
                settings,
                store,
                rate,
                waiters: relay::Waiters::new(),
                ordinary: Queue::new(MOST_ORDINARY_JOBS),
                heavy: Queue::new(MOST_HEAVY_JOBS),
            }),
            listener,
        })
    }

    /// What to tell the operator at the start.
    pub fn greeting(&self) -> io::Result<String> {
        let settings = &self.app.settings;
        let text = |key| settings.language.text(key);
        let local = format!("http://{}/", self.listener.local_addr()?);
        let address = settings
            .public_origin
            .as_ref()
            .map_or(local.clone(), |origin| format!("{origin}/ ({local})"));
        let mut lines = vec![
            format!("{} {address}", text("log_listening")),
            format!("{}: {}", text("log_data"), settings.data.display()),
        ];
        if settings.is_exposed() && settings.create_key.is_none() {
            lines.push(text("rejected_no_key").into());
        }
        if let Some(error) = &self.app.store.unwritable {
            lines.push(format!("{}: {error}", text("log_unwritable")));
        }
        let unmoved = self.app.store.unmoved_asks.iter();
        lines.extend(unmoved.map(|cause| format!("{}: {cause}", text("log_storage"))));
        Ok(lines.join("\n"))
    }

    /// Serves for good. Ending the process at any moment loses no acknowledged answer.
    pub async fn run(self) {
        let language = self.app.settings.language;
        let guard = Guard {
            language,
            public_origin: self.app.settings.public_origin.clone(),
        };
        tokio::spawn(relay::delete_expired_for_good(self.app.clone()));
        let routes = Router::new()
            .route("/", get(forms::builder))
            .route("/check", post(forms::check))
            .route("/forms", post(forms::create))
            .route(
                "/forms/{form}",
                get(respond::show).put(admin::edit).delete(admin::delete_form),
            )
            .route("/forms/{form}/form.json", get(respond::definition))
            .route("/forms/{form}/answers", post(respond::receive))
            .route("/forms/{form}/answers/{response}", delete(admin::delete_response))
            .route("/forms/{form}/answers/{response}/{file}", get(downloads::file))
            .route("/forms/{form}/answers.csv", get(exports::as_csv))
            .route("/forms/{form}/answers.json", get(exports::as_json))
            .route("/forms/{form}/admin", get(results::show))
            .route("/forms/{form}/admin.json", get(admin::state))
            .route("/forms/{form}/edit", get(admin::editor))
            .route("/forms/{form}/check", post(admin::check))
            .route("/forms/{form}/closed", put(admin::set_closed).delete(admin::set_closed))
            .route("/forms/{form}/copy", post(admin::copy))
            .route("/{name}", any(relay::respond))
            .route("/a/{id}", any(relay::respond))
            .route("/ask/withdrawal", any(relay::respond))
            .route("/relay/{*rest}", any(relay::respond))
            .layer(from_fn_with_state(self.app.clone(), rate::limited))
            .with_state(self.app);
        connections::serve(self.listener, guard.around(routes), language).await;
    }
}
