//! A tool call's arguments, as models and clients really send them.

use aqf_form::{Imported, Problem, ProblemCode, Problems};
use serde_json::{Map, Value as Json};

/// The tools' own arguments, which are no keys of a form that is spread among them.
const BESIDE_A_FORM: [&str; 3] = ["form", "link", "format"];

pub struct Arguments(Map<String, Json>);

impl From<Map<String, Json>> for Arguments {
    fn from(given: Map<String, Json>) -> Self {
        Self(given)
    }
}

/// Some models fill every optional argument, down to its last key.
fn is_filler(value: &Json) -> bool {
    match value {
        Json::Array(items) => items.iter().all(is_filler),
        Json::Object(fields) => fields.values().all(is_filler),
        _ => value.is_null() || value == "",
    }
}

pub fn wrong(name: &str, advice: &str) -> Problems {
    Problem::new(ProblemCode::BadArgument, format!("/{name}"), advice).into()
}

impl Arguments {
    pub fn get(&self, name: &str) -> Option<&Json> {
        self.0.get(name).filter(|value| !is_filler(value))
    }

    /// Unlike [`Self::get`], tells an empty text from none.
    pub fn exact_text(&self, name: &str) -> Option<&str> {
        self.0.get(name)?.as_str()
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        let given = self.get(name)?;
        let number = given.as_f64().or_else(|| given.as_str()?.trim().parse().ok());
        number.filter(|number| !number.is_nan())
    }

    pub fn form(&self) -> Option<&Json> {
        self.get("form").or(self.get("link"))
    }

    /// Models also send the form as a string, or its keys as the arguments.
    pub fn import(&self, nonce: &str) -> Imported {
        let in_form_file = self.form().and_then(aqf_server::definition_in_form_file);
        match in_form_file.as_ref().or(self.form()) {
            Some(Json::String(text)) => aqf_form::import(text, nonce),
            Some(json) => aqf_form::import_json(json.clone(), nonce),
            None => {
                let mut keys = self.0.clone();
                keys.retain(|name, _| !BESIDE_A_FORM.contains(&name.as_str()));
                aqf_form::import_json(keys.into(), nonce)
            }
        }
    }
}
