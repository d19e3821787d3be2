//! Finds the answer JSON in chat text, and undoes only the damage that has one reading.

use serde_json::Value as Json;

use super::repairs::{out_of_strings, readings, without_colour_codes, without_entities};
use crate::answers::{Answers, ENTITY};
use crate::text::regex;
use crate::{Form, MAX_INPUT_BYTES, Problem, ProblemCode, Problems};

const ASK_AGAIN: &str = "Ask for the answers again, in a code fence or as the downloaded file.";

/// The `formId` of the first answer JSON in `pasted`.
pub fn form_id_in(pasted: &str) -> Option<String> {
    if pasted.len() > MAX_INPUT_BYTES {
        return None;
    }
    let mut found = readings(&unwrapped(pasted))
        .into_iter()
        .flat_map(|text| scan(&text, "").whole);
    found.find_map(|json| json["formId"].as_str().map(str::to_owned))
}

/// Beside plain answers, those inside a string are something that the person typed.
fn unwrapped(pasted: &str) -> String {
    let text = without_colour_codes(pasted);
    let has_plain_answers = regex!(r#"formId["”“]"#).is_match(&text);
    out_of_strings(&text)
        .filter(|_| !has_plain_answers)
        .unwrap_or_else(|| text.into_owned())
}

impl Form {
    /// Finds this form's answer JSON in text pasted into a chat, and checks it.
    pub fn read_answers(&self, pasted: &str) -> Result<Answers, Problems> {
        read_pasted(pasted, &self.id, &|json| self.check_answers(json))
    }
}

/// Finds the answer JSON in text pasted into a chat, without a form to check it against.
pub fn answers_in(pasted: &str) -> Result<Json, Problems> {
    read_pasted(
        pasted,
        &form_id_in(pasted).unwrap_or_default(),
        &|json| Ok(json.clone()),
    )
}

type Check<'a, T> = &'a dyn Fn(&Json) -> Result<T, Problems>;

fn read_pasted<T: PartialEq>(pasted: &str, form_id: &str, check: Check<T>) -> Result<T, Problems> {
    if pasted.len() > MAX_INPUT_BYTES {
        return Err(Problem::whole(
            ProblemCode::TooLarge,
            "The text is over 6 MiB. Give only the answer JSON.",
        )
        .into());
    }
    let pasted = &unwrapped(pasted);
    let as_pasted = read_text(pasted, form_id, check);
    // The page writes `&` as \u0026, so entities come from a chat app, or from text that another tool wrote.
    if !regex!(ENTITY).is_match(pasted) {
        return as_pasted;
    }
    match (as_pasted, read_text(&without_entities(pasted), form_id, check)) {
        (Ok(literal), Ok(decoded)) if literal != decoded => {
            let cause = "The answers hold HTML entities such as &amp;, which a chat app may have put there.";
            Err(Problem::whole(ProblemCode::HtmlEntities, format!("{cause} {ASK_AGAIN}")).into())
        }
        (Err(_), Ok(decoded)) => Ok(decoded),
        (as_pasted, _) => as_pasted,
    }
}

fn read_text<T>(text: &str, form_id: &str, check: Check<T>) -> Result<T, Problems> {
    let strict = scan(text, form_id);
    let ours = |json: &Json| json["formId"] == form_id;
    if let Some(error) = strict.broken.as_ref().filter(|_| strict.whole.iter().any(ours)) {
        let cause = format!("Beside whole answers there is a broken copy, which may be newer ({error}).");
        return Err(Problem::whole(
            ProblemCode::SeveralAnswers,
            format!("{cause} Give only the one that counts."),
        )
        .into());
    }
    let mut found = strict.whole;
    let repaired = !found.iter().any(ours);
    if repaired {
        found.extend(readings(text).iter().flat_map(|text| scan(text, form_id).whole));
    }
    let first = found
        .iter()
        .find(|json| ours(json))
        .or(found.first())
        .ok_or_else(|| diagnose(text))?;
    match found.iter().any(|json| ours(json) && json != first) {
        true if repaired => Err(Problem::whole(
            ProblemCode::BadJson,
            format!("A chat app added backslashes, in a way that has two readings. {ASK_AGAIN}"),
        )
        .into()),
        true => Err(Problem::whole(
            ProblemCode::SeveralAnswers,
            "The text holds differing answers to this form. Give only the one that counts.",
        )
        .into()),
        false => check(first),
    }
}

#[derive(Default)]
struct Scan {
    /// Every whole object with a `formId`.
    whole: Vec<Json>,
    /// Why the first one that names the form could not be read.
    broken: Option<serde_json::Error>,
}

impl Scan {
    /// The answers may be one value of a larger document.
    fn collect(&mut self, json: Json) {
        match json {
            Json::Object(fields) if fields.contains_key("formId") => self.whole.push(fields.into()),
            Json::Object(fields) => fields.into_values().for_each(|value| self.collect(value)),
            Json::Array(items) => items.into_iter().for_each(|item| self.collect(item)),
            Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => {}
        }
    }
}

fn scan(text: &str, form_id: &str) -> Scan {
    let mut scan = Scan::default();
    let quoted_id = Json::from(form_id).to_string();
    let mut rest = text;
    while let Some(start) = rest.find('{') {
        rest = &rest[start..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Json>();
        let end = match values.next() {
            Some(Ok(json)) => {
                scan.collect(json);
                values.byte_offset()
            }
            Some(Err(error)) => {
                // Going on from the error keeps the scan linear.
                let line_start: usize = rest.split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
                let end = rest
                    .floor_char_boundary((line_start + error.column()).saturating_sub(1))
                    .max(1);
                if rest[..end].contains("formId") && (form_id.is_empty() || rest[..end].contains(&quoted_id)) {
                    scan.broken.get_or_insert(error);
                }
                end
            }
            None => break,
        };
        rest = &rest[end..];
    }
    scan
}

/// Names the damage in a text that holds no readable answers.
fn diagnose(text: &str) -> Problem {
    let text = readings(text).swap_remove(0);
    let never_closes = || {
        text.rfind("formId")
            .is_some_and(|at| !regex!(r#"(?s)\][^\]]*\}|"given".*\}.*\}"#).is_match(&text[at..]))
    };
    let (code, cause) = match scan(&text, "").broken {
        Some(error) if error.is_eof() || never_closes() => {
            (ProblemCode::CutAnswers, "The end of the answers is missing.".into())
        }
        Some(error) if error.to_string().starts_with("control character") => (
            ProblemCode::BadJson,
            "A line break split a text in the answers, or a part of them is lost.".into(),
        ),
        Some(error) => (
            ProblemCode::BadJson,
            format!("The answers are not valid JSON; a chat app may have dropped backslashes ({error})."),
        ),
        None if regex!(r#""(formId|answers|given|defaulted|notes|value|label)"|"\}\s*\]\s*[,}]"#).is_match(&text) => (
            ProblemCode::CutAnswers,
            r#"The start of the answers, with "formId", is missing."#.into(),
        ),
        None => {
            return Problem::whole(
                ProblemCode::NoAnswers,
                r#"The text holds no answer JSON. Ask the person to press "Copy answers" and paste."#,
            );
        }
    };
    Problem::whole(code, format!("{cause} {ASK_AGAIN}"))
}
