//! Photos and documents from the person.

use serde::{Deserialize, Serialize};

use super::{Rules, ensure};
use crate::definition::Fields;
use crate::table::limits;
use crate::text::{is_blank, regex};
use crate::{Bounds, Fault, FaultCode, Input, ProblemCode, Value};

/// The most bytes that all of a form's files may have together.
pub const MAX_FILE_BYTES: usize = limits::FILE_BYTES;

/// The most pixels of a picture, from either side. A small file can unpack to gigabytes.
pub const MAX_PIXELS: usize = limits::PIXELS;

const LONGEST_NAME: usize = 255;

/// A `file`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct File {
    /// How many files are given.
    #[serde(flatten)]
    pub count: Bounds<u64>,
    /// Absent if any file will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept: Option<Accept>,
}

/// The kind of file that a question is limited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Accept {
    /// A PNG, JPEG, GIF or WebP picture.
    Image,
}

/// One item of an answer's `files`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SentFile {
    /// What it was called on the person's device. It is their text, and never part of a path.
    pub name: String,
    /// Its media type.
    #[serde(rename = "type")]
    pub media_type: String,
    /// In bytes.
    pub size: u64,
    /// Where the receiver has saved it. It is never read from JSON, or a sender could point an agent at any file.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl File {
    /// Checks an input that lists files, or promises to attach them.
    pub(crate) fn check_input(&self, input: &Input) -> Result<(), Fault> {
        let Input { files, attach, .. } = input;
        let names = input.value.as_list().ok_or(FaultCode::WrongType)?;
        let is_sound = |name: &String| !is_blank(name) && name.chars().count() <= LONGEST_NAME;
        let are_listed = files.iter().map(|file| &file.name).eq(names) && names.iter().all(is_sound);
        ensure(are_listed && *attach == files.is_empty(), FaultCode::WrongType)?;
        if *attach {
            return Ok(());
        }
        let allowed = Bounds {
            max: self.count.max.or(Some(limits::FILES as u64)),
            ..self.count
        };
        allowed.check(files.len() as u64, FaultCode::TooFew, FaultCode::TooMany)
    }
}

fn read_accept(fields: &Fields) -> Option<Accept> {
    let given = fields.text("accept")?;
    if regex!(r"^(?i-u:images?|image/\*|photos?)$").is_match(&given) {
        return Some(Accept::Image);
    }
    if !regex!(r"^(?i-u:any|\*|\*/\*)$").is_match(&given) {
        let expected = r#""image", or left out for any file (name other kinds in "description")"#;
        fields.must_be(ProblemCode::Unsupported, "accept", expected);
    }
    None
}

impl Rules for File {
    fn read(fields: &Fields) -> Self {
        let count = fields.count_bounds();
        let is_too_high = |bound: Option<u64>| bound > Some(limits::FILES as u64);
        match [("max", count.max), ("min", count.min)]
            .iter()
            .find(|(_, bound)| is_too_high(*bound))
        {
            Some((key, _)) => fields.must_be(ProblemCode::BadBound, key, &format!("at most {}", limits::FILES)),
            None => _ = fields.in_order(count),
        }
        let accept = read_accept(fields);
        Self { count, accept }
    }

    /// Names alone are no answer, so no condition can test for one.
    fn check(&self, _: &Value, _: bool) -> Result<(), Fault> {
        Err(FaultCode::WrongType.into())
    }
}
