//! A response's file.

use std::borrow::Cow;

use aqf_form::{Answers, Value};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

/// Loosely typed where PHP is: it writes an empty map as `[]`, a missing text as `null`, and digits as a number.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredResponse {
    #[serde(default)]
    pub answer_id: String,
    pub form_id: String,
    #[serde(default)]
    pub respondent_name: Json,
    #[serde(default)]
    pub respondent_email: Json,
    #[serde(default)]
    pub submitted_at: Json,
    pub answers: Json,
    /// What `answers` cannot hold.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub details: Json,
}

fn text_of(stored: &Json) -> Cow<'_, str> {
    match stored {
        Json::Null => "".into(),
        Json::String(text) => text.into(),
        Json::Bool(_) | Json::Number(_) | Json::Array(_) | Json::Object(_) => stored.to_string().into(),
    }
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
            respondent_name: name.into(),
            respondent_email: email.into(),
            submitted_at: format!("{:.3}", Timestamp::now()).into(),
            answers: values.into(),
            details,
        }
    }

    /// Everything that the respondent said, without id and time.
    pub fn content(&self) -> Json {
        json!([self.respondent_name, self.respondent_email, self.answers, self.details])
    }

    pub fn name(&self) -> Cow<'_, str> {
        text_of(&self.respondent_name)
    }

    pub fn email(&self) -> Cow<'_, str> {
        text_of(&self.respondent_email)
    }

    pub fn time_as_written(&self) -> Cow<'_, str> {
        text_of(&self.submitted_at)
    }

    pub fn time(&self) -> Option<Timestamp> {
        let text = self.time_as_written();
        let in_seconds = || Timestamp::from_second(text.parse::<f64>().ok()? as i64).ok();
        text.parse().ok().or_else(in_seconds)
    }

    pub fn is_declined(&self) -> bool {
        self.details["status"] == "declined"
    }

    pub fn detail(&self, question_id: &str, key: &str) -> &Json {
        &self.details["questions"][question_id][key]
    }

    /// The parts of one answer. PHP writes a list that has lost an item as an object.
    pub fn texts(&self, question_id: &str) -> Vec<Cow<'_, str>> {
        let mut texts: Vec<_> = match &self.answers[question_id] {
            Json::Array(items) => items.iter().map(text_of).collect(),
            Json::Object(items) => items.values().map(text_of).collect(),
            one @ (Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_)) => vec![text_of(one)],
        };
        texts.retain(|text| !text.is_empty());
        texts
    }
}
