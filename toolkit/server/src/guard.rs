//! What every request passes and every reply gains, on both servers.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use aqf_form::{Problem, ProblemCode};
use aqf_relay::HEADERS;
use axum::Router;
use axum::extract::{FromRequest, Request, State};
use axum::http::header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use futures_util::StreamExt;
use serde_json::Value as Json;
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

use crate::Language;
use crate::rejection::Rejection;

pub(crate) const MAX_BODY_BYTES: usize = 2 << 20;
/// Ordinary answers are smaller than this, and never wait for larger bodies.
const SMALL_BODY_BYTES: usize = 32 << 10;
/// How many larger bodies are held at once. Others wait unread, which bounds the memory that many clients can take.
const MOST_LARGE_BODIES: usize = 32;
pub(crate) const TOO_LARGE: Rejection = Rejection::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large");
pub(crate) const TOO_SLOW: Rejection = Rejection::new(StatusCode::REQUEST_TIMEOUT, "too_slow");
pub(crate) const BODY_TIME: Duration = Duration::from_secs(60);

/// What a chat or a terminal may take for the end of a link, when it is the end of the sentence around it.
const AFTER_A_LINK: [char; 9] = ['.', ',', ';', ':', '!', ')', ']', '\'', '*'];

pub(crate) struct Guard {
    pub language: Language,
    /// Where browsers reach the server, if by a name.
    pub public_origin: Option<String>,
}

pub(crate) fn header(headers: &HeaderMap, name: impl axum::http::header::AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Guard {
    pub fn around(self, routes: Router) -> Router {
        routes
            .fallback(async || Rejection::NOT_FOUND)
            .method_not_allowed_fallback(async || Rejection::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method"))
            .layer(from_fn_with_state(Arc::new(self), guarded))
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), Rejection> {
        let host = header(headers, HOST).and_then(|host| host.parse::<Authority>().ok());
        let public = self.public_origin.as_deref();
        let public_host = public.and_then(|origin| Some(Url::parse(origin).ok()?.host_str()?.to_owned()));
        // Any other name could be one that another site has pointed at this machine.
        let is_ours = |name: &str| {
            name.eq_ignore_ascii_case("localhost")
                || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
                || public_host.is_some_and(|public| public.eq_ignore_ascii_case(name))
        };
        let host = host
            .filter(|host| is_ours(host.host()))
            .ok_or(Rejection::forbidden("wrong_host"))?;
        match header(headers, ORIGIN) {
            Some(origin) if Some(origin) != public && origin != format!("http://{host}") => {
                Err(Rejection::forbidden("wrong_origin"))
            }
            _ => Ok(()),
        }
    }
}

/// The address that was probably meant, if punctuation has stuck to a link.
fn without_punctuation(uri: &Uri) -> Option<String> {
    let target = uri.path_and_query()?.as_str();
    let trimmed = target.trim_end_matches(AFTER_A_LINK);
    // After two slashes, or a slash and a backslash, a browser would read another host's name.
    let stays_here = trimmed
        .chars()
        .nth(1)
        .is_none_or(|second| second.is_ascii_alphanumeric());
    (trimmed != target && stays_here).then(|| trimmed.into())
}

async fn guarded(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let wants_page = header(request.headers(), ACCEPT).is_some_and(|accept| accept.contains("text/html"));
    let meant = without_punctuation(request.uri()).filter(|_| wants_page && request.method().is_safe());
    let mut response = match guard.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(rejection) => rejection.worded(guard.language, wants_page),
    };
    if let Some(rejection) = response.extensions_mut().remove::<Rejection>() {
        response = match meant {
            Some(address) => Redirect::temporary(&address).into_response(),
            None => rejection.worded(guard.language, wants_page),
        };
    }
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        response.headers_mut().insert(RETRY_AFTER, 60.into());
    }
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The bytes of a body within the limits. As an extractor it takes only JSON, which another site's page cannot send
/// without asking first.
pub(crate) struct RawBody {
    bytes: Vec<u8>,
    large: Option<SemaphorePermit<'static>>,
}

impl RawBody {
    async fn read(body: axum::body::Body) -> Result<Self, Rejection> {
        static LARGE_BODIES: Semaphore = Semaphore::const_new(MOST_LARGE_BODIES);
        let (mut chunks, mut bytes, mut large) = (body.into_data_stream(), Vec::new(), None);
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| TOO_LARGE)?;
            let size = bytes.len() + chunk.len();
            if size > MAX_BODY_BYTES {
                return Err(TOO_LARGE);
            }
            if size > SMALL_BODY_BYTES && large.is_none() {
                large = LARGE_BODIES.acquire().await.ok();
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(Self { bytes, large })
    }

    pub async fn of_any_type(request: Request) -> Result<Self, Rejection> {
        if header(request.headers(), CONTENT_LENGTH).and_then(|length| length.parse().ok()) > Some(MAX_BODY_BYTES) {
            return Err(TOO_LARGE);
        }
        tokio::time::timeout(BODY_TIME, Self::read(request.into_body()))
            .await
            .map_err(|_| TOO_SLOW)?
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_large(&self) -> bool {
        self.large.is_some()
    }

    pub fn parse(self) -> Result<Json, Rejection> {
        parse_json(&self.bytes)
    }
}

pub(crate) fn parse_json(bytes: &[u8]) -> Result<Json, Rejection> {
    crate::store::parse(bytes).map_err(|error| {
        let problem = Problem::whole(ProblemCode::BadJson, error.to_string());
        Rejection::new(StatusCode::BAD_REQUEST, "not_json").because(problem.into())
    })
}

impl<S: Sync> FromRequest<S> for RawBody {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &S) -> Result<Self, Rejection> {
        let content_type = header(request.headers(), CONTENT_TYPE).unwrap_or_default();
        if !content_type.to_lowercase().starts_with("application/json") {
            return Err(Rejection::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not_json"));
        }
        Self::of_any_type(request).await
    }
}
