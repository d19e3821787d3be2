//! `aqf serve`: forms for many people, kept as JSON files.

mod admin;
mod csv;
mod forms;
mod rate;
mod tally;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::middleware::from_fn_with_state;
use axum::routing::{delete, get, post};
use tokio::net::TcpListener;

use crate::Language;
use crate::guard::{Guard, header};
use crate::rejection::Rejection;
use crate::store::Store;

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
    rate: rate::Limiter,
}

impl App {
    /// Runs file work off the threads that serve requests.
    async fn on_disk<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, Rejection> + Send + 'static,
    ) -> Result<T, Rejection> {
        tokio::task::spawn_blocking(move || work(&self))
            .await
            .map_err(io::Error::other)?
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = header(headers, AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(secret.trim())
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
        let store = Store::open(&settings.data).map_err(naming(settings.data.display().to_string()))?;
        let rate = rate::Limiter::new(
            settings
                .rate
                .unwrap_or(if settings.is_exposed() { 300 } else { 30_000 }),
        );
        Ok(Self {
            app: Arc::new(App { settings, store, rate }),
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
        Ok(lines.join("\n"))
    }

    /// Serves for good. Ending the process at any moment loses no acknowledged answer.
    pub async fn run(self) -> io::Result<()> {
        let settings = &self.app.settings;
        let guard = Guard {
            language: settings.language,
            public_origin: settings.public_origin.clone(),
        };
        let routes = Router::new()
            .route("/", get(forms::builder))
            .route("/check", post(forms::check))
            .route("/forms", post(forms::create))
            .route("/forms/{form}", get(forms::show).delete(admin::delete_form))
            .route("/forms/{form}/form.json", get(forms::definition))
            .route("/forms/{form}/answers", post(forms::respond))
            .route("/forms/{form}/answers/{response}", delete(admin::delete_response))
            .route("/forms/{form}/admin", get(admin::results))
            .route("/forms/{form}/answers.csv", get(admin::as_csv))
            .route("/forms/{form}/answers.json", get(admin::as_json))
            .layer(from_fn_with_state(self.app.clone(), rate::limited))
            .with_state(self.app);
        axum::serve(
            self.listener,
            guard.around(routes).into_make_service_with_connect_info::<SocketAddr>(),
        )
        .await
    }
}
