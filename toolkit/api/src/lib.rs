//! What the `aqf` command and the packages all do with a form, so that each gives the same result.
//!
//! This crate is their inside, and its Rust interface may change.

pub mod bindings;
mod prefill;

use aqf_form::{Answers, Form, Imported, Problem, ProblemCode, Problems};
use serde::Serialize;
use url::Url;

pub use prefill::import_prefilled;

/// The random end of a made-up id, for a form that comes without one.
pub fn nonce() -> String {
    format!("{:08x}", getrandom::u32().expect("the platform has a random source"))
}

/// All that is wrong with a form. It is valid if there are no problems.
#[derive(Serialize)]
pub struct Report {
    /// What must be mended.
    pub problems: Vec<Problem>,
    /// What may not be as it was meant.
    pub warnings: Vec<Problem>,
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            warnings: Vec::new(),
        }
    }
}

/// `text` is a link, or anything that [`aqf_form::import`] reads. `with_pictures` adds those that it names by path.
pub fn check(text: &str, with_pictures: impl FnOnce(Imported) -> Imported) -> Report {
    let nonce = nonce();
    let Imported { form, mut warnings, .. } = with_pictures(aqf_form::import(text, &nonce));
    if form.is_ok() && page_would_refuse(text) {
        let message = "This was converted, and the page would refuse it as it is. Make its link with aqf link.";
        warnings.push(Problem::new(ProblemCode::Converted, "", message));
    }
    if form
        .as_ref()
        .is_ok_and(|form| aqf_form::nonce_of(form.id()) == Some(&nonce))
    {
        let message = "The page needs an id. aqf makes up a new one for this form each time.";
        warnings.push(Problem::new(ProblemCode::Missing, "/id", message));
    }
    Report {
        problems: form.err().map(|problems| problems.0).unwrap_or_default(),
        warnings,
    }
}

/// A missing id has a warning of its own, and a path to a picture is no sign of a foreign format.
fn page_would_refuse(text: &str) -> bool {
    Form::from_link(text).is_err_and(|problems| {
        problems
            .0
            .iter()
            .any(|problem| problem.pointer != "/id" && problem.code != ProblemCode::BadPicture)
    })
}

/// Checks the answers in `pasted` against the form that `import` reads with a nonce.
///
/// A form without an id went out under a made-up one. Only its nonce is taken from the answers, so the ids are equal
/// only if this form has the digest of the one that was shown.
pub fn read_answers(pasted: &str, import: impl FnOnce(&str) -> Imported) -> Result<Answers, Problems> {
    let given_id = aqf_form::form_id_in(pasted).unwrap_or_default();
    let nonce = aqf_form::nonce_of(&given_id).map_or_else(nonce, str::to_owned);
    import(&nonce).form?.read_answers(pasted)
}

/// As [`read_answers`], for a caller who gave both as text, perhaps the wrong way round.
pub fn read_pair(pasted: &str, form: &str) -> Result<Answers, Problems> {
    let read = |pasted, form: &str| read_answers(pasted, |nonce| aqf_form::import(form, nonce));
    read(pasted, form).map_err(|problems| {
        let advice = "The arguments are swapped. Give the person's message first, then the form.";
        match read(form, pasted) {
            Ok(_) => Problem::new(ProblemCode::BadArgument, "", advice).into(),
            Err(_) => problems,
        }
    })
}

/// An http or https address with no query or fragment.
pub fn web_url(text: &str) -> Result<Url, &'static str> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none_or(str::is_empty)
    };
    Url::parse(text)
        .ok()
        .filter(is_plain)
        .ok_or("give an address like https://forms.example")
}

/// Such an address, without a final slash.
pub fn web_address(text: &str) -> Result<String, &'static str> {
    Ok(web_url(text)?.as_str().trim_end_matches(['/', '#']).into())
}

/// `site` is a [`web_address`]. A folder's address needs its slash, and a page's must have none.
pub fn link_to(site: &str, fragment: &str) -> String {
    let slash = if site.ends_with(".html") { "" } else { "/" };
    format!("{site}{slash}#{fragment}")
}
