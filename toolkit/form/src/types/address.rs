//! Addresses. What a person types is held to more than what links and answers already hold.

use regex::Captures;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::typed_text::{with_ascii_digits, without_invisibles};
use super::{Rules, ensure, text_of};
use crate::definition::Fields;
use crate::text::{SPACE, regex};
use crate::{Fault, FaultCode, Value};

const LABEL: &str = r"[\p{L}\p{M}\p{N}_-]+";

/// East Asian keyboards give full-width letters, and their own full stop.
fn in_narrow_letters(text: &str) -> String {
    text.nfkc().collect::<String>().replace('。', ".")
}

/// Whether an `email` question takes this text from a person.
pub fn is_email_address(typed: &str) -> bool {
    regex!({
        let word = format!(r#"[^{SPACE}@.,;:<>()\[\]"\\]+"#);
        format!(r"^{word}(\.+{word})*\.*@{LABEL}(\.{LABEL})+$")
    })
    .is_match(typed)
}

/// An `email`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Email {
    /// Shown in the empty box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
}

impl Rules for Email {
    fn read(fields: &Fields) -> Self {
        let placeholder = fields.text("placeholder");
        Self { placeholder }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let pattern = regex!(format!(r"^[^{SPACE}@]+@[^{SPACE}@.]+(\.[^{SPACE}@.]+)+$"));
        ensure(pattern.is_match(text_of(value)?), FaultCode::NotEmail)
    }

    fn clean(&self, typed: &str, _: &str) -> Result<String, Fault> {
        let address = in_narrow_letters(&without_invisibles(typed));
        ensure(is_email_address(&address), FaultCode::NotEmail).map(|()| address)
    }
}

/// A `url`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Url {
    /// Shown in the empty box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
}

impl Rules for Url {
    fn read(fields: &Fields) -> Self {
        let placeholder = fields.text("placeholder");
        Self { placeholder }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let pattern = regex!(format!("^(?i-u:https?)://[^{SPACE}/?#][^{SPACE}]*$"));
        ensure(pattern.is_match(text_of(value)?), FaultCode::NotUrl)
    }

    fn clean(&self, typed: &str, _: &str) -> Result<String, Fault> {
        // A path may really hold full-width letters, so it is changed only if its slashes were typed wide too.
        let address = regex!("^(?i-u:https?)://[^/?#]*|^(?s:.*)")
            .replace(&without_invisibles(typed), |start: &Captures| {
                in_narrow_letters(&start[0])
            })
            .into_owned();
        let pattern = regex!({
            let host = format!(r"{LABEL}(\.{LABEL})*\.?|\[[0-9a-fA-F:.]+\]");
            format!(r"^(?i:https?)://([^{SPACE}/?#@]*@)?({host})(:[0-9]+)?([/?#][^{SPACE}]*)?$")
        });
        ensure(pattern.is_match(&address), FaultCode::NotUrl).map(|()| address)
    }
}

/// A `tel`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tel {
    /// Shown in the empty box.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
}

impl Rules for Tel {
    fn read(fields: &Fields) -> Self {
        let placeholder = fields.text("placeholder");
        Self { placeholder }
    }

    /// Countries group their digits in many ways, so any grouping stays. There are 3 to 20 digits, and perhaps an extension.
    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        let pattern = regex!(r"(?i-u)^\(?\+? ?\(?\d([ ()./-]{0,3}\d){2,19}\)?(,? ?(x|ext\.?|#) ?\d{1,8})?$");
        ensure(pattern.is_match(text_of(value)?), FaultCode::NotTel)
    }

    fn clean(&self, typed: &str, _: &str) -> Result<String, Fault> {
        Ok(with_ascii_digits(typed).nfkc().collect())
    }
}
