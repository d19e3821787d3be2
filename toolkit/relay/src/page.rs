//! The replies that need no storage: the person's page, and what the relay says about itself.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::{PROTOCOL, Reply};

/// The Content Security Policy of a reply that is no page. Each page's policy adds its hashes to this.
pub const LOCKED_POLICY: &str = "default-src 'none'; form-action 'none'; frame-ancestors 'none'; base-uri 'none'; \
     require-trusted-types-for 'script'; trusted-types 'none'";

static PAGE_POLICY: LazyLock<String> = LazyLock::new(|| {
    let hashes = include_str!("../assets/page-hashes.txt");
    format!("{LOCKED_POLICY}; {hashes}; img-src data:; connect-src 'self'")
});

/// Every reply has these, unless it has its own.
pub const HEADERS: [(&str, &str); 8] = [
    ("cache-control", "no-store, no-transform"),
    ("content-security-policy", LOCKED_POLICY),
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

/// The page is the same for every ask. It holds all languages, since a form's own is a secret too.
pub fn page(accept_encoding: &str) -> Reply {
    const HTML: &str = "text/html; charset=utf-8";
    let mut reply = Reply::new(HTML, include_bytes!("../assets/page.html").as_slice());
    if accept_encoding.split(',').any(|coding| coding.trim() == "gzip") {
        reply.body = include_bytes!(concat!(env!("OUT_DIR"), "/page.html.gz")).into();
        reply.headers.push(("content-encoding", "gzip"));
    }
    reply.headers.push(("content-security-policy", &PAGE_POLICY));
    reply
}

/// The types and keys that a relay's page knows. A relay cannot read a form, so the client checks that it fits.
#[derive(Serialize, Deserialize)]
pub struct Vocabulary {
    types: Vec<String>,
    keys: Vec<String>,
}

impl Vocabulary {
    fn own() -> Self {
        serde_json::from_str(include_str!("../assets/vocabulary.json")).expect("it is generated")
    }

    /// The first type or key of a valid definition that this page does not know.
    pub fn first_unknown<'a>(&self, definition: &'a Json) -> Option<&'a str> {
        let is_among = |known: &[String], name: &str| known.iter().any(|one| one == name);
        match definition {
            Json::Array(items) => items.iter().find_map(|item| self.first_unknown(item)),
            Json::Object(fields) => fields.iter().find_map(|(key, value)| match key.as_str() {
                key if !is_among(&self.keys, key) => Some(key),
                "type" => value.as_str().filter(|name| !is_among(&self.types, name)),
                // A table's cells stand under the author's own ids.
                "prefill" => None,
                _ => self.first_unknown(value),
            }),
            _ => None,
        }
    }
}

/// `public_url` is where browsers reach the relay, if the host knows that better than the agent does.
pub fn about(public_url: Option<&str>) -> Reply {
    Reply::json(&json!({
        "protocols": [PROTOCOL],
        "version": env!("CARGO_PKG_VERSION"),
        "publicUrl": public_url,
        "vocabulary": Vocabulary::own(),
    }))
}
