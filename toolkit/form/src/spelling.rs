//! Recognises names as people and models spell them. `runtime/format/spelling.js` has the same rules.

/// No name of ours is nearly this long, so a longer word is none of them, and is compared by its start alone.
const LONGEST_COMPARED: usize = 40;

fn letters(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|char| !matches!(char, '-' | '_' | ' '));
    letters.map(|letter| letter.to_ascii_lowercase())
}

/// Whether the two differ only as `showIf`, `show_if` and `Show-If` do.
pub(crate) fn is_spelling_of(written: &str, name: &str) -> bool {
    written.len() <= LONGEST_COMPARED && letters(written).eq(letters(name))
}

fn compared(word: &str) -> String {
    letters(word).take(LONGEST_COMPARED).collect()
}

/// The first of `names` that is nearest to `word`.
pub(crate) fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = compared(word);
    names.min_by_key(|name| strsim::osa_distance(&word, &compared(name)))
}

/// The name that `word` is probably a typo of: one slip away, or two for a name of seven letters or more.
pub(crate) fn typo_of<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = compared(word);
    let length = word.chars().count();
    let is_near = |name: &&str| {
        let slips = if name.len() < 7 { 1 } else { 2 };
        name.len().abs_diff(length) <= slips && strsim::osa_distance(&word, &compared(name)) <= slips
    };
    nearest(&word, names.filter(is_near))
}
