//! The one rule for keys: a key is read as it was meant, or is a problem, or is listed under `ignored`.
//!
//! `runtime/format/definition/key-rule.js` has the same rule.

use serde_json::Value as Json;

use super::Fields;
use super::values::{as_boolean, is_filler};
use crate::spelling::{is_spelling_of, typo_of};
use crate::table::{Holds, KeyRow, Scope, Spelling, UnsupportedKeys};
use crate::text::quote;
use crate::{ProblemCode, Shape, TypeName};

fn place(scope: Scope) -> &'static str {
    match scope {
        Scope::Form => "the form",
        Scope::Question => "a question",
        Scope::Option => "an option",
        Scope::Row => "a row",
        Scope::Condition => r#""showIf""#,
    }
}

fn is_unset(key: &KeyRow, value: &Json) -> bool {
    let is_false = value == false || (key.holds == Holds::Flag && as_boolean(value) == Some(false));
    // In a condition, false is a value like any other.
    is_filler(value) || (is_false && key.holds != Holds::Values)
}

/// Whether the value is of a sort that shows that another key is meant, like the height in `rows: 4`.
fn means_other_key(key: &KeyRow, value: &Json) -> bool {
    matches!(key.holds, Holds::Row | Holds::InnerQuestion) && !value.is_array() && !value.is_object()
}

/// Whether the form is the same without this key, so that it may be ignored where it does not belong.
fn is_needless(key: &KeyRow, value: &Json) -> bool {
    key.is_harmless || means_other_key(key, value) || is_unset(key, value)
}

impl<'a> Fields<'a> {
    /// Finds the keys that the object has in any spelling, and deals with all others.
    pub(super) fn read_keys(&mut self, scope: Scope) {
        self.scope = scope;
        let entries = self.given.as_object().into_iter().flatten();
        let keys: Vec<_> = entries.filter(|(_, value)| !value.is_null()).collect();
        let in_standard_spelling = scope.keys().iter().filter(|key| !self.given[key.name].is_null());
        self.written = in_standard_spelling.map(|key| (key.name, key.name)).collect();

        let mut unknown = Vec::new();
        for (written, value) in keys {
            match scope.find(written).map(|spelling| spelling.key) {
                None => unknown.push((written, value)),
                Some(key) if self.spelling(key.name).is_none() => self.written.push((key.name, written)),
                Some(key) if key.name != written => self.judge_second_spelling(key, written, value),
                Some(_) => {}
            }
        }
        for (written, value) in unknown {
            if self.report.borrow().is_full() {
                break;
            }
            match self.objection_to(written, value) {
                Some((code, advice)) => self.fail(code, written, &format!("{} {advice}", quote(written))),
                None => {
                    let cause = format!("{} has no such key.", place(scope));
                    self.ignore(ProblemCode::UnknownKey, written, &cause);
                }
            }
        }
    }

    /// Deals with a key that is given a second time, in another spelling.
    fn judge_second_spelling(&mut self, key: &KeyRow, written: &'a str, value: &Json) {
        let first = self.raw(key.name).unwrap_or(&Json::Null);
        if is_filler(value) || value == first {
            return;
        }
        let first_spelling = quote(&self.spelling(key.name));
        if is_filler(first) {
            self.written.retain(|(name, _)| *name != key.name);
            self.written.push((key.name, written));
        } else if key.is_harmless && !is_spelling_of(written, key.name) {
            self.ignore(
                ProblemCode::IgnoredKey,
                written,
                &format!("{first_spelling} is given too."),
            );
        } else {
            let message = format!(
                "{} and {first_spelling} are one key with two values. Keep one.",
                quote(written)
            );
            self.fail(ProblemCode::Duplicate, written, &message);
        }
    }

    /// The code and advice for a key that the object does not have, unless it can be ignored.
    fn objection_to(&self, written: &str, value: &Json) -> Option<(ProblemCode, String)> {
        if self.scope == Scope::Condition {
            let advice = r#"is not a key of "showIf", which takes "id" and "is" or "isNot"."#;
            return Some((ProblemCode::UnknownKey, advice.into()));
        }
        if let Some(unsupported) = UnsupportedKeys::find(written) {
            let is_usual = is_filler(value) || as_boolean(value) == Some(unsupported.usual_value);
            return (!is_usual).then(|| {
                (
                    ProblemCode::Unsupported,
                    format!("is not supported. {}", unsupported.advice),
                )
            });
        }
        if let Some((home, elsewhere)) = Scope::ALL
            .into_iter()
            .find_map(|home| Some((home, home.find(written)?)))
        {
            let advice = format!("belongs to {}, not to {}.", place(home), place(self.scope));
            return (!is_needless(elsewhere.key, value)).then_some((ProblemCode::MisplacedKey, advice));
        }
        // A short alias is near too many ordinary words.
        let may_be_meant = |spelling: &Spelling| {
            self.spelling(spelling.key.name).is_none()
                && (spelling.text == spelling.key.name || spelling.text.len() > 5)
        };
        let absent = self
            .scope
            .spellings()
            .filter(may_be_meant)
            .map(|spelling| spelling.text);
        let meant = self.scope.find(typo_of(written, absent)?)?.key;
        let advice = format!(r#"is not a key. Write "{}"."#, meant.name);
        (!is_unset(meant, value) && !means_other_key(meant, value)).then_some((ProblemCode::UnknownKey, advice))
    }

    /// Deals with the keys that a question has and its type does not take. Afterwards it does not have them.
    pub(super) fn keep_keys_of_type(&mut self, type_name: TypeName) {
        self.type_name = Some(type_name);
        for key in Scope::Question.keys() {
            let Some(written) = self.spelling(key.name) else {
                continue;
            };
            let limited_to = Scope::Question.find(written).map_or(&[][..], |spelling| spelling.types);
            if type_name.takes(key.name) && (limited_to.is_empty() || limited_to.contains(&type_name.name())) {
                continue;
            }
            let value = &self.given[written];
            let is_answerless =
                type_name.shape() == Shape::None && matches!(key.name, "required" | "default" | "readonly");
            if is_unset(key, value) || type_name.row().implies.contains(&key.name) {
                // It says nothing that the type does not say already.
            } else if is_needless(key, value) || is_answerless {
                let cause = format!("the type {} has no use for it.", type_name.name());
                self.ignore(ProblemCode::IgnoredKey, key.name, &cause);
            } else {
                let message = format!(
                    "The type {} takes no {}. Leave it out, or use one of: {}.",
                    type_name.name(),
                    quote(written),
                    types_that_take(key, limited_to).join(", ")
                );
                self.fail(ProblemCode::MisplacedKey, key.name, &message);
            }
            self.written.retain(|(name, _)| *name != key.name);
        }
    }
}

fn types_that_take(key: &KeyRow, limited_to: &[&'static str]) -> Vec<&'static str> {
    if !limited_to.is_empty() {
        return limited_to.to_vec();
    }
    let is_taker = |name: &&TypeName| name.takes(key.name) || name.row().implies.contains(&key.name);
    TypeName::ALL.iter().filter(is_taker).map(|name| name.name()).collect()
}
