//! Reads the plain link. Values stay strings here; validation gives them their question's type.

use serde_json::{Value as Json, json};

use super::escapes::{percent_signs, unescape};
use super::plain_keys::{Key, stray_key};
use crate::definition::as_boolean;
use crate::text::{quote, regex};
use crate::{Kind, MAX_DEFINITION_BYTES, Problem};

const ORDER: &str = "The order is: the form's keys, then for each question TYPE=ID and its keys.";

pub(super) fn read(body: &str, found: &mut Vec<Problem>) -> Result<Json, Problem> {
    let escapes = percent_signs(body).filter(|is_escape| *is_escape).count();
    if body.len() - 2 * escapes > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    if body.contains('+') && body.contains("%20") {
        let message = "The link mixes + with %20 or raw spaces. Write a space as +, a plus as %2B.";
        return Err(Problem::whole("mixed_spaces", message));
    }
    if let Some(key) = key_after_gap(body) {
        return Err(Problem::damaged_link(&format!(
            r#"Line wrapping put a gap before "{key}"."#
        )));
    }
    let mut reader = Reader {
        form: json!({}),
        repeat: None,
        latest: None,
        found,
    };
    let mut start = 0;
    for (at, _) in body.match_indices('&').filter(|(at, _)| starts_key(&body[at + 1..])) {
        reader.add(&body[start..at])?;
        start = at + 1;
    }
    reader.add(&body[start..])?;
    Ok(reader.finish())
}

/// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
fn key_after_gap(body: &str) -> Option<&str> {
    let words = regex!(r"(%20)?&(?:%20|%3E|>)+((?-u:\w)+)")
        .captures_iter(body)
        .filter_map(|gap| {
            let word = gap.get(2)?;
            let ends_like_key = body[word.end()..]
                .chars()
                .next()
                .is_none_or(|next| matches!(next, '=' | '&'));
            (gap.get(1).is_none() && ends_like_key).then_some(word.as_str())
        });
    stray_key(words, body)
}

fn starts_key(text: &str) -> bool {
    let after_word = text.trim_start_matches(|char: char| char.is_ascii_alphanumeric() || char == '_');
    text.starts_with(|char: char| char.is_ascii_lowercase())
        || (after_word.len() < text.len() && after_word.starts_with('='))
}

/// Builds a definition pair by pair. It knows the definition's objects by their JSON Pointers.
struct Reader<'a> {
    form: Json,
    /// The repeat that `done` has yet to close.
    repeat: Option<String>,
    latest: Option<Latest>,
    found: &'a mut Vec<Problem>,
}

/// The latest question, and its latest parts.
struct Latest {
    kind: Kind,
    question: String,
    option: Option<String>,
    row: Option<String>,
    /// Whichever of the two came last.
    item: Option<String>,
}

/// Where a pair's value goes.
struct Place<'a> {
    owner: String,
    name: &'a str,
    repeats: bool,
}

impl<'a> Place<'a> {
    fn on(owner: &str, name: &'a str) -> Self {
        Self {
            owner: owner.into(),
            name,
            repeats: false,
        }
    }
}

/// Adds `item` to one of `owner`'s lists, and gives its pointer.
fn append(form: &mut Json, owner: &str, list: &str, item: Json) -> Option<String> {
    let items = form
        .pointer_mut(owner)?
        .as_object_mut()?
        .entry(list)
        .or_insert(json!([]))
        .as_array_mut()?;
    items.push(item);
    Some(format!("{owner}/{list}/{}", items.len() - 1))
}

impl Reader<'_> {
    fn report(&mut self, code: &'static str, pointer: impl Into<String>, message: impl Into<String>) {
        self.found.push(Problem::new(code, pointer, message));
    }

    fn report_open_repeat(&mut self) {
        if let Some(repeat) = self.repeat.take() {
            self.report(
                "missing",
                repeat,
                r#"Close the repeat with "&done" after its questions."#,
            );
        }
    }

    fn add(&mut self, pair: &str) -> Result<(), Problem> {
        let (name, escaped) = pair
            .split_once('=')
            .map_or((pair, None), |(name, value)| (name, Some(value)));
        if name == "end" {
            return Err(Problem::damaged_link(
                r#""&end" comes twice; it must be last. In text, write & as %26."#,
            ));
        }
        let here = self
            .latest
            .as_ref()
            .map(|latest| latest.question.clone())
            .unwrap_or_default();
        match Key::named(name).filter(|key| key.is_well_formed(escaped.is_some())) {
            None => {
                let pair = quote(&format!("&{pair}"));
                self.report(
                    "unknown_key",
                    here,
                    format!("{pair} is no known key=value. In text, write & as %26."),
                );
            }
            Some(Key::Done) if self.repeat.is_some() => (self.repeat, self.latest) = (None, None),
            Some(key) => match self.place_for(key, name) {
                Some(place) => self.fill(&place, name, escaped),
                None => self.report("misplaced_key", here, format!(r#""{name}" is out of place. {ORDER}"#)),
            },
        }
        Ok(())
    }

    fn start_question(&mut self, kind: Kind) -> Option<Place<'static>> {
        if !kind.is_ordinary() {
            self.report_open_repeat();
        }
        let owner = self.repeat.as_deref().unwrap_or_default();
        let question = append(&mut self.form, owner, "questions", json!({ "type": kind }))?;
        if kind == Kind::Repeat {
            self.repeat = Some(question.clone());
        }
        let place = Place::on(&question, "id");
        self.latest = Some(Latest {
            kind,
            question,
            option: None,
            row: None,
            item: None,
        });
        Some(place)
    }

    /// Nothing when nothing that the key could apply to has come yet.
    fn place_for<'a>(&mut self, key: Key, name: &'a str) -> Option<Place<'a>> {
        if let Key::Type(kind) = key {
            return self.start_question(kind);
        }
        let Some(latest) = &mut self.latest else {
            let is_form_key = matches!(key, Key::OfForm | Key::OfEither) && self.form.get("questions").is_none();
            return is_form_key.then(|| Place::on("", name));
        };
        let is_grid = latest.kind == Kind::Grid;
        match key {
            Key::OfQuestion | Key::OfEither | Key::Flag => Some(Place::on(&latest.question, name)),
            Key::Default => Some(Place {
                repeats: is_grid || latest.kind.is_list(),
                ..Place::on(latest.row.as_ref().unwrap_or(&latest.question), name)
            }),
            Key::Option => {
                latest.option = append(&mut self.form, &latest.question, "options", json!({}));
                latest.item.clone_from(&latest.option);
                Some(Place::on(latest.option.as_ref()?, "value"))
            }
            Key::Row if is_grid => {
                latest.row = append(&mut self.form, &latest.question, "rows", json!({}));
                latest.item.clone_from(&latest.row);
                Some(Place::on(latest.row.as_ref()?, "id"))
            }
            Key::OfItem(name) => Some(Place::on(latest.item.as_ref()?, name)),
            Key::Exclusive => Some(Place::on(latest.option.as_ref()?, name)),
            Key::OfCondition(name) => {
                self.form
                    .pointer_mut(&latest.question)?
                    .as_object_mut()?
                    .entry("showIf")
                    .or_insert(json!({}));
                Some(Place {
                    repeats: name != "id",
                    ..Place::on(&format!("{}/showIf", latest.question), name)
                })
            }
            Key::Type(_) | Key::OfForm | Key::Row | Key::Done => None,
        }
    }

    fn fill(&mut self, place: &Place, key: &str, escaped: Option<&str>) {
        let Place { owner, name, repeats } = place;
        let value = escaped.map_or(Json::Bool(true), |escaped| self.text_of(escaped, place).into());
        if *repeats {
            append(&mut self.form, owner, name, value);
        } else if let Some(object) = self.form.pointer_mut(owner).filter(|object| object.get(name).is_none()) {
            object[name] = value;
        } else {
            let advice = "Label an option or row with as=, start a question with TYPE=ID.";
            self.report(
                "repeated_key",
                format!("{owner}/{name}"),
                format!(r#""{key}" is given twice. {advice}"#),
            );
        }
    }

    fn text_of(&mut self, escaped: &str, Place { owner, name, .. }: &Place) -> String {
        let is_textarea = self.latest.as_ref().is_some_and(|latest| latest.kind == Kind::Textarea);
        // Elsewhere, doubled or closing pluses are more likely an unescaped "C++".
        let may_hold_space_runs = matches!(*name, "description" | "is" | "isNot")
            || (is_textarea && matches!(*name, "default" | "placeholder"));
        if !may_hold_space_runs && (escaped.contains("++") || escaped.ends_with('+')) {
            let message = "+ is a space. Write a plus as %2B, and drop doubled or closing spaces.";
            self.report("unescaped_plus", format!("{owner}/{name}"), message);
        }
        unescape(&escaped.replace('+', " "))
            .map(String::from)
            .unwrap_or_else(|| {
                let message = "The escapes are not UTF-8. Write a percent sign as %25.";
                self.report("bad_escape", format!("{owner}/{name}"), message);
                escaped.into()
            })
    }

    fn finish(mut self) -> Json {
        self.report_open_repeat();
        if self.form.get("questions").is_none() {
            self.form["questions"] = json!([]);
        }
        // Only now is it known whether a grid's defaults are lists: `multiple` may have come after them.
        let takes_one = |question: &&mut Json| {
            question["type"] == Kind::Grid.name() && as_boolean(&question["multiple"]) != Some(true)
        };
        for grid in self.form["questions"]
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter(takes_one)
        {
            unwrap_lone_default(grid);
            grid.get_mut("rows")
                .and_then(Json::as_array_mut)
                .into_iter()
                .flatten()
                .for_each(unwrap_lone_default);
        }
        self.form
    }
}

fn unwrap_lone_default(owner: &mut Json) {
    if owner["default"].as_array().is_some_and(|values| values.len() == 1) {
        owner["default"] = owner["default"][0].take();
    }
}
