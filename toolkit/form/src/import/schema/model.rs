//! A program's own type as a form, and the answers as a value of that type.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::instance::{Given, Scope};
use super::label::{in_words, is_type_name};
use super::questions::joined;
use super::{Item, Node, NodeKind, Purpose, Questions, Root, WRAPPED, read_root};
use crate::import::{USUAL_TITLE, conclude, lenient};
use crate::problem::Report;
use crate::{Imported, Problem, ProblemCode, Problems};

const NOT_ACCEPTED: &str = "Some answers were not accepted. Please correct them.";

/// A JSON Schema, and the instance of it that the person is to correct, if any.
#[derive(Deserialize)]
pub struct Model {
    /// As Pydantic or zod writes it for input.
    pub schema: Json,
    /// It need not be whole or valid.
    #[serde(default)]
    pub prefill: Option<Json>,
}

/// What a form has beside what its model says.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Without one, an id is made up.
    pub id: Option<String>,
    /// In place of the schema's.
    pub title: Option<String>,
    /// Why the model has refused the prefill, which the person gave before.
    pub reasons: Vec<Reason>,
}

/// What answers stand for. The model's own validation has yet to see it.
#[derive(Serialize)]
pub struct Instance {
    /// In the schema's types.
    pub value: Json,
    /// Why it cannot be used, whatever the model says.
    pub reasons: Vec<Reason>,
}

/// Why one value is refused.
#[derive(Deserialize, Serialize)]
pub struct Reason {
    /// Keys and indexes that lead into the instance. Steps that lead nowhere, such as a union's tag, are passed over.
    pub path: Vec<Json>,
    /// For the person.
    pub message: String,
}

#[derive(Deserialize)]
struct GivenAnswers {
    answers: Vec<Given>,
}

/// The id of the question or the repeat that a path leads to, and the words that name the place.
fn place_of<'a>(mut nodes: &'a [Node], path: &[Json]) -> (Option<&'a str>, String) {
    let (mut id, mut words, mut list) = (None, String::new(), None::<&Item>);
    let mut is_in_list = false;
    for step in path {
        if let (Some(index), Some(item)) = (step.as_u64(), list.take()) {
            words += &format!(" {}", index + 1);
            is_in_list = true;
            nodes = match item {
                Item::Object(properties) => properties,
                Item::Value(_) => &[],
            };
        } else if let Some(node) = nodes.iter().find(|node| *step == node.name) {
            words = joined(&words, &node.label);
            id = if is_in_list { id } else { Some(node.id.as_str()) };
            nodes = &[];
            match &node.kind {
                NodeKind::Object(properties) => nodes = properties,
                NodeKind::List(inner) => list = Some(&inner.item),
                NodeKind::Single(_) => {}
            }
        }
    }
    (id, words)
}

/// Puts each reason above its question. Gives a paragraph that lists them all.
fn show_reasons(root: &Root, reasons: &[Reason], questions: &mut Questions) -> String {
    let mut summary = format!("**⚠ {NOT_ACCEPTED}**\n");
    for Reason { path, message } in reasons {
        let path: Vec<_> = root
            .is_wrapped
            .then(|| json!(WRAPPED))
            .into_iter()
            .chain(path.clone())
            .collect();
        let (id, words) = place_of(&root.properties, &path);
        let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
        let in_full = joined(&words, &message);
        summary += &format!("\n- {in_full}");
        if let Some((_, question)) = questions
            .0
            .iter_mut()
            .find(|(_, question)| question["id"].as_str() == id)
        {
            let shown = if question["type"] == "repeat" { in_full } else { message };
            let before = question["description"].as_str().unwrap_or_default();
            question["description"] = format!("{before}\n\n**⚠ {shown}**").trim().into();
        }
    }
    summary
}

impl Model {
    /// The prefill as an object of the root's properties.
    fn as_object(&self, root: &Root) -> Option<Json> {
        let prefill = self.prefill.as_ref()?;
        Some(if root.is_wrapped {
            json!({ WRAPPED: prefill })
        } else {
            prefill.clone()
        })
    }

    fn read(&self, report: &mut Report) -> Result<Root, Problem> {
        let root = read_root(&self.schema, "", Purpose::Instance, report)?;
        if root.properties.is_empty() && report.count() == 0 {
            return Err(Problem::whole(
                ProblemCode::Missing,
                "The model has no fields to ask for.",
            ));
        }
        if self.as_object(&root).is_some_and(|prefill| !prefill.is_object()) {
            return Err(Problem::whole(
                ProblemCode::BadPrefill,
                "The prefill must be an object, as the schema is.",
            ));
        }
        Ok(root)
    }

    /// The form that asks for an instance. Its problems point into the schema.
    pub fn form(&self, draft: &Draft, nonce: &str) -> Imported {
        let mut report = Report::default();
        let root = self.read(&mut report).map_err(|problem| report.problem(problem));
        let Some(root) = root.ok().filter(|_| report.count() == 0) else {
            return conclude(None, report);
        };
        let mut questions = Questions::of(&root, self.as_object(&root).as_ref());
        let reasons = (!draft.reasons.is_empty()).then(|| show_reasons(&root, &draft.reasons, &mut questions));
        let paragraphs: Vec<_> = reasons.into_iter().chain(root.description).collect();
        let own_title = root
            .title
            .map(|title| if is_type_name(&title) { in_words(&title) } else { title });
        let head = json!({
            "id": draft.id,
            "title": draft.title.clone().or(own_title).unwrap_or(USUAL_TITLE.into()),
            "description": paragraphs.join("\n\n"),
            "output": "values",
        });
        let form = questions.validate(head, "", nonce, &mut report);
        conclude(form, report)
    }

    /// The instance that checked answers to this model's form stand for.
    pub fn instance(&self, answers: &Json) -> Result<Instance, Problems> {
        let mut report = Report::default();
        let root = self.read(&mut report)?;
        if let Some(problems) = report.take_problems() {
            return Err(problems);
        }
        let GivenAnswers { answers } = lenient::read(answers, "")?;
        let reasons = RefCell::default();
        let scope = Scope {
            answers: &answers.into_iter().map(|given| (given.id.clone(), given)).collect(),
            prefix: String::new(),
            reasons: &reasons,
        };
        let mut object = scope.object(&root.properties, self.as_object(&root).as_ref(), &[])?;
        let mut reasons = reasons.into_inner();
        let value = if root.is_wrapped {
            reasons.iter_mut().for_each(|reason| _ = reason.path.remove(0));
            object.shift_remove(WRAPPED).unwrap_or_default()
        } else {
            object.into()
        };
        Ok(Instance { value, reasons })
    }
}
