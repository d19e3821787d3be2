//! Requests to one relay. After a failure that may pass, the next request waits: longer each time, and at least as long
//! as the relay has asked.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use reqwest::header::HeaderValue;
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep_until};

use super::Origin;
use super::keys::random;
use crate::http::{self, Reply};

/// How long a request may take, beyond the time that the relay is asked to wait.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(10);
/// The same for a request that may carry a part.
pub const PART_TIMEOUT: Duration = Duration::from_secs(50);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A `Retry-After` beyond this is taken for a mistake.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a step that nobody is waiting on is tried again, to get past a restart.
const PATIENCE: Duration = Duration::from_secs(5);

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

pub struct Request<'a> {
    pub method: Method,
    /// What follows `/relay`.
    pub path: String,
    pub bearer: &'a str,
    pub body: Vec<u8>,
    /// How long it may take beyond the usual.
    pub extra_time: Duration,
}

/// Why requests pause, and until when.
#[derive(Clone)]
pub struct Backoff {
    pub until: Instant,
    pub cause: String,
    /// What `Retry-After` alone demands.
    not_before: Instant,
    /// Our own pause, which doubles.
    pause: Duration,
}

pub struct Client {
    http: reqwest::Client,
    pub origin: Origin,
    /// The relay's `AQF_CREATE_KEY`, if the user has given it.
    pub create_key: Option<String>,
    backoff: Mutex<Option<Backoff>>,
}

impl Client {
    pub fn new(origin: Origin, create_key: Option<String>) -> Result<Self> {
        Ok(Self {
            http: http::client_for(origin.url())?,
            origin,
            create_key,
            backoff: Mutex::default(),
        })
    }

    fn locked_backoff(&self) -> MutexGuard<'_, Option<Backoff>> {
        self.backoff.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn backoff(&self) -> Option<Backoff> {
        self.locked_backoff().clone()
    }

    /// Ends the backoff. A whole step must have worked, or a relay that fails halfway would be asked without a pause.
    pub fn note_success(&self) {
        *self.locked_backoff() = None;
    }

    pub fn unreachable(&self, cause: String, retry_after: Option<Duration>) -> Failure {
        let mut backoff = self.locked_backoff();
        let pause = backoff
            .as_ref()
            .map_or(FIRST_PAUSE, |last| LONGEST_PAUSE.min(last.pause * 2));
        // Agents that were cut off together must not all return at once.
        let jittered = pause.mul_f32(0.75 + f32::from(random::<1>()[0]) / 1024.0);
        let not_before = Instant::now() + retry_after.unwrap_or_default().min(LONGEST_RETRY_AFTER);
        *backoff = Some(Backoff {
            until: not_before.max(Instant::now() + jittered),
            not_before,
            cause: cause.clone(),
            pause,
        });
        Failure::Unreachable(cause)
    }

    /// Repeats a step for a few seconds while the relay is unreachable.
    pub async fn with_retries<T, Step>(&self, step: impl Fn() -> Step) -> Result<T, Failure>
    where
        Step: Future<Output = Result<T, Failure>>,
    {
        let deadline = Instant::now() + PATIENCE;
        let mut has_tried = false;
        loop {
            if let Some(Backoff {
                until,
                not_before,
                cause,
                ..
            }) = self.backoff()
            {
                // A new step need not sit out our own pause, which an earlier one has caused.
                let until = if has_tried { until } else { not_before };
                if until > deadline {
                    return Err(Failure::Unreachable(cause));
                }
                sleep_until(until).await;
            }
            has_tried = true;
            match step().await {
                Err(Failure::Unreachable(_)) => {}
                outcome => {
                    self.note_success();
                    return outcome;
                }
            }
        }
    }

    pub async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, Failure> {
        let origin = &self.origin;
        let authorization = HeaderValue::try_from(format!("Bearer {}", request.bearer))
            .map_err(|_| Failure::Rejected("AQF_CREATE_KEY holds characters that a key cannot have.".into()))?;
        let mut builder = self
            .http
            .request(request.method.clone(), format!("{origin}/relay{}", request.path));
        if request.method != Method::GET {
            // Some proxies reject a POST without a length, and the library gives none for an empty body.
            builder = builder.header("content-length", request.body.len()).body(request.body);
        }
        if !request.bearer.is_empty() {
            builder = builder.header("authorization", authorization);
        }
        match http::send(builder, NETWORK_TIMEOUT + request.extra_time).await {
            Ok(reply) if reply.status.is_success() => Ok(reply.body),
            Ok(reply) => Err(self.explain(&reply)),
            Err(cause) => Err(self.unreachable(format!("{origin} cannot be reached: {cause}."), None)),
        }
    }

    pub async fn send_for_json<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        serde_json::from_slice(&self.send(request).await?).map_err(|_| self.unexpected_reply(StatusCode::OK))
    }

    /// Says in English what to do about a rejection. `aqf serve` words some in the language of its pages.
    fn explain(&self, reply: &Reply) -> Failure {
        let (origin, status, json) = (&self.origin, reply.status, reply.json());
        let code = json["error"].as_str();
        let message = json["message"].as_str().unwrap_or_default();
        let is_at_limit = matches!(code, Some("full" | "too_many_asks"));
        if (status.is_server_error() && !is_at_limit) || matches!(status.as_u16(), 408 | 429) {
            let mut cause = match code {
                Some("too_many") => format!("{origin} has had too many requests from this address."),
                _ => format!(
                    "{origin} is not ready: {}.",
                    code.map_or(status.to_string(), str::to_owned)
                ),
            };
            if let Some(pause) = reply.retry_after {
                cause += &format!(" It asks for a pause of {} seconds.", pause.as_secs());
            }
            return self.unreachable(cause, reply.retry_after);
        }
        Failure::Rejected(match code {
            Some("wrong_key") if self.create_key.is_none() => {
                format!("{origin} needs its key. Set AQF_CREATE_KEY to the one that the relay was given.")
            }
            Some("wrong_key") => format!("AQF_CREATE_KEY is not the key that {origin} was given."),
            Some("no_key") => format!("{origin} takes no forms until its operator gives it an AQF_CREATE_KEY."),
            Some("wrong_host") => format!("{origin} does not know that name. Start it with --public-url {origin}."),
            Some("not_found" | "wrong_method") => {
                format!("{origin} runs an older aqf, which has no encrypted relay. Update aqf there.")
            }
            Some("wrong_version") => {
                format!("{origin} speaks another version of the relay's protocol. Update the older side.")
            }
            Some("no_ask") => format!("{origin} has no form for this handle. A form is deleted after seven days."),
            Some("no_part") => {
                format!("These answers were delivered already. {origin} keeps them for an hour after that.")
            }
            Some(code) => format!("{origin} refused ({code}): {message}"),
            None => return self.unexpected_reply(status),
        })
    }

    /// The reply is not from a relay. It is worth another try, since a captive portal or a starting proxy answers so.
    fn unexpected_reply(&self, status: StatusCode) -> Failure {
        let origin = &self.origin;
        let cause = format!("{origin} answered {status}, but not as a relay does. Check the address.");
        self.unreachable(cause, None)
    }
}
