//! Answers in chat text. What is accepted must read back the same once printed.
#![no_main]

use aqf_fuzz::{CORRECTED, FORM, WITH_GROUPS};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for form in [&*FORM, &*WITH_GROUPS].into_iter().chain(&*CORRECTED) {
        if let Ok(answers) = form.read_answers(text) {
            assert_eq!(form.read_answers(&answers.to_string()), Ok(answers));
        }
    }
});
