//! The edge between JavaScript and Rust.
//!
//! Crossing it is the Worker's only real cost. So a request comes in as one string, and each reply's
//! body and headers go out once, to stay on the JavaScript side.

use std::cell::OnceCell;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use worker::{
    js_sys::{Object, Reflect, Uint8Array},
    web_sys::{Headers, Response, ResponseInit},
};

use crate::{
    bodies::{self, Body},
    headers,
    route::{self, Document},
};

struct Reply {
    body: Uint8Array,
    whole: ResponseInit,
    not_modified: ResponseInit,
}

thread_local! {
    /// By document, then encoding.
    static REPLIES: [[OnceCell<Reply>; 3]; Document::WrongMethod as usize + 1] = Default::default();
}

fn prepare(document: Document, body: &Body) -> Result<Reply, JsValue> {
    let headers = Headers::new()?;
    let computed = [
        Some(("content-security-policy", bodies::POLICY)),
        body.content_encoding.map(|encoding| ("content-encoding", encoding)),
        (document.status() == 200).then_some(("etag", body.etag)),
    ];
    for (name, value) in headers::of(document).chain(computed.into_iter().flatten()) {
        headers.set(name, value)?;
    }
    let init = |status| -> Result<ResponseInit, JsValue> {
        let init = ResponseInit::new();
        init.set_status(status);
        init.set_headers(&headers);
        // Without this the runtime compresses the compressed body again.
        Reflect::set(&init, &"encodeBody".into(), &"manual".into())?;
        Ok(init)
    };
    Ok(Reply {
        body: body.bytes.into(),
        whole: init(document.status())?,
        not_modified: init(304)?,
    })
}

/// `request` has five lines: the method, the URL, and the client's Accept, Accept-Encoding and If-None-Match.
/// For HEAD the runtime drops the body and keeps its length.
#[wasm_bindgen]
pub fn respond(request: &str) -> Result<Response, JsValue> {
    let mut lines = request.split('\n');
    let [method, url, accept, accept_encoding, if_none_match] = [(); 5].map(|()| lines.next().unwrap_or_default());
    let document = route::document(method, url, accept);
    let encoding = route::encoding(accept_encoding);
    let body = bodies::of(document, encoding);

    REPLIES.with(|replies| {
        let slot = &replies[document as usize][encoding as usize];
        let reply = match slot.get() {
            Some(reply) => reply,
            None => {
                let prepared = prepare(document, body)?;
                slot.get_or_init(|| prepared)
            }
        };
        if document.status() == 200 && route::is_fresh(if_none_match, body.etag) {
            return Response::new_with_opt_buffer_source_and_init(None, &reply.not_modified);
        }
        let bytes: &Object = &reply.body;
        Response::new_with_opt_buffer_source_and_init(Some(bytes), &reply.whole)
    })
}
