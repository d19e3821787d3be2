//! A template is a definition that is valid only once it is prefilled: it has `readonly` or `fixed` without a prefill, or
//! a review without its content.

use aqf_form::{Imported, ProblemCode, Problems};
use serde_json::{Value as Json, json};

/// Stands in for a review's content until the prefill gives it.
const NO_CONTENT: &str = "\u{fffc}";

/// What was changed in a template so that it could be read: the place of a question, a key, and its value as written.
#[derive(Default)]
pub(super) struct SetAside(Vec<(usize, &'static str, Json)>);

/// Reads a JSON definition without the keys that wait for a prefill. Gives nothing unless it is a template.
pub(super) fn import(text: &str, problems: &Problems, nonce: &str) -> Option<(Imported, SetAside)> {
    let mut definition: Json = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    let mut set_aside = Vec::new();
    for problem in problems.0.iter().filter(|problem| problem.code == ProblemCode::Missing) {
        let Some((place, key)) = (problem.pointer.strip_prefix("/questions/")).and_then(|rest| rest.split_once('/'))
        else {
            continue;
        };
        let place: usize = place.parse().ok()?;
        let question = definition.get_mut("questions")?.get_mut(place)?.as_object_mut()?;
        if key == "content" {
            question.insert(key.into(), json!(NO_CONTENT));
            set_aside.push((place, "content", Json::Null));
        } else if key == "prefill" {
            set_aside.extend(
                ["readonly", "fixed"]
                    .into_iter()
                    .filter_map(|flag| Some((place, flag, question.shift_remove(flag)?))),
            );
        }
    }
    (!set_aside.is_empty()).then(|| (aqf_form::import_json(definition, nonce), SetAside(set_aside)))
}

impl SetAside {
    /// Undoes those changes in the filled definition, whose validation then reports what the prefill has not given.
    pub fn put_back(self, definition: &mut Json) {
        for (place, key, written) in self.0 {
            let value = &mut definition["questions"][place][key];
            if value.is_null() || *value == NO_CONTENT {
                *value = written;
            }
        }
    }
}
