//! What every request passes and every reply gains, on both servers.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use aqf_form::{Problem, ProblemCode};
use axum::Router;
use axum::extract::{FromRequest, Request, State};
use axum::http::header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use futures_util::StreamExt;
use serde_json::Value as Json;
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

use crate::rejection::Rejection;
use crate::{Language, page};

const MAX_BODY_BYTES: usize = 2 << 20;
/// Ordinary answers are smaller than this, and never wait for larger bodies.
const SMALL_BODY_BYTES: usize = 32 << 10;
/// How many larger bodies are held at once. Others wait unread, which bounds the memory that many clients can take.
const MOST_LARGE_BODIES: usize = 32;
const TOO_LARGE: Rejection = Rejection::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large");
const BODY_TIME: Duration = Duration::from_secs(60);

const HEADERS: [(&str, &str); 8] = [
    ("cache-control", "no-store, no-transform"),
    ("content-security-policy", page::LOCKED_POLICY),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
    ),
    ("referrer-policy", "no-referrer"),
    ("strict-transport-security", "max-age=31536000"),
    ("x-content-type-options", "nosniff"),
];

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

async fn guarded(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let wants_page = header(request.headers(), ACCEPT).is_some_and(|accept| accept.contains("text/html"));
    let mut response = match guard.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(rejection) => rejection.worded(guard.language, wants_page),
    };
    if let Some(rejection) = response.extensions_mut().remove::<Rejection>() {
        response = rejection.worded(guard.language, wants_page);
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

/// The bytes of a JSON body within the limits. Another site's page cannot send this content type without asking first.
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

    pub fn is_large(&self) -> bool {
        self.large.is_some()
    }

    pub fn parse(self) -> Result<Json, Rejection> {
        crate::store::parse(&self.bytes).map_err(|error| {
            let problem = Problem::whole(ProblemCode::BadJson, error.to_string());
            Rejection::new(StatusCode::BAD_REQUEST, "not_json").because(problem.into())
        })
    }
}

impl<S: Sync> FromRequest<S> for RawBody {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &S) -> Result<Self, Rejection> {
        let headers = request.headers();
        if header(headers, CONTENT_LENGTH).and_then(|length| length.parse().ok()) > Some(MAX_BODY_BYTES) {
            return Err(TOO_LARGE);
        }
        if !header(headers, CONTENT_TYPE).is_some_and(|kind| kind.to_lowercase().starts_with("application/json")) {
            return Err(Rejection::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not_json"));
        }
        tokio::time::timeout(BODY_TIME, Self::read(request.into_body()))
            .await
            .map_err(|_| Rejection::new(StatusCode::REQUEST_TIMEOUT, "too_slow"))?
    }
}

/// A body that is parsed at once, for a server that has one client.
pub(crate) struct Body(pub Json);

impl<S: Send + Sync> FromRequest<S> for Body {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, Rejection> {
        RawBody::from_request(request, state).await?.parse().map(Self)
    }
}
