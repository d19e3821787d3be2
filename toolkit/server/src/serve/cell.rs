//! Text that a spreadsheet reads as it was meant.

/// Excel rounds a longer number.
const MOST_DIGITS: usize = 15;

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn loses_digits(number: &str) -> bool {
    let padded = number.starts_with('0') && number.len() > 1 && !number.starts_with("0.");
    padded || number.replace('.', "").len() > MOST_DIGITS
}

/// Like `6-10`, `1/2`, `3.4`, `1:30` or `2e5`, of which Excel makes a date, a time or another number.
fn would_be_converted(text: &str) -> bool {
    let mut runs = text
        .split(['-', '/', '.', ',', ':', ' ', 'e', 'E'])
        .filter(|run| !run.is_empty());
    runs.clone().count() > 1 && runs.all(is_digits)
}

/// An apostrophe keeps Excel from running a formula, dropping a phone number's zero, or seeing a date.
pub(super) fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r'])
        || text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || would_be_converted(text) || (is_digits(text) && loses_digits(text)) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// German Excel reads 1.5 as the first of May.
pub(super) fn as_number(text: &str, decimal: &str) -> String {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    if !is_digits(&unsigned.replacen('.', "", 1)) {
        as_text(text)
    } else if loses_digits(unsigned) {
        format!("'{text}")
    } else {
        text.replace('.', decimal)
    }
}

/// A date or a time, which a spreadsheet may well take for one.
pub(super) fn as_moment(text: &str) -> String {
    if would_be_converted(text) && text.starts_with(|first: char| first.is_ascii_digit()) {
        text.to_owned()
    } else {
        as_text(text)
    }
}

/// Among items that are joined with ` | `, one that could be taken for two stands in quotes.
pub(super) fn as_item(text: String) -> String {
    if text.contains('|') || text.starts_with('"') {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
