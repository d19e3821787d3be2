//! The record of one ask, and the steps that it can take.
//!
//! ```text
//! open ── commit ──▶ answered ── receive ──▶ received
//!  │ ◀─── reject ──────┘
//!  └── withdraw ──▶ withdrawn
//! ```

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::limits::{ASK_BYTES, LIFETIME, READABLE_AGAIN, UPLOADS};
use crate::{Body, Rejection, ResponseId, Time, bearer_hash};

/// How many rejected responses an ask remembers, to tell their senders.
const MOST_REJECTED: usize = 20;

/// Where an ask stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Status {
    /// It takes answers.
    Open,
    /// The relay has stored a response, which waits for the agent.
    Answered {
        /// The one that came first.
        response: ResponseId,
        /// How many parts it has.
        parts: u32,
    },
    /// The agent has accepted the response.
    Received {
        /// The one that it accepted.
        response: ResponseId,
        /// How many parts it has.
        parts: u32,
        /// The page sealed this with the answers, so only an agent that has opened them can know it.
        receipt: String,
        /// The secret of a form that asks the person again, encrypted for their page.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sequel: Option<String>,
    },
    /// The agent stopped waiting.
    #[serde(rename_all = "camelCase")]
    Withdrawn {
        /// The person has answered in another way, such as in the agent's terminal.
        #[serde(default)]
        answered_elsewhere: bool,
    },
}

/// What anyone who knows an ask's id may learn about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// Where it stands.
    #[serde(flatten)]
    pub status: Status,
    /// Rises with each change of status. A waiting request names the one that it knows.
    pub revision: u64,
    /// How many parts the form has.
    pub form_parts: u32,
    /// The latest responses that the agent could not accept.
    pub rejected: Vec<ResponseId>,
}

impl State {
    /// The revision of an ask to which nothing has happened yet.
    pub const FIRST_REVISION: u64 = 1;
}

/// The parts of one body that are in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Upload {
    body: Body,
    /// In bytes, by index.
    sizes: BTreeMap<u32, usize>,
}

/// All that a relay knows of an ask, apart from its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ask {
    pub(crate) state: State,
    /// The start of the hash of the agent's bearer: all of it, except in an unencrypted ask.
    pub(crate) bearer_hash: String,
    /// Its parts are plain JSON, since it was made before the relay was encrypted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unencrypted: bool,
    pub(crate) changed_at: Time,
    /// Oldest first.
    uploads: Vec<Upload>,
}

impl Ask {
    pub(crate) fn new(bearer_hash: String, form_parts: u32, now: Time) -> Self {
        Self {
            state: State {
                status: Status::Open,
                revision: State::FIRST_REVISION,
                form_parts,
                rejected: Vec::new(),
            },
            bearer_hash,
            unencrypted: false,
            changed_at: now,
            uploads: Vec::new(),
        }
    }

    pub(crate) fn belongs_to(&self, bearer: &str) -> bool {
        bearer_hash(bearer).starts_with(&self.bearer_hash)
    }

    /// Whether it waits for a person or for its agent.
    pub(crate) fn is_pending(&self) -> bool {
        matches!(self.state.status, Status::Open | Status::Answered { .. })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.uploads.iter().flat_map(|upload| upload.sizes.values()).sum()
    }

    pub(crate) fn body_names(&self) -> Vec<String> {
        self.uploads.iter().map(|upload| upload.body.to_string()).collect()
    }

    pub(crate) fn has_part(&self, body: &Body, index: u32) -> bool {
        let mut uploads = self.uploads.iter();
        uploads.any(|upload| upload.body == *body && upload.sizes.contains_key(&index))
    }

    /// When something of it is next to be deleted.
    pub(crate) fn next_expiry(&self) -> Time {
        let is_readable_again = matches!(self.state.status, Status::Received { .. }) && !self.uploads.is_empty();
        self.changed_at + if is_readable_again { READABLE_AGAIN } else { LIFETIME }.as_secs()
    }

    /// What is left of it at this time.
    pub(crate) fn at(mut self, now: Time) -> Option<Self> {
        if self.next_expiry() <= now {
            self.uploads.clear();
        }
        (now < self.next_expiry()).then_some(self)
    }

    fn move_to(&mut self, status: Status, now: Time) {
        self.state.status = status;
        self.state.revision += 1;
        self.changed_at = now;
    }

    pub(crate) fn check_open(&self) -> Result<(), Rejection> {
        match self.state.status {
            Status::Open => Ok(()),
            Status::Withdrawn {
                answered_elsewhere: false,
            } => Err(Rejection::Withdrawn),
            Status::Answered { .. } | Status::Received { .. } | Status::Withdrawn { .. } => Err(Rejection::Answered),
        }
    }

    fn check_takes(&self, body: &Body) -> Result<(), Rejection> {
        match body {
            Body::Response(id) if self.state.rejected.contains(id) => Err(Rejection::Rejected),
            Body::Form | Body::Response(_) => self.check_open(),
        }
    }

    /// Notes a part. Where room is short, other unfinished responses give way, oldest first, so that an abandoned one
    /// cannot block the ask.
    pub(crate) fn add_part(&mut self, body: &Body, index: u32, size: usize) -> Result<(), Rejection> {
        self.check_takes(body)?;
        let place = self.uploads.iter().position(|upload| upload.body == *body);
        let mut sizes = place.map(|place| self.uploads.remove(place).sizes).unwrap_or_default();
        sizes.insert(index, size);
        self.uploads.push(Upload {
            body: body.clone(),
            sizes,
        });
        while self.bytes() > ASK_BYTES || self.uploads.len() > UPLOADS + 1 {
            let gives_way = |upload: &Upload| upload.body != Body::Form && upload.body != *body;
            let oldest = self.uploads.iter().position(gives_way).ok_or(Rejection::TooLarge)?;
            self.uploads.remove(oldest);
        }
        Ok(())
    }

    /// The response that the agent may read.
    pub(crate) fn committed(&self) -> Option<&ResponseId> {
        match &self.state.status {
            Status::Answered { response, .. } | Status::Received { response, .. } => Some(response),
            Status::Open | Status::Withdrawn { .. } => None,
        }
    }

    /// The first whole response wins. Committing it again, as after a lost reply, changes nothing.
    pub(crate) fn commit(&mut self, response: ResponseId, parts: u32, now: Time) -> Result<(), Rejection> {
        if self.committed() == Some(&response) {
            return Ok(());
        }
        let body = Body::Response(response.clone());
        self.check_takes(&body)?;
        if !(0..parts).all(|index| self.has_part(&body, index)) {
            return Err(Rejection::MissingParts);
        }
        self.uploads
            .retain(|upload| [&Body::Form, &body].contains(&&upload.body));
        self.move_to(Status::Answered { response, parts }, now);
        Ok(())
    }

    /// Does nothing unless this response is waiting, so a repeated or late call is harmless. So does `reject`.
    pub(crate) fn receive(&mut self, accepted: &ResponseId, receipt: String, sequel: Option<String>, now: Time) {
        if let Status::Answered { response, parts } = self.state.status.clone()
            && response == *accepted
        {
            let received = Status::Received {
                response,
                parts,
                receipt,
                sequel,
            };
            self.move_to(received, now);
        }
    }

    /// Discards a response that the agent cannot accept, and takes answers again.
    pub(crate) fn reject(&mut self, rejected: ResponseId, now: Time) {
        if matches!(&self.state.status, Status::Answered { response, .. } if *response == rejected) {
            self.uploads.retain(|upload| upload.body == Body::Form);
            if self.state.rejected.len() == MOST_REJECTED {
                self.state.rejected.remove(0);
            }
            self.state.rejected.push(rejected);
            self.move_to(Status::Open, now);
        }
    }

    /// A response that came a moment before stays.
    pub(crate) fn withdraw(&mut self, answered_elsewhere: bool, now: Time) {
        if self.state.status == Status::Open {
            self.uploads.clear();
            self.move_to(Status::Withdrawn { answered_elsewhere }, now);
        }
    }
}
