//! A form's file. `aqf_form::import_json` reads what this writes.

use std::collections::HashMap;

use aqf_form::{Condition, Form, Kind, Output, Problems, Question};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use crate::ids::{Id, TOKEN_DIGITS, random_hex};

/// The types that a form file names otherwise than a definition does.
const TYPES_IN_FILES: [(Kind, &str); 3] = [
    (Kind::Radio, "single_choice"),
    (Kind::Multiselect, "multiple_choice"),
    (Kind::Select, "dropdown"),
];

pub(crate) struct StoredForm {
    pub id: Id,
    /// Holds neither the token nor the e-mail address, so it can go to respondents.
    pub form: Form,
    pub admin_email: String,
    pub admin_token: String,
}

#[derive(Serialize)]
struct FormFile<'a> {
    id: &'a Id,
    title: &'a str,
    description: &'a str,
    admin_email: &'a str,
    admin_token: &'a str,
    created_at: String,
    questions: Vec<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<Output>,
}

impl StoredForm {
    pub fn read(id: &Id, bytes: &[u8]) -> Result<Self, String> {
        let mut file: Map<String, Json> = super::parse(bytes).map_err(|error| error.to_string())?;
        file.insert("id".into(), json!(id));
        let [admin_email, admin_token] = ["admin_email", "admin_token"]
            .map(|key| file.get(key).and_then(Json::as_str).unwrap_or_default().to_owned());
        // The token marks it as a form file, and some old ones have none.
        file.insert("admin_token".into(), json!(admin_token));
        let form = aqf_form::import_json(file.into(), "")
            .form
            .map_err(|problems| problems.to_string())?;
        Ok(Self {
            id: id.clone(),
            form,
            admin_email,
            admin_token,
        })
    }

    /// Gives the form and its questions new ids. Returns it with the bytes of its file.
    pub fn create(form: &Form, admin_email: &str) -> Result<(Self, Vec<u8>), Problems> {
        let (id, now, admin_token) = (Id::new_form(), Timestamp::now(), random_hex(TOKEN_DIGITS));
        let mut ids = HashMap::new();
        for (index, question) in form.questions.iter().enumerate() {
            let new_id = format!("q_{}_{index}", now.as_second());
            ids.extend(
                question
                    .rows
                    .iter()
                    .map(|row| (format!("{}.{}", question.id, row.id), format!("{new_id}.{}", row.id))),
            );
            ids.insert(question.id.clone(), new_id);
        }
        let file = json!(FormFile {
            id: &id,
            title: &form.title,
            description: form.description.as_deref().unwrap_or_default(),
            admin_email,
            admin_token: &admin_token,
            created_at: format!("{now:.0}"),
            questions: form
                .questions
                .iter()
                .map(|question| stored_question(question, &ids))
                .collect(),
            lang: form.lang.as_deref(),
            output: form.output,
        });
        let bytes = format!("{file:#}").into_bytes();
        // Read back now: with its added keys, the file could pass the size limit and never open.
        let form = aqf_form::import_json(file, "").form?;
        Ok((
            Self {
                id,
                form,
                admin_email: admin_email.into(),
                admin_token,
            },
            bytes,
        ))
    }
}

/// `ids` has the new id of all that a condition can name outside a repeat.
fn stored_question(question: &Question, ids: &HashMap<String, String>) -> Json {
    let file_name = TYPES_IN_FILES.iter().find(|(kind, _)| *kind == question.kind);
    let type_name = file_name.map_or(question.kind.name(), |(_, name)| name);
    let mut stored = json!({
        "id": ids[question.id.as_str()],
        "type": type_name,
        "label": question.label,
        "options": question.options.iter().map(|option| &option.value).collect::<Vec<_>>(),
        "allow_free_text": question.other,
    });
    for (key, value) in json!(question).as_object().into_iter().flatten() {
        if key != "other" && stored.get(key).is_none() {
            stored[key] = value.clone();
        }
    }
    if let Some(condition) = &question.show_if {
        stored["showIf"]["id"] = json!(ids[condition.id.as_str()]);
    }
    for (index, inner) in question.questions.iter().enumerate() {
        let is_outer = |condition: &&Condition| {
            question.questions[..index]
                .iter()
                .all(|earlier| earlier.id != condition.id)
        };
        if let Some(condition) = inner.show_if.as_ref().filter(is_outer) {
            stored["questions"][index]["showIf"]["id"] = json!(ids[&condition.id]);
        }
    }
    for option in &question.options {
        let label = Some(&option.label).filter(|label| **label != option.value);
        let details = [
            ("label", json!(label)),
            ("description", json!(option.description)),
            ("exclusive", json!(option.exclusive.then_some(true))),
        ];
        for (key, value) in details.into_iter().filter(|(_, value)| !value.is_null()) {
            stored["option_details"][&option.value][key] = value;
        }
    }
    stored
}
