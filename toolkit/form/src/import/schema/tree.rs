//! Reads a schema into nodes. What a form cannot hold is a problem at its place in the schema.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::inline::Inliner;
use super::label::{is_type_name, label_of};
use super::{Item, List, Node, NodeKind, Object, leftovers, property};
use crate::import::lenient::{self, Flag, Text};
use crate::import::secret_problem;
use crate::problem::{Report, step};
use crate::table::{Scope, limits};
use crate::text::quote;
use crate::{Problem, ProblemCode};

/// What FastMCP and others call the one property that they wrap a bare type in. A list's plain item has this id too.
pub(in crate::import) const WRAPPED: &str = "value";
const DEEPEST: usize = 8;

/// What becomes of the answers.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::import) enum Purpose {
    Answers,
    Instance,
}

/// A whole schema.
pub(in crate::import) struct Root {
    pub title: Option<String>,
    pub description: Option<String>,
    pub(super) properties: Vec<Node>,
    /// The schema is no object, and stands as the one property.
    pub(super) is_wrapped: bool,
}

/// The keywords that any property may have.
#[derive(Deserialize)]
struct Common {
    title: Option<Text>,
    description: Option<Text>,
    #[serde(default)]
    nullable: Flag,
    #[serde(default, rename = "writeOnly")]
    write_only: Flag,
    #[serde(flatten)]
    rest: Object,
}

#[derive(Deserialize)]
struct ObjectKeywords {
    properties: Option<Object>,
    required: Option<Vec<String>>,
    #[serde(flatten)]
    rest: Object,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ListKeywords {
    items: Json,
    min_items: Json,
    max_items: Json,
    #[serde(flatten)]
    rest: Object,
}

/// Where a property stands.
#[derive(Clone)]
struct Place {
    name: String,
    id: String,
    pointer: String,
    is_required: bool,
    is_in_list: bool,
}

struct Reader<'a> {
    inliner: Inliner<'a>,
    report: &'a mut Report,
    /// The `properties` of the objects that are being read, outermost first.
    ancestors: Vec<Object>,
    nodes_read: usize,
    purpose: Purpose,
}

fn is_object(schema: &Json) -> bool {
    schema["type"] == "object" || schema.get("properties").is_some()
}

/// A list of listed values is one question instead.
fn is_open_list(schema: &Json) -> bool {
    schema["type"] == "array" && schema["items"].is_object() && !property::lists_values(&schema["items"])
}

fn unsupported(pointer: &str, message: &str) -> Problem {
    Problem::new(ProblemCode::Unsupported, pointer, message)
}

pub(in crate::import) fn read_root(
    schema: &Json,
    pointer: &str,
    purpose: Purpose,
    report: &mut Report,
) -> Result<Root, Problem> {
    let mut reader = Reader {
        inliner: Inliner::new(schema),
        report,
        ancestors: Vec::new(),
        nodes_read: 0,
        purpose,
    };
    let root = reader.inliner.inline(schema, pointer)?;
    let common: Common = lenient::read(&root, pointer)?;
    let place = |name: &str| Place {
        name: name.into(),
        id: name.into(),
        pointer: pointer.into(),
        is_required: true,
        is_in_list: false,
    };
    let is_wrapped = !is_object(&root);
    let properties = if is_wrapped {
        vec![reader.node(&root, place(WRAPPED))?]
    } else {
        reader.properties(common.rest, &place(""))?
    };
    Ok(Root {
        title: common.title.map(|text| text.0),
        description: common.description.filter(|_| !is_wrapped).map(|text| text.0),
        properties,
        is_wrapped,
    })
}

impl Reader<'_> {
    /// Whether reading on would be pointless or endless.
    fn is_spent(&self) -> bool {
        self.inliner.is_spent() || self.nodes_read > Scope::Form.most("questions")
    }

    fn properties(&mut self, keywords: Object, place: &Place) -> Result<Vec<Node>, Problem> {
        let pointer = &place.pointer;
        let keywords: ObjectKeywords = lenient::read(&keywords.into(), pointer)?;
        let properties = keywords.properties.unwrap_or_default();
        let required = keywords.required.unwrap_or_default();
        if !self.ancestors.is_empty() && properties.is_empty() {
            let message = "A form cannot hold a dict or a record. Name its keys, or leave it out of the schema.";
            return Err(unsupported(pointer, message));
        }
        if self.ancestors.contains(&properties) || self.ancestors.len() > DEEPEST {
            let message = format!("A form cannot hold an object that contains itself, or lies over {DEEPEST} deep.");
            return Err(unsupported(pointer, &message));
        }
        leftovers::of_object(&keywords.rest, &properties, pointer, self.report);
        for name in required.iter().filter(|name| !properties.contains_key(*name)) {
            let message = format!("{} is required, but is no property. It is not asked.", quote(name));
            let warning = Problem::new(ProblemCode::IgnoredKey, step(pointer, "required"), message);
            self.report.ignore(warning);
        }

        self.ancestors.push(properties.clone());
        let mut nodes = Vec::new();
        for (name, schema) in &properties {
            let inner = Place {
                name: name.clone(),
                id: if place.id.is_empty() {
                    name.clone()
                } else {
                    format!("{}.{name}", place.id)
                },
                pointer: step(&step(pointer, "properties"), name),
                is_required: required.contains(name),
                is_in_list: place.is_in_list,
            };
            let inlined = self.inliner.inline(schema, &inner.pointer);
            match inlined.and_then(|schema| self.node(&schema, inner)) {
                Ok(node) => nodes.push(node),
                Err(problem) if self.is_spent() => return Err(problem),
                Err(problem) => self.report.problem(problem),
            }
        }
        self.ancestors.pop();
        Ok(nodes)
    }

    fn node(&mut self, schema: &Json, place: Place) -> Result<Node, Problem> {
        self.nodes_read += 1;
        if self.is_spent() {
            let message = format!("A form has at most {} questions.", Scope::Form.most("questions"));
            return Err(Problem::new(ProblemCode::WrongCount, &place.pointer, message));
        }
        if !schema.is_object() {
            return Err(property::unsupported(&place.pointer));
        }
        let mut common: Common = lenient::read(schema, &place.pointer)?;
        if common.write_only.0 || schema["format"] == "password" {
            return Err(secret_problem(place.pointer));
        }
        let default = common.rest.shift_remove("default").unwrap_or_default();
        let mut description = common.description.map(|text| text.0).unwrap_or_default();
        let mut is_nullable = common.nullable.0;
        let kind = if is_object(schema) {
            NodeKind::Object(self.properties(common.rest, &place)?)
        } else if is_open_list(schema) {
            NodeKind::List(self.list(common.rest, &place, &mut description)?)
        } else {
            let single = property::read(&common.rest.into(), &place.pointer, &mut description, self.report)?;
            is_nullable |= single.takes_null;
            NodeKind::Single(single)
        };
        Ok(Node {
            label: label_of(&place.name, common.title.map(|text| text.0)),
            name: place.name,
            id: place.id,
            description,
            pointer: place.pointer,
            is_required: place.is_required,
            is_nullable,
            default,
            is_prefillable: self.purpose == Purpose::Instance && !place.is_in_list,
            kind,
        })
    }

    fn list(&mut self, keywords: Object, place: &Place, description: &mut String) -> Result<List, Problem> {
        if place.is_in_list {
            let message =
                "A form cannot hold a list inside another list's item, unless its values are listed in an enum.";
            return Err(unsupported(&place.pointer, message));
        }
        let mut keywords: ListKeywords = lenient::read(&keywords.into(), &place.pointer)?;
        // Unlike options, the entries of a repeat can be equal.
        if keywords.rest.get("uniqueItems") == Some(&json!(true)) {
            self.report
                .ignore_key(&place.pointer, "uniqueItems", "the form does not check it.");
        }
        leftovers::of_property(&keywords.rest, &place.pointer, self.report);
        // A form has room for fewer entries than that anyway.
        if keywords
            .max_items
            .as_u64()
            .is_some_and(|max| max > limits::ENTRIES as u64)
        {
            keywords.max_items = Json::Null;
        }
        let mut inner = Place {
            name: WRAPPED.into(),
            id: WRAPPED.into(),
            pointer: step(&place.pointer, "items"),
            is_required: true,
            is_in_list: true,
        };
        let item = if is_object(&keywords.items) && keywords.items["nullable"] != true {
            let common: Common = lenient::read(&keywords.items, &inner.pointer)?;
            let title = common.title.filter(|title| !is_type_name(&title.0));
            for Text(text) in title.into_iter().chain(common.description) {
                property::add_paragraph(description, &text);
            }
            inner.id.clear();
            Item::Object(self.properties(common.rest, &inner)?)
        } else {
            Item::Value(self.node(&keywords.items, inner)?.into())
        };
        Ok(List {
            item,
            min: keywords.min_items,
            max: keywords.max_items,
        })
    }
}
