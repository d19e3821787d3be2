//! Responses as a sheet that Excel opens by double click.

use std::collections::HashSet;
use std::io::{self, Write};

use super::cell::{as_item, as_moment, as_number, as_text};
use super::changes::Changes;
use crate::Language;
use crate::store::{Column, Given, StoredResponse};
use crate::types::Cell;

/// The keys of the headings before and after the questions' columns.
const FIRST_HEADINGS: [&str; 4] = ["csv_id", "csv_time", "csv_name", "csv_email"];
const LAST_HEADINGS: [&str; 5] = [
    "csv_declined",
    "csv_notes",
    "csv_comment",
    "csv_time_zone",
    "csv_defaulted",
];
/// Only a form with a prefill or a review has these.
const CHANGE_HEADINGS: [&str; 2] = ["csv_changes", "csv_changed"];

/// Which questions get a column. Only the responses can tell that of a repeat's entries, and of what was removed.
pub(super) struct Layout {
    columns: Vec<(Column, bool)>,
    has_changes: bool,
}

impl Layout {
    pub fn new(columns: Vec<Column>) -> Self {
        let with_need = |column: Column| {
            let is_needed = !column.removed && column.across_entries.is_none();
            (column, is_needed)
        };
        Self {
            has_changes: columns.iter().any(|column| column.field.as_it_stands().is_some()),
            columns: columns.into_iter().map(with_need).collect(),
        }
    }

    pub fn make_room_for(&mut self, response: &StoredResponse) {
        self.has_changes |= response.details["changes"].is_number();
        for (column, is_needed) in self.columns.iter_mut().filter(|(_, is_needed)| !is_needed) {
            *is_needed = response.answers.get(&column.field.id).is_some();
        }
    }
}

pub(super) struct Sheet {
    /// Each with its heading.
    columns: Vec<(Column, String)>,
    has_changes: bool,
    language: Language,
}

impl Sheet {
    pub fn new(layout: Layout, language: Language) -> Self {
        let own_headings = FIRST_HEADINGS.iter().chain(&LAST_HEADINGS);
        let own_headings = own_headings.chain(CHANGE_HEADINGS.iter().filter(|_| layout.has_changes));
        let mut taken: HashSet<_> = own_headings.map(|key| language.text(key).to_owned()).collect();
        let needed = layout.columns.into_iter().filter(|(_, is_needed)| *is_needed);
        let columns = needed.map(|(column, _)| {
            let unit = column.presentation.unit.as_ref();
            let unit = unit.map_or_else(String::new, |unit| format!(" ({unit})"));
            let plain = marked(format!("{}{unit}", column.field.label), column.removed, language);
            let numbered = (2..).map(|number| format!("{plain} ({number})"));
            let heading = [plain.clone()]
                .into_iter()
                .chain(numbered)
                .find(|heading| taken.insert(heading.clone()));
            (column, heading.unwrap_or_default())
        });
        Self {
            columns: columns.collect(),
            has_changes: layout.has_changes,
            language,
        }
    }

    pub fn write(
        &self,
        out: &mut impl Write,
        responses: impl Iterator<Item = io::Result<StoredResponse>>,
    ) -> io::Result<()> {
        // Without the byte order mark, Excel reads UTF-8 as Windows-1252.
        out.write_all("\u{feff}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.language.locale().csv_delimiter as u8)
            .terminator(csv::Terminator::CRLF)
            // Opened with the other delimiter, an unquoted cell could split and start a formula.
            .quote_style(csv::QuoteStyle::Always)
            .from_writer(out);
        writer.write_record(self.head())?;
        for response in responses {
            writer.write_record(self.row(&response?))?;
        }
        writer.flush()
    }

    /// The one order of a line's cells. Programs rely on it, so anything new goes last.
    fn line(
        &self,
        who: [String; 4],
        cell: impl Fn(&Column, &str) -> String,
        remarks: [String; 5],
        changes: [String; 2],
    ) -> Vec<String> {
        let cells = |removed| {
            let some = self.columns.iter().filter(move |(column, _)| column.removed == removed);
            some.map(|(column, heading)| cell(column, heading))
        };
        who.into_iter()
            .chain(cells(false))
            .chain(remarks)
            .chain(cells(true))
            .chain(changes.into_iter().filter(|_| self.has_changes))
            .collect()
    }

    fn head(&self) -> Vec<String> {
        let named = |key| self.language.text(key).to_owned();
        self.line(
            FIRST_HEADINGS.map(named),
            |_, heading| as_text(heading),
            LAST_HEADINGS.map(named),
            CHANGE_HEADINGS.map(named),
        )
    }

    fn row(&self, response: &StoredResponse) -> Vec<String> {
        let time = response.time().map(|time| time.strftime("%F %T").to_string());
        let time = time.unwrap_or_else(|| as_moment(&response.time_as_written()));
        let (mut notes, mut defaulted) = (Vec::new(), Vec::new());
        for (column, heading) in &self.columns {
            let detail = |key| response.detail(&column.field.id, key);
            notes.extend(detail("note").as_str().map(|note| format!("{heading}: {note}")));
            defaulted.extend((*detail("defaulted") == true).then_some(heading.as_str()));
        }
        let declined = if response.is_declined() {
            self.language.text("true")
        } else {
            ""
        };
        let [comment, time_zone] =
            ["comment", "timeZone"].map(|key| response.details[key].as_str().unwrap_or_default());
        self.line(
            [
                as_text(&response.answer_id),
                time,
                as_text(&response.name()),
                as_text(&response.email()),
            ],
            |column, _| self.cell(column, response),
            [declined, &notes.join("\n"), comment, time_zone, &defaulted.join("\n")].map(as_text),
            self.changes(response),
        )
    }

    /// A line for each change that the response made.
    pub fn change_lines(&self, response: &StoredResponse) -> Vec<String> {
        let changes = Changes {
            response,
            language: self.language,
            spell: &|column, given| match column.presentation.cell {
                Cell::Number => self.joined(column, given).replace('.', &self.language.locale().decimal),
                Cell::Text | Cell::List | Cell::YesNo | Cell::Moment => self.joined(column, given),
            },
        };
        changes.lines(&self.columns)
    }

    fn changes(&self, response: &StoredResponse) -> [String; 2] {
        let count = response.details["changes"].as_u64().map(|count| count.to_string());
        [
            count.unwrap_or_default(),
            as_text(&self.change_lines(response).join("\n")),
        ]
    }

    fn label_of(&self, column: &Column, value: &str) -> String {
        let Some(place) = column.place(value) else {
            return value.into();
        };
        let label = match column.options.get(place) {
            Some(option) if column.has_twin(place) => &format!("{} ({value})", option.label),
            Some(option) => &option.label,
            None if column.presentation.cell == Cell::YesNo => self.language.text(value),
            // A scale's step stays a number, even if it was removed.
            None => return value.into(),
        };
        marked(label.into(), column.is_removed_value(place), self.language)
    }

    fn joined(&self, column: &Column, given: Given) -> String {
        let labels = given.values.iter().map(|value| self.label_of(column, value));
        let mut items: Vec<_> = labels.chain(given.other.iter().map(ToString::to_string)).collect();
        if items.len() > 1 || column.presentation.cell == Cell::List {
            items = items.into_iter().map(as_item).collect();
        }
        items.join(" | ")
    }

    fn cell(&self, column: &Column, response: &StoredResponse) -> String {
        let text = self.joined(column, column.given(response));
        match column.presentation.cell {
            Cell::Number => as_number(&text, &self.language.locale().decimal),
            Cell::Moment => as_moment(&text),
            Cell::Text | Cell::List | Cell::YesNo => as_text(&text),
        }
    }
}

fn marked(label: String, is_removed: bool, language: Language) -> String {
    if is_removed {
        format!("{label} {}", language.text("removed_mark"))
    } else {
        label
    }
}
