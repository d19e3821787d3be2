//! pi-interview's questions. All are optional there, and every choice has Other.

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::Converted;
use crate::import::lenient::{self, Flag, Text};
use crate::problem::Report;
use crate::table::Scope;
use crate::text::regex;
use crate::{Problem, ProblemCode};

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Type {
    Single,
    Multi,
    Text,
    Image,
    Info,
}

#[derive(Deserialize)]
struct Question {
    #[serde(rename = "type")]
    kind: Type,
    question: Text,
    context: Option<Text>,
    #[serde(alias = "codeBlock")]
    content: Option<Content>,
    media: Option<Json>,
    options: Option<Vec<Json>>,
    recommended: Option<Json>,
    conviction: Option<Text>,
    #[serde(flatten)]
    rest: Converted,
}

#[derive(Deserialize)]
struct Choice {
    #[serde(alias = "code")]
    content: Option<Content>,
    #[serde(default)]
    recommended: Flag,
    #[serde(flatten)]
    rest: Converted,
}

/// Code, a diff or Markdown.
#[derive(Deserialize)]
struct Content {
    #[serde(alias = "code")]
    source: Text,
    lang: Option<String>,
    title: Option<Text>,
    file: Option<Text>,
    #[serde(flatten)]
    rest: Map<String, Json>,
}

#[derive(Deserialize)]
struct TableMedium {
    table: Table,
    caption: Option<String>,
}

#[derive(Deserialize)]
struct Table {
    headers: Vec<Text>,
    rows: Vec<Vec<Text>>,
}

/// Gemini CLI has a `text` too, but with a header and no id.
pub(super) fn is_one(question: &Json) -> bool {
    match Type::deserialize(&question["type"]) {
        Ok(Type::Text) => question.get("id").is_some() && question.get("header").is_none(),
        kind => kind.is_ok(),
    }
}

pub(super) fn read(json: &Json, pointer: &str, report: &mut Report) -> Result<Converted, Problem> {
    let given: Question = lenient::read(json, pointer)?;
    let mut question = given.rest;
    question.rename("question", "label", Some(given.question));
    match given.kind {
        Type::Single | Type::Multi => question.make_choice(given.kind == Type::Multi),
        Type::Text => question.assume("type", "textarea"),
        Type::Info => question.assume("type", "heading"),
        Type::Image => {
            question.assume("type", "text");
            question.assume("placeholder", "A file's path, or a link");
            let message =
                r#"This asks for the picture's path or link. To get the picture itself, use the type "file"."#;
            report.warn(Problem::new(ProblemCode::AssumedType, pointer, message));
        }
    }
    if let Some(Text(context)) = given.context {
        question.describe(&context);
    }
    if let Some(content) = given.content {
        question.describe(&content.markup(pointer, report));
    }
    let mut tables = Vec::new();
    for medium in given.media.iter().flat_map(as_list) {
        match TableMedium::deserialize(medium) {
            Ok(medium) => tables.push(medium.markup().trim().to_owned()),
            Err(_) => report.ignore_key(pointer, "media", "only its tables of text are shown."),
        }
    }
    if !tables.is_empty() {
        question.describe(&tables.join("\n\n"));
    }

    let mut recommended: Vec<_> = given.recommended.iter().flat_map(as_list).cloned().collect();
    let mut options = given.options;
    // Validation rejects a longer list at once.
    for (index, option) in options
        .iter_mut()
        .flatten()
        .enumerate()
        .take(Scope::Question.most("options"))
    {
        if option.is_object() {
            *option = read_option(option, &format!("{pointer}/options/{index}"), &mut recommended, report)?;
        }
    }
    question.assume("options", options);
    let default = match recommended.as_slice() {
        [] => None,
        _ if given.conviction.is_some_and(|conviction| conviction.0 == "slight") => {
            report.ignore_key(pointer, "recommended", "a slight recommendation is not filled in.");
            None
        }
        [only] if given.kind != Type::Multi => Some(only.clone()),
        several => Some(json!(several)),
    };
    question.rename("recommended", "default", default);
    Ok(question)
}

fn read_option(json: &Json, pointer: &str, recommended: &mut Vec<Json>, report: &mut Report) -> Result<Json, Problem> {
    let given: Choice = lenient::read(json, pointer)?;
    let mut option = given.rest;
    if let Some(content) = given.content {
        option.describe(&content.markup(pointer, report));
    }
    if given.recommended.0 && !recommended.contains(&json["label"]) {
        recommended.push(json["label"].clone());
    }
    Ok(option.into())
}

fn as_list(one_or_several: &Json) -> &[Json] {
    one_or_several
        .as_array()
        .map_or(std::slice::from_ref(one_or_several), Vec::as_slice)
}

impl Content {
    fn markup(self, owner_pointer: &str, report: &mut Report) -> String {
        for key in self.rest.keys() {
            report.ignore_key(&format!("{owner_pointer}/content"), key, "the content is shown whole.");
        }
        let (Text(source), lang) = (self.source, self.lang.unwrap_or_default());
        let body = if matches!(lang.as_str(), "md" | "markdown") {
            source
        } else {
            let longest_run = regex!("`+").find_iter(&source).map(|run| run.len()).max();
            let fence = "`".repeat(longest_run.unwrap_or_default().max(2) + 1);
            format!("{fence}{lang}\n{source}\n{fence}")
        };
        let title = self.title.map(|Text(title)| format!("**{title}**"));
        let file = self.file.map(|Text(file)| format!("`{file}`"));
        title
            .into_iter()
            .chain(file)
            .chain([body])
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl TableMedium {
    fn markup(self) -> String {
        let line = |cells: &Vec<Text>| {
            let cell = |Text(text): &Text| format!(" {} |", text.replace('|', r"\|").replace('\n', " "));
            format!("|{}\n", cells.iter().map(cell).collect::<String>())
        };
        let Table { headers, rows } = &self.table;
        format!(
            "{}|{}\n{}\n{}",
            line(headers),
            "---|".repeat(headers.len()),
            rows.iter().map(line).collect::<String>(),
            self.caption.unwrap_or_default()
        )
    }
}
