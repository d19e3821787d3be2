//! A definition into which values are filled. Only its validation afterwards says whether they fit.

use std::collections::BTreeMap;

use aqf_form::types::Choice;
use aqf_form::{Control, Form, Kind, Question, Repeat};
use serde_json::{Value as Json, json};

use super::source::{Given, Other};

pub(super) struct Definition<'a> {
    form: &'a Form,
    json: Json,
    /// By the place of each repeat whose cells were given one by one: its entries, by number.
    tables: BTreeMap<usize, BTreeMap<usize, Json>>,
}

impl<'a> Definition<'a> {
    pub fn of(form: &'a Form) -> Self {
        Self {
            form,
            json: json!(form),
            tables: BTreeMap::new(),
        }
    }

    /// Gives the ids that match nothing.
    pub fn fill(&mut self, given: Given) -> Vec<String> {
        let questions = self.form.questions();
        if let Some(place) = questions.iter().position(|question| question.id == given.id) {
            return self.fill_question(place, given);
        }
        let is_filled = questions.iter().enumerate().any(|(place, question)| {
            let part = given
                .id
                .strip_prefix(&question.id)
                .and_then(|rest| rest.strip_prefix('.'));
            part.is_some_and(|part| self.fill_part(place, part, &given).is_some())
        });
        if is_filled { Vec::new() } else { vec![given.id] }
    }

    fn fill_question(&mut self, place: usize, given: Given) -> Vec<String> {
        let (question, keys) = (&self.form.questions()[place], &mut self.json["questions"][place]);
        match (&question.kind, &given.value) {
            (Kind::Heading, _) => return vec![given.id],
            (Kind::Grid(_), Json::Object(rows)) => {
                let rows = rows
                    .iter()
                    .map(|(row, value)| (format!("{}.{row}", given.id), value.clone()));
                return rows.flat_map(|row| self.fill(Given::plain(row))).collect();
            }
            (Kind::Repeat(repeat), _) => return self.fill_table(place, repeat, given),
            (Kind::Control(Control::Review(_)), _) => keys["content"] = given.value,
            (Kind::Control(control), _) => set_prefill(keys, control, &given),
            (Kind::Grid(grid), _) => set_prefill(keys, &grid.control, &given),
        }
        Vec::new()
    }

    /// A list takes the place of a table's entries. So do the cells that follow a count, which is how answers give them.
    fn fill_table(&mut self, place: usize, repeat: &Repeat, given: Given) -> Vec<String> {
        let count = given.value.as_u64().or_else(|| given.value.as_str()?.parse().ok());
        if let Some(count) = count {
            if count > 0 || given.clears {
                self.json["questions"][place]["prefill"] = Json::Null;
            }
            return Vec::new();
        }
        let (mut entries, mut unknown) = (given.value, Vec::new());
        for cells in entries
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(Json::as_object_mut)
        {
            cells.retain(|column, cell| {
                let control = column_of(repeat, column).and_then(|inner| inner.kind.control());
                let id = format!("{}.N.{column}", given.id);
                match control {
                    Some(control) => *cell = as_meant(control, cell),
                    None if unknown.contains(&id) => {}
                    None => unknown.push(id),
                }
                control.is_some()
            });
        }
        self.json["questions"][place]["prefill"] = entries;
        unknown
    }

    /// Fills in the row `ROW` or the cell `NUMBER.ID` of the question at `place`, if it has that `part`.
    fn fill_part(&mut self, place: usize, part: &str, given: &Given) -> Option<()> {
        match &self.form.questions()[place].kind {
            Kind::Grid(grid) => {
                let row = grid.rows.iter().position(|row| row.id == part)?;
                let keys = &mut self.json["questions"][place];
                spread_over_rows(keys);
                set_prefill(&mut keys["rows"][row], &grid.control, given);
            }
            Kind::Repeat(repeat) => {
                let (number, id) = part.split_once('.')?;
                let (number, control) = (
                    number.parse().ok().filter(|number| *number > 0)?,
                    column_of(repeat, id)?.kind.control()?,
                );
                let cells = self.tables.entry(place).or_default().entry(number).or_insert(json!({}));
                if says_something(control, given) {
                    cells[id] = as_cell(control, given);
                }
            }
            Kind::Control(_) | Kind::Heading => return None,
        }
        Some(())
    }

    pub fn into_json(mut self) -> Json {
        for (place, given) in self.tables {
            let keys = &mut self.json["questions"][place];
            keys["prefill"] = with_cells(keys["prefill"].take(), given).into();
        }
        self.json
    }
}

fn column_of<'a>(repeat: &'a Repeat, id: &str) -> Option<&'a Question> {
    repeat.questions.iter().find(|inner| inner.id == id)
}

/// An unticked box and an empty value that nobody has cleared say nothing. Nor do the names of files that were sent.
fn says_something(control: &Control, given: &Given) -> bool {
    if matches!(control, Control::File(_)) {
        return false;
    }
    let is_empty = given.value == json!(control.type_name().empty()) || given.value == "" || given.value.is_null();
    given.clears || !is_empty || matches!(given.other, Other::Apart(Some(_)))
}

/// Puts an option's value in place of a text that names it but for case, spaces or a full stop. Such a text would
/// otherwise pass for Other's.
fn as_meant(control: &Control, given: &Json) -> Json {
    if let Some(items) = given.as_array() {
        return items.iter().map(|item| as_meant(control, item)).collect();
    }
    let loosely = |text: &str| text.trim().trim_end_matches('.').to_lowercase();
    let name = given.as_str().map(loosely).filter(|name| !name.is_empty());
    let is_named = |option: &&Choice| {
        [&option.value, &option.label]
            .iter()
            .any(|text| Some(loosely(text)) == name)
    };
    match control.options().iter().filter(is_named).collect::<Vec<_>>()[..] {
        [only] => json!(only.value),
        _ => given.clone(),
    }
}

/// A cell holds Other's text as its value, or as its list's last item.
fn as_cell(control: &Control, given: &Given) -> Json {
    match (&given.value, &given.other) {
        (Json::Array(values), Other::Apart(Some(other))) => values.iter().cloned().chain([json!(other)]).collect(),
        (_, Other::Apart(Some(other))) => json!(other),
        (value, Other::Apart(None)) => value.clone(),
        (value, Other::Among) => as_meant(control, value),
    }
}

fn set_prefill(keys: &mut Json, control: &Control, given: &Given) {
    if !says_something(control, given) {
        return;
    }
    let is_other = |value: &Json| {
        let is_option = control
            .options()
            .iter()
            .any(|option| *value == option.value || *value == option.label);
        control.allows_other() && value.as_str().is_some_and(|text| !text.is_empty()) && !is_option
    };
    let value = match given.other {
        Other::Among => as_meant(control, &given.value),
        Other::Apart(_) => given.value.clone(),
    };
    let (value, other) = match (value, &given.other) {
        // Where there is no Other any more, its text must fit as a value.
        (_, Other::Apart(_)) if !control.allows_other() => (as_cell(control, given), None),
        (value, Other::Apart(other)) => (value, other.clone().map(Json::from)),
        (Json::Array(mut values), Other::Among) => {
            let other = values.pop_if(|last| is_other(last));
            (values.into(), other)
        }
        (value, Other::Among) if is_other(&value) => (Json::Null, Some(value)),
        (value, Other::Among) => (value, None),
    };
    (keys["prefill"], keys["prefillOther"]) = (value, other.into());
}

/// Moves a grid's own prefill to the rows that have none, so that one row's can be taken away.
fn spread_over_rows(grid: &mut Json) {
    let of_grid = grid["prefill"].take();
    for row in grid["rows"].as_array_mut().into_iter().flatten() {
        if row["prefill"].is_null() && !of_grid.is_null() {
            row["prefill"] = of_grid.clone();
        }
    }
}

/// `entries` with the `given` cells filled in. Entries with higher numbers follow them without gaps.
fn with_cells(entries: Json, given: BTreeMap<usize, Json>) -> Vec<Json> {
    let mut entries = entries.as_array().cloned().unwrap_or_default();
    let standing = entries.len();
    for (number, cells) in given {
        match entries[..standing].get_mut(number - 1).and_then(Json::as_object_mut) {
            Some(entry) => entry.extend(cells.as_object().cloned().unwrap_or_default()),
            None => entries.push(cells),
        }
    }
    entries
}
