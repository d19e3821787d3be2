//! The Rust side of one Durable Object.

use std::net::Ipv4Addr;

use aqf_relay::limits::WRITES_A_MINUTE;
use aqf_relay::{RateLimiter, Rejection, Relay, Reply, Route, Time, bearer_in};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use worker::js_sys::{Date, Object, Reflect};
use worker::web_sys::Request;
use worker::worker_sys::DurableObjectState;

use crate::http::{header, response, route, setting};
use crate::sql::Tables;

fn now() -> Time {
    (Date::now() / 1000.0) as Time
}

/// The relay on one object's storage.
#[wasm_bindgen]
pub struct Host {
    relay: Relay<Tables>,
    rate: RateLimiter,
}

#[wasm_bindgen]
impl Host {
    /// Makes the tables if they are missing.
    #[wasm_bindgen(constructor)]
    pub fn new(state: DurableObjectState, env: &JsValue) -> Result<Host, JsError> {
        let rate = setting(env, "AQF_RATE").and_then(|rate| rate.parse().ok());
        Ok(Self {
            relay: Relay::open(Tables::open(worker::State::from(state).storage().sql())?)?,
            rate: RateLimiter::new(rate.unwrap_or(WRITES_A_MINUTE)),
        })
    }

    /// Gives `{id, response, holdMs, wakes}`, where the last two are those of [`Reply`].
    pub fn handle(&mut self, request: &Request, body: &[u8]) -> Result<Object, JsValue> {
        let Ok(Route::Ask(id, call)) = route(request) else {
            return Err(JsError::new("the Worker passes on nothing but calls").into());
        };
        let outcome = if call.writes() && !self.admits(request) {
            Err(Rejection::TooManyWrites)
        } else {
            let authorization = header(request, "authorization");
            let request = aqf_relay::Request {
                id: &id,
                call,
                bearer: bearer_in(authorization.as_deref()),
                body,
            };
            self.relay.handle(request, now())
        };
        if let Err(Rejection::Storage(cause)) = &outcome {
            worker::console_error!("{cause}");
        }
        let reply = outcome.unwrap_or_else(Reply::from);
        let result = Object::new();
        for (key, value) in [
            ("id", JsValue::from(id.to_string())),
            ("response", response(&reply)?.into()),
            ("holdMs", (reply.hold.unwrap_or_default().as_millis() as f64).into()),
            ("wakes", reply.wakes.into()),
        ] {
            Reflect::set(&result, &key.into(), &value)?;
        }
        Ok(result)
    }

    /// When `deleteExpired` next has work, in milliseconds since 1970.
    #[wasm_bindgen(js_name = nextExpiry)]
    pub fn next_expiry(&self) -> Option<f64> {
        self.relay.next_expiry().map(|time| time as f64 * 1000.0)
    }

    /// Deletes all that has expired.
    #[wasm_bindgen(js_name = deleteExpired)]
    pub fn delete_expired(&self) -> Result<(), JsError> {
        let now = now();
        let expired = self.relay.expired(now);
        Ok(expired.iter().try_for_each(|id| self.relay.delete_expired(id, now))?)
    }
}

impl Host {
    /// Cloudflare sets this header itself, whatever the client sent.
    fn admits(&mut self, request: &Request) -> bool {
        let address = header(request, "cf-connecting-ip").and_then(|address| address.parse().ok());
        self.rate.admits(address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), now())
    }
}
