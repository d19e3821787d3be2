//! The Agent Question Forms format: definitions, links and answers. Does no I/O.
//!
//! A [`Form`] comes only from a reader that has validated it, so code that holds one can trust it.
//!
//! ```
//! use aqf_form::{Form, LinkFormat};
//!
//! let form = Form::from_link("#id=lunch&title=Lunch&yesno=coming&label=Coming?&required&end")?;
//! let link = format!("https://forms.example/#{}", form.fragment(LinkFormat::Packed)?);
//! assert_eq!(Form::from_link(&link)?, form);
//!
//! let pasted = r#"Sure! {"formId":"lunch","answers":[{"id":"coming","value":true}]}"#;
//! assert_eq!(form.read_answers(pasted)?.answers[0].entry.value, aqf_form::Value::Flag(true));
//! # Ok::<(), aqf_form::Problems>(())
//! ```

// A new type must fail to compile until every rule handles it.
#![warn(clippy::wildcard_enum_match_arm)]

mod answers;
mod definition;
mod import;
mod json;
mod link;
mod model;
mod pictures;
mod problem;
mod spelling;
mod table;
mod text;
pub mod types;

pub use answers::{Answer, Answers, Marks, Status, Sum, answers_in, form_id_in};
pub use definition::Imported;
pub use import::{Draft, Instance, Model, Reason, import, import_json};
pub use link::LinkFormat;
pub use model::{
    Bounds, Cells, Condition, Edit, EntryCount, Expanded, Fault, Field, FieldKind, Form, Grid, Input, Kind, Limit,
    Origin, Output, Prefill, Question, Repeat, Row, Test, Value, nonce_of,
};
pub use pictures::{Picture, Pictures, without_picture_sources};
pub use problem::{Problem, ProblemCode, Problems};
pub use table::{Control, FaultCode, Shape, TypeName};
pub use text::escape_controls;

/// The largest definition, in bytes of JSON.
pub const MAX_DEFINITION_BYTES: usize = 1 << 20;

/// The longest text that any reader takes. Escapes make a link several times its definition's size.
pub const MAX_INPUT_BYTES: usize = 6 * MAX_DEFINITION_BYTES;

/// A JSON Schema of the definition in its standard spelling.
pub const JSON_SCHEMA: &str = include_str!("../form.schema.json");
