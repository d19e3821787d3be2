//! Ties each button to one asking of one form, so that a tap on an earlier form's button is never taken.
//!
//! Callback data ends in a tag, as in `form:place:Park@3fa90c51d7e2`: four digits of the form's digest, and the
//! chat's nonce. Buttons of a version 1 state have no tag.

use crate::Chat;

const DIGITS: usize = 12;

fn ends_in_tag(data: &str) -> bool {
    let is_tag = |tag: &str| tag.len() == DIGITS && tag.bytes().all(|byte| byte.is_ascii_hexdigit());
    data.rsplit_once('@').is_some_and(|(_, tag)| is_tag(tag))
}

impl Chat {
    /// What the data of this form's buttons ends in. It changes whenever a form is sent from its start.
    pub fn tag(&self) -> String {
        let tag = self
            .nonce
            .map(|nonce| format!("@{:.4}{nonce:08x}", self.derived().digest));
        tag.unwrap_or_default()
    }

    /// `data` without its tag, or `None` if it may come from another form's button.
    pub(crate) fn untagged<'a>(&self, data: &'a str) -> Option<&'a str> {
        // Scripts may write data without a tag. That is safe only while no earlier form's buttons are known to exist.
        let without_tag = (!self.has_predecessor).then_some(data);
        data.strip_suffix(&self.tag()).or(without_tag)
    }

    /// Whether `text` is the data of a button, of this form or another. Some bots report a tap as a message.
    pub fn is_callback_data(&self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix("form:") else {
            return false;
        };
        let is_id = |id: &str| !id.is_empty() && !id.contains(char::is_whitespace);
        let names_question = rest.split_once(':').is_some_and(|(id, _)| is_id(id));
        ends_in_tag(text) || names_question || crate::callback::FOR_WHOLE_FORM.contains(&text)
    }
}
