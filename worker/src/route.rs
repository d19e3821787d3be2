//! Which reply a request gets. Pure, so that it is tested natively.

/// Everything that the site can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// `/` as HTML.
    Page,
    /// `/` as Markdown.
    Markdown,
    /// `/llms.txt`.
    Text,
    /// Any other path, for a browser.
    NotFoundPage,
    /// Any other path, for a program.
    NotFoundText,
    /// Any method but GET and HEAD.
    WrongMethod,
}

impl Document {
    /// The HTTP status that goes with it.
    pub fn status(self) -> u16 {
        match self {
            Self::Page | Self::Markdown | Self::Text => 200,
            Self::NotFoundPage | Self::NotFoundText => 404,
            Self::WrongMethod => 405,
        }
    }
}

/// How a body is compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Not at all.
    Plain,
    /// With gzip.
    Gzip,
    /// With brotli.
    Brotli,
}

/// The path of an absolute URL, without its query.
fn path_of(url: &str) -> &str {
    let path = url.splitn(4, '/').nth(3).unwrap_or_default();
    path.split(['?', '#']).next().unwrap_or_default()
}

/// The weight, in thousandths, that a list such as `Accept` gives to exactly `name`.
fn weight(list: &str, name: &str) -> Option<u32> {
    list.split(',').find_map(|item| {
        let mut parts = item.split(';').map(str::trim_ascii);
        let named = parts.next()?.eq_ignore_ascii_case(name);
        named.then(|| {
            parts
                .find_map(|part| part.strip_prefix(['q', 'Q'])?.strip_prefix('='))
                .map_or(1000, thousandths)
        })
    })
}

// Parsing a float would add a fifth to the size of the Wasm code.
fn thousandths(quality: &str) -> u32 {
    let digits = quality.chars().filter_map(|digit| digit.to_digit(10));
    digits.zip([1000, 100, 10, 1]).map(|(digit, place)| digit * place).sum()
}

/// The document for a request.
pub fn document(method: &str, url: &str, accept: &str) -> Document {
    let html = || weight(accept, "text/html").unwrap_or(0);
    match (method, path_of(url)) {
        // Fetch tools name Markdown beside HTML, so it wins a tie. A wildcard does not name it.
        ("GET" | "HEAD", "") => match weight(accept, "text/markdown") {
            Some(markdown) if markdown > 0 && markdown >= html() => Document::Markdown,
            _ => Document::Page,
        },
        ("GET" | "HEAD", "llms.txt") => Document::Text,
        ("GET" | "HEAD", _) if html() > 0 => Document::NotFoundPage,
        ("GET" | "HEAD", _) => Document::NotFoundText,
        _ => Document::WrongMethod,
    }
}

/// The encoding that the client likes best; of equals, the smallest.
pub fn encoding(accept_encoding: &str) -> Encoding {
    let of = |name| {
        weight(accept_encoding, name)
            .or_else(|| weight(accept_encoding, "*"))
            .unwrap_or(0)
    };
    let (brotli, gzip, plain) = (of("br"), of("gzip"), of("identity").max(1));
    if brotli >= gzip.max(plain) {
        Encoding::Brotli
    } else if gzip >= plain {
        Encoding::Gzip
    } else {
        Encoding::Plain
    }
}

/// Whether `If-None-Match` names this ETag. The edge may have weakened it on the way out.
pub fn is_fresh(if_none_match: &str, etag: &str) -> bool {
    if_none_match
        .split(',')
        .map(str::trim_ascii)
        .any(|tag| tag == "*" || tag.strip_prefix("W/").unwrap_or(tag) == etag)
}
