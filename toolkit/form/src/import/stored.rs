//! The form files of `aqf serve`, and of the PHP system whose folders it opens.

use std::collections::HashSet;

use serde_json::Value as Json;

use crate::Kind;
use crate::text::is_blank;

/// That system's builder saved whatever its fields held, so a file may break rules that ours enforces.
pub(super) fn convert(definition: &mut Json) {
    let Some(form) = definition.as_object_mut() else { return };
    let removed = ["admin_email", "admin_token", "created_at"].map(|key| form.shift_remove(key));
    if removed.iter().all(Option::is_none) {
        return;
    }
    let questions = form.get_mut("questions").and_then(Json::as_array_mut).into_iter().flatten();
    for question in questions.filter_map(Json::as_object_mut) {
        let kind = question.get("type").and_then(Json::as_str).and_then(Kind::named);
        if !kind.is_some_and(Kind::allows_other) {
            question.shift_remove("allow_free_text");
        }
        if !kind.is_some_and(Kind::has_options) {
            question.shift_remove("options");
        }
        if let Some(Json::Array(options)) = question.get_mut("options") {
            let mut seen = HashSet::new();
            options.retain(|option| !option.as_str().is_some_and(is_blank) && seen.insert(option.to_string()));
        }
    }
}
