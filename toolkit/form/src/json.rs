//! JSON within the format's limits.

use serde_json::Value as Json;

use crate::{MAX_DEFINITION_BYTES, Problem};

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
            return Err(Problem::whole("too_deep", format!("Nest the JSON at most {MAX_DEPTH} deep.")));
        }
    }
    Ok(None)
}

pub(crate) fn parse(text: &str) -> Result<Json, Problem> {
    if text.len() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    end_of_json(text)?;
    serde_json::from_str(text)
        .map_err(|error| Problem::whole("bad_json", format!("The definition is not valid JSON: {error}")))
}
