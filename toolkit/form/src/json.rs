//! JSON within the format's limits.

use serde_json::Value as Json;

use crate::table::Scope;
use crate::text::{SPACE, quote, regex, trim};
use crate::{MAX_DEFINITION_BYTES, Problem, ProblemCode};

const MAX_DEPTH: i32 = 16;

/// The index just past the first object or list in `text`, if it closes.
pub(crate) fn end_of_json(text: &str) -> Result<Option<usize>, Problem> {
    let mut depth = 0;
    let mut in_string = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => _ = bytes.next(),
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => {
                depth -= 1;
                if depth == 0 {
                    return Ok(Some(at + 1));
                }
            }
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Problem::whole(
                ProblemCode::TooDeep,
                format!("Nest the JSON at most {MAX_DEPTH} deep."),
            ));
        }
    }
    Ok(None)
}

/// Whether what follows a closed object is more of it, as after a stray brace, and not prose.
pub(crate) fn goes_on(rest: &str) -> bool {
    trim(rest)
        .strip_prefix(',')
        .is_some_and(|next| trim(next).starts_with(['"', '{']))
}

pub(crate) fn parse(text: &str) -> Result<Json, Problem> {
    if text.len() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    end_of_json(text)?;
    serde_json::from_str(text).map_err(|error| {
        let cause = if has_comment(text) {
            "JSON takes no comments. Remove them.".into()
        } else {
            error.to_string()
        };
        Problem::whole(
            ProblemCode::BadJson,
            format!("The definition is not valid JSON: {cause}"),
        )
    })
}

fn has_comment(text: &str) -> bool {
    let outside_strings = regex!(r#""(?:[^"\\]|\\.)*"?"#).replace_all(text, "");
    outside_strings.contains("//") || outside_strings.contains("/*")
}

/// Parses JSON that came without a checksum. A gap in one of our keys shows that the text was wrapped, which may
/// have changed its values too.
pub(crate) fn parse_unchecked(text: &str) -> Result<Json, Problem> {
    let json = parse(text)?;
    match split_key(&json) {
        Some(key) => Err(Problem::damaged_link(&format!(
            "The key {} has a gap in it, as line wrapping leaves.",
            quote(key)
        ))),
        None => Ok(json),
    }
}

fn is_key(name: &str) -> bool {
    Scope::ALL
        .iter()
        .flat_map(|scope| scope.keys())
        .any(|key| key.name == name)
}

fn split_key(json: &Json) -> Option<&str> {
    let is_split = |key: &str| {
        // What wrapping and quoting leave inside a word.
        let whole = regex!(format!(r#"[{SPACE}>|!+"'\u2500-\u259f]"#)).replace_all(key, "");
        whole != key && is_key(&whole)
    };
    match json.as_object() {
        Some(fields) => fields.iter().find_map(|(key, value)| {
            if is_split(key) {
                Some(key.as_str())
            } else if key == "prefill" {
                // Its keys are the agent's own ids, such as "read only".
                None
            } else {
                split_key(value)
            }
        }),
        None => json.as_array()?.iter().find_map(split_key),
    }
}
