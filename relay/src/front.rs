//! The Worker in front of the objects. It answers whatever needs no storage, and reads no body.

use aqf_relay::limits::PART_BYTES;
use aqf_relay::{Call, Rejection, Reply, Route, bearer_in, is_secret};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use worker::web_sys::Request;

use crate::http::{header, response, route, setting, target};

const KEY: &str = "AQF_CREATE_KEY";

/// For the operator who opens the address after deploying.
fn greeting(env: &JsValue) -> Reply {
    let advice = match setting(env, KEY) {
        Some(_) => "To ask through it, set AQF_SERVER to this address and AQF_CREATE_KEY to its key.",
        None => "It takes no forms until its secret AQF_CREATE_KEY is set.",
    };
    let text = format!("This is a relay for Agent Question Forms. {advice}\n");
    Reply::new("text/plain; charset=utf-8", text.into_bytes())
}

fn check_key(request: &Request, env: &JsValue) -> Result<(), Rejection> {
    let key = setting(env, KEY).ok_or(Rejection::NoKey)?;
    let is_right = is_secret(bearer_in(header(request, "authorization").as_deref()), &key);
    is_right.then_some(()).ok_or(Rejection::WrongKey)
}

/// The object reads a body whole, so its size must be known first.
fn check_length(request: &Request) -> Result<(), Rejection> {
    match header(request, "content-length").and_then(|length| length.parse::<u64>().ok()) {
        Some(length) if length > PART_BYTES as u64 => Err(Rejection::TooLarge),
        None if request.body().is_some() => Err(Rejection::NoLength),
        Some(_) | None => Ok(()),
    }
}

enum Decision {
    Reply(Reply),
    /// Pass the request on to the object with this number.
    Forward(u32),
}

fn decide(request: &Request, env: &JsValue, accept_encoding: &str) -> Result<Decision, Rejection> {
    if target(request).0 == "/" {
        return Ok(Decision::Reply(greeting(env)));
    }
    Ok(match route(request)? {
        Route::Page => Decision::Reply(aqf_relay::page(accept_encoding)),
        Route::About => Decision::Reply(aqf_relay::about(None)),
        Route::Ask(id, call) => {
            if call == Call::Create {
                check_key(request, env)?;
            }
            check_length(request)?;
            let objects = setting(env, "AQF_OBJECTS").and_then(|count| count.parse().ok());
            Decision::Forward(id.shard(objects.unwrap_or(1)))
        }
    })
}

/// Gives the response, or the name of the object that has the ask.
#[wasm_bindgen]
pub fn front(request: &Request, env: &JsValue, accept_encoding: &str) -> Result<JsValue, JsValue> {
    match decide(request, env, accept_encoding) {
        Ok(Decision::Forward(object)) => Ok(object.to_string().into()),
        Ok(Decision::Reply(reply)) => Ok(response(&reply)?.into()),
        Err(rejection) => Ok(response(&rejection.into())?.into()),
    }
}
