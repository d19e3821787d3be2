//! The three kinds of link, and the damage that they meet on the way.

mod escapes;
mod json;
mod packed;
pub(crate) mod pasted;
mod plain;
mod plain_damage;
mod plain_keys;
mod plain_writer;
mod wrapping;

use serde_json::Value as Json;

use crate::problem::Report;
use crate::text::{quote, regex, trim};
use crate::{Form, Imported, Problem, Problems};
use pasted::Pasted;

/// How a link spells its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFormat {
    /// Gzip in base64. The shortest for most forms, and the only one with a checksum.
    Packed,
    /// Readable `key=value` pairs.
    Plain,
    /// Percent-encoded JSON.
    Json,
}

impl Form {
    /// Reads what the page's paste box reads: a link, its fragment or a JSON definition, alone or inside a message.
    pub fn from_link(pasted: &str) -> Result<Self, Problems> {
        let mut report = Report::default();
        let definition = match pasted::find(pasted)? {
            Pasted::Json(json) => crate::json::parse_unchecked(&json)?,
            Pasted::Fragment(fragment) => decode(&fragment, &mut report)?,
        };
        Imported::of_definition(&definition, report).form?.without_paths()
    }

    /// What follows the `#` in this form's link. Fails if the form outgrows the size limit in this spelling, or has
    /// pictures that a link cannot hold.
    pub fn fragment(&self, format: LinkFormat) -> Result<String, Problems> {
        let definition = self.definition_for_link()?;
        let fragment = match format {
            LinkFormat::Packed => packed::write(&definition.to_string()),
            LinkFormat::Plain => plain_writer::write(&definition),
            LinkFormat::Json => json::write(&definition.to_string()),
        };
        match decode(&fragment, &mut Report::default()) {
            Ok(_) => Ok(fragment),
            Err(problem) if format == LinkFormat::Plain && problem == Problem::too_large() => {
                Err(Problem::whole(problem.code, "As a plain link the form is over 1 MiB. Pack it.").into())
            }
            Err(problem) => Err(problem.into()),
        }
    }

    /// The definition in its shortest spelling: an option that is only a value, or a row that is only an id, is a string.
    pub fn definition(&self) -> Json {
        let mut definition = serde_json::json!(self);
        shorten_questions(&mut definition);
        definition
    }
}

fn shorten_questions(owner: &mut Json) {
    fn items<'a>(owner: &'a mut Json, key: &str) -> impl Iterator<Item = &'a mut Json> + use<'a> {
        owner.get_mut(key).and_then(Json::as_array_mut).into_iter().flatten()
    }
    for question in items(owner, "questions") {
        items(question, "options").for_each(|option| shorten_item(option, "value"));
        items(question, "rows").for_each(|row| shorten_item(row, "id"));
        shorten_questions(question);
    }
}

/// Leaves out a label that only repeats `name`, and then the object if that is all it holds.
fn shorten_item(item: &mut Json, name: &str) {
    let Some(fields) = item.as_object_mut().filter(|fields| fields["label"] == fields[name]) else {
        return;
    };
    fields.shift_remove("label");
    if fields.len() == 1 {
        *item = item[name].take();
    }
}

/// `report` gains the problems that still leave a definition to validate.
pub(crate) fn decode(received: &str, report: &mut Report) -> Result<Json, Problem> {
    let (mut fragment, wrapped) = wrapping::join_lines(received);
    if regex!("^(?i-u:%257B|id%3D|z%3D)").is_match(&fragment) {
        fragment = escapes::unescape_ascii(&fragment).into_owned();
    }

    if ["{", "%7B", "%7b"].iter().any(|brace| fragment.starts_with(brace)) {
        // With raw spaces in the text, a line break may stand for one: leave the breaks to the JSON parser.
        let ambiguous = wrapped && fragment.starts_with('{') && fragment.contains(' ');
        return json::read(if ambiguous { trim(received) } else { &fragment });
    }
    if !regex!(r"^(?-u:\w)+=").is_match(&fragment) {
        let is_opening = regex!(r"^(?-u:[\w%]){0,11}$").is_match(&fragment);
        return Err(if is_opening {
            Problem::cut_link()
        } else {
            Problem::damaged_link(r##"After "#" must come "id=", "z=" or JSON."##)
        });
    }
    let body = before_closer(&fragment)?;
    wrapping::reject_marked_break(&body)?;
    if let Some(payload) = body.strip_prefix("z=") {
        return packed::read(payload);
    }
    if wrapped && body.contains(' ') {
        return Err(Problem::damaged_link("The link has both raw spaces and line breaks."));
    }
    plain::read(&body.replace(' ', "%20"), report)
}

/// What stands before the closing `&end` of a plain or packed link.
fn before_closer(fragment: &str) -> Result<String, Problem> {
    let continues = |rest: &str| rest.starts_with(|char: char| char.is_ascii_alphanumeric() || char == '+');
    let closers = regex!("&(amp;)?end")
        .find_iter(fragment)
        .filter(|end| !continues(&fragment[end.end()..]));
    let closer = closers.last().ok_or_else(Problem::cut_link)?;
    let unescaped = |text: &str| {
        if closer.as_str() == "&end" {
            text.to_owned()
        } else {
            text.replace("&amp;", "&")
        }
    };
    let (body, rest) = (
        unescaped(&fragment[..closer.start()]),
        unescaped(&fragment[closer.end()..]),
    );
    let mut words = regex!(r"&(?-u:\w)+").find_iter(&rest).map(|word| &word.as_str()[1..]);
    match words.find(|word| plain_keys::is_key(word)) {
        Some(key) => Err(Problem::damaged_link(&format!(
            r#"{} comes after "&end", which must be last."#,
            quote(&format!("&{key}"))
        ))),
        None => Ok(body),
    }
}
