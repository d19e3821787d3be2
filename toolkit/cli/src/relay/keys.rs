//! All that follows from a handle's secret, which never leaves the agent.
//!
//! ```text
//! seed ─┬─ bearer       the relay keeps its hash
//!       ├─ key pair     the public key travels inside the encrypted form
//!       ├─ psk          so does this, so that the relay cannot forge answers
//!       └─ link secret ─┬─ id
//!                       └─ form key
//! ```

use std::fmt;

use aqf_relay::{AskId, PROTOCOL};
use data_encoding::{BASE32_NOPAD, HEXLOWER};
use hkdf::Hkdf;
use sha2::Sha256;

use super::cipher::Cipher;

/// What a handle holds.
#[derive(Clone)]
pub enum Secret {
    Seed(Seed),
    /// The bearer of an ask that was made before the relay was encrypted.
    Token(String),
}

#[derive(Clone)]
pub struct Seed([u8; 32]);

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system has a random source");
    bytes
}

/// Letters and digits alone, which no chat or mail program takes for punctuation.
fn base32(bytes: &[u8]) -> String {
    BASE32_NOPAD.encode(bytes).to_lowercase()
}

impl Seed {
    pub fn random() -> Self {
        Self(random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(text.to_uppercase().as_bytes()).ok()?;
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        base32(&self.0).fmt(out)
    }
}

fn derive<const BYTES: usize>(secret: &[u8], purpose: &str) -> [u8; BYTES] {
    let mut derived = [0; BYTES];
    Hkdf::<Sha256>::new(None, secret)
        .expand(format!("aqf-relay-{PROTOCOL} {purpose}").as_bytes(), &mut derived)
        .expect("HKDF gives up to 8,160 bytes");
    derived
}

pub struct Keys {
    pub id: AskId,
    pub bearer: String,
    /// What follows the relay's address in the person's link.
    pub link_path: String,
    link_secret: Option<[u8; 16]>,
    /// The handle alone decides this, so a relay cannot make an encrypted ask fall back to plain text.
    pub cipher: Option<Cipher>,
}

impl Keys {
    pub fn of(secret: &Secret) -> Self {
        match secret {
            Secret::Seed(Seed(seed)) => {
                let link_secret: [u8; 16] = derive(seed, "link");
                let id = HEXLOWER.encode(&derive::<16>(&link_secret, "id"));
                let id = AskId::parse(&id).expect("it has 32 hex digits");
                let form_key = derive(&link_secret, "form");
                Self {
                    cipher: Some(Cipher::new(
                        &id,
                        form_key,
                        derive(seed, "key pair"),
                        derive(seed, "psk"),
                    )),
                    id,
                    bearer: HEXLOWER.encode(&derive::<32>(seed, "bearer")),
                    link_path: format!("/a#{}", base32(&link_secret)),
                    link_secret: Some(link_secret),
                }
            }
            Secret::Token(token) => {
                let id = AskId::unencrypted(token);
                Self {
                    link_path: format!("/a/{id}"),
                    id,
                    bearer: token.clone(),
                    link_secret: None,
                    cipher: None,
                }
            }
        }
    }

    /// The link's secret, encrypted with a one-time pad of its length. Both are in hex.
    pub fn link_secret_under(&self, pad: &str) -> Option<String> {
        let pad: [u8; 16] = HEXLOWER.decode(pad.as_bytes()).ok()?.try_into().ok()?;
        let hidden: Vec<_> = self
            .link_secret?
            .iter()
            .zip(pad)
            .map(|(byte, key)| byte ^ key)
            .collect();
        Some(HEXLOWER.encode(&hidden))
    }
}
