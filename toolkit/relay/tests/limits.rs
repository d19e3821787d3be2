//! The limits and the expiry, with a clock and a storage of the test's own. `tests/relay` covers the real hosts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;

use aqf_relay::limits::{LIFETIME, OPEN_ASKS, PART_BYTES, PARTS, READABLE_AGAIN, STORED_BYTES, UPLOADS};
use aqf_relay::{Ask, AskId, Body, Call, Relay, Reply, Request, ResponseId, Storage, Time, bearer_hash};
use serde_json::{Value as Json, json};

const BEARER: &str = "the agent's";

/// Keeps only the size of each part.
#[derive(Default, Clone)]
struct Memory {
    records: RefCell<HashMap<AskId, Ask>>,
    parts: RefCell<HashMap<(AskId, String, u32), usize>>,
}

impl Storage for Memory {
    fn ids(&self) -> io::Result<Vec<AskId>> {
        Ok(self.records.borrow().keys().cloned().collect())
    }

    fn load(&self, id: &AskId) -> io::Result<Option<Ask>> {
        Ok(self.records.borrow().get(id).cloned())
    }

    fn save(&self, id: &AskId, ask: &Ask) -> io::Result<()> {
        self.records.borrow_mut().insert(id.clone(), ask.clone());
        Ok(())
    }

    fn remove(&self, id: &AskId) -> io::Result<()> {
        self.records.borrow_mut().remove(id);
        self.keep_only(id, &[])
    }

    fn read_part(&self, id: &AskId, body: &Body, index: u32) -> io::Result<Option<Vec<u8>>> {
        let size = self.parts.borrow().get(&(id.clone(), body.to_string(), index)).copied();
        Ok(size.map(|size| vec![0; size]))
    }

    fn write_part(&self, id: &AskId, body: &Body, index: u32, bytes: &[u8]) -> io::Result<()> {
        self.parts
            .borrow_mut()
            .insert((id.clone(), body.to_string(), index), bytes.len());
        Ok(())
    }

    fn keep_only(&self, id: &AskId, bodies: &[String]) -> io::Result<()> {
        self.parts
            .borrow_mut()
            .retain(|(ask, body, _), _| ask != id || bodies.contains(body));
        Ok(())
    }
}

struct Host {
    relay: Relay<Memory>,
    now: Time,
}

fn response(number: usize) -> ResponseId {
    format!("{number:032x}").try_into().unwrap()
}

impl Host {
    fn on(storage: Memory) -> Self {
        let relay = Relay::open(storage).unwrap();
        Self { relay, now: 1000 }
    }

    /// Gives the rejection's code, or the ask's status, or "part".
    fn call(&self, ask: usize, call: Call, body: &[u8]) -> String {
        let id = &AskId::parse(&format!("{ask:032x}")).unwrap();
        let bearer = BEARER;
        let outcome = self.relay.handle(Request { id, call, bearer, body }, self.now);
        let json: Json = serde_json::from_slice(&outcome.unwrap_or_else(Reply::from).body).unwrap_or_default();
        json["error"]
            .as_str()
            .or(json["status"].as_str())
            .unwrap_or("part")
            .into()
    }

    fn post(&self, ask: usize, call: Call, body: Json) -> String {
        self.call(ask, call, body.to_string().as_bytes())
    }

    fn create(&self, ask: usize) -> String {
        let created = self.post(
            ask,
            Call::Create,
            json!({ "bearerHash": bearer_hash(BEARER), "formParts": 1 }),
        );
        self.call(ask, Call::PutPart(Body::Form, 0), b"form");
        created
    }

    fn put(&self, ask: usize, number: usize, index: u32, size: usize) -> String {
        self.call(
            ask,
            Call::PutPart(Body::Response(response(number)), index),
            &vec![0; size],
        )
    }

    fn commit(&self, ask: usize, number: usize, parts: u32) -> String {
        self.post(ask, Call::Commit(response(number)), json!({ "parts": parts }))
    }

    fn receive(&self, ask: usize, number: usize) -> String {
        self.post(
            ask,
            Call::Receive(response(number)),
            json!({ "receipt": "0".repeat(32) }),
        )
    }

    /// Lets time pass up to the next expiry, and gives the seconds that it took.
    fn run_to_next_expiry(&mut self) -> Time {
        let before = std::mem::replace(&mut self.now, self.relay.next_expiry().unwrap());
        assert_eq!(self.relay.expired(self.now - 1), []);
        self.now - before
    }

    fn sweep(&self) {
        for id in self.relay.expired(self.now) {
            self.relay.delete_expired(&id, self.now).unwrap();
        }
    }

    fn stored_parts(&self) -> usize {
        self.relay.storage().parts.borrow().len()
    }
}

#[test]
fn open_asks_are_limited_also_after_a_restart_and_an_ended_one_makes_room() {
    let first = Host::on(Memory::default());
    (0..OPEN_ASKS).for_each(|ask| assert_eq!(first.create(ask), "open"));
    let host = Host::on(first.relay.storage().clone());
    assert_eq!(host.create(OPEN_ASKS), "too_many_asks");
    assert_eq!(host.create(0), "open", "a retry is no new ask");
    assert_eq!(host.call(0, Call::Withdraw, b"{}"), "withdrawn");
    assert_eq!(host.create(OPEN_ASKS), "open");
}

#[test]
fn a_full_relay_takes_no_more_until_an_ask_ends() {
    let host = Host::on(Memory::default());
    let fitting = STORED_BYTES / PART_BYTES;
    for ask in 0..=fitting {
        host.create(ask);
        assert_eq!(
            host.put(ask, 1, 0, PART_BYTES),
            if ask < fitting { "open" } else { "full" }
        );
    }
    assert_eq!(host.put(0, 1, 0, PART_BYTES), "open", "a retry takes no more room");
    host.call(0, Call::Withdraw, b"{}");
    assert_eq!(host.put(fitting, 1, 0, PART_BYTES), "open");
}

#[test]
fn abandoned_uploads_give_way_and_leave_nothing_behind() {
    let host = Host::on(Memory::default());
    host.create(0);
    for number in [1, 2] {
        (0..20).for_each(|index| assert_eq!(host.put(0, number, index, PART_BYTES), "open"));
    }
    assert_eq!(
        (host.commit(0, 1, 20), host.stored_parts()),
        ("missing_parts".into(), 21)
    );
    (3..100).for_each(|number| assert_eq!(host.put(0, number, 0, 1), "open"));
    assert_eq!(host.stored_parts(), 1 + UPLOADS);
    assert_eq!(host.put(0, 99, PARTS, 1), "too_large");
    assert_eq!((host.commit(0, 99, 1), host.stored_parts()), ("answered".into(), 2));
}

#[test]
fn received_answers_go_after_an_hour_and_the_record_after_seven_days() {
    let mut host = Host::on(Memory::default());
    host.create(0);
    host.put(0, 1, 0, 1);
    host.commit(0, 1, 1);
    assert_eq!(host.receive(0, 1), "received");
    host.now += 60;
    let read = |host: &Host| host.call(0, Call::GetPart(Body::Response(response(1)), 0), b"");
    assert_eq!((read(&host), host.receive(0, 1)), ("part".into(), "received".into()));

    assert_eq!(60 + host.run_to_next_expiry(), READABLE_AGAIN.as_secs());
    assert_eq!(read(&host), "no_part");
    host.sweep();
    assert_eq!((host.stored_parts(), host.commit(0, 1, 1)), (0, "received".into()));

    assert_eq!(host.run_to_next_expiry(), (LIFETIME - READABLE_AGAIN).as_secs());
    assert_eq!(read(&host), "no_ask");
    host.sweep();
    assert_eq!(
        (host.relay.storage().ids().unwrap(), host.relay.next_expiry()),
        (vec![], None)
    );
}

#[test]
fn a_late_call_about_a_rejected_response_does_not_touch_the_next() {
    let host = Host::on(Memory::default());
    host.create(0);
    for number in [1, 2] {
        host.put(0, number, 0, 1);
        assert_eq!(host.commit(0, number, 1), "answered");
        host.call(0, Call::Reject(response(1)), b"");
    }
    assert_eq!(host.receive(0, 1), "answered");
    assert_eq!(host.call(0, Call::Withdraw, b"{}"), "answered");
    assert_eq!(host.receive(0, 2), "received");
    assert_eq!(host.call(0, Call::Reject(response(2)), b""), "received");
}
