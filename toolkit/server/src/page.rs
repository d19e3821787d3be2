//! The served pages: each is one bundle, the style sheet, and its data as JSON.

use std::sync::LazyLock;

use aqf_form::Form;
use aqf_relay::LOCKED_POLICY;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

use crate::language::OF_PAGES;

const STYLE: &str = include_str!("../assets/served.css");

pub(crate) static ASK: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/ask.js")));
pub(crate) static BUILDER: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/builder.js")));
pub(crate) static NOTICE: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/notice.js")));
pub(crate) static RESPOND: LazyLock<Page> = LazyLock::new(|| Page::new(include_str!("../assets/respond.js")));
pub(crate) static RESULTS: LazyLock<Page> =
    LazyLock::new(|| Page::new(include_str!("../assets/results.js")).with_own_images());

pub(crate) struct Page {
    script: &'static str,
    policy: String,
}

impl Page {
    fn new(script: &'static str) -> Self {
        Self {
            script,
            policy: format!("{LOCKED_POLICY}; {}; connect-src 'self'", allowing(script)),
        }
    }

    /// Lets it show pictures that this server stores.
    fn with_own_images(mut self) -> Self {
        self.policy = self.policy.replace("img-src", "img-src 'self'");
        self
    }

    pub fn with(&self, data: &Json) -> Response {
        let html = document("", STYLE, self.script, data);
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
        "",
        include_str!("../assets/inline.css"),
        include_str!("../assets/inline.js"),
        &json!({ "messages": *OF_PAGES }),
    );
    InlineView {
        fingerprint: format!("{:.12x}", Sha256::digest(&html)),
        html,
    }
});

/// A page that holds the form and every language, and can reach nothing.
pub fn offline_page(form: &Form) -> String {
    let script = include_str!("../assets/file.js");
    let policy = format!("{LOCKED_POLICY}; {}", allowing(script));
    // A policy that stands in the page cannot forbid framing.
    let policy = policy.replace("frame-ancestors 'none'; ", "");
    let head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="referrer" content="no-referrer">"#
    );
    document(
        &head,
        STYLE,
        script,
        &json!({ "form": form, "pictures": form.pictures() }),
    )
}

fn allowing(script: &str) -> String {
    let [script, style] = [script, STYLE].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!("script-src 'sha256-{script}'; style-src 'sha256-{style}'; img-src data:")
}

fn document(head: &str, style: &str, script: &str, data: &Json) -> String {
    format!(
        include_str!("page.html"),
        lang = data["lang"].as_str().unwrap_or("en"),
        head = head,
        style = style,
        // Without `<`, no text can close the script element. `aqf file` may print the page to a terminal.
        data = aqf_form::escape_controls(&data.to_string()).replace('<', r"\u003c"),
        script = script,
    )
}
