//! Chat events, one a line, each followed by a restart. A first line that is a state file replaces the fresh chat.
#![no_main]

use aqf_chat::{Chat, Setup, Status, Zone};
use aqf_fuzz::FORM;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stored = text.lines().next().and_then(|line| Chat::from_json(line).ok());
    let is_fresh = stored.is_none();
    let (mut chat, mut now) = (
        stored.unwrap_or_else(|| {
            Chat::start(
                Setup {
                    form: FORM.clone(),
                    nonce: 7,
                    time_zone: Some(Zone::UTC),
                },
                0,
            )
            .0
        }),
        0,
    );
    for line in text.lines().take(24) {
        now += if line.is_empty() { 601 } else { 1 };
        let step = if line.starts_with("form:") {
            chat.tap(line, now)
        } else {
            chat.say(line, None, now)
        };
        assert!(
            step.actions
                .iter()
                .all(|action| action.text.encode_utf16().count() <= 4096)
        );
        if step.status == Status::Submitted && is_fresh {
            assert_eq!(FORM.check_answers(&json!(step.answers)).ok(), step.answers);
        }
        chat = Chat::from_json(&json!(chat).to_string()).expect("a saved state opens");
    }
});
