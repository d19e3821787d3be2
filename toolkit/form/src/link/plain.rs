//! Reads the plain link. Values stay strings here; validation gives them their question's type.

use serde_json::{Map, Value as Json};

use super::escapes::{percent_signs, unescape};
use crate::text::{quote, regex};
use crate::{Kind, MAX_DEFINITION_BYTES, Problem};

type Object = Map<String, Json>;

/// What a pair's key stands for.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    /// Starts a question.
    Type(Kind),
    OfForm,
    OfQuestion,
    OfEither,
    /// A question's key that needs no value.
    Flag,
    /// Starts an option.
    Option,
    /// With its name in the definition.
    OfOption(&'static str),
    OfCondition(&'static str),
}

impl Key {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "id" | "title" | "lang" | "version" => Self::OfForm,
            "description" => Self::OfEither,
            "label" | "placeholder" | "min" | "max" | "minLabel" | "maxLabel" | "default" => Self::OfQuestion,
            "required" | "other" | "integer" | "allow_free_text" => Self::Flag,
            "option" => Self::Option,
            "as" => Self::OfOption("label"),
            "about" => Self::OfOption("description"),
            "if" => Self::OfCondition("id"),
            "is" => Self::OfCondition("is"),
            _ => Self::Type(Kind::named(name)?),
        })
    }
}

pub(super) fn is_key(name: &str) -> bool {
    Key::named(name).is_some()
}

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
        form: Object::new(),
        questions: Vec::new(),
        found,
    };
    let mut start = 0;
    for (at, _) in body.match_indices('&').filter(|(at, _)| starts_key(&body[at + 1..])) {
        reader.add(&body[start..at])?;
        start = at + 1;
    }
    reader.add(&body[start..])?;
    let questions = reader.questions.into_iter().map(|(_, question)| question).collect();
    reader.form.insert("questions".into(), questions);
    Ok(reader.form.into())
}

/// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
fn key_after_gap(body: &str) -> Option<&str> {
    regex!(r"(%20)?&(?:%20|%3E|>)+((?-u:\w)+)")
        .captures_iter(body)
        .find_map(|gap| {
            let word = gap.get(2)?;
            let ends_like_key = body[word.end()..]
                .chars()
                .next()
                .is_none_or(|next| matches!(next, '=' | '&'));
            (gap.get(1).is_none() && ends_like_key && is_key(word.as_str())).then_some(word.as_str())
        })
}

fn starts_key(text: &str) -> bool {
    let after_word = text.trim_start_matches(|char: char| char.is_ascii_alphanumeric() || char == '_');
    text.starts_with(|char: char| char.is_ascii_lowercase())
        || (after_word.len() < text.len() && after_word.starts_with('='))
}

struct Reader<'a> {
    form: Object,
    questions: Vec<(Kind, Object)>,
    found: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    fn add(&mut self, pair: &str) -> Result<(), Problem> {
        let (name, escaped) = pair
            .split_once('=')
            .map_or((pair, None), |(name, value)| (name, Some(value)));
        if name == "end" {
            return Err(Problem::damaged_link(
                r#""&end" comes twice; it must be last. In text, write & as %26."#,
            ));
        }
        let key = Key::named(name).filter(|key| escaped.is_some() || *key == Key::Flag);
        if let Some(Key::Type(kind)) = key {
            self.questions
                .push((kind, Object::from_iter([("type".into(), kind.name().into())])));
        }
        let here = self
            .questions
            .len()
            .checked_sub(1)
            .map_or(String::new(), |last| format!("/questions/{last}"));
        let Some(key) = key else {
            let message = format!(
                "{} is no known key=value. In text, write & as %26.",
                quote(&format!("&{pair}"))
            );
            self.found.push(Problem::new("unknown_key", here, message));
            return Ok(());
        };
        let place = match self.questions.last_mut() {
            Some((kind, question)) => Place::in_question(*kind, question, key, name),
            None => matches!(key, Key::OfForm | Key::OfEither).then(|| Place::on(&mut self.form, name)),
        };
        match place {
            Some(place) => place.fill(&here, name, escaped, self.found),
            None => {
                let order = "The order is: the form's keys, then for each question TYPE=ID and its keys.";
                self.found.push(Problem::new(
                    "misplaced_key",
                    here,
                    format!(r#""{name}" is out of place. {order}"#),
                ));
            }
        }
        Ok(())
    }
}

/// Where a pair's value goes.
struct Place<'a> {
    owner: &'a mut Object,
    /// From the latest question, or from the form before there is one.
    path: String,
    name: &'a str,
    repeats: bool,
    /// Elsewhere, doubled or closing pluses are more likely an unescaped "C++".
    may_hold_space_runs: bool,
}

impl<'a> Place<'a> {
    fn on(owner: &'a mut Object, name: &'a str) -> Self {
        let may_hold_space_runs = matches!(name, "description" | "is");
        Self {
            owner,
            path: String::new(),
            name,
            repeats: name == "is",
            may_hold_space_runs,
        }
    }

    /// Nothing when the question has no part that the key could apply to.
    fn in_question(kind: Kind, question: &'a mut Object, key: Key, name: &'a str) -> Option<Self> {
        match key {
            Key::Type(_) => Some(Self::on(question, "id")),
            Key::OfForm => None,
            Key::OfQuestion | Key::OfEither | Key::Flag => {
                let mut place = Self::on(question, name);
                place.repeats = name == "default" && kind.is_list();
                place.may_hold_space_runs |= kind == Kind::Textarea && matches!(name, "default" | "placeholder");
                Some(place)
            }
            Key::Option => {
                push(question, "options", Object::new().into());
                Self::in_last_option(question, "value")
            }
            Key::OfOption(name) => Self::in_last_option(question, name),
            Key::OfCondition(name) => {
                let condition = question
                    .entry("showIf")
                    .or_insert(Object::new().into())
                    .as_object_mut()?;
                Some(Self {
                    path: "/showIf".into(),
                    ..Self::on(condition, name)
                })
            }
        }
    }

    fn in_last_option(question: &'a mut Object, name: &'a str) -> Option<Self> {
        let options = question.get_mut("options")?.as_array_mut()?;
        let path = format!("/options/{}", options.len() - 1);
        Some(Self {
            path,
            ..Self::on(options.last_mut()?.as_object_mut()?, name)
        })
    }

    fn fill(self, here: &str, key: &str, escaped: Option<&str>, found: &mut Vec<Problem>) {
        let Self {
            owner,
            path,
            name,
            repeats,
            may_hold_space_runs,
        } = self;
        let mut report = |code, message: &str| found.push(Problem::new(code, format!("{here}{path}/{name}"), message));
        let value = escaped.map_or(Json::Bool(true), |escaped| {
            if !may_hold_space_runs && (escaped.contains("++") || escaped.ends_with('+')) {
                report(
                    "unescaped_plus",
                    "+ is a space. Write a plus as %2B, and drop doubled or closing spaces.",
                );
            }
            unescape(&escaped.replace('+', " ")).map(Json::from).unwrap_or_else(|| {
                report("bad_escape", "The escapes are not UTF-8. Write a percent sign as %25.");
                escaped.into()
            })
        });
        if repeats {
            push(owner, name, value);
        } else if owner.contains_key(name) {
            let advice = "Label an option with as=, start a question with TYPE=ID.";
            report("repeated_key", &format!(r#""{key}" is given twice. {advice}"#));
        } else {
            owner.insert(name.into(), value);
        }
    }
}

fn push(owner: &mut Object, name: &str, item: Json) {
    if let Json::Array(items) = owner.entry(name).or_insert(Json::Array(Vec::new())) {
        items.push(item);
    }
}
