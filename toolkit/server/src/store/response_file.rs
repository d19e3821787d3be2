//! A response's file.

use aqf_form::{Answers, Question, Value};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

/// Loosely typed where PHP is: it writes an empty map as `[]`, and a missing text as `null`.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredResponse {
    #[serde(default)]
    pub answer_id: String,
    pub form_id: String,
    pub respondent_name: Option<String>,
    pub respondent_email: Option<String>,
    pub submitted_at: Option<String>,
    pub answers: Json,
    /// What `answers` cannot hold.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub details: Json,
}

/// One answer, with declared options told from free text.
pub(crate) struct Given {
    pub values: Vec<String>,
    pub other: Vec<String>,
}

impl StoredResponse {
    pub fn new(answers: &Answers, name: &str, email: &str) -> Self {
        let mut details = Json::Null;
        let top = [
            ("status", json!(answers.status)),
            ("comment", json!(answers.comment)),
            ("timeZone", json!(answers.time_zone)),
        ];
        for (key, value) in top.into_iter().filter(|(_, value)| !value.is_null()) {
            details[key] = value;
        }
        let mut values = Map::new();
        for answer in &answers.answers {
            // A hidden checkbox was not answered with No.
            let own = if answer.hidden {
                Vec::new()
            } else {
                answer.entry.value.strings()
            };
            let texts: Vec<_> = own.into_iter().chain(answer.entry.other.clone()).collect();
            let is_list = matches!(answer.entry.value, Value::List(_));
            values.insert(
                answer.id.clone(),
                if is_list { texts.into() } else { texts.concat().into() },
            );
            let spelled = json!(answer);
            for key in ["other", "note", "defaulted", "hidden"]
                .into_iter()
                .filter(|key| spelled.get(key).is_some())
            {
                details["questions"][&answer.id][key] = spelled[key].clone();
            }
        }
        Self {
            answer_id: String::new(),
            form_id: answers.form_id.clone(),
            respondent_name: Some(name.into()),
            respondent_email: Some(email.into()),
            submitted_at: Some(format!("{:.3}", Timestamp::now())),
            answers: values.into(),
            details,
        }
    }

    /// Everything that the respondent said, without id and time.
    pub fn content(&self) -> Json {
        json!([self.respondent_name, self.respondent_email, self.answers, self.details])
    }

    pub fn time(&self) -> Option<Timestamp> {
        self.submitted_at.as_ref()?.parse().ok()
    }

    pub fn is_declined(&self) -> bool {
        self.details["status"] == "declined"
    }

    pub fn detail(&self, question: &Question, key: &str) -> &Json {
        &self.details["questions"][&question.id][key]
    }

    pub fn given(&self, question: &Question) -> Given {
        let stored = &self.answers[&question.id];
        let parts = stored
            .as_array()
            .map_or(std::slice::from_ref(stored), Vec::as_slice)
            .iter();
        let texts = parts
            .filter(|part| !part.is_null())
            .map(|part| part.as_str().map_or_else(|| part.to_string(), str::to_owned));
        let mut texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
        // Text typed for Other comes last, and may spell an option's value.
        let typed = texts.pop_if(|_| self.detail(question, "other").is_string());
        let (values, mut other): (Vec<_>, Vec<_>) = texts
            .into_iter()
            .partition(|text| question.options.is_empty() || question.option(text).is_some());
        other.extend(typed);
        Given { values, other }
    }
}
