//! Converts between the runtime's requests and responses and the protocol's.

use aqf_relay::{HEADERS, Rejection, Reply, Route};
use wasm_bindgen::JsValue;
use worker::js_sys::{Reflect, Uint8Array};
use worker::web_sys::{Headers, Request, Response, ResponseInit};

pub fn header(request: &Request, name: &str) -> Option<String> {
    request.headers().get(name).ok().flatten()
}

/// A request's path and query.
pub fn target(request: &Request) -> (String, String) {
    let url = request.url();
    let target = url.splitn(4, '/').nth(3).unwrap_or_default();
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    (format!("/{path}"), query.into())
}

pub fn route(request: &Request) -> Result<Route, Rejection> {
    let (path, query) = target(request);
    Route::parse(&request.method(), &path, &query).unwrap_or(Err(Rejection::NotFound))
}

/// A variable or a secret. An empty one counts as unset.
pub fn setting(env: &JsValue, name: &str) -> Option<String> {
    let value = Reflect::get(env, &name.into()).ok()?;
    let text = value.as_string().or_else(|| Some(value.as_f64()?.to_string()))?;
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub fn response(reply: &Reply) -> Result<Response, JsValue> {
    let headers = Headers::new()?;
    for (name, value) in HEADERS.iter().chain(&reply.headers) {
        headers.set(name, value)?;
    }
    let init = ResponseInit::new();
    init.set_status(reply.status);
    init.set_headers(&headers);
    // Without this the runtime compresses the compressed page again.
    Reflect::set(&init, &"encodeBody".into(), &"manual".into())?;
    Response::new_with_opt_buffer_source_and_init(Some(&Uint8Array::from(&*reply.body)), &init)
}
