//! Calls to the routes under `/ask` of an `aqf serve`. Each can be repeated safely.

use std::fmt;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use aqf_form::{Answers, Form};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use ureq::http::{Method, Request, StatusCode};
use ureq::tls::{PemItem, RootCerts, TlsConfig};

use super::Handle;

/// For the network, beyond the time that the server is asked to wait.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_POLL: Duration = Duration::from_secs(25);
pub const PAUSE: Duration = Duration::from_secs(1);

pub enum Failure {
    /// It may work later.
    Unreachable(String),
    Refused(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreachable(message) | Self::Refused(message)) = self;
        message.fmt(out)
    }
}

impl From<Failure> for anyhow::Error {
    fn from(failure: Failure) -> Self {
        anyhow::anyhow!("{failure}")
    }
}

pub enum Progress {
    Open { url: String },
    Answered(Answers),
    Withdrawn,
}

#[derive(Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Reported {
    Open { url: String },
    Answered { form: Form, answers: Json },
    Delivered,
    Withdrawn,
}

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    pub handle: Handle,
}

/// For a server whose certificate a private authority has signed.
fn trusted_roots() -> Result<RootCerts> {
    let Some(path) = std::env::var_os("SSL_CERT_FILE").filter(|path| !path.is_empty()) else {
        return Ok(RootCerts::WebPki);
    };
    let pem = std::fs::read(path).context("SSL_CERT_FILE cannot be read")?;
    let certificates = ureq::tls::parse_pem(&pem).filter_map(|item| match item {
        Ok(PemItem::Certificate(certificate)) => Some(certificate),
        _ => None,
    });
    Ok(certificates.into())
}

/// Tries a few times, to get past a restart.
fn insisting<T>(mut call: impl FnMut() -> Result<T, Failure>) -> Result<T, Failure> {
    for _ in 0..3 {
        match call() {
            Err(Failure::Unreachable(_)) => sleep(PAUSE),
            outcome => return outcome,
        }
    }
    call()
}

impl Client {
    pub fn new(handle: Handle) -> Result<Self> {
        let mut config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .tls_config(TlsConfig::builder().root_certs(trusted_roots()?).build());
        if handle.origin.is_loopback() {
            config = config.proxy(None);
        }
        Ok(Self {
            agent: config.build().into(),
            handle,
        })
    }

    /// Puts the form on the server, and gives the person's link.
    pub fn open(&self, form: &Form) -> Result<String, Failure> {
        let key = crate::args::create_key().unwrap_or_default();
        let body = json!({ "token": self.handle.token, "form": form.definition() });
        let reply = insisting(|| self.call(Method::PUT, "", &key, Some(&body), PATIENCE))?;
        reply["url"]
            .as_str()
            .map(str::to_owned)
            .ok_or_else(|| self.stranger(StatusCode::OK))
    }

    /// Returns early once there is news.
    pub fn poll(&self, wait: Duration) -> Result<Progress, Failure> {
        let wait = wait.min(LONGEST_POLL);
        let query = format!("?wait={:.3}", wait.as_secs_f64());
        self.progress(self.call(Method::GET, &query, &self.handle.token, None, wait + PATIENCE)?)
    }

    /// Answers that came a moment before are returned all the same.
    pub fn withdraw(&self) -> Result<Progress, Failure> {
        self.progress(insisting(|| {
            self.call(Method::POST, "/withdrawal", &self.handle.token, None, PATIENCE)
        })?)
    }

    /// The server then deletes the form and its answers.
    pub fn confirm_delivery(&self) -> Result<(), Failure> {
        insisting(|| self.call(Method::DELETE, "", &self.handle.token, None, PATIENCE)).map(drop)
    }

    fn progress(&self, reply: Json) -> Result<Progress, Failure> {
        match serde_json::from_value(reply).map_err(|_| self.stranger(StatusCode::OK))? {
            Reported::Open { url } => Ok(Progress::Open { url }),
            Reported::Answered { form, answers } => form
                .check_answers(&answers)
                .map(Progress::Answered)
                .map_err(|problems| Failure::Refused(format!("The server's answers do not fit the form: {problems}"))),
            Reported::Withdrawn => Ok(Progress::Withdrawn),
            Reported::Delivered => Err(Failure::Refused(
                "These answers were delivered already, and the server has deleted them.".into(),
            )),
        }
    }

    fn call(
        &self,
        method: Method,
        rest: &str,
        secret: &str,
        body: Option<&Json>,
        patience: Duration,
    ) -> Result<Json, Failure> {
        let origin = &self.handle.origin;
        let request = Request::builder()
            .method(method)
            .uri(format!("{origin}/ask{rest}"))
            .header("authorization", format!("Bearer {secret}"))
            .header("content-type", "application/json")
            .body(body.map(Json::to_string).unwrap_or_default())
            .map_err(|_| Failure::Refused("AQF_CREATE_KEY holds characters that a key cannot have.".into()))?;
        let unreachable = |error: ureq::Error| {
            let advice = if error.to_string().contains("certificate") {
                " If its certificate is from a private authority, name that one's file in SSL_CERT_FILE."
            } else if error.to_string().contains("InvalidContentType") {
                " It seems to speak plain http, which works on this machine alone: write http://."
            } else {
                ""
            };
            Failure::Unreachable(format!("{origin} cannot be reached: {error}.{advice}"))
        };
        let request = self
            .agent
            .configure_request(request)
            .timeout_global(Some(patience))
            .build();
        let mut response = self.agent.run(request).map_err(unreachable)?;
        let text = response.body_mut().read_to_vec().map_err(unreachable)?;
        let reply = serde_json::from_slice(&text).unwrap_or_default();
        match response.status() {
            status if status.is_success() => Ok(reply),
            status => Err(self.explained(status, &reply)),
        }
    }

    /// The server words its refusals in its own language.
    fn explained(&self, status: StatusCode, reply: &Json) -> Failure {
        let origin = &self.handle.origin;
        let code = reply["error"].as_str();
        if status.is_server_error() || matches!(status.as_u16(), 408 | 429) {
            return Failure::Unreachable(format!(
                "{origin} is not ready: {}.",
                code.map_or(status.to_string(), str::to_owned)
            ));
        }
        Failure::Refused(match code {
            Some("wrong_key") if crate::args::create_key().is_none() => {
                format!("{origin} needs its key. Set AQF_CREATE_KEY to the one that the server was started with.")
            }
            Some("wrong_key") => format!("AQF_CREATE_KEY is not the key that {origin} was started with."),
            Some("no_key") => format!("{origin} takes no forms from other machines. Start it with AQF_CREATE_KEY set."),
            Some("wrong_host") => format!("{origin} does not know that name. Start it with --public-url {origin}."),
            Some("not_found" | "wrong_method") => {
                format!("{origin} runs an older aqf, which cannot ask for an agent. Update aqf there.")
            }
            Some("no_ask") => format!("{origin} has no form for this handle. A form is deleted after seven days."),
            Some(code) => format!("{origin} refused ({code}): {} {}", reply["message"], reply["problems"]),
            None => return self.stranger(status),
        })
    }

    /// A captive portal or a half-started proxy answers like this too, so it may pass.
    fn stranger(&self, status: StatusCode) -> Failure {
        let origin = &self.handle.origin;
        Failure::Unreachable(format!(
            "{origin} answered {status}, but not as `aqf serve` does. Check the address."
        ))
    }
}
