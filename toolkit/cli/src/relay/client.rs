//! Calls to the routes under `/ask` of an `aqf serve`. Each can be repeated safely.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use aqf_form::{Answers, Form};
use reqwest::header::HeaderValue;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use tokio::time::sleep;

use super::{Handle, Origin};
use crate::http::{self, Reply};

/// How long a call may take, beyond the time that the server is asked to wait.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(10);
const LONGEST_POLL: Duration = Duration::from_secs(25);
const RETRIES: usize = 3;
pub const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub enum Failure {
    /// It may work later.
    Unreachable(String),
    Rejected(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreachable(message) | Self::Rejected(message)) = self;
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

pub struct Client {
    http: reqwest::Client,
    origin: Origin,
    /// The server's `AQF_CREATE_KEY`, if the user has given it.
    create_key: Option<String>,
}

/// Tries a few times while the server is unreachable, to get past a restart.
async fn with_retries<Call>(call: impl Fn() -> Call) -> Result<Json, Failure>
where
    Call: Future<Output = Result<Json, Failure>>,
{
    for _ in 0..RETRIES {
        match call().await {
            Err(Failure::Unreachable(_)) => sleep(RETRY_PAUSE).await,
            outcome => return outcome,
        }
    }
    call().await
}

impl Client {
    pub fn new(origin: Origin, create_key: Option<String>) -> Result<Self> {
        Ok(Self {
            http: http::client_for(origin.url())?,
            origin,
            create_key,
        })
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Puts the form on the server. Gives the person's link, and the handle that collects their answers.
    pub async fn open(&self, form: &Form) -> Result<(String, Handle), Failure> {
        let handle = Handle::new(self.origin.clone());
        let key = self.create_key.as_deref().unwrap_or_default();
        let body = json!({ "token": handle.token, "form": form.definition() });
        let reply = with_retries(|| self.call(Method::PUT, "", key, Some(&body), NETWORK_TIMEOUT)).await?;
        let url = reply["url"].as_str();
        Ok((url.ok_or_else(|| self.unexpected_reply(StatusCode::OK))?.into(), handle))
    }

    /// Waits for the form to be answered or closed, for `wait` at most.
    pub async fn poll(&self, handle: &Handle, wait: Duration) -> Result<Progress, Failure> {
        let wait = wait.min(LONGEST_POLL);
        let query = format!("?wait={:.3}", wait.as_secs_f64());
        let call = self.call(Method::GET, &query, &handle.token, None, wait + NETWORK_TIMEOUT);
        self.progress(call.await?)
    }

    /// Closes the form. Answers that came a moment before are returned all the same.
    pub async fn withdraw(&self, handle: &Handle) -> Result<Progress, Failure> {
        let call = || self.call(Method::POST, "/withdrawal", &handle.token, None, NETWORK_TIMEOUT);
        self.progress(with_retries(call).await?)
    }

    /// Tells the server that the answers have arrived, so that it deletes them and the form.
    pub async fn confirm_delivery(&self, handle: &Handle) -> Result<(), Failure> {
        let call = || self.call(Method::DELETE, "", &handle.token, None, NETWORK_TIMEOUT);
        with_retries(call).await.map(drop)
    }

    fn progress(&self, reply: Json) -> Result<Progress, Failure> {
        match serde_json::from_value(reply).map_err(|_| self.unexpected_reply(StatusCode::OK))? {
            Reported::Open { url } => Ok(Progress::Open { url }),
            Reported::Answered { form, answers } => form
                .check_answers(&answers)
                .map(Progress::Answered)
                .map_err(|problems| Failure::Rejected(format!("The server's answers do not fit the form: {problems}"))),
            Reported::Withdrawn => Ok(Progress::Withdrawn),
            Reported::Delivered => Err(Failure::Rejected(
                "These answers were delivered already, and the server has deleted them.".into(),
            )),
        }
    }

    async fn call(
        &self,
        method: Method,
        rest: &str,
        secret: &str,
        body: Option<&Json>,
        timeout: Duration,
    ) -> Result<Json, Failure> {
        let origin = &self.origin;
        let authorization = HeaderValue::try_from(format!("Bearer {secret}"))
            .map_err(|_| Failure::Rejected("AQF_CREATE_KEY holds characters that a key cannot have.".into()))?;
        let body = body.map(Json::to_string).unwrap_or_default();
        let request = self
            .http
            .request(method, format!("{origin}/ask{rest}"))
            .header("authorization", authorization)
            .header("content-type", "application/json")
            // Some proxies reject a POST without a length, and the library gives none for an empty body.
            .header("content-length", body.len())
            .body(body);
        match http::send(request, timeout).await {
            Ok(Reply { status, json }) if status.is_success() => Ok(json),
            Ok(Reply { status, json }) => Err(self.explain(status, &json)),
            Err(cause) => Err(Failure::Unreachable(format!("{origin} cannot be reached: {cause}."))),
        }
    }

    /// Says in English what to do about a rejection. The server's own message is in the language of its pages.
    fn explain(&self, status: StatusCode, reply: &Json) -> Failure {
        let origin = &self.origin;
        let code = reply["error"].as_str();
        if status.is_server_error() || matches!(status.as_u16(), 408 | 429) {
            return Failure::Unreachable(format!(
                "{origin} is not ready: {}.",
                code.map_or(status.to_string(), str::to_owned)
            ));
        }
        Failure::Rejected(match code {
            Some("wrong_key") if self.create_key.is_none() => {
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
            None => return self.unexpected_reply(status),
        })
    }

    /// The reply is not from `aqf serve`. It is worth another try, since a captive portal or a starting proxy answers so.
    fn unexpected_reply(&self, status: StatusCode) -> Failure {
        let origin = &self.origin;
        Failure::Unreachable(format!(
            "{origin} answered {status}, but not as `aqf serve` does. Check the address."
        ))
    }
}
