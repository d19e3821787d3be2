//! Labels for what a programmer has named.

/// Generators give each schema its type's name as a title, which says nothing to a person.
pub(in crate::import) fn is_type_name(title: &str) -> bool {
    title.chars().all(|char| char.is_ascii_alphanumeric() || char == '_')
}

/// `customerName` and `customer_name` become "Customer name", and `invoiceURL` becomes "Invoice URL".
pub(super) fn in_words(name: &str) -> String {
    let chars: Vec<_> = name.chars().collect();
    let mut spaced = String::new();
    for (index, &char) in chars.iter().enumerate() {
        let ends_word = |before: &char| {
            let starts_lower_run = chars.get(index + 1).is_some_and(|next| next.is_lowercase());
            before.is_lowercase() || before.is_numeric() || (before.is_uppercase() && starts_lower_run)
        };
        if char.is_uppercase() && chars[..index].last().is_some_and(ends_word) {
            spaced.push(' ');
        }
        spaced.push(if matches!(char, '_' | '-') { ' ' } else { char });
    }
    let is_acronym = |word: &str| word.chars().filter(|char| char.is_uppercase()).count() > 1;
    let words = spaced.split_whitespace();
    let words = words.map(|word| {
        if is_acronym(word) {
            word.into()
        } else {
            word.to_lowercase()
        }
    });
    let sentence = words.collect::<Vec<String>>().join(" ");
    let mut rest = sentence.chars();
    rest.next()
        .map_or(name.into(), |first| first.to_uppercase().chain(rest).collect())
}

/// Python's `str.title()`, by which Pydantic makes a title of a field's name: "Customername".
fn is_made_by_pydantic(title: &str, name: &str) -> bool {
    let mut is_in_word = false;
    let mut made = String::new();
    for char in name.replace('_', " ").chars() {
        if is_in_word {
            made.extend(char.to_lowercase());
        } else {
            made.extend(char.to_uppercase());
        }
        is_in_word = char.is_alphabetic();
    }
    made.trim() == title
}

/// The title that the author gave, or else the name in words.
pub(super) fn label_of(name: &str, title: Option<String>) -> String {
    let own = title.filter(|title| !title.is_empty() && !is_made_by_pydantic(title, name));
    own.unwrap_or_else(|| in_words(name))
}
