//! A form's file, and each way in which it changes. Keys that this does not know stay as they are.

use std::collections::HashMap;

use aqf_form::{Form, Kind, Problems, Question};
use jiff::Timestamp;
use serde_json::{Map, Value as Json, json};

use super::columns::{Column, Columns};
use super::question_layout::{stored_alone, stored_questions};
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

    /// One that has no questions yet.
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
        let current = self.keys.iter().filter(|(key, _)| *key != "removed");
        let mut definition: Map<_, _> = current.map(|(key, value)| (key.clone(), value.clone())).collect();
        definition.insert("id".into(), json!(self.id));
        // The token marks it as a form file, and some old ones have none.
        definition.insert("admin_token".into(), json!(""));
        aqf_form::import_json(definition.into(), "").form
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
        let ids = (0..form.questions.len()).map(|index| format!("q_{made}_{index}"));
        self.holding(form, ids.collect(), admin_email)
    }

    fn holding(mut self, given: &Form, ids: Vec<String>, admin_email: &str) -> Result<Revised, Rejection> {
        let before = self.clone();
        self.set("title", json!(given.title));
        self.set("description", json!(given.description.as_deref().unwrap_or_default()));
        self.set("admin_email", json!(admin_email));
        self.set("questions", stored_questions(&given.questions, &ids).into());
        self.set("lang", json!(given.lang));
        self.set("output", json!(given.output));
        // Read back now: with its added keys, the file could pass the size limit and never open.
        let form = self.definition().map_err(Rejection::bad_form)?;
        if before.keys.contains_key("questions") && before != self {
            self.set("revision", json!(before.revision() + 1));
        }
        let given_ids = given.questions.iter().map(|question| question.id.clone());
        let question_ids = given_ids.zip(ids.into_iter().map(Json::from)).collect();
        Ok(Revised {
            stored: StoredForm { file: self, form },
            question_ids,
        })
    }

    /// Earlier versions of questions, newest first, each as a form of its own.
    fn removed(&self) -> Vec<Form> {
        let questions = self.keys.get("removed").and_then(Json::as_array).into_iter().flatten();
        let alone = |question| json!({ "id": self.id, "title": "–", "admin_token": "", "questions": [question] });
        questions
            .filter_map(|question| aqf_form::import_json(alone(question), "").form.ok())
            .collect()
    }
}

fn edit_mark(retry_key: &str) -> String {
    derived_hex(retry_key, 16)
}

/// Whether answers to a question of one type still mean the same under the other.
fn keeps_answers(before: Kind, after: Kind) -> bool {
    const ALIKE: [&[Kind]; 4] = [
        &[Kind::Text, Kind::Textarea, Kind::Email, Kind::Url],
        &[Kind::Radio, Kind::Select, Kind::Multiselect],
        &[Kind::Yesno, Kind::Checkbox],
        &[Kind::Number, Kind::Scale],
    ];
    before == after
        || ALIKE
            .iter()
            .any(|kinds| kinds.contains(&before) && kinds.contains(&after))
}

/// Conditions follow the questions that they name.
fn rename_inner(repeat: &mut Question, id_for: impl Fn(&Question) -> String) {
    let mut new_ids = HashMap::<String, String>::new();
    for inner in &mut repeat.questions {
        if let Some(condition) = &mut inner.show_if
            && let Some(new_id) = new_ids.get(&condition.id)
        {
            condition.id.clone_from(new_id);
        }
        let new_id = id_for(inner);
        new_ids.insert(std::mem::replace(&mut inner.id, new_id.clone()), new_id);
    }
}

impl StoredForm {
    /// What a client needs to go on from this version.
    pub fn current(&self) -> Json {
        json!({ "form": self.form, "revision": self.file.revision(), "closed": self.file.is_closed() })
    }

    /// All that a response can hold: today's questions, then those that were removed.
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = Columns::of(&self.form);
        for earlier in self.file.removed() {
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

    /// A question keeps its id, and so its answers, if it names one that the form has or had.
    /// New ids follow from `base`, the revision that was edited, so that a retry gives the same ones.
    pub fn edited(self, given: &Form, admin_email: &str, base: u64, retry_key: &str) -> Result<Revised, Rejection> {
        let alone = |question: &Question| {
            let mut form = self.form.clone();
            form.questions = vec![question.clone()];
            form
        };
        let earlier: Vec<_> = self
            .form
            .questions
            .iter()
            .map(alone)
            .chain(self.file.removed())
            .collect();
        let id_among = |known: &[&Question], question: &Question| {
            let is_continued = |known: &&Question| known.id == question.id && keeps_answers(known.kind, question.kind);
            if known.iter().any(is_continued) {
                question.id.clone()
            } else {
                format!("q_r{base}_{}", derived_hex(&question.id, 8))
            }
        };
        let known: Vec<_> = earlier.iter().flat_map(|form| &form.questions).collect();
        let ids = given
            .questions
            .iter()
            .map(|question| id_among(&known, question))
            .collect();
        let mut given = given.clone();
        for repeat in &mut given.questions {
            let versions = known.iter().filter(|known| known.id == repeat.id);
            let known: Vec<_> = versions.flat_map(|version| &version.questions).collect();
            rename_inner(repeat, |inner| {
                let is_new = known.iter().all(|known| known.id != inner.id);
                if is_new {
                    inner.id.clone()
                } else {
                    id_among(&known, inner)
                }
            });
        }
        let mut revised = self.file.holding(&given, ids, admin_email)?;

        let StoredForm { file, form } = &mut revised.stored;
        let mut columns = Columns::of(form);
        let still_needed = earlier.iter().filter(|earlier| columns.add_removed(earlier));
        let removed: Vec<_> = still_needed
            .flat_map(|form| &form.questions)
            .map(stored_alone)
            .collect();
        file.set("removed", json!((!removed.is_empty()).then_some(removed)));
        file.set("last_edit", json!(edit_mark(retry_key)));
        Ok(revised)
    }
}
