//! A form's digest, which ties made-up ids and chat state to the form that was shown.
//!
//! Stored state and sent ids hold digests, so a form's digest must stay the same in later releases.
//! `runtime/format/digest.js` gives the same digits.

use serde_json::{Value as Json, json};

use super::Form;

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;
const MADE_UP_PREFIX: &str = "aqf-";

impl Form {
    /// Sixteen hex digits that cover everything the person can see: all but the form's `id`, `output` and `ignored`.
    ///
    /// This notices a changed form. It is not a signature.
    pub fn digest(&self) -> String {
        let seen = json!({
            "title": self.title,
            "description": self.description,
            "lang": self.lang,
            "questions": self.questions(),
        });
        let (mut low, mut high) = (FNV_OFFSET, FNV_OFFSET);
        for unit in canonical(&seen).encode_utf16() {
            low = (low ^ u32::from(unit)).wrapping_mul(FNV_PRIME);
            high = (high ^ (low >> 13)).wrapping_mul(FNV_PRIME);
        }
        format!("{low:08x}{high:08x}")
    }

    /// The id that this form gets if it comes without one. `nonce` keeps two requests with the same questions apart.
    pub fn made_up_id(&self, nonce: &str) -> String {
        format!("{MADE_UP_PREFIX}{}-{nonce}", self.digest())
    }
}

/// The end of an id that [`Form::made_up_id`] made.
pub fn nonce_of(id: &str) -> Option<&str> {
    let (digest, nonce) = id.strip_prefix(MADE_UP_PREFIX)?.split_once('-')?;
    (digest.len() == 16 && nonce.len() <= 64).then_some(nonce)
}

/// JSON that JavaScript spells the same way: keys are sorted, and a number is written as its IEEE 754 bits.
fn canonical(json: &Json) -> String {
    match json {
        Json::Number(number) => number.as_f64().unwrap_or_default().to_bits().to_string(),
        Json::Array(items) => format!("[{}]", items.iter().map(canonical).collect::<Vec<_>>().join(",")),
        Json::Object(fields) => {
            let given = fields.iter().filter(|(_, value)| !value.is_null());
            let mut fields: Vec<_> = given
                .map(|(key, value)| format!("{key}:{}", canonical(value)))
                .collect();
            fields.sort_by(|a, b| a.encode_utf16().cmp(b.encode_utf16()));
            format!("{{{}}}", fields.join(","))
        }
        Json::Null | Json::Bool(_) | Json::String(_) => json.to_string(),
    }
}
