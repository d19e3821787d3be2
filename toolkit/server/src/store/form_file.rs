//! A form's file. Keys that the server does not know stay as they are.

use aqf_form::{Form, Problems};
use jiff::Timestamp;
use serde_json::{Map, Value as Json, json};

use super::columns::{Column, Columns};
use super::definition::{NewNames, Written, questions_of, rename};
use super::layout::{form_of, items_of, stored_question};
use super::matching::unchanged_parts;
use crate::ids::{Id, derived_hex};
use crate::rejection::Rejection;

#[derive(Clone, PartialEq)]
pub(crate) struct FormFile {
    pub id: Id,
    keys: Map<String, Json>,
    /// Why it is not even JSON.
    pub damage: Option<String>,
}

/// A file that holds a valid form.
pub(crate) struct StoredForm {
    pub file: FormFile,
    /// Holds neither the token nor the e-mail address, so it can go to respondents.
    pub form: Form,
}

/// A form as it is to be written.
pub(crate) struct Revised {
    pub stored: StoredForm,
    /// The stored id of each question that was given, under the id that it came with.
    pub question_ids: Map<String, Json>,
}

impl FormFile {
    pub(super) fn read(id: &Id, bytes: &[u8]) -> Self {
        let parsed = super::parse(bytes).map_err(|error| error.to_string());
        Self {
            id: id.clone(),
            damage: parsed.as_ref().err().cloned(),
            keys: parsed.unwrap_or_default(),
        }
    }

    /// A file that has no questions yet.
    pub fn new(admin_token: &str) -> Self {
        let id = Id::form_from(admin_token);
        let keys = [
            ("id", json!(id)),
            ("title", json!("")),
            ("description", json!("")),
            ("admin_email", json!("")),
            ("admin_token", json!(admin_token)),
            ("created_at", json!(format!("{:.0}", Timestamp::now()))),
        ];
        Self {
            id,
            keys: keys.into_iter().map(|(key, value)| (key.into(), value)).collect(),
            damage: None,
        }
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        format!("{:#}", json!(self.keys)).into_bytes()
    }

    fn text(&self, key: &str) -> &str {
        self.keys.get(key).and_then(Json::as_str).unwrap_or_default()
    }

    /// `null` removes the key.
    fn set(&mut self, key: &str, value: Json) {
        if value.is_null() {
            self.keys.shift_remove(key);
        } else {
            self.keys.insert(key.into(), value);
        }
    }

    pub fn admin_token(&self) -> &str {
        self.text("admin_token")
    }

    pub fn admin_email(&self) -> &str {
        self.text("admin_email")
    }

    /// Counts the form's versions, from 1.
    pub fn revision(&self) -> u64 {
        self.keys.get("revision").and_then(Json::as_u64).unwrap_or(1)
    }

    pub fn is_closed(&self) -> bool {
        self.keys.get("closed") == Some(&json!(true))
    }

    pub fn was_edited(&self) -> bool {
        self.keys.contains_key("last_edit")
    }

    pub fn was_last_edited_with(&self, retry_key: &str) -> bool {
        self.text("last_edit") == edit_mark(retry_key)
    }

    fn definition(&self) -> Result<Form, Problems> {
        let mut keys = self.keys.clone();
        keys.insert("id".into(), json!(self.id));
        form_of(&keys)
    }

    pub fn open(self) -> Result<StoredForm, Rejection> {
        let form = match &self.damage {
            Some(cause) => Err(cause.clone()),
            None => self.definition().map_err(|problems| problems.to_string()),
        };
        let form = form.map_err(|cause| Rejection::corrupt_form(format!("forms/{}.json: {cause}", self.id)))?;
        Ok(StoredForm { file: self, form })
    }

    /// With `form` as its first version. Questions are numbered in turn.
    pub fn filled(self, form: &Form, admin_email: &str) -> Result<Revised, Rejection> {
        let made = self
            .text("created_at")
            .parse::<Timestamp>()
            .unwrap_or_default()
            .as_second();
        let mut questions = questions_of(form);
        let numbered = questions.iter().enumerate();
        let names: Vec<_> = numbered
            .map(|(index, question)| unchanged_parts(question, format!("q_{made}_{index}")))
            .collect();
        let question_ids = question_ids(&questions, &names);
        for question in &mut questions {
            question.given_id = Some(question.id.clone());
        }
        rename(&mut questions, &names);
        let stored = self.with_content(form, &questions, admin_email)?;
        Ok(Revised { stored, question_ids })
    }

    /// With the texts of `given`, and these questions in place of its own. A change counts as a new revision.
    pub(super) fn with_content(
        mut self,
        given: &Form,
        questions: &[Written],
        admin_email: &str,
    ) -> Result<StoredForm, Rejection> {
        let before = self.clone();
        self.set("title", json!(given.title()));
        self.set("description", json!(given.description().unwrap_or_default()));
        self.set("admin_email", json!(admin_email));
        self.set("questions", questions.iter().map(stored_question).collect());
        self.set("lang", json!(given.lang()));
        self.set("output", json!(given.output()));
        // Read back before it is written: with its longer ids, the form could pass a limit and never open.
        let form = self.definition().map_err(Rejection::bad_form)?;
        if before.keys.contains_key("questions") && before != self {
            self.set("revision", json!(before.revision() + 1));
        }
        Ok(StoredForm { file: self, form })
    }

    /// `removed` holds the earlier versions of questions that the results still need.
    pub(super) fn note_edit(&mut self, removed: &[Written], retry_key: &str) {
        let removed: Vec<_> = removed.iter().map(stored_question).collect();
        self.set("removed", json!((!removed.is_empty()).then_some(removed)));
        self.set("last_edit", json!(edit_mark(retry_key)));
    }

    fn items(&self, key: &str) -> Vec<&Json> {
        self.keys.get(key).into_iter().flat_map(items_of).collect()
    }

    /// Earlier versions of questions, newest first, each as a form of its own beside its place in the file.
    fn removed(&self) -> impl Iterator<Item = (Form, &Json)> {
        self.items("removed").into_iter().filter_map(|stored| {
            let alone = json!({ "id": self.id, "title": "–", "questions": [stored] });
            Some((form_of(alone.as_object()?).ok()?, stored))
        })
    }

    pub(super) fn removed_questions(&self) -> Vec<Written> {
        let each = self.removed().map(|(form, stored)| with_given_ids(&form, &[stored]));
        each.flatten().collect()
    }
}

/// The questions of `form`, with the authors' ids from their `stored` versions.
fn with_given_ids(form: &Form, stored: &[&Json]) -> Vec<Written> {
    let mut questions = questions_of(form);
    for (question, stored) in questions.iter_mut().zip(stored) {
        question.given_id = stored["given_id"].as_str().map(Into::into);
    }
    questions
}

pub(super) fn question_ids(given: &[Written], names: &[NewNames]) -> Map<String, Json> {
    let pairs = given.iter().zip(names);
    pairs
        .map(|(question, names)| (question.id.clone(), json!(names.id)))
        .collect()
}

fn edit_mark(retry_key: &str) -> String {
    derived_hex(retry_key, 16)
}

impl StoredForm {
    pub(super) fn questions(&self) -> Vec<Written> {
        with_given_ids(&self.form, &self.file.items("questions"))
    }

    /// What a client needs to go on from this version.
    pub fn current(&self) -> Json {
        json!({ "form": self.form, "revision": self.file.revision(), "closed": self.file.is_closed() })
    }

    /// All that a response can hold: today's questions, then those that were removed.
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = Columns::of(&self.form);
        for (earlier, _) in self.file.removed() {
            columns.add_removed(&earlier);
        }
        columns.into()
    }

    pub fn with_closed(mut self, is_closed: bool) -> Revised {
        self.file.set("closed", json!(is_closed.then_some(true)));
        Revised {
            stored: self,
            question_ids: Map::new(),
        }
    }
}
