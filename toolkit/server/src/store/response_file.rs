//! A response's file.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::sent_files::{ListedFile, folder_of};
use crate::ids::Id;

/// The keys of an answer that are stored under `details`, as the answer JSON spells them.
pub(crate) const ANSWER_DETAILS: [&str; 10] = [
    "other",
    "note",
    "defaulted",
    "hidden",
    "unchanged",
    "was",
    "wasOther",
    "removed",
    "edits",
    "files",
];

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
    /// The digest of the form, where the response corrects it. Its changes refer to that version's entries and lines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form_digest: Option<String>,
    /// In bytes, once it has been read.
    #[serde(skip)]
    pub file_size: usize,
}

fn text_of(stored: &Json) -> Cow<'_, str> {
    match stored {
        Json::Null => "".into(),
        Json::String(text) => text.into(),
        Json::Bool(_) | Json::Number(_) | Json::Array(_) | Json::Object(_) => stored.to_string().into(),
    }
}

/// PHP writes a list that has lost an item as an object.
fn texts_of(value: &Json) -> Vec<Cow<'_, str>> {
    let mut texts: Vec<_> = match value {
        Json::Array(items) => items.iter().map(text_of).collect(),
        Json::Object(items) => items.values().map(text_of).collect(),
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => vec![text_of(value)],
    };
    texts.retain(|text| !text.is_empty());
    texts
}

/// Puts `folder` in the place of the folder in each file's path.
fn move_paths(details: &mut Json, folder: &str) {
    let answers = details.get_mut("questions").and_then(Json::as_object_mut);
    let lists = answers.into_iter().flat_map(Map::values_mut);
    for file in lists
        .filter_map(|answer| answer.get_mut("files")?.as_array_mut())
        .flatten()
    {
        if let Some(Json::String(path)) = file.get_mut("path") {
            *path = format!("{folder}{}", path.rsplit('/').next().unwrap_or_default());
        }
    }
}

impl StoredResponse {
    /// `answers` is the answer JSON in its standard spelling.
    pub fn new(answers: &Json, name: &str, email: &str) -> Self {
        let mut details = Json::Null;
        for key in ["status", "changes", "comment", "timeZone"] {
            if let Some(value) = answers.get(key) {
                details[key] = value.clone();
            }
        }
        let mut values = Map::new();
        for answer in answers["answers"].as_array().into_iter().flatten() {
            let id = text_of(&answer["id"]).into_owned();
            // A hidden checkbox was not answered with No.
            let mut texts = if answer["hidden"] == true {
                Vec::new()
            } else {
                texts_of(&answer["value"])
            };
            texts.extend(answer["other"].as_str().map(Cow::from));
            for key in ANSWER_DETAILS {
                if let Some(value) = answer.get(key) {
                    details["questions"][&id][key] = value.clone();
                }
            }
            let is_list = answer["value"].is_array();
            values.insert(id, if is_list { texts.into() } else { texts.concat().into() });
        }
        Self {
            answer_id: String::new(),
            form_id: text_of(&answers["formId"]).into_owned(),
            respondent_name: name.into(),
            respondent_email: email.into(),
            submitted_at: format!("{:.3}", Timestamp::now()).into(),
            answers: values.into(),
            details,
            form_digest: None,
            file_size: 0,
        }
    }

    /// Gives it its id, and moves its files' paths into the folder that follows from that.
    pub fn file_under(&mut self, form: &Id, id: &Id) {
        self.answer_id = id.to_string();
        move_paths(&mut self.details, &format!("{}/", folder_of(form, id)));
    }

    /// Everything that the respondent said, without id and time. A stored file's name stands for its content.
    pub fn content(&self) -> Json {
        let mut details = self.details.clone();
        move_paths(&mut details, "");
        json!([self.respondent_name, self.respondent_email, self.answers, details])
    }

    pub fn files(&self) -> impl Iterator<Item = ListedFile<'_>> {
        let answers = self.details["questions"].as_object().into_iter().flat_map(Map::values);
        let files = answers.filter_map(|answer| answer["files"].as_array()).flatten();
        files.filter_map(|file| {
            Some(ListedFile {
                name: file["name"].as_str()?,
                media_type: file["type"].as_str()?,
                stored_name: file["path"].as_str()?.rsplit('/').next()?,
            })
        })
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

    pub fn detail_texts(&self, question_id: &str, key: &str) -> Vec<Cow<'_, str>> {
        texts_of(self.detail(question_id, key))
    }

    /// The texts of one answer.
    pub fn texts(&self, question_id: &str) -> Vec<Cow<'_, str>> {
        texts_of(&self.answers[question_id])
    }
}
