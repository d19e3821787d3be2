//! E-mail and web addresses. What a person types is held to more than what links and answers already hold.

use unicode_normalization::UnicodeNormalization;

use crate::text::{SPACE, regex};

const LABEL: &str = r"[\p{L}\p{M}\p{N}_-]+";

/// East Asian keyboards give full-width letters.
pub(super) fn clean(typed: &str, is_address: fn(&str) -> bool) -> Option<String> {
    [typed.to_owned(), typed.nfkc().collect()]
        .into_iter()
        .find(|text| is_address(text))
}

/// Whether an `email` question takes this text from a person.
pub fn is_email_address(typed: &str) -> bool {
    regex!({
        let word = format!(r#"[^{SPACE}@.,;:<>()\[\]"\\]+"#);
        format!(r"^{word}(\.+{word})*\.*@{LABEL}(\.{LABEL})+$")
    })
    .is_match(typed)
}

pub(super) fn is_web_address(typed: &str) -> bool {
    regex!({
        let host = format!(r"{LABEL}(\.{LABEL})*\.?|\[[0-9a-fA-F:.]+\]");
        format!(r"^(?i:https?)://([^{SPACE}/?#@]*@)?({host})(:[0-9]+)?([/?#][^{SPACE}]*)?$")
    })
    .is_match(typed)
}

pub(super) fn is_stored_email(value: &str) -> bool {
    regex!(format!(r"^[^{SPACE}@]+@[^{SPACE}@.]+(\.[^{SPACE}@.]+)+$")).is_match(value)
}

pub(super) fn is_stored_url(value: &str) -> bool {
    regex!(format!("^(?i-u:https?)://[^{SPACE}/?#][^{SPACE}]*$")).is_match(value)
}
