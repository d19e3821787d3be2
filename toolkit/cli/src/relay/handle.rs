//! The address of a relay, and the handle that collects a form's answers from it.

use std::fmt;
use std::str::FromStr;

use url::Url;

use super::keys::{Keys, Secret, Seed};
use crate::http::is_private;

/// Starts a handle whose secret is a seed.
const PREFIX: &str = "aqf1_";
const TOKEN_DIGITS: usize = 32;

/// The address of a relay to which its key can safely go, and whose page can decrypt.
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
        let url = crate::http::origin(text)?;
        if !is_private(&url) {
            return Err(
                "plain http would show the relay's key to the network, and browsers decrypt only over https. \
                 Put the server behind a proxy with TLS, and give its https address",
            );
        }
        Ok(Self(url))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.origin().ascii_serialization().fmt(out)
    }
}

/// Written `SECRET@ORIGIN`.
#[derive(Clone)]
pub struct Handle {
    pub secret: Secret,
    pub origin: Origin,
}

impl Handle {
    pub fn keys(&self) -> Keys {
        Keys::of(&self.secret)
    }
}

fn secret_in(text: &str) -> Option<Secret> {
    if let Some(seed) = text.strip_prefix(PREFIX) {
        return Seed::parse(seed).map(Secret::Seed);
    }
    let is_token = text.len() == TOKEN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_token.then(|| Secret::Token(text.into()))
}

impl FromStr for Handle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str =
            "give the whole handle that `aqf ask --server` printed, like aqf1_k5x…@https://forms.example";
        let (secret, origin) = text.trim().split_once('@').ok_or(ADVICE)?;
        Ok(Self {
            secret: secret_in(secret).ok_or(ADVICE)?,
            origin: origin.parse()?,
        })
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.secret {
            Secret::Seed(seed) => write!(out, "{PREFIX}{seed}@{}", self.origin),
            Secret::Token(token) => write!(out, "{token}@{}", self.origin),
        }
    }
}
