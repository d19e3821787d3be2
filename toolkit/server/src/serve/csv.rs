//! Responses as a sheet that Excel opens by double click.

use std::io;

use aqf_form::{Expanded, Kind, Question};

use crate::Language;
use crate::store::StoredResponse;

/// Excel rounds a longer number.
const MOST_DIGITS: usize = 15;

pub(super) struct Sheet<'a> {
    /// Each question, and whether it has a column.
    columns: Vec<(&'a Question, bool)>,
    language: Language,
}

impl<'a> Sheet<'a> {
    /// A repeat's entries have no columns yet.
    pub fn new(form: &'a Expanded, language: Language) -> Self {
        let asked = form
            .questions()
            .iter()
            .filter(|question| question.kind != Kind::Heading);
        let columns = asked.map(|question| (question, question.part().is_none_or(|part| part.entry.is_none())));
        Self {
            columns: columns.collect(),
            language,
        }
    }

    pub fn make_room_for(&mut self, response: &StoredResponse) {
        for (question, has_column) in &mut self.columns {
            *has_column |= response.answers.get(&question.id).is_some();
        }
    }

    fn questions(&self) -> impl Iterator<Item = &Question> {
        self.columns
            .iter()
            .filter(|(_, has_column)| *has_column)
            .map(|(question, _)| *question)
    }

    pub fn head(&self) -> io::Result<Vec<u8>> {
        let named = |key| self.language.text(key).to_owned();
        let cells = ["csv_id", "csv_time", "csv_name", "csv_email"].map(named).into_iter();
        let cells = cells.chain(self.questions().map(|question| as_text(&heading_of(question))));
        // Without the byte order mark, Excel reads UTF-8 as Windows-1252.
        self.line(
            "\u{feff}".into(),
            cells.chain(["csv_declined", "csv_notes", "csv_comment"].map(named)),
        )
    }

    pub fn row(&self, response: &StoredResponse) -> io::Result<Vec<u8>> {
        let time = response
            .time()
            .map(|time| time.strftime("%F %T").to_string())
            .or(response.submitted_at.clone());
        let who = [
            Some(&response.answer_id),
            time.as_ref(),
            response.respondent_name.as_ref(),
            response.respondent_email.as_ref(),
        ];
        let note = |question: &Question| {
            Some(format!(
                "{}: {}",
                question.label,
                response.detail(question, "note").as_str()?
            ))
        };
        let notes = self.questions().filter_map(note).collect::<Vec<_>>().join("\n");
        let declined = if response.is_declined() {
            self.language.text("true")
        } else {
            ""
        };
        let cells = who.map(|text| as_text(text.map_or("", String::as_str))).into_iter();
        let cells = cells.chain(self.questions().map(|question| self.cell(question, response)));
        self.line(
            Vec::new(),
            cells.chain(
                [
                    declined,
                    &notes,
                    response.details["comment"].as_str().unwrap_or_default(),
                ]
                .map(as_text),
            ),
        )
    }

    fn cell(&self, question: &Question, response: &StoredResponse) -> String {
        let given = response.given(question);
        let labels = given.values.iter().map(|value| match (question.kind, value.as_str()) {
            (Kind::Yesno | Kind::Checkbox, "true") => self.language.text("true"),
            (Kind::Yesno | Kind::Checkbox, "false") => self.language.text("false"),
            _ => question.option(value).map_or(value, |option| &option.label),
        });
        let text = labels
            .chain(given.other.iter().map(String::as_str))
            .collect::<Vec<_>>()
            .join(" | ");
        let unsigned = text.strip_prefix('-').unwrap_or(&text);
        let is_number =
            matches!(question.kind, Kind::Number | Kind::Scale) && is_digits(&unsigned.replacen('.', "", 1));
        if is_number && !loses_digits(unsigned) {
            // German Excel reads 1.5 as the first of May.
            text.replace('.', &self.language.locale().decimal)
        } else {
            as_text(&text)
        }
    }

    fn line(&self, start: Vec<u8>, cells: impl Iterator<Item = String>) -> io::Result<Vec<u8>> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.language.locale().csv_delimiter as u8)
            .terminator(csv::Terminator::CRLF)
            // Opened with the other delimiter, an unquoted cell could split and start a formula.
            .quote_style(csv::QuoteStyle::Always)
            .from_writer(start);
        writer.write_record(cells)?;
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

fn heading_of(Question { label, unit, .. }: &Question) -> String {
    unit.as_ref()
        .map_or_else(|| label.clone(), |unit| format!("{label} ({unit})"))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn loses_digits(number: &str) -> bool {
    let padded = number.starts_with('0') && number.len() > 1 && !number.starts_with("0.");
    padded || number.replace('.', "").len() > MOST_DIGITS
}

/// An apostrophe keeps Excel from running a formula, or from dropping a phone number's zero.
fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r'])
        || text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || (is_digits(text) && loses_digits(text)) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}
