//! The relay's paths.

use std::time::Duration;

use crate::limits::{LONGEST_WAIT, PARTS};
use crate::{AskId, Body, PROTOCOL, Rejection, ResponseId};

/// What a request is for.
#[derive(Debug, PartialEq)]
pub enum Route {
    /// The one page on which every form is answered.
    Page,
    /// What a client checks before it asks.
    About,
    /// A call that concerns one ask.
    Ask(AskId, Call),
}

/// What is done to an ask. Its paths follow `/relay/1/asks/ID`.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// `PUT`, with `{bearerHash, formParts}`. The host checks the key that allows this.
    Create,
    /// `GET`, optionally with `?after=REVISION&wait=SECONDS`.
    Look {
        /// The revision that the client knows.
        after: Option<u64>,
        /// How long the client would wait for another.
        wait: Duration,
    },
    /// `PUT /form/INDEX` or `/responses/RESPONSE/INDEX`.
    PutPart(Body, u32),
    /// `GET` on the same paths.
    GetPart(Body, u32),
    /// `POST /responses/RESPONSE`, with `{parts}`.
    Commit(ResponseId),
    /// `POST /responses/RESPONSE/receipt`, with `{receipt, sequel?}`.
    Receive(ResponseId),
    /// `POST /responses/RESPONSE/rejection`.
    Reject(ResponseId),
    /// `POST /withdrawal`, with `{answeredElsewhere}`.
    Withdraw,
}

impl Call {
    /// Whether it may change the ask.
    pub fn writes(&self) -> bool {
        !matches!(self, Self::Look { .. } | Self::GetPart(..))
    }

    fn look(query: &str) -> Self {
        let value_of = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        let wait = value_of("wait=").and_then(|seconds| Duration::try_from_secs_f64(seconds.parse().ok()?).ok());
        Self::Look {
            after: value_of("after=").and_then(|revision| revision.parse().ok()),
            wait: wait.unwrap_or_default().min(LONGEST_WAIT),
        }
    }

    fn parse(method: &str, segments: &[&str], query: &str) -> Option<Self> {
        let response = |text: &str| ResponseId::try_from(text.to_owned()).ok();
        let part = |body, index: &str| {
            let index = index.parse().ok()?;
            match method {
                "PUT" => Some(Self::PutPart(body, index)),
                "GET" if index < PARTS => Some(Self::GetPart(body, index)),
                _ => None,
            }
        };
        match (method, segments) {
            ("PUT", []) => Some(Self::Create),
            ("GET", []) => Some(Self::look(query)),
            ("POST", ["withdrawal"]) => Some(Self::Withdraw),
            ("POST", ["responses", id]) => response(id).map(Self::Commit),
            ("POST", ["responses", id, "receipt"]) => response(id).map(Self::Receive),
            ("POST", ["responses", id, "rejection"]) => response(id).map(Self::Reject),
            (_, ["form", index]) => part(Body::Form, index),
            (_, ["responses", id, index]) => part(Body::Response(response(id)?), index),
            _ => None,
        }
    }
}

impl Route {
    /// Gives nothing for a request that is not the relay's.
    pub fn parse(method: &str, path: &str, query: &str) -> Option<Result<Self, Rejection>> {
        let segments: Vec<_> = path.split('/').skip(1).collect();
        let is_read = matches!(method, "GET" | "HEAD");
        match segments[..] {
            ["a"] | ["a", _] if is_read => Some(Ok(Self::Page)),
            // Some apps escape a link's `#`. The page finds its secret there too.
            [name] if is_read && name.starts_with("a%23") => Some(Ok(Self::Page)),
            ["a", _] => Some(Err(Rejection::OldPage)),
            ["ask"] | ["ask", "withdrawal"] => Some(Err(Rejection::OldClient)),
            ["relay"] if is_read => Some(Ok(Self::About)),
            ["relay", version, ..] if version.parse().is_ok_and(|version: u32| version != PROTOCOL) => {
                Some(Err(Rejection::WrongVersion))
            }
            ["relay", version, "asks", id, ref rest @ ..] if version == PROTOCOL.to_string() => {
                Some(Ok(Self::Ask(AskId::parse(id)?, Call::parse(method, rest, query)?)))
            }
            _ => None,
        }
    }
}

/// The secret in an `Authorization` header, or an empty text.
pub fn bearer_in(authorization: Option<&str>) -> &str {
    let given = authorization.and_then(|value| value.split_once(' '));
    given
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, secret)| secret.trim())
}
