//! Typed access to one object of a definition. Each getter reports what is wrong and then gives nothing.

use std::cell::RefCell;

use serde_json::Value as Json;

use crate::Problem;
use crate::model::safe_integer;
use crate::text::is_blank;

pub(crate) fn as_string(value: &Json) -> Option<String> {
    let whole_number = || safe_integer(value.as_f64()?).map(|whole| whole.to_string());
    value.as_str().map(str::to_owned).or_else(whole_number)
}

pub(crate) fn as_boolean(value: &Json) -> Option<bool> {
    match value.as_str().map(str::to_lowercase).as_deref() {
        Some("true" | "yes") => Some(true),
        Some("false" | "no") => Some(false),
        _ => value.as_bool(),
    }
}

pub(super) struct Fields<'a> {
    pub object: &'a Json,
    pub pointer: String,
    pub problems: &'a RefCell<Vec<Problem>>,
    pub warnings: &'a RefCell<Vec<Problem>>,
}

impl<'a> Fields<'a> {
    pub fn raw(&self, key: &str) -> Option<&'a Json> {
        self.object.get(key).filter(|value| !value.is_null())
    }

    pub fn within(&self, path: &str, object: &'a Json) -> Self {
        Self {
            object,
            pointer: format!("{}/{path}", self.pointer),
            ..*self
        }
    }

    pub fn report(&self, code: &'static str, key: &str, message: impl Into<String>) {
        self.problems
            .borrow_mut()
            .push(Problem::new(code, format!("{}/{key}", self.pointer), message));
    }

    pub fn fail<T>(&self, code: &'static str, key: &str, message: impl Into<String>) -> Option<T> {
        self.report(code, key, message);
        None
    }

    pub fn fail_here<T>(&self, code: &'static str, message: impl Into<String>) -> Option<T> {
        self.problems
            .borrow_mut()
            .push(Problem::new(code, &self.pointer, message));
        None
    }

    /// For a key that earlier sites ignore. A link that opens there must open here, so a bad one is only warned of.
    pub fn ignore<T>(&self, key: &str, cause: &str) -> Option<T> {
        self.warn("ignored_key", key, format!(r#""{key}" is ignored: {cause}"#));
        None
    }

    pub fn warn(&self, code: &'static str, key: &str, message: String) {
        let warning = Problem::new(code, format!("{}/{key}", self.pointer), message);
        self.warnings.borrow_mut().push(warning);
    }

    pub fn text(&self, key: &str) -> Option<String> {
        as_string(self.raw(key)?)
            .or_else(|| self.fail("wrong_type", key, format!(r#""{key}" must be a string."#)))
            .filter(|text| !text.is_empty())
    }

    pub fn needed_text(&self, key: &str, limit: usize) -> Option<String> {
        if self.raw(key).is_none_or(|value| value.as_str().is_some_and(is_blank)) {
            return self.fail("missing", key, format!(r#"Add "{key}", a non-empty string."#));
        }
        let text = self.text(key)?;
        if text.chars().count() > limit {
            return self.fail("too_long", key, format!(r#"Shorten "{key}" to {limit} characters."#));
        }
        Some(text)
    }

    pub fn flag(&self, key: &str) -> bool {
        let refuse = || self.fail("wrong_type", key, format!(r#""{key}" must be true or false."#));
        self.raw(key)
            .and_then(|value| as_boolean(value).or_else(refuse))
            .unwrap_or(false)
    }

    pub fn list(&self, key: &str, limit: usize, example: &str) -> Option<Vec<Self>> {
        let code = match self.raw(key) {
            Some(Json::Array(items)) if (1..=limit).contains(&items.len()) => {
                let placed = items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| self.within(&format!("{key}/{index}"), item));
                return Some(placed.collect());
            }
            Some(Json::Array(_)) => "wrong_count",
            Some(_) => "wrong_type",
            None => "missing",
        };
        self.fail(
            code,
            key,
            format!(r#""{key}" must be a list of 1 to {limit}, like {example}."#),
        )
    }
}
