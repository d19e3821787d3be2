//! What a response changed in prefills, tables and reviews, as lines of text.

use aqf_form::Edit;
use serde::Deserialize;

use crate::Language;
use crate::store::{Column, Given, StoredResponse};

pub(super) struct Changes<'a> {
    pub response: &'a StoredResponse,
    pub language: Language,
    /// Spells an answer as its cell does.
    pub spell: &'a dyn Fn(&Column, Given) -> String,
}

impl Changes<'_> {
    /// One line for each change. Each column comes with its heading.
    pub fn lines(&self, columns: &[(Column, String)]) -> Vec<String> {
        let mut lines = Vec::new();
        for together in columns.chunk_by(|(a, _), (b, _)| a.entry_name == b.entry_name) {
            lines.extend(self.added(together));
            for (column, heading) in together {
                lines.extend(self.corrected(column, heading));
                lines.extend(self.removed(column));
                lines.extend(self.edits(column, heading));
            }
        }
        lines
    }

    fn or_empty_mark(&self, text: String) -> String {
        if text.is_empty() {
            self.language.text("empty_mark").into()
        } else {
            text
        }
    }

    fn corrected(&self, column: &Column, heading: &str) -> Option<String> {
        self.response.details["questions"][&column.field.id].get("was")?;
        let spelled = |given| self.or_empty_mark((self.spell)(column, given));
        let (was, now) = (column.replaced(self.response), column.given(self.response));
        Some(format!("{heading}: {} → {}", spelled(was), spelled(now)))
    }

    fn removed(&self, column: &Column) -> Vec<String> {
        let entries = self.response.detail_texts(&column.field.id, "removed").into_iter();
        let mark = self.language.text("removed_mark");
        entries
            .map(|entry| format!("{} {entry} {mark}", column.field.label))
            .collect()
    }

    /// The table may have been edited since. So the cells' own marks must agree that the entry was not prefilled.
    fn added(&self, cells: &[(Column, String)]) -> Option<String> {
        let (first, _) = cells.first()?;
        let name = first.entry_name.as_ref()?;
        let mut ids = cells.iter().map(|(cell, _)| &cell.field.id);
        let is_given = ids.clone().any(|id| self.response.answers.get(id).is_some());
        let is_marked = |id| {
            ["unchanged", "was"]
                .iter()
                .any(|key| !self.response.detail(id, key).is_null())
        };
        let was_prefilled = first.field.origin?.is_in_prefilled_entry || ids.any(|id| is_marked(id));
        let has_changes = self.response.details["changes"].as_u64() > Some(0);
        (is_given && has_changes && !was_prefilled).then(|| format!("{name} {}", self.language.text("added_mark")))
    }

    fn edits(&self, column: &Column, heading: &str) -> Vec<String> {
        let edits = Vec::<Edit>::deserialize(self.response.detail(&column.field.id, "edits"));
        let line = |Edit {
                        line,
                        was,
                        now,
                        comment,
                    }| {
            let now = now.map(|now| match now.as_str() {
                "" => format!(" {}", self.language.text("removed_mark")),
                now => format!(" → {now}"),
            });
            let comment = comment.map(|comment| format!(" ({}: {comment})", self.language.text("csv_comment")));
            let place = format!("{heading}, {} {line}", self.language.text("csv_line"));
            format!(
                "{place}: {was}{}{}",
                now.unwrap_or_default(),
                comment.unwrap_or_default()
            )
        };
        edits.into_iter().flatten().map(line).collect()
    }
}
