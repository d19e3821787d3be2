//! Encrypts a form for the link, and opens the answers that the page has sealed to the agent.
//! `runtime/pages/relay/cipher.js` is the other side, and `docs/relay.md` gives the scheme.

use aes_gcm::aead::{Aead, Payload};
use aes_gcm::{Aes256Gcm, KeyInit};
use aqf_form::Pictures;
use aqf_relay::limits::PART_TEXT_BYTES;
use aqf_relay::{AskId, PROTOCOL, ResponseId};
use data_encoding::HEXLOWER;
use hpke::aead::AesGcm256;
use hpke::kdf::HkdfSha256;
use hpke::kem::DhP256HkdfSha256 as P256;
use hpke::{Deserializable, Kem, OpModeR, PskBundle, Serializable};
use serde_json::{Value as Json, json};

use super::keys::random;

const NONCE_BYTES: usize = 12;
/// An uncompressed P-256 point, which starts a response's first part.
const ENCAPSULATED_KEY_BYTES: usize = 65;
/// Spaces fill the JSON up to a multiple of this, so that its size says little.
const PADDING_BYTES: usize = 1024;

pub struct Cipher {
    id: String,
    form_key: Aes256Gcm,
    private_key: <P256 as Kem>::PrivateKey,
    public_key: <P256 as Kem>::PublicKey,
    psk: [u8; 32],
}

impl Cipher {
    pub fn new(id: &AskId, form_key: [u8; 32], key_pair_seed: [u8; 32], psk: [u8; 32]) -> Self {
        let (private_key, public_key) = P256::derive_keypair(&key_pair_seed);
        Self {
            id: id.to_string(),
            form_key: Aes256Gcm::new(&form_key.into()),
            private_key,
            public_key,
            psk,
        }
    }

    /// Authenticated with each part, so that no part can be moved, dropped or used for another ask.
    fn place_in_form(&self, index: usize, count: usize) -> String {
        format!("aqf-relay-{PROTOCOL} form {} {index}/{count}", self.id)
    }

    /// Gives the parts of `{definition, pictures, publicKey, psk}`.
    pub fn encrypt_form(&self, definition: &Json, pictures: &Pictures) -> Vec<Vec<u8>> {
        let public_key = HEXLOWER.encode(&self.public_key.to_bytes());
        let psk = HEXLOWER.encode(&self.psk);
        let content = json!({ "definition": definition, "pictures": pictures, "publicKey": public_key, "psk": psk });
        let mut text = content.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(PADDING_BYTES), b' ');
        let count = text.len().div_ceil(PART_TEXT_BYTES);
        let encrypt = |(index, msg)| {
            let (nonce, place) = (random::<NONCE_BYTES>(), self.place_in_form(index, count));
            let aad = place.as_bytes();
            let sealed = self.form_key.encrypt(&nonce.into(), Payload { msg, aad });
            [&nonce[..], &sealed.expect("a part is far below AES-GCM's limit")].concat()
        };
        text.chunks(PART_TEXT_BYTES).enumerate().map(encrypt).collect()
    }

    /// Gives nothing unless these are exactly the parts that `encrypt_form` made.
    pub fn decrypt_form(&self, parts: &[Vec<u8>]) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let (nonce, msg) = part.split_first_chunk::<NONCE_BYTES>()?;
            let place = self.place_in_form(index, parts.len());
            let aad = place.as_bytes();
            text.extend(self.form_key.decrypt(nonce.into(), Payload { msg, aad }).ok()?);
        }
        Some(text)
    }

    /// Gives nothing unless these are exactly the parts that a page sealed as this response to this ask.
    pub fn open_response(&self, response: &ResponseId, parts: &[Vec<u8>]) -> Option<Vec<u8>> {
        let (encapsulated, first) = parts.first()?.split_at_checked(ENCAPSULATED_KEY_BYTES)?;
        let encapsulated = <P256 as Kem>::EncappedKey::from_bytes(encapsulated).ok()?;
        let mode = OpModeR::Psk(PskBundle::new(&self.psk, self.id.as_bytes()).ok()?);
        let info = format!("aqf-relay-{PROTOCOL} response {} {response}", self.id);
        let mut context = hpke::setup_receiver::<AesGcm256, HkdfSha256, P256>(
            &mode,
            &self.private_key,
            &encapsulated,
            info.as_bytes(),
        )
        .ok()?;
        let mut text = Vec::new();
        let sealed = [first].into_iter().chain(parts[1..].iter().map(Vec::as_slice));
        for (index, part) in sealed.enumerate() {
            text.extend(context.open(part, format!("{index}/{}", parts.len()).as_bytes()).ok()?);
        }
        Some(text)
    }
}
