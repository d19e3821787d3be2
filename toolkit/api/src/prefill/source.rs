//! Reads the text that `--prefill` names into a list of values by id.

use aqf_form::{Form, Problem, ProblemCode, Problems};
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

type ById = Map<String, Json>;

/// One value to fill in.
pub(super) struct Given {
    pub id: String,
    pub value: Json,
    pub other: Other,
    /// An empty value takes the form's own prefill away. Otherwise it only means that nobody answered.
    pub clears: bool,
    /// It is a `defaulted` answer, which the person never agreed to.
    pub is_suggestion: bool,
}

/// Where the text for Other is.
pub(super) enum Other {
    /// Beside the value, as in full answers.
    Apart(Option<String>),
    /// It is the value, or a list's last item, if that is no option.
    Among,
}

impl Given {
    pub fn plain((id, value): (String, Json)) -> Self {
        Self {
            id,
            value,
            other: Other::Among,
            clears: true,
            is_suggestion: false,
        }
    }
}

#[derive(Deserialize)]
struct Answers {
    status: Option<String>,
    answers: Option<Vec<Answer>>,
    given: Option<ById>,
    #[serde(default)]
    other: Vec<String>,
    #[serde(default)]
    defaulted: ById,
    changes: Option<Json>,
}

#[derive(Deserialize)]
struct Answer {
    id: String,
    value: Json,
    other: Option<String>,
    #[serde(default)]
    hidden: bool,
    #[serde(default)]
    defaulted: bool,
    #[serde(flatten)]
    marks: ById,
}

pub(super) fn read(text: &str, form: &Form) -> Result<Vec<Given>, Problems> {
    if !text.contains("formId") {
        return Ok(object_in(text)?.into_iter().map(Given::plain).collect());
    }
    let found = aqf_form::answers_in(text)?;
    // An earlier round may have asked other questions. Its answers are then taken without a check against this form.
    match as_answered(form, &found).and_then(|form| form.check_answers(&found)) {
        Ok(answers) => of_answers(&json!(answers), None),
        Err(problems) => of_answers(&found, problems.0.first()),
    }
}

/// A form without an id went out under another made-up one. That differs only in its nonce if the form is the same.
fn as_answered(form: &Form, answers: &Json) -> Result<Form, Problems> {
    let mut definition = json!(form);
    if let Some(nonce) = answers["formId"].as_str().and_then(aqf_form::nonce_of) {
        definition["id"] = json!(form.made_up_id(nonce));
    }
    Form::try_from(definition)
}

/// The one JSON object in a text, which may stand in prose or in a code fence.
fn object_in(text: &str) -> Result<ById, Problem> {
    let problem = |cause: &str| {
        let advice = r#"Give an earlier round's answer JSON, or one object like {"name": "Ann"}."#;
        Problem::whole(ProblemCode::BadJson, format!("{cause} {advice}"))
    };
    let start = text.find('{').ok_or_else(|| problem("It holds no JSON object."))?;
    let mut objects = serde_json::Deserializer::from_str(&text[start..]).into_iter::<ById>();
    let object = objects
        .next()
        .transpose()
        .map_err(|error| problem(&format!("It is not valid JSON: {error}.")))?;
    let rest = text[start + objects.byte_offset()..].trim_start();
    if rest.contains('{') || rest.starts_with([']', '}', ',']) {
        return Err(problem("It holds a list, several objects, or only a part of one."));
    }
    Ok(object.unwrap_or_default())
}

/// `mismatch` says why these are not answers to the form that is being filled in.
fn of_answers(json: &Json, mismatch: Option<&Problem>) -> Result<Vec<Given>, Problems> {
    let not_answers = |cause: &str| Problem::whole(ProblemCode::WrongType, format!("Not answer JSON: {cause:.200}."));
    let answers = Answers::deserialize(json).map_err(|error| not_answers(&error.to_string()))?;
    if answers.status.is_some() {
        return Err(Problem::whole(
            ProblemCode::NoAnswers,
            "The person declined, so these are no answers to build on.",
        )
        .into());
    }
    match (answers.answers, answers.given) {
        (Some(full), _) => Ok(full
            .into_iter()
            .filter(|answer| !answer.hidden)
            .map(of_answer)
            .collect()),
        (None, Some(_)) if answers.changes.is_some() => Err(needs_its_form(mismatch).into()),
        (None, Some(given)) => {
            let suggestions = answers.defaulted.into_iter().map(|pair| Given {
                is_suggestion: true,
                ..Given::plain(pair)
            });
            let values = given.into_iter().map(|pair| of_short_answer(pair, &answers.other));
            Ok(values.chain(suggestions).collect())
        }
        (None, None) => Err(not_answers(r#"it needs a list of "answers""#).into()),
    }
}

fn of_answer(answer: Answer) -> Given {
    Given {
        id: answer.id,
        value: answer.value,
        other: Other::Apart(answer.other),
        clears: ["was", "unchanged", "removed", "edits"]
            .iter()
            .any(|key| answer.marks.contains_key(*key)),
        is_suggestion: answer.defaulted,
    }
}

/// `with_other` lists the ids whose value, or whose list's last item, is the text for Other.
fn of_short_answer((id, mut value): (String, Json), with_other: &[String]) -> Given {
    let other = with_other.contains(&id).then(|| match &mut value {
        Json::Array(values) => values.pop().unwrap_or_default(),
        value => value.take(),
    });
    Given {
        other: Other::Apart(other.as_ref().and_then(Json::as_str).map(Into::into)),
        ..Given::plain((id, value))
    }
}

fn needs_its_form(mismatch: Option<&Problem>) -> Problem {
    let cause = mismatch.map_or("", |problem| &problem.message);
    let message = format!(
        "These short answers hold only what was changed, so they need the form that was shown. Give that form's link as \
         FORM, or prefill from the output of aqf read. They do not fit this form: {cause}"
    );
    Problem::whole(ProblemCode::WrongForm, message)
}
