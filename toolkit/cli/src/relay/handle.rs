//! The address of a relay server, and the handle that collects a form's answers from it.

use std::fmt;
use std::str::FromStr;

use url::Url;

use crate::http::is_loopback;

const TOKEN_DIGITS: usize = 32;

/// The address of an `aqf serve` to which secrets can safely go.
#[derive(Clone, PartialEq)]
pub struct Origin(Url);

impl Origin {
    pub fn url(&self) -> &Url {
        &self.0
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let origin = Self(crate::http::origin(text)?);
        if origin.0.scheme() == "http" && !is_loopback(&origin.0) {
            return Err(
                "plain http would show the key, the form and the answers to the network. \
                        Put the server behind a proxy with TLS, and give its https address",
            );
        }
        Ok(origin)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.origin().ascii_serialization().fmt(out)
    }
}

/// Written `TOKEN@ORIGIN`.
#[derive(Clone)]
pub struct Handle {
    pub token: String,
    pub origin: Origin,
}

impl Handle {
    pub fn new(origin: Origin) -> Self {
        Self {
            token: aqf_server::random_hex(TOKEN_DIGITS),
            origin,
        }
    }
}

impl FromStr for Handle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_token = |token: &str| token.len() == TOKEN_DIGITS && token.bytes().all(|byte| byte.is_ascii_hexdigit());
        let (token, origin) = text
            .trim()
            .split_once('@')
            .filter(|(token, _)| is_token(token))
            .ok_or("give the whole handle that `aqf ask --server` printed, like 0f3c…@https://forms.example")?;
        Ok(Self {
            token: token.into(),
            origin: origin.parse()?,
        })
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}@{}", self.token, self.origin)
    }
}
