//! What readers report.

use std::fmt;

use serde::Serialize;
use serde_json::Value as Json;

/// A broken rule, worded so that an agent can mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Names the rule, such as `cut_link`.
    pub code: &'static str,
    /// A JSON Pointer to the place; empty for the whole input.
    pub pointer: String,
    /// How to mend it.
    pub message: String,
}

impl Problem {
    /// A problem at `pointer`.
    pub fn new(code: &'static str, pointer: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            code,
            pointer: pointer.into(),
            message: message.into(),
        }
    }

    pub(crate) fn whole(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(code, "", message)
    }

    pub(crate) fn cut_link() -> Self {
        Self::whole(
            "cut_link",
            "The link's end is missing. Send it again whole, or split the form into shorter links.",
        )
    }

    pub(crate) fn damaged_link(cause: &str) -> Self {
        Self::whole("damaged_link", format!("{cause} Build the link again."))
    }

    pub(crate) fn too_large() -> Self {
        Self::whole("too_large", "The definition is over 1 MiB. Split the form.")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.pointer.is_empty() {
            write!(out, "{}: ", self.pointer)?;
        }
        write!(out, "{} [{}]", self.message, self.code)
    }
}

/// Every problem of one input, in document order. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Sorts by where each pointer leads.
pub(crate) fn in_document_order(mut problems: Vec<Problem>, document: &Json) -> Problems {
    problems.sort_by_cached_key(|problem| positions(&problem.pointer, document));
    Problems(problems)
}

/// For each step of the pointer, its position among its siblings. A missing key comes after the others.
fn positions(pointer: &str, document: &Json) -> Vec<usize> {
    let mut node = document;
    let position_of = |key: &str| {
        let (position, child) = match node.as_object() {
            Some(fields) => (fields.keys().position(|name| name == key), &node[key]),
            None => match key.parse::<usize>() {
                Ok(index) if node.is_array() => (Some(index), &node[index]),
                _ => (None, &Json::Null),
            },
        };
        node = child;
        position.unwrap_or(usize::MAX)
    };
    pointer.split('/').skip(1).map(position_of).collect()
}

/// One step of a JSON Pointer.
pub(crate) fn step(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
