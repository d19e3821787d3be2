//! Carries out calls on a host's storage.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::ids::{is_hex, is_receipt};
use crate::ledger::Ledger;
use crate::limits::{OPEN_ASKS, PART_BYTES, PARTS, STORED_BYTES};
use crate::{Ask, AskId, Body, Call, Rejection, Reply, Storage, Time};

/// A call, with the whole of its body. Nothing is awaited between checking an ask and changing it.
pub struct Request<'a> {
    /// The ask.
    pub id: &'a AskId,
    /// What to do.
    pub call: Call,
    /// Empty if the request has none.
    pub bearer: &'a str,
    /// Empty if the request has none.
    pub body: &'a [u8],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Creation {
    bearer_hash: String,
    form_parts: u32,
}

#[derive(Deserialize)]
struct Commitment {
    parts: u32,
}

#[derive(Deserialize)]
struct Receipt {
    receipt: String,
    sequel: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Withdrawal {
    #[serde(default)]
    answered_elsewhere: bool,
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Rejection> {
    serde_json::from_slice(body).map_err(|_| Rejection::BadRequest)
}

fn require(holds: bool, otherwise: Rejection) -> Result<(), Rejection> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn check_parts(count: u32) -> Result<(), Rejection> {
    require(count > 0, Rejection::BadRequest)?;
    require(count <= PARTS, Rejection::TooLarge)
}

/// A relay on some storage. The host must not run two writes to one ask at once; reads may run at any time.
pub struct Relay<S> {
    pub(crate) storage: S,
    ledger: Mutex<Ledger>,
}

impl<S: Storage> Relay<S> {
    /// Reads every record once. One that cannot be read fails the calls on that ask alone.
    pub fn open(storage: S) -> io::Result<Self> {
        let mut ledger = Ledger::default();
        for id in storage.ids()? {
            ledger.note(&id, storage.load(&id).ok().flatten().as_ref());
        }
        let ledger = Mutex::new(ledger);
        Ok(Self { storage, ledger })
    }

    /// The host's own storage.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every call can be repeated safely. All but [`Call::GetPart`] reply with the ask's [`State`](crate::State).
    pub fn handle(&self, request: Request<'_>, now: Time) -> Result<Reply, Rejection> {
        let Request { id, call, bearer, body } = request;
        let stored = self.storage.load(id)?.and_then(|ask| ask.at(now));
        let Some(before) = stored else {
            require(call == Call::Create, Rejection::NoAsk)?;
            return self.create(id, parse(body)?, now);
        };
        let only_for_agent = || require(before.belongs_to(bearer), Rejection::WrongBearer);
        let mut ask = before.clone();
        match call {
            Call::Create => require(
                parse::<Creation>(body)?.bearer_hash == ask.bearer_hash,
                Rejection::Taken,
            )?,
            Call::Look { after, wait } => {
                let hold = Some(wait).filter(|wait| after == Some(ask.state.revision) && !wait.is_zero());
                return Ok(Reply {
                    hold,
                    ..Reply::json(&ask.state)
                });
            }
            Call::GetPart(of, index) => return self.read_part(id, &ask, (&of, index), bearer),
            Call::PutPart(of, index) => {
                if of == Body::Form {
                    only_for_agent()?;
                }
                require(index < PARTS && body.len() <= PART_BYTES, Rejection::TooLarge)?;
                ask.add_part(&of, index, body.len())?;
                let growth = ask.bytes().saturating_sub(before.bytes());
                require(self.ledger().bytes + growth <= STORED_BYTES, Rejection::Full)?;
                self.storage.write_part(id, &of, index, body)?;
            }
            Call::Commit(response) => {
                let Commitment { parts } = parse(body)?;
                check_parts(parts)?;
                ask.commit(response, parts, now)?;
            }
            Call::Receive(response) => {
                only_for_agent()?;
                let Receipt { receipt, sequel } = parse(body)?;
                let is_well_formed = is_receipt(&receipt) && sequel.as_ref().is_none_or(|secret| is_hex(secret, 32));
                require(is_well_formed, Rejection::BadRequest)?;
                ask.receive(&response, receipt, sequel, now);
            }
            Call::Reject(response) => {
                only_for_agent()?;
                ask.reject(response, now);
            }
            Call::Withdraw => {
                only_for_agent()?;
                ask.withdraw(parse::<Withdrawal>(body)?.answered_elsewhere, now);
            }
        }
        if ask != before {
            self.save(id, &ask)?;
        }
        Ok(Reply {
            wakes: ask.state.revision != before.state.revision,
            ..Reply::json(&ask.state)
        })
    }

    fn create(&self, id: &AskId, creation: Creation, now: Time) -> Result<Reply, Rejection> {
        let is_well_formed = is_hex(&creation.bearer_hash, 64) && !id.is_unencrypted();
        require(is_well_formed, Rejection::BadRequest)?;
        check_parts(creation.form_parts)?;
        require(self.ledger().pending < OPEN_ASKS, Rejection::TooManyAsks)?;
        let ask = Ask::new(creation.bearer_hash, creation.form_parts, now);
        self.save(id, &ask)?;
        Ok(Reply::json(&ask.state))
    }

    /// The link reads the form while it is open. All else is for the agent alone.
    fn read_part(&self, id: &AskId, ask: &Ask, (body, index): (&Body, u32), bearer: &str) -> Result<Reply, Rejection> {
        match body {
            Body::Form if !ask.belongs_to(bearer) => ask.check_open()?,
            Body::Form => {}
            Body::Response(response) => {
                require(ask.belongs_to(bearer), Rejection::WrongBearer)?;
                require(ask.committed() == Some(response), Rejection::NoPart)?;
            }
        }
        require(ask.has_part(body, index), Rejection::NoPart)?;
        let bytes = self.storage.read_part(id, body, index)?.ok_or(Rejection::NoPart)?;
        Ok(Reply::new("application/octet-stream", bytes))
    }

    /// The record goes first, so that it never lists a part that has been removed.
    pub(crate) fn save(&self, id: &AskId, ask: &Ask) -> io::Result<()> {
        self.storage.save(id, ask)?;
        self.ledger().note(id, Some(ask));
        self.storage.keep_only(id, &ask.body_names())
    }

    /// The asks of which something has expired. Calls already treat that as gone.
    pub fn expired(&self, now: Time) -> Vec<AskId> {
        let ledger = self.ledger();
        let due = ledger.expiries().filter(|(_, expiry)| *expiry <= now);
        due.map(|(id, _)| id.clone()).collect()
    }

    /// When [`Self::expired`] will next name an ask.
    pub fn next_expiry(&self) -> Option<Time> {
        self.ledger().expiries().map(|(_, expiry)| expiry).min()
    }

    /// Deletes what has expired of an ask. This is a write.
    pub fn delete_expired(&self, id: &AskId, now: Time) -> io::Result<()> {
        if let Some(left) = self.storage.load(id)?.and_then(|ask| ask.at(now)) {
            // The parts go first here: calls no longer read them, and after a crash the record must still be due.
            self.storage.keep_only(id, &left.body_names())?;
            return self.save(id, &left);
        }
        self.storage.remove(id)?;
        self.ledger().note(id, None);
        Ok(())
    }
}
