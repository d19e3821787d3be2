//! Typed access to one object of a definition.

use std::cell::RefCell;

use serde_json::Value as Json;

use super::values::{as_boolean, as_string, as_whole_number};
use crate::problem::{Report, step};
use crate::table::Scope;
use crate::text::{is_blank, quote};
use crate::{Bounds, Problem, ProblemCode, TypeName};

/// Gives an object's values by the keys' own names. Each getter reports what is wrong, and then gives nothing.
///
/// [`Fields::read_keys`] must first find out which keys the object has.
pub(crate) struct Fields<'a> {
    pub(super) given: &'a Json,
    pub(super) pointer: String,
    pub(super) report: &'a RefCell<Report>,
    /// Starts each message, like `Question "env": `.
    pub(super) subject: String,
    pub(super) scope: Scope,
    /// A question's type, once that is known.
    pub(super) type_name: Option<TypeName>,
    /// For each key that the object has, how the author spelled it.
    pub(super) written: Vec<(&'static str, &'a str)>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(given: &'a Json, report: &'a RefCell<Report>) -> Self {
        Self {
            given,
            pointer: String::new(),
            report,
            subject: String::new(),
            scope: Scope::Form,
            type_name: None,
            written: Vec::new(),
        }
    }

    fn within(&self, given: &'a Json, pointer: String) -> Self {
        Self {
            pointer,
            subject: self.subject.clone(),
            ..Self::new(given, self.report)
        }
    }

    pub(super) fn spelling(&self, key: &str) -> Option<&'a str> {
        self.written
            .iter()
            .find(|(name, _)| *name == key)
            .map(|(_, written)| *written)
    }

    pub(super) fn pointer_to(&self, key: &str) -> String {
        step(&self.pointer, self.spelling(key).unwrap_or(key))
    }

    pub(super) fn raw(&self, key: &str) -> Option<&'a Json> {
        self.given.get(self.spelling(key)?)
    }

    /// The object under a key.
    pub(super) fn child(&self, key: &str) -> Option<Self> {
        Some(self.within(self.raw(key)?, self.pointer_to(key)))
    }

    pub(super) fn problem_count(&self) -> usize {
        self.report.borrow().count()
    }

    fn problem_at(&self, code: ProblemCode, pointer: &str, message: &str) -> Problem {
        Problem::new(code, pointer, format!("{}{message}", self.subject))
    }

    pub(super) fn fail(&self, code: ProblemCode, key: &str, message: &str) {
        let problem = self.problem_at(code, &self.pointer_to(key), message);
        self.report.borrow_mut().problem(problem);
    }

    pub(super) fn fail_here(&self, code: ProblemCode, message: &str) {
        let problem = self.problem_at(code, &self.pointer, message);
        self.report.borrow_mut().problem(problem);
    }

    /// Reports a key whose value is not `expected`, and quotes the value.
    pub fn must_be(&self, code: ProblemCode, key: &str, expected: &str) {
        let given = quote(&self.raw(key));
        self.fail(code, key, &format!(r#""{key}" must be {expected}, not {given}."#));
    }

    /// Lists a key under `ignored`, with a warning that gives the cause.
    pub(super) fn ignore(&self, code: ProblemCode, key: &str, cause: &str) {
        let message = format!("{} is ignored: {cause}", quote(self.spelling(key).unwrap_or(key)));
        let warning = self.problem_at(code, &self.pointer_to(key), &message);
        self.report.borrow_mut().ignore(warning);
    }

    /// The key's value as `read` gives it. Where that gives nothing, reports that it must be `expected`.
    pub fn read<T>(
        &self,
        key: &str,
        (code, expected): (ProblemCode, &str),
        read: impl FnOnce(&'a Json) -> Option<T>,
    ) -> Option<T> {
        let value = read(self.raw(key)?);
        if value.is_none() {
            self.must_be(code, key, expected);
        }
        value
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let text = self.read(key, (ProblemCode::WrongType, "a string"), as_string)?;
        let most = self.scope.most(key);
        if text.len() > most && text.chars().count() > most {
            let message = format!(r#"Shorten "{key}" to {most} characters. It is {}."#, quote(&text));
            self.fail(ProblemCode::TooLong, key, &message);
            return None;
        }
        (!text.is_empty()).then_some(text)
    }

    pub fn needed_text(&self, key: &str) -> Option<String> {
        if self.raw(key).is_none_or(|value| value.as_str().is_some_and(is_blank)) {
            let message = format!(r#"Add "{key}", a non-empty string."#);
            self.fail(ProblemCode::Missing, key, &message);
            return None;
        }
        self.text(key)
    }

    pub fn flag(&self, key: &str) -> bool {
        self.read(key, (ProblemCode::WrongType, "true or false"), as_boolean) == Some(true)
    }

    /// The items of a list that must have at least one. It is empty if the list cannot be used.
    pub(super) fn list(&self, key: &str, example: &str) -> Vec<Self> {
        let mut own_limits = self.type_name.iter().flat_map(|name| name.row().most);
        let own_limit = own_limits.find(|(name, _)| *name == key);
        let most = own_limit.map_or(self.scope.most(key), |(_, most)| *most);
        self.list_of_up_to(most, key, example)
    }

    pub(super) fn list_of_up_to(&self, most: usize, key: &str, example: &str) -> Vec<Self> {
        let expected = format!("a list of 1 to {most}, like {example}");
        match self.raw(key) {
            Some(Json::Array(items)) if (1..=most).contains(&items.len()) => {
                let pointer = self.pointer_to(key);
                let items = items.iter().enumerate();
                return items
                    .map(|(index, item)| self.within(item, format!("{pointer}/{index}")))
                    .collect();
            }
            Some(Json::Array(items)) => {
                let message = format!(r#""{key}" must be {expected}. It has {}."#, items.len());
                self.fail(ProblemCode::WrongCount, key, &message);
            }
            Some(_) => self.must_be(ProblemCode::WrongType, key, &expected),
            None => self.fail(ProblemCode::Missing, key, &format!(r#"Add "{key}", {expected}."#)),
        }
        Vec::new()
    }

    /// `min` and `max`, as `read` gives them from a value and its key. If one cannot be read, there are none.
    pub fn bounds<T>(&self, expected: &str, read: impl Fn(&Json, &str) -> Option<T>) -> Bounds<T> {
        let problems_before = self.problem_count();
        let bound = |key| self.read(key, (ProblemCode::BadBound, expected), |given| read(given, key));
        let [min, max] = ["min", "max"].map(bound);
        if self.problem_count() > problems_before {
            return Bounds::NONE;
        }
        Bounds { min, max }
    }

    /// Bounds on a number of characters, options or entries.
    pub fn count_bounds(&self) -> Bounds<u64> {
        self.bounds("a whole number above 0", |given, key| {
            let count = u64::try_from(as_whole_number(given)?).ok()?;
            (count > 0 || key == "min").then_some(count)
        })
    }

    /// Reports a `max` that lies below its `min`.
    pub fn in_order<T: PartialOrd>(&self, bounds: Bounds<T>) -> Bounds<T> {
        if bounds.max.is_some() && bounds.min > bounds.max {
            self.must_be(ProblemCode::BadBound, "max", r#"at least "min""#);
        }
        bounds
    }
}
