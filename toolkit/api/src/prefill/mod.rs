//! `--prefill`: fills a form in from an earlier round's answers, or from an object of values.

mod definition;
mod source;
mod template;

use aqf_form::{Form, Imported, MAX_DEFINITION_BYTES, Problem, ProblemCode, Problems};
use serde_json::{Value as Json, json};

use definition::Definition;
use template::SetAside;

/// A warning names at most this many ids.
const MOST_NAMED: usize = 10;
const LONGEST_NAME: usize = 60;

/// As [`aqf_form::import`], with each of `prefills` filled in, one after another.
///
/// A made-up id is made anew each time, so that it holds the digest of the form that is shown.
pub fn import_prefilled(form: &str, prefills: &[String], nonce: &str) -> Imported {
    let mut imported = aqf_form::import(form, nonce);
    let mut set_aside = SetAside::default();
    if let (Err(problems), [_, ..]) = (&imported.form, prefills)
        && let Some(template) = template::import(form, problems, nonce)
    {
        (imported, set_aside) = template;
    }
    for prefill in prefills {
        let set_aside = std::mem::take(&mut set_aside);
        imported.form =
            (imported.form).and_then(|form| filled(&form, set_aside, prefill, nonce, &mut imported.warnings));
    }
    imported
}

fn filled(
    form: &Form,
    set_aside: SetAside,
    prefill: &str,
    nonce: &str,
    warnings: &mut Vec<Problem>,
) -> Result<Form, Problems> {
    let values = source::read(prefill, form).map_err(|problems| explained("The prefill cannot be read.", problems))?;
    let mut definition = Definition::of(form);
    let (mut unknown, mut suggested) = (Vec::new(), Vec::new());
    for value in values {
        if value.is_suggestion {
            suggested.push(value.id);
        } else {
            unknown.extend(definition.fill(value));
        }
    }
    let no_match = "These ids in the prefill match no question, and were left out:";
    warnings.extend(naming(&unknown, ProblemCode::UnknownQuestion, no_match));
    let not_accepted = "These answers were suggestions that the person left untouched, so they were not filled in:";
    warnings.extend(naming(&suggested, ProblemCode::IgnoredKey, not_accepted));

    let mut definition = definition.into_json();
    set_aside.put_back(&mut definition);
    let mut filled = validated(&definition)?;
    if aqf_form::nonce_of(form.id()).is_some() {
        definition["id"] = json!(filled.made_up_id(nonce));
        filled = validated(&definition)?;
    }
    Ok(filled)
}

fn validated(definition: &Json) -> Result<Form, Problems> {
    let form =
        Form::try_from(definition.clone()).map_err(|problems| explained("The prefill does not fit.", problems))?;
    if form.definition().to_string().len() > MAX_DEFINITION_BYTES {
        return Err(Problem::whole(ProblemCode::TooLarge, "With the prefill, the definition is over 1 MiB.").into());
    }
    Ok(form)
}

/// Says that the problems come from the prefill, and not from the form as it was written.
fn explained(lead: &str, mut problems: Problems) -> Problems {
    for problem in &mut problems.0 {
        problem.message = format!("{lead} {}", problem.message);
    }
    problems
}

fn naming(ids: &[String], code: ProblemCode, lead: &str) -> Option<Problem> {
    let quoted = ids
        .iter()
        .take(MOST_NAMED)
        .map(|id| json!(format!("{id:.LONGEST_NAME$}")).to_string());
    let mut names = quoted.collect::<Vec<_>>().join(", ");
    if ids.len() > MOST_NAMED {
        names += &format!(" and {} more", ids.len() - MOST_NAMED);
    }
    (!ids.is_empty()).then(|| Problem::whole(code, format!("{lead} {names}.")))
}
