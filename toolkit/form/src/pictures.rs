//! Pictures from the agent: an option's `image`, and `![alt](source)` in a description.
//!
//! A source is a `data:` image, a web address, or a local path. A picture that was read from a path travels beside the
//! definition, which then names it as `cid:ID`. The definition stays small, and its digest still covers the picture.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value as Json;

use crate::problem::Report;
use crate::text::{quote, regex};
use crate::{Form, Imported, Problem, ProblemCode, Problems};

/// In characters, for all pictures together. Most chats cut a link long before that.
const MOST_IN_A_LINK: usize = 50_000;

/// `data:` images by their sources, which look like `cid:ID`.
pub type Pictures = BTreeMap<String, String>;

/// A picture that was read from a path.
pub struct Picture {
    /// Letters and digits that follow from its content.
    pub id: String,
    /// Its content, as a `data:` image.
    pub data: String,
}

/// Where a definition names a picture.
struct Mention<'a> {
    pointer: &'a str,
    source: &'a str,
    is_of_option: bool,
}

impl Mention<'_> {
    fn is_path(&self) -> bool {
        !regex!("^(?i-u:data:image/|https?://|cid:)").is_match(self.source)
    }

    fn problem(&self, cause: &str) -> Problem {
        let message = format!("The picture {} {cause}", quote(self.source));
        Problem::new(ProblemCode::BadPicture, self.pointer, message)
    }
}

/// The places of each `![alt](source)` outside code: all of it, its alt text, and its source.
fn pictures_in(text: &str) -> Vec<[Range<usize>; 3]> {
    let (mut found, mut open_fence, mut start) = (Vec::new(), None::<&str>, 0);
    for line in text.split_inclusive('\n') {
        let fence = regex!(r"^[\s>\d.)*+-]*(`{3,}|~{3,})([^`]*)$").captures(line);
        match (open_fence, fence.map(|fence| fence.extract().1)) {
            (None, Some([marker, _])) => open_fence = Some(marker),
            (Some(open), Some([marker, rest])) if marker.starts_with(open) && rest.trim().is_empty() => {
                open_fence = None
            }
            (Some(_), _) => {}
            (None, None) => {
                let pieces =
                    regex!(r"``.+?``|`[^`]+`|!\[([^\[\]]*)\]\(((?:[^()\[\n]|\([^()\n]*\))+)\)").captures_iter(line);
                let in_text = |range: Range<usize>| start + range.start..start + range.end;
                let places = pieces.filter_map(|piece| Some([piece.get(0)?, piece.get(1)?, piece.get(2)?]));
                found.extend(places.map(|places| places.map(|place| in_text(place.range()))));
            }
        }
        start += line.len();
    }
    found
}

/// `text` with what `replace` gives in place of some of its ranges, which are in order.
fn replaced(text: &str, replacements: impl Iterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut copied_until) = (String::new(), 0);
    for (range, replacement) in replacements {
        result += &text[copied_until..range.start];
        result += &replacement;
        copied_until = range.end;
    }
    result + &text[copied_until..]
}

/// A description for a reader who sees only text. `name` gets the alt text of each picture that is no web address.
pub fn without_picture_sources(description: &str, name: impl Fn(&str) -> String) -> String {
    let embedded = pictures_in(description)
        .into_iter()
        .filter(|[_, _, source]| regex!("^(?i-u:data:|cid:)").is_match(&description[source.clone()]));
    replaced(
        description,
        embedded.map(|[all, alt, _]| (all, name(&description[alt]))),
    )
}

/// Shows each mention to `replace`, in the definition's order, and puts in the source that it gives.
fn replace_sources(json: &mut Json, pointer: &str, replace: &mut dyn FnMut(Mention) -> Option<String>) {
    for (key, value) in json.as_object_mut().into_iter().flatten() {
        let pointer = &format!("{pointer}/{key}");
        let mut new_source = |source: &str, is_of_option| {
            replace(Mention {
                pointer,
                source,
                is_of_option,
            })
        };
        match (key.as_str(), value) {
            ("image", Json::String(source)) => {
                if let Some(new) = new_source(source, true) {
                    *source = new;
                }
            }
            ("description", Json::String(text)) => {
                let replacements = pictures_in(text).into_iter().filter_map(|[_, _, range]| {
                    let source = text[range.clone()].trim_matches([' ', '<', '>']);
                    Some((range, new_source(source, false)?))
                });
                *text = replaced(text, replacements);
            }
            ("questions" | "options" | "rows", Json::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    replace_sources(item, &format!("{pointer}/{index}"), replace);
                }
            }
            _ => {}
        }
    }
}

impl Form {
    /// Brings along the pictures that the form names by path. The error of `read` completes "The picture …".
    ///
    /// An option's picture must be readable. One in a description only gets a warning and stays text, since a
    /// description may quote any Markdown.
    pub fn with_pictures(self, mut read: impl FnMut(&str) -> Result<Picture, String>) -> Imported {
        let (mut definition, mut pictures, mut report) = (self.definition(), Pictures::new(), Report::default());
        replace_sources(&mut definition, "", &mut |mention| {
            if !mention.is_path() || report.is_full() {
                return None;
            }
            match read(mention.source) {
                Ok(Picture { id, data }) => {
                    let source = format!("cid:{id}");
                    pictures.insert(source.clone(), data);
                    return Some(source);
                }
                Err(cause) if mention.is_of_option => report.problem(mention.problem(&cause)),
                Err(cause) => report.warn(mention.problem(&format!("{cause} It is shown as text."))),
            }
            None
        });
        let form = match report.take_problems() {
            Some(problems) => Err(problems),
            None if pictures.is_empty() => Ok(self),
            None => Self::try_from(definition).map(|form| Self {
                pictures: Arc::new(pictures),
                ..form
            }),
        };
        Imported {
            form,
            warnings: report.warnings,
        }
    }

    /// The form, unless an option names a picture by path. It is for readers that open no files.
    pub fn without_paths(self) -> Result<Self, Problems> {
        let mut report = Report::default();
        replace_sources(&mut self.definition(), "", &mut |mention| {
            if mention.is_of_option && mention.is_path() {
                let cause = "is a path, which only aqf ask, link, file and mcp read. Here, give a data: image.";
                report.problem(mention.problem(cause));
            }
            None
        });
        report.take_problems().map_or(Ok(self), Err)
    }

    /// The definition with its pictures inside it.
    pub(crate) fn definition_for_link(&self) -> Result<Json, Problems> {
        let (mut definition, mut characters) = (self.clone().without_paths()?.definition(), 0);
        let mut too_large = None;
        replace_sources(&mut definition, "", &mut |Mention { pointer, source, .. }| {
            let data = self.pictures.get(source);
            characters += data.map_or(source.len(), String::len);
            if characters <= MOST_IN_A_LINK {
                return data.cloned();
            }
            let message = "The pictures are too large for a link, which holds about 35 KB of them. \
                           Use aqf ask or aqf file, or over MCP ask_questions.";
            too_large.get_or_insert_with(|| Problem::new(ProblemCode::BadPicture, pointer, message));
            None
        });
        too_large.map_or(Ok(definition), |problem| Err(problem.into()))
    }
}
