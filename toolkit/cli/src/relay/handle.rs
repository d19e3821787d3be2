//! Where an asking lives, and the secret that collects its answers.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

const TOKEN_DIGITS: usize = 32;

/// The address of an `aqf serve` to which secrets can safely go.
#[derive(Clone, PartialEq)]
pub struct Origin(Url);

impl Origin {
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        }
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let origin = Self(Url::parse(&crate::args::origin(text)?).expect("an origin is an address"));
        if origin.0.scheme() == "http" && !origin.is_loopback() {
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
