//! What the generator wrote to `build/site`, embedded.

use crate::route::{Document, Encoding};

pub const POLICY: &str = include_str!("../../build/site/policy");

pub struct Body {
    pub bytes: &'static [u8],
    pub content_encoding: Option<&'static str>,
    pub etag: &'static str,
}

macro_rules! generated {
    ($name:literal) => {
        [
            generated!($name, "", None),
            generated!($name, ".gz", Some("gzip")),
            generated!($name, ".br", Some("br")),
        ]
    };
    ($name:literal, $suffix:literal, $content_encoding:expr) => {
        Body {
            bytes: include_bytes!(concat!("../../build/site/", $name, $suffix)),
            content_encoding: $content_encoding,
            etag: include_str!(concat!("../../build/site/", $name, $suffix, ".etag")),
        }
    };
}

const fn short(text: &'static str) -> Body {
    Body {
        bytes: text.as_bytes(),
        content_encoding: None,
        etag: "",
    }
}

static PAGE: [Body; 3] = generated!("index.html");
static GUIDE: [Body; 3] = generated!("llms.txt");
static NOT_FOUND_PAGE: [Body; 3] = generated!("404.html");
static NOT_FOUND_TEXT: Body =
    short("Not found. This site has two paths: / and /llms.txt, which explains how to write a form link.\n");
static WRONG_METHOD: Body =
    short("Only GET and HEAD are allowed. This site takes no forms or answers; /llms.txt explains how it works.\n");

pub fn of(document: Document, encoding: Encoding) -> &'static Body {
    match document {
        Document::Page => &PAGE[encoding as usize],
        Document::Markdown | Document::Text => &GUIDE[encoding as usize],
        Document::NotFoundPage => &NOT_FOUND_PAGE[encoding as usize],
        Document::NotFoundText => &NOT_FOUND_TEXT,
        Document::WrongMethod => &WRONG_METHOD,
    }
}
