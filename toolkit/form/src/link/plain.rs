//! Reads the plain link. Values stay strings here; validation gives them their question's type.

use serde_json::{Value as Json, json};

use super::{damaged, percent_signs, starts_with_hex_pair, unescape};
use crate::text::quote;
use crate::{Kind, MAX_DEFINITION_BYTES, Problem};

const FORM_KEYS: [&str; 5] = ["id", "title", "description", "lang", "version"];
const FLAGS: [&str; 4] = ["required", "other", "integer", "allow_free_text"];
const QUESTION_KEYS: [&str; 8] =
    ["label", "description", "placeholder", "min", "max", "minLabel", "maxLabel", "default"];
const NESTED_KEYS: [&str; 5] = ["if", "is", "option", "as", "about"];

pub(super) fn is_key(key: &str) -> bool {
    [&FORM_KEYS[..], &FLAGS, &QUESTION_KEYS, &NESTED_KEYS].iter().any(|keys| keys.contains(&key))
        || Kind::named(key).is_some()
}

pub(super) fn read(body: &str, found: &mut Vec<Problem>) -> Result<Json, Problem> {
    let escapes = || percent_signs(body).flatten();
    if body.len() - 2 * escapes().count() > MAX_DEFINITION_BYTES {
        return Err(Problem::too_large());
    }
    if body.contains('+') && body.contains("%20") {
        let message = "The link mixes + with %20 or raw spaces. Write a space as +, a plus as %2B.";
        return Err(Problem::whole("mixed_spaces", message));
    }
    if escapes().next().is_some() && escapes().all(|(digits, rest)| digits == "25" && starts_with_hex_pair(rest)) {
        let message = "Every escape is escaped again (%25XX). Escape once, or use a packed link.";
        return Err(Problem::whole("double_encoded", message));
    }
    let mut reader = Reader { form: json!({}), questions: Vec::new(), found };
    let mut start = 0;
    for (at, _) in body.match_indices('&').filter(|(at, _)| starts_key(&body[at + 1..])) {
        reader.add(&body[start..at])?;
        start = at + 1;
    }
    reader.add(&body[start..])?;
    reader.form["questions"] = reader.questions.into();
    Ok(reader.form)
}

fn starts_key(text: &str) -> bool {
    let after_word = text.trim_start_matches(|char: char| char.is_ascii_alphanumeric() || char == '_');
    text.starts_with(|char: char| char.is_ascii_lowercase())
        || (after_word.len() < text.len() && after_word.starts_with('='))
}

struct Reader<'a> {
    form: Json,
    questions: Vec<Json>,
    found: &'a mut Vec<Problem>,
}

/// Where a pair's value goes.
struct Place<'a> {
    owner: &'a mut Json,
    /// From the latest question, or from the form before there is one.
    path: String,
    name: &'a str,
    repeats: bool,
}

impl Reader<'_> {
    fn add(&mut self, pair: &str) -> Result<(), Problem> {
        let (key, escaped) = pair.split_once('=').map_or((pair, None), |(key, value)| (key, Some(value)));
        if key == "end" {
            return Err(damaged(r#""&end" comes twice; it must be last. In text, write & as %26."#));
        }
        let is_known = is_key(key) && (escaped.is_some() || FLAGS.contains(&key));
        let kind = Kind::named(key).filter(|_| is_known);
        self.questions.extend(kind.map(|kind| json!({ "type": kind })));
        let here = self.questions.len().checked_sub(1).map_or(String::new(), |last| format!("/questions/{last}"));
        if !is_known {
            let message = format!("{} is no known key=value. In text, write & as %26.", quote(&format!("&{pair}")));
            self.found.push(Problem::new("unknown_key", here, message));
            return Ok(());
        }
        let place = match self.questions.last_mut() {
            Some(question) if kind.is_some() => Some(Place::on(question, "id")),
            Some(question) => Place::in_question(question, key),
            None => FORM_KEYS.contains(&key).then(|| Place::on(&mut self.form, key)),
        };
        match place {
            Some(place) => place.fill(&here, key, escaped, self.found),
            None => {
                let order = "The order is: the form's keys, then for each question TYPE=ID and its keys.";
                self.found.push(Problem::new("misplaced_key", here, format!(r#""{key}" is out of place. {order}"#)));
            }
        }
        Ok(())
    }
}

impl<'a> Place<'a> {
    fn on(owner: &'a mut Json, name: &'a str) -> Self {
        Self { owner, path: String::new(), name, repeats: false }
    }

    /// Nothing when the question has no part that the key could apply to.
    fn in_question(question: &'a mut Json, key: &'a str) -> Option<Self> {
        if key == "option" {
            push(&mut question["options"], json!({}));
        }
        let name = match key {
            "if" => "id",
            "option" => "value",
            "as" => "label",
            "about" => "description",
            _ => key,
        };
        match key {
            "if" | "is" => {
                Some(Self { owner: &mut question["showIf"], path: "/showIf".into(), name, repeats: key == "is" })
            }
            "option" | "as" | "about" => {
                let options = question.get_mut("options")?.as_array_mut()?;
                let path = format!("/options/{}", options.len() - 1);
                Some(Self { path, ..Self::on(options.last_mut()?, name) })
            }
            _ => {
                let repeats =
                    key == "default" && question["type"].as_str().and_then(Kind::named).is_some_and(Kind::is_list);
                (QUESTION_KEYS.contains(&key) || FLAGS.contains(&key))
                    .then(|| Self { repeats, ..Self::on(question, name) })
            }
        }
    }

    fn fill(self, here: &str, key: &str, escaped: Option<&str>, found: &mut Vec<Problem>) {
        let Self { owner, path, name, repeats } = self;
        let mut report = |code, message: &str| found.push(Problem::new(code, format!("{here}{path}/{name}"), message));
        let in_textarea = owner.get("type").is_some_and(|kind| kind == "textarea");
        let multiline =
            matches!(name, "description" | "is") || (in_textarea && matches!(name, "default" | "placeholder"));
        let value = escaped.map_or(Json::Bool(true), |escaped| {
            if !multiline && (escaped.contains("++") || escaped.ends_with('+')) {
                report("unescaped_plus", "+ is a space. Write a plus as %2B.");
            }
            unescape(&escaped.replace('+', " ")).map(Json::from).unwrap_or_else(|| {
                report("bad_escape", "The escapes are not UTF-8. Write a percent sign as %25.");
                escaped.into()
            })
        });
        if repeats {
            push(&mut owner[name], value);
        } else if owner.get(name).is_some() {
            let advice = "Label an option with as=, start a question with TYPE=ID.";
            report("repeated_key", &format!(r#""{key}" is given twice. {advice}"#));
        } else {
            owner[name] = value;
        }
    }
}

fn push(list: &mut Json, item: Json) {
    match list {
        Json::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}
