//! The served pages: each is one bundle, the style sheet, and its data as JSON.

use std::sync::LazyLock;

use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

use crate::language::OF_PAGES;

const STYLE: &str = include_str!("../assets/served.css");

pub(crate) const LOCKED_POLICY: &str = "default-src 'none'; form-action 'none'; frame-ancestors 'none'; base-uri 'none'; \
     require-trusted-types-for 'script'; trusted-types 'none'";

pub(crate) static ASK: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/ask.js")));
pub(crate) static BUILDER: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/builder.js")));
pub(crate) static NOTICE: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/notice.js")));
pub(crate) static RESPOND: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/respond.js")));
pub(crate) static RESULTS: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/results.js")));

pub(crate) struct Page {
    script: &'static str,
    policy: String,
}

impl Page {
    fn new(script: &'static str) -> Self {
        let [script_hash, style_hash] = [script, STYLE].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
        let allowed = format!(
            "script-src 'sha256-{script_hash}'; style-src 'sha256-{style_hash}'; img-src data:; connect-src 'self'"
        );
        Self {
            script,
            policy: format!("{LOCKED_POLICY}; {allowed}"),
        }
    }

    pub fn with(&self, data: &Json) -> Response {
        let html = document(STYLE, self.script, data);
        ([(CONTENT_SECURITY_POLICY, self.policy.as_str())], Html(html)).into_response()
    }
}

/// The page that an MCP host shows inside the chat. The host sets its policy, and gives it the form.
pub struct InlineView {
    /// The whole document.
    pub html: String,
    /// Changes with the document, which hosts may cache.
    pub fingerprint: String,
}

/// Built on first use.
pub static INLINE_VIEW: LazyLock<InlineView> = LazyLock::new(|| {
    let html = document(
        include_str!("../assets/inline.css"),
        include_str!("../assets/inline.js"),
        &json!({ "messages": *OF_PAGES }),
    );
    InlineView {
        fingerprint: format!("{:.12x}", Sha256::digest(&html)),
        html,
    }
});

fn document(style: &str, script: &str, data: &Json) -> String {
    format!(
        include_str!("page.html"),
        lang = data["lang"].as_str().unwrap_or("en"),
        style = style,
        // Without `<`, no text can close the script element.
        data = data.to_string().replace('<', r"\u003c"),
        script = script,
    )
}
