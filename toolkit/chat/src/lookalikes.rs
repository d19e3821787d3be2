//! Tells options apart whose labels look the same, by showing their values.

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_normalizer::ComposingNormalizerBorrowed;
use regex::Regex;

/// Control and format characters, variation selectors, and fillers.
static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    let others = r"\u034f\u115f\u1160\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\u{e0100}-\u{e01ef}";
    Regex::new(&format!(r"[\p{{Cc}}\p{{Cf}}{others}--\s]")).expect("the pattern is valid")
});

/// Two texts look the same on a button if this is equal for both.
fn appearance(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let visible = INVISIBLE.replace_all(text, "");
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(&visible);
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// For each text, whether another of them looks the same.
fn have_lookalikes(texts: &[impl AsRef<str>]) -> Vec<bool> {
    let appearances: Vec<_> = texts.iter().map(|text| appearance(text.as_ref())).collect();
    let mut uses = HashMap::<&str, usize>::new();
    for appearance in &appearances {
        *uses.entry(appearance).or_default() += 1;
    }
    appearances.iter().map(|own| uses[own.as_str()] > 1).collect()
}

/// Spells the characters by which a value may differ unseen: "a " becomes "a[U+0020]".
fn spelled_out(value: &str) -> String {
    let spell = |char: char| {
        let text = char.to_string();
        if char.is_ascii_graphic() || (char.is_alphanumeric() && !INVISIBLE.is_match(&text)) {
            text
        } else {
            format!("[U+{:04X}]", u32::from(char))
        }
    };
    value.chars().map(spell).collect()
}

/// The labels to show. One that looks like another is followed by its value.
pub(crate) fn told_apart(labels: Vec<String>, values: &[&str]) -> Vec<String> {
    let needs_value = have_lookalikes(&labels);
    if !needs_value.contains(&true) {
        return labels;
    }
    let needs_spelling = have_lookalikes(values);
    let with_value = |at: usize| {
        let value = if needs_spelling[at] {
            spelled_out(values[at])
        } else {
            values[at].to_owned()
        };
        format!("{} ({value})", labels[at])
    };
    let places = 0..labels.len();
    let shown = places.clone().map(|at| {
        if needs_value[at] {
            with_value(at)
        } else {
            labels[at].clone()
        }
    });
    let shown: Vec<_> = shown.collect();
    // A third label may be just what one of the two has become.
    if have_lookalikes(&shown).contains(&true) {
        places.map(with_value).collect()
    } else {
        shown
    }
}
