//! Reads the plain link. Values stay strings here; validation gives them their question's type.

use serde_json::{Value as Json, json};

use super::escapes::{percent_signs, unescape};
use super::plain_damage::reject_damage;
use super::plain_keys::{PlainKey, advice_on_key, is_done, looks_like_flag, table_key};
use crate::definition::as_boolean;
use crate::problem::Report;
use crate::table::{Holds, Scope};
use crate::text::{quote, regex};
use crate::{MAX_DEFINITION_BYTES, Problem, ProblemCode, Shape, TypeName};

const ORDER: &str = "The order is: the form's keys, then for each question TYPE=ID and its keys. as= and about= follow an option or row; a question has label= and description=.";

/// `body` is the pairs before `&end`. `report` gains the problems that still leave a definition to validate.
pub(super) fn read(body: &str, report: &mut Report) -> Result<Json, Problem> {
    let escapes = percent_signs(body).filter(|is_escape| *is_escape).count();
    if body.len() - 2 * escapes > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    reject_damage(body)?;
    let mut reader = Reader {
        form: json!({}),
        repeat: None,
        latest: Latest::default(),
        is_after_address: false,
        report,
    };
    let pairs = pairs_of(body);
    for (index, pair) in pairs.iter().enumerate() {
        if reader.report.is_full() {
            break;
        }
        reader.add(pair, pairs.get(index + 1))?;
    }
    Ok(reader.finish())
}

struct Pair<'a> {
    key: &'a str,
    escaped: Option<&'a str>,
}

/// Splits the body at each `&` that starts a key. Any other, as in "R&D", is text.
fn pairs_of(body: &str) -> Vec<Pair<'_>> {
    let starts_key = |rest: &str| {
        let piece = rest.split('&').next().unwrap_or_default();
        regex!(r"^([a-z]|(?-u:\w)+=)").is_match(piece)
            || (regex!(r"^(?-u:\w){3,12}$").is_match(piece) && looks_like_flag(piece))
    };
    let ends = body.match_indices('&').map(|(at, _)| at);
    let mut start = 0;
    let pairs = ends
        .filter(|at| starts_key(&body[at + 1..]))
        .chain([body.len()])
        .map(|end| {
            let pair = &body[start..end];
            start = end + 1;
            let (key, escaped) = pair
                .split_once('=')
                .map_or((pair, None), |(key, value)| (key, Some(value)));
            Pair { key, escaped }
        });
    pairs.collect()
}

/// Builds a definition pair by pair. Each key applies to the latest thing that it can apply to.
/// The reader knows the definition's objects by their JSON Pointers.
struct Reader<'a> {
    form: Json,
    /// The repeat that `done` has yet to close.
    repeat: Option<String>,
    latest: Latest,
    /// Whether the last value held a web address, whose query may go on with `&key=`.
    is_after_address: bool,
    report: &'a mut Report,
}

#[derive(Default)]
struct Latest {
    question: Option<String>,
    /// The question's type, unless it is unknown.
    type_name: Option<TypeName>,
    option: Option<String>,
    row: Option<String>,
    /// The later of the option and the row.
    item: Option<String>,
}

impl Latest {
    /// The latest row, unless an option has come since.
    fn current_row(&self) -> Option<&String> {
        self.row.as_ref().filter(|_| self.item == self.row)
    }

    /// Whether a question's label or description would be taken from the middle of a list, where it is meant for an item.
    fn stands_between_items(&self, place: &Place, next: Option<&Pair>) -> bool {
        let is_own_text = self.question.as_ref() == Some(&place.owner) && matches!(place.name, "label" | "description");
        let list_key = if self.current_row().is_some() { "row" } else { "option" };
        is_own_text && self.item.is_some() && next.is_some_and(|next| next.key == list_key)
    }
}

/// Where a pair's value goes.
struct Place<'a> {
    owner: String,
    name: &'a str,
    is_list: bool,
}

impl<'a> Place<'a> {
    fn on(owner: &str, name: &'a str) -> Self {
        Self {
            owner: owner.into(),
            name,
            is_list: false,
        }
    }
}

impl Reader<'_> {
    /// Adds `item` to one of `owner`'s lists, and gives its pointer.
    fn append(&mut self, owner: &str, list: &str, item: Json) -> Option<String> {
        let object = self.form.pointer_mut(owner)?.as_object_mut()?;
        let items = object.entry(list).or_insert(json!([])).as_array_mut()?;
        items.push(item);
        Some(format!("{owner}/{list}/{}", items.len() - 1))
    }

    fn key_of(&self, question: Option<&str>, key: &str) -> Option<&Json> {
        self.form.pointer(question?)?.get(key)
    }

    fn fail_in(&mut self, question: Option<&str>, code: ProblemCode, pointer: &str, message: &str) {
        let id = self.key_of(question, "id").filter(|id| *id != "");
        let subject = id.map(|id| format!("Question {}: ", quote(id))).unwrap_or_default();
        self.report.problem(Problem::new(code, pointer, subject + message));
    }

    /// Reports a problem at `place`, or else at the latest question.
    fn fail(&mut self, code: ProblemCode, place: Option<&Place>, message: &str) {
        let question = self.latest.question.clone();
        let pointer = place.map(|place| format!("{}/{}", place.owner, place.name));
        let pointer = pointer.or(question.clone()).unwrap_or_default();
        self.fail_in(question.as_deref(), code, &pointer, message);
    }

    fn close_repeat(&mut self) {
        if let Some(repeat) = self.repeat.take() {
            let message = r#"Close the repeat with "&done" after its questions."#;
            self.fail_in(Some(&repeat), ProblemCode::Missing, &repeat, message);
        }
    }

    fn add(&mut self, &Pair { key, escaped }: &Pair, next: Option<&Pair>) -> Result<(), Problem> {
        if key == "end" {
            let cause = r#""&end" comes twice; it must be last. In text, write & as %26."#;
            return Err(Problem::damaged_link(cause));
        }
        if is_done(key) && escaped.is_none() {
            match self.repeat.take() {
                Some(_) => self.latest = Latest::default(),
                None => self.fail(
                    ProblemCode::MisplacedKey,
                    None,
                    r#""done" closes a repeat, and none is open."#,
                ),
            }
            return Ok(());
        }
        if let Some(escaped) = escaped.filter(|_| table_key(key).is_some()) {
            if self.add_cell(key, escaped).is_none() {
                let order = "After a repeat's questions, entry= holds an entry's first value and each cell= the next. Then comes done.";
                self.fail(
                    ProblemCode::MisplacedKey,
                    None,
                    &format!("{} is out of place. {order}", quote(key)),
                );
            }
            return Ok(());
        }
        let known = PlainKey::named(key);
        let question = self.latest.question.as_deref();
        // A second label shows that a new question began, so the word is meant as a type.
        let is_unknown_type = known.is_none()
            && next.is_some_and(|next| next.key == "label")
            && (question.is_none() || self.key_of(question, "label").is_some());
        let place = match known {
            _ if escaped.is_some() && (TypeName::named(key).is_some() || is_unknown_type) => self.start_question(key),
            Some(known) if escaped.is_some() || known.holds == Holds::Flag => self.place_for(&known),
            _ => {
                let pair = quote(&escaped.map_or(format!("&{key}"), |value| format!("&{key}={value}")));
                let advice = advice_on_key(key, escaped.is_none() || self.is_after_address);
                self.fail(
                    ProblemCode::UnknownKey,
                    None,
                    &format!("{pair} is not understood. {advice}"),
                );
                return Ok(());
            }
        };
        match place {
            Some(place) if self.latest.stands_between_items(&place, next) => {
                let advice = "Theirs are as= and about=; put the question's before them.";
                let message = format!("{} stands between two options or rows. {advice}", quote(key));
                self.fail(ProblemCode::MisplacedKey, None, &message);
            }
            Some(place) => self.fill(&place, key, escaped),
            None => self.fail(
                ProblemCode::MisplacedKey,
                None,
                &format!("{} is out of place. {ORDER}", quote(key)),
            ),
        }
        Ok(())
    }

    fn start_question(&mut self, written: &str) -> Option<Place<'static>> {
        let type_name = TypeName::named(written);
        if type_name.is_some_and(|name| name.row().is_structure) {
            self.close_repeat();
        }
        let owner = self.repeat.clone().unwrap_or_default();
        let question = self.append(
            &owner,
            "questions",
            json!({ "type": type_name.map_or(written, |name| name.name()) }),
        )?;
        if type_name == Some(TypeName::Repeat) {
            self.repeat = Some(question.clone());
        }
        let place = Place::on(&question, "id");
        self.latest = Latest {
            question: Some(question),
            type_name,
            ..Latest::default()
        };
        Some(place)
    }

    /// Nothing while nothing has come that the key could apply to.
    fn place_for<'a>(&mut self, key: &PlainKey<'a>) -> Option<Place<'a>> {
        let PlainKey { name, holds, .. } = *key;
        let is_of = |scope| key.scopes.contains(&scope);
        let Some(question) = self.latest.question.clone() else {
            return (is_of(Scope::Form) && self.form.get("questions").is_none()).then(|| Place {
                is_list: holds == Holds::Pointers,
                ..Place::on("", name)
            });
        };
        let has_rows = self.latest.type_name.is_some_and(|name| name.takes("rows"));
        if holds == Holds::Option {
            self.latest.option = self.append(&question, name, json!({}));
            self.latest.item.clone_from(&self.latest.option);
            Some(Place::on(self.latest.item.as_ref()?, "value"))
        } else if holds == Holds::Row {
            self.latest.row = Some(has_rows.then(|| self.append(&question, name, json!({})))??);
            self.latest.item.clone_from(&self.latest.row);
            Some(Place::on(self.latest.item.as_ref()?, "id"))
        } else if holds == Holds::Value {
            Some(Place {
                is_list: has_rows || self.latest.type_name.is_some_and(|name| name.shape() == Shape::List),
                ..Place::on(
                    self.latest.current_row().unwrap_or(&question),
                    Scope::Question.find(name)?.key.name,
                )
            })
        } else if is_of(Scope::Question) {
            Some(Place::on(&question, name))
        } else if is_of(Scope::Condition) {
            Some(Place {
                is_list: holds == Holds::Values,
                ..Place::on(&self.condition_for(&question, name)?, name)
            })
        } else if is_of(Scope::Row) {
            Some(Place::on(self.latest.item.as_ref()?, name))
        } else {
            Some(Place::on(
                self.latest.option.as_ref().filter(|_| is_of(Scope::Option))?,
                name,
            ))
        }
    }

    /// The pointer of the question's latest condition, or of a new one for each further `if`.
    fn condition_for(&mut self, question: &str, name: &str) -> Option<String> {
        let object = self.form.pointer_mut(question)?.as_object_mut()?;
        let show_if = object.entry("showIf").or_insert(json!({}));
        let latest = show_if.as_array().and_then(|list| list.last()).unwrap_or(show_if);
        if name == "id" && latest.get("id").is_some() {
            if show_if.is_object() {
                *show_if = Json::Array(vec![show_if.take()]);
            }
            return self.append(question, "showIf", json!({}));
        }
        let index = show_if.as_array().map(|list| format!("/{}", list.len() - 1));
        Some(format!("{question}/showIf{}", index.unwrap_or_default()))
    }

    /// Adds a value to the open repeat's `prefill`, where each entry is a list of cells. Nothing if it is out of place.
    fn add_cell(&mut self, key: &str, escaped: &str) -> Option<()> {
        let repeat = self.repeat.clone()?;
        if table_key(key) == Some("entry") {
            self.append(&repeat, "prefill", json!([]))?;
        }
        let entries = format!("{repeat}/prefill");
        let last = (self.form.pointer(&entries)?.as_array()?.len() - 1).to_string();
        // What follows the entries belongs to the repeat, not to its last question.
        self.latest = Latest {
            question: Some(repeat),
            type_name: Some(TypeName::Repeat),
            ..Latest::default()
        };
        let text = Json::from(self.text_of(escaped, &Place::on(&entries, &last)));
        self.is_after_address = escaped.contains("://");
        let cells = self.form.pointer_mut(&format!("{entries}/{last}"))?.as_array_mut()?;
        match cells.last_mut().filter(|_| table_key(key) == Some("also")) {
            Some(Json::Array(list)) => list.push(text),
            Some(cell) => *cell = Json::Array(vec![cell.take(), text]),
            None => cells.push(text),
        }
        Some(())
    }

    fn fill(&mut self, place: &Place, key: &str, escaped: Option<&str>) {
        self.is_after_address = escaped.is_some_and(|value| value.contains("://"));
        let value = escaped.map_or(Json::Bool(true), |escaped| self.text_of(escaped, place).into());
        let Place { owner, name, is_list } = place;
        if *is_list {
            self.append(owner, name, value);
        } else if let Some(object) = self.form.pointer_mut(owner).filter(|object| object.get(name).is_none()) {
            object[name] = value;
        } else {
            let advice = "An option or row has as= and about=, and a new question starts with TYPE=ID.";
            let message = format!("{} is given twice. {advice}", quote(key));
            self.fail(ProblemCode::RepeatedKey, Some(place), &message);
        }
    }

    fn text_of(&mut self, escaped: &str, place: &Place) -> String {
        let key = Scope::Question
            .find(place.name)
            .map_or(place.name, |found| found.key.name);
        let is_multiline = self.latest.type_name.is_some_and(|name| name.row().is_multiline);
        // Elsewhere, doubled or trailing pluses are more likely an unescaped "C++". After a line break they are indentation.
        let may_hold_space_runs = matches!(key, "description" | "is" | "isNot")
            || (is_multiline && matches!(key, "default" | "placeholder" | "prefill" | "content"));
        let unindented = regex!(r"%0[Aa]\++").replace_all(escaped, "\n");
        let has_odd_spaces = !may_hold_space_runs && (unindented.contains("++") || unindented.ends_with('+'));
        if has_odd_spaces || regex!(r"\(\+[0-9]").is_match(escaped) {
            let advice = "Write a plus as %2B, and drop doubled or trailing spaces.";
            let message = format!("In {}, each + is a space. {advice}", quote(escaped));
            self.fail(ProblemCode::UnescapedPlus, Some(place), &message);
        }
        unescape(&escaped.replace('+', " "))
            .map(String::from)
            .unwrap_or_else(|| {
                let message = format!(
                    "The escapes in {} are not UTF-8. Write a percent sign as %25.",
                    quote(escaped)
                );
                self.fail(ProblemCode::BadEscape, Some(place), &message);
                escaped.into()
            })
    }

    fn finish(mut self) -> Json {
        self.close_repeat();
        if self.form.get("questions").is_none() {
            self.form["questions"] = json!([]);
        }
        // Only now is it known whether a grid's defaults are lists: `multiple` may have come after them.
        let questions = self.form["questions"].as_array_mut().into_iter().flatten();
        for grid in questions.filter(|question| question["type"] == TypeName::Grid.name() && !is_multiple(question)) {
            unwrap_lone_values(grid);
            let rows = grid.get_mut("rows").and_then(Json::as_array_mut);
            rows.into_iter().flatten().for_each(unwrap_lone_values);
        }
        self.form
    }
}

fn is_multiple(grid: &Json) -> bool {
    grid.as_object().into_iter().flatten().any(|(key, value)| {
        Scope::Question
            .find(key)
            .is_some_and(|found| found.key.name == "multiple")
            && as_boolean(value) == Some(true)
    })
}

fn unwrap_lone_values(owner: &mut Json) {
    for key in ["default", "prefill"] {
        if owner[key].as_array().is_some_and(|values| values.len() == 1) {
            owner[key] = owner[key][0].take();
        }
    }
}
