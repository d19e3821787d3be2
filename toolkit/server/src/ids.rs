//! Ids and secrets.

use sha2::{Digest, Sha256};

/// The length of PHP's `uniqid`, which gave stored ids their shape.
pub(crate) const ID_DIGITS: usize = 13;

/// 128 bits.
pub(crate) const TOKEN_DIGITS: usize = 32;

pub(crate) fn hex(bytes: &[u8], digits: usize) -> String {
    let mut text: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    text.truncate(digits);
    text
}

/// Hex digits from the operating system's random source.
pub fn random_hex(digits: usize) -> String {
    let mut bytes = vec![0; digits.div_ceil(2)];
    getrandom::fill(&mut bytes).expect("the operating system has a random source");
    hex(&bytes, digits)
}

pub(crate) fn derived_hex(source: &str, digits: usize) -> String {
    hex(&Sha256::digest(source), digits)
}

pub(crate) fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// An id that is safe as part of a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Id(String);

impl Id {
    pub fn form(text: &str) -> Option<Self> {
        // Answer files are found by this infix.
        Self::checked(text, "form_").filter(|_| !format!("{text}_").contains("_ans_"))
    }

    pub fn answer(text: &str) -> Option<Self> {
        Self::checked(text, "ans_")
    }

    /// A request that is repeated with the same token finds its own form.
    pub fn form_from(admin_token: &str) -> Self {
        Self(format!(
            "form_{}",
            derived_hex(&format!("form\n{admin_token}"), ID_DIGITS)
        ))
    }

    pub fn answer_from(source: &str) -> Self {
        Self(format!("ans_{}", derived_hex(source, ID_DIGITS)))
    }

    fn checked(text: &str, prefix: &str) -> Option<Self> {
        let rest = text.strip_prefix(prefix)?;
        let is_plain = rest
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
        (is_plain && (1..=64).contains(&rest.len())).then(|| Self(text.to_owned()))
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}
