//! Answers in chat text. What is accepted must read back the same once printed.
#![no_main]

use aqf_fuzz::FORM;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(answers) = FORM.read_answers(text) {
        assert_eq!(FORM.read_answers(&answers.to_string()), Ok(answers));
    }
});
