//! Arguments that name a file, stdin, or are the text themselves.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::Path;

use aqf_form::{Form, Imported, MAX_INPUT_BYTES, Problem, ProblemCode, Problems};

use crate::args::{Pictures, Prefill};
use crate::output::note;
use crate::pictures::PictureReader;

pub fn text(argument: &str) -> Result<String, Problem> {
    let is_inline = argument.contains(['#', '{', '=']) || argument.contains("://");
    if is_inline && !Path::new(argument).exists() {
        return Ok(argument.into());
    }
    let name = if argument == "-" { "The input" } else { argument };
    let problem = |code, cause: &str| Problem::whole(code, format!("{name} {cause}"));
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    let outcome = if argument == "-" {
        read(&mut stdin())
    } else {
        File::open(argument).and_then(|mut file| read(&mut file))
    };
    if outcome.map_err(|error| problem(ProblemCode::Unreadable, &format!("cannot be read: {error}.")))?
        > MAX_INPUT_BYTES
    {
        return Err(problem(
            ProblemCode::TooLarge,
            "is over 6 MiB. A definition may have 1 MiB.",
        ));
    }
    // UTF-16 without its mark is valid UTF-8, but for its zeros.
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.ok_or_else(|| {
        problem(
            ProblemCode::NotUtf8,
            "is not UTF-8 text. Save it as UTF-8, not as UTF-16 or ANSI.",
        )
    })
}

/// As [`text`], where a form is expected. A form file of `aqf serve` gives the definition that it holds.
pub fn form_text(argument: &str) -> Result<String, Problem> {
    let text = text(argument)?;
    let in_form_file = aqf_server::definition_in_form_file(&text.as_str().into());
    Ok(in_form_file.map_or(text, |definition| definition.to_string()))
}

/// The texts of the arguments of `--prefill`. `others` are the command's other arguments that may name stdin.
pub fn prefills(sources: &[String], others: &[&str]) -> Result<Vec<String>, Problem> {
    let all = sources.iter().map(String::as_str).chain(others.iter().copied());
    if all.filter(|argument| *argument == "-").count() > 1 {
        return Err(Problem::whole(
            ProblemCode::BadArgument,
            "Only one argument can come from stdin.",
        ));
    }
    sources.iter().map(|source| text(source)).collect()
}

fn telling_warnings(Imported { form, warnings, .. }: Imported) -> Result<Form, Problems> {
    warnings
        .iter()
        .for_each(|warning| note(format_args!("Warning: {warning}")));
    form
}

/// Tells of any warnings.
pub fn form(argument: &str) -> Result<Form, Problems> {
    telling_warnings(aqf_form::import(&form_text(argument)?, &aqf_api::nonce()))
}

/// As [`form`], with the arguments of `--prefill` filled in, and with its pictures.
pub fn form_to_show(argument: &str, prefill: &Prefill, pictures: &Pictures) -> Result<Form, Problems> {
    let prefills = prefills(&prefill.sources, &[argument])?;
    let imported = aqf_api::import_prefilled(&form_text(argument)?, &prefills, &aqf_api::nonce());
    telling_warnings(PictureReader::new(pictures, Some(argument)).bring_along(imported))
}
