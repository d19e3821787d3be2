//! What a host sends back.

use std::borrow::Cow;
use std::io;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

/// An HTTP reply. The host adds those of [`HEADERS`](crate::HEADERS) that it does not have.
#[derive(Debug)]
pub struct Reply {
    /// The status code.
    pub status: u16,
    /// By lower-case name.
    pub headers: Vec<(&'static str, &'static str)>,
    /// In the encoding that the headers name.
    pub body: Cow<'static, [u8]>,
    /// If set, the client knows this already. The host holds it back for so long, and calls again if the ask changes.
    pub hold: Option<Duration>,
    /// The ask has a new status, so the host wakes the requests that it holds for it.
    pub wakes: bool,
}

impl Reply {
    /// A reply with status 200.
    pub fn new(content_type: &'static str, body: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            status: 200,
            headers: vec![("content-type", content_type)],
            body: body.into(),
            hold: None,
            wakes: false,
        }
    }

    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::new("application/json", json!(value).to_string().into_bytes())
    }
}

/// Why a request is turned down. Each message says why; clients act on the code.
#[derive(Debug)]
#[expect(missing_docs, reason = "the messages below say what each means")]
pub enum Rejection {
    NotFound,
    BadRequest,
    NoKey,
    WrongKey,
    WrongBearer,
    NoAsk,
    NoPart,
    Taken,
    Answered,
    Withdrawn,
    Rejected,
    MissingParts,
    NoLength,
    TooLarge,
    TooManyWrites,
    TooManyAsks,
    Full,
    WrongVersion,
    OldClient,
    OldPage,
    /// The cause is for the operator's log, never for the client.
    Storage(io::Error),
}

impl From<io::Error> for Rejection {
    fn from(error: io::Error) -> Self {
        Self::Storage(error)
    }
}

impl Rejection {
    #[rustfmt::skip]
    fn spelled(&self) -> (u16, &'static str, &'static str) {
        match self {
            Self::NotFound => (404, "not_found", "There is nothing at this address."),
            Self::BadRequest => (400, "bad_request", "The request's body is not what this path takes."),
            Self::NoKey => (403, "no_key", "This relay has no AQF_CREATE_KEY, so it takes no forms."),
            Self::WrongKey => (403, "wrong_key", "That is not this relay's key."),
            Self::WrongBearer => (403, "wrong_bearer", "Only the agent that asked can do this."),
            Self::NoAsk => (404, "no_ask", "This form was deleted, or the link is incomplete."),
            Self::NoPart => (404, "no_part", "This part is not stored."),
            Self::Taken => (409, "taken", "Another ask has this id."),
            Self::Answered => (409, "answered", "This form has already been answered."),
            Self::Withdrawn => (410, "undelivered", "The program that asked is no longer waiting."),
            Self::Rejected => (409, "rejected", "The agent could not accept this response."),
            Self::MissingParts => (409, "missing_parts", "Not all parts of this response are stored. Send them again."),
            Self::NoLength => (411, "no_length", "The request needs a Content-Length."),
            Self::TooLarge => (413, "too_large", "A form or a response holds at most 24 MiB, and both 40 MiB."),
            Self::TooManyWrites => (429, "too_many", "Too many requests from your address. Try again in a minute."),
            Self::TooManyAsks => (507, "too_many_asks", "This relay has 1,000 open asks, and takes no more until some end."),
            Self::Full => (507, "full", "This relay holds 800 MiB, and takes no more until some asks end."),
            Self::WrongVersion => (400, "wrong_version", "This relay speaks another version of the protocol."),
            Self::OldClient => (410, "old_client", "This relay is encrypted, which your aqf is too old for. Update aqf."),
            Self::OldPage => (410, "old_page", "The server was updated. Reload this page, and send again."),
            Self::Storage(_) => (500, "storage", "The relay could not use its storage. Please try again later."),
        }
    }
}

impl From<Rejection> for Reply {
    fn from(rejection: Rejection) -> Self {
        let (status, code, message) = rejection.spelled();
        let mut reply = Self::json(&json!({ "error": code, "message": message, "problems": [] }));
        reply.status = status;
        match status {
            429 => reply.headers.push(("retry-after", "60")),
            507 => reply.headers.push(("retry-after", "600")),
            _ => {}
        }
        reply
    }
}
