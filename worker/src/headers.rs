//! The headers of each reply, but for those that the generator computes.

use crate::route::Document;

const ALWAYS: [(&str, &str); 7] = [
    // `no-transform` keeps Cloudflare from injecting scripts, and from compressing for us.
    ("cache-control", "public, no-cache, no-transform"),
    ("cross-origin-opener-policy", "same-origin"),
    // Naming clipboard-write here would break the Copy button in Chromium.
    (
        "permissions-policy",
        "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
    ),
    ("referrer-policy", "no-referrer"),
    ("strict-transport-security", "max-age=31536000"),
    ("vary", "Accept, Accept-Encoding"),
    ("x-content-type-options", "nosniff"),
];

/// The fixed headers of a document.
pub fn of(document: Document) -> impl Iterator<Item = (&'static str, &'static str)> {
    let content_type = match document {
        Document::Page | Document::NotFoundPage => "text/html; charset=utf-8",
        Document::Markdown => "text/markdown; charset=utf-8",
        Document::Text | Document::NotFoundText | Document::WrongMethod => "text/plain; charset=utf-8",
    };
    let particular = match document {
        Document::Page => Some(("link", "</llms.txt>; rel=\"describedby\"")),
        Document::WrongMethod => Some(("allow", "GET, HEAD")),
        _ => None,
    };
    ALWAYS
        .into_iter()
        .chain([("content-type", content_type)])
        .chain(particular)
}
