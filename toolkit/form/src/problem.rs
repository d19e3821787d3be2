//! What readers report about a link, a definition or answers.

use std::fmt;

use serde::Serialize;
use serde_json::Value as Json;

use crate::FaultCode;
use crate::table::limits;
use crate::text::{escape_controls, shortened};

const LONGEST_POINTER: usize = 300;

/// Names the rule behind a problem or a warning. It is written in snake case, like `cut_link`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemCode {
    /// The link's end is missing.
    CutLink,
    /// The link was changed on the way.
    DamagedLink,
    /// A plain link's escapes are not UTF-8.
    BadEscape,
    /// The text is not valid JSON.
    BadJson,
    /// The input is over a size limit.
    TooLarge,
    /// The JSON is nested too deeply.
    TooDeep,
    /// A key is not one of ours.
    UnknownKey,
    /// A plain link gives a key twice.
    RepeatedKey,
    /// A plain link seems to hold a plus sign that is not escaped.
    UnescapedPlus,
    /// A plain link writes spaces in two ways.
    MixedSpaces,
    /// A key that is needed is absent or empty.
    Missing,
    /// A value has the wrong JSON type.
    WrongType,
    /// A text has too many characters.
    TooLong,
    /// A list has too few or too many items.
    WrongCount,
    /// An id, a value or a key is used twice.
    Duplicate,
    /// A `type` is not one of ours.
    UnknownType,
    /// A key stands where it cannot have its effect.
    MisplacedKey,
    /// A `min` or `max` cannot hold.
    BadBound,
    /// A `default` is not a valid answer.
    BadDefault,
    /// A `prefill` cannot be shown.
    BadPrefill,
    /// A `showIf` can never be tested or met.
    BadCondition,
    /// `lang` is not a language tag.
    BadLang,
    /// A picture cannot be read, or cannot go where the form is going.
    BadPicture,
    /// The form needs a newer reader.
    NewerVersion,
    /// The input asks for something that a form cannot do.
    Unsupported,
    /// The input asks for a password or a key.
    Secret,
    /// The text holds no answer JSON.
    NoAnswers,
    /// The text holds differing answers to one form.
    SeveralAnswers,
    /// The start or the end of the answers is missing.
    CutAnswers,
    /// The answers hold HTML entities, which have two readings.
    HtmlEntities,
    /// A title or label is not the form's.
    ChangedText,
    /// The answers are for another form.
    WrongForm,
    /// An answer names a question that the form does not have.
    UnknownQuestion,
    /// A question has no item in `answers`.
    MissingAnswer,
    /// A hidden question has an answer.
    HiddenAnswered,
    /// A shown question is marked hidden.
    NotHidden,
    /// An answer that is marked `defaulted` is not the default.
    NotDefault,
    /// A file cannot be read.
    Unreadable,
    /// A file is not UTF-8.
    NotUtf8,
    /// A function or a tool was called wrongly.
    BadArgument,
    /// No port could be opened on this computer.
    NoLoopback,
    /// The person could not be told that a form is waiting.
    NotNotified,
    /// The server that relays a form failed.
    Server,
    /// A warning: a known key has no effect where it stands.
    IgnoredKey,
    /// A warning: an imported question's type was guessed.
    AssumedType,
    /// A warning: the input is in a foreign format, which the page does not read.
    Converted,
    /// A warning: buttons and messages do not exist in the form's language.
    UnknownLang,
    /// A warning: the link leads to this computer.
    LocalSite,
    /// A warning: some chat apps would cut the link.
    LongLink,
    /// An answer's value breaks its question's rule.
    #[serde(untagged)]
    Fault(FaultCode),
}

impl fmt::Display for ProblemCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(out)
    }
}

/// A broken rule, worded so that an agent can mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Names the rule.
    pub code: ProblemCode,
    /// A JSON Pointer to the place, cut after 300 characters. It is empty for the whole input.
    pub pointer: String,
    /// How to mend it.
    pub message: String,
}

impl Problem {
    /// A problem at `pointer`.
    pub fn new(code: ProblemCode, pointer: impl AsRef<str>, message: impl Into<String>) -> Self {
        Self {
            code,
            pointer: shortened(pointer.as_ref(), LONGEST_POINTER),
            message: message.into(),
        }
    }

    /// A problem with the whole input.
    pub fn whole(code: ProblemCode, message: impl Into<String>) -> Self {
        Self::new(code, "", message)
    }

    pub(crate) fn cut_link() -> Self {
        let message = "The link's end is missing. Send it again whole, or split the form into shorter links.";
        Self::whole(ProblemCode::CutLink, message)
    }

    pub(crate) fn damaged_link(cause: &str) -> Self {
        Self::whole(ProblemCode::DamagedLink, format!("{cause} Build the link again."))
    }

    pub(crate) fn too_large() -> Self {
        Self::whole(ProblemCode::TooLarge, "The definition is over 1 MiB. Split the form.")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.pointer.is_empty() {
            write!(out, "{}: ", escape_controls(&self.pointer).replace('\n', r"\n"))?;
        }
        write!(out, "{} [{}]", self.message, self.code)
    }
}

/// The problems of one input, in document order: at least one, and at most 100.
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

/// Collects what a reader meets. It keeps the first 100 of each sort, so that its size is bounded.
#[derive(Default)]
pub(crate) struct Report {
    problems: Vec<Problem>,
    /// How many problems were met, with those that were not kept.
    count: usize,
    /// Warnings of keys that have no effect. The answers list their pointers.
    pub ignored: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Report {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count >= limits::PROBLEMS
    }

    pub fn problem(&mut self, problem: Problem) {
        if !self.is_full() {
            self.problems.push(problem);
        }
        self.count += 1;
    }

    pub fn ignore(&mut self, warning: Problem) {
        if self.ignored.len() < limits::PROBLEMS && !self.ignored.contains(&warning) {
            self.ignored.push(warning);
        }
    }

    pub fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < limits::PROBLEMS {
            self.warnings.push(warning);
        }
    }

    /// Takes over what another reader has met.
    pub fn absorb(&mut self, other: Self) {
        other.problems.into_iter().for_each(|problem| self.problem(problem));
        other.ignored.into_iter().for_each(|warning| self.ignore(warning));
        other.warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    /// Changes every pointer, for input that was read in another shape than it was written.
    pub fn move_pointers(&mut self, moved: impl Fn(&str) -> String) {
        for problem in self
            .problems
            .iter_mut()
            .chain(&mut self.ignored)
            .chain(&mut self.warnings)
        {
            problem.pointer = shortened(&moved(&problem.pointer), LONGEST_POINTER);
        }
    }

    /// Sorts the problems by where their pointers lead.
    pub fn sort_by_place_in(&mut self, document: &Json) {
        self.problems
            .sort_by_cached_key(|problem| positions(&problem.pointer, document));
    }

    /// Gives the problems, if there are any.
    pub fn take_problems(&mut self) -> Option<Problems> {
        (self.count > 0).then(|| Problems(std::mem::take(&mut self.problems)))
    }
}

/// For each step of the pointer, its position among its siblings. A missing key comes after the others.
fn positions(pointer: &str, document: &Json) -> Vec<usize> {
    let mut node = document;
    let position_of = |escaped: &str| {
        let key = escaped.replace("~1", "/").replace("~0", "~");
        let (position, child) = match node.as_object() {
            Some(fields) => (fields.keys().position(|name| *name == key), &node[&key]),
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

/// A JSON Pointer, one step further. It is cut like a problem's, since every key below it will copy it.
pub(crate) fn step(pointer: &str, key: &str) -> String {
    let key = shortened(key, LONGEST_POINTER).replace('~', "~0").replace('/', "~1");
    shortened(&format!("{pointer}/{key}"), LONGEST_POINTER)
}
