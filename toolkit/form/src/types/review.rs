//! A review, whose value is its content with the person's edits applied.

use serde::Serialize;

use super::{Rules, text_of};
use crate::definition::Fields;
use crate::text::regex;
use crate::{Edit, Fault, Value};

/// A `review`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The Markdown to mark up.
    pub content: String,
}

impl Review {
    /// The text that results from edits. What no edit touches keeps its exact bytes, and a struck passage takes its line
    /// break with it.
    ///
    /// Gives nothing unless each edit quotes whole lines, their lines rise, and those that change text do not overlap.
    pub fn apply(&self, edits: &[Edit]) -> Option<String> {
        let content = self.content.as_str();
        let breaks = regex!(r"\r\n?|\n").find_iter(content);
        let starts: Vec<_> = std::iter::once(0).chain(breaks.map(|found| found.end())).collect();
        let (mut result, mut copied_until, mut last_line) = (String::new(), 0, 0);
        for Edit { line, was, now, .. } in edits {
            let start = *starts.get(line.checked_sub(1)?).filter(|_| *line > last_line)?;
            let after = content[start..].strip_prefix(was.as_str())?;
            let line_break = regex!(r"^(\r\n?|\n|$)").find(after)?.len();
            last_line = *line;
            let Some(now) = now else { continue };
            result += content.get(copied_until..start)?;
            result += now;
            copied_until = start + was.len();
            if now.is_empty() && after.is_empty() {
                // The last line has no break of its own, so it takes the one before it.
                let without_feed = result.strip_suffix('\n').unwrap_or(&result);
                result.truncate(without_feed.strip_suffix('\r').unwrap_or(without_feed).len());
            } else if now.is_empty() {
                copied_until += line_break;
            }
        }
        Some(result + &content[copied_until..])
    }
}

impl Rules for Review {
    fn read(fields: &Fields) -> Self {
        let content = fields.needed_text("content").unwrap_or_default();
        Self { content }
    }

    fn check(&self, value: &Value, _: bool) -> Result<(), Fault> {
        text_of(value).map(|_| ())
    }
}
