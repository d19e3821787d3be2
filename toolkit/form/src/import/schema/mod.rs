//! JSON Schema, as Pydantic, zod and MCP servers write it.
//!
//! A schema is read into a tree of [`Node`]s. The tree writes the form's questions, with an instance as their prefill,
//! and turns the answers back into an instance.

mod inline;
mod instance;
mod label;
mod leftovers;
mod model;
mod moment;
mod property;
mod questions;
mod tree;

use serde_json::{Map, Value as Json};

pub(super) use label::is_type_name;
pub use model::{Draft, Instance, Model, Reason};
pub(super) use questions::Questions;
pub(super) use tree::{Purpose, Root, WRAPPED, read_root};

type Object = Map<String, Json>;

/// One property, at any depth.
pub(super) struct Node {
    /// Its key in the object around it.
    name: String,
    /// Its question's id: the dotted path from the root, or from the item of a list.
    id: String,
    label: String,
    description: String,
    /// Where it stands in the schema.
    pointer: String,
    is_required: bool,
    is_nullable: bool,
    /// Null if there is none.
    default: Json,
    /// Its answer goes into an instance, and it stands outside any list.
    is_prefillable: bool,
    kind: NodeKind,
}

enum NodeKind {
    /// One question.
    Single(property::Single),
    /// A section.
    Object(Vec<Node>),
    /// A repeat.
    List(List),
}

struct List {
    item: Item,
    min: Json,
    max: Json,
}

enum Item {
    /// Each property is a column.
    Object(Vec<Node>),
    /// The item itself is the one column.
    Value(Box<Node>),
}

impl Node {
    /// An object that may be missing gets a box to tick, since blank questions could not tell that from an empty one.
    fn has_switch(&self) -> bool {
        self.is_nullable || (!self.is_required && self.default.is_null())
    }

    /// A form cannot suggest a list's entries, an object, or Other's text. Nor does it suggest a value that the person
    /// could clear, where the model would then put that very value back.
    fn can_suggest_default(&self) -> bool {
        let NodeKind::Single(single) = &self.kind else {
            return false;
        };
        let would_return = self.is_prefillable && !self.is_nullable && !single.has_empty_value();
        !single.needs_other(&self.default) && !would_return
    }

    /// Its value in `object`. A default that cannot be suggested is prefilled instead.
    fn value_in<'a>(&'a self, object: Option<&'a Json>) -> Option<&'a Json> {
        let default = Some(&self.default).filter(|default| !default.is_null() && !self.can_suggest_default());
        object.and_then(|object| object.get(&self.name)).or(default)
    }
}

impl Item {
    fn columns(&self) -> &[Node] {
        match self {
            Self::Object(properties) => properties,
            Self::Value(node) => std::slice::from_ref(node),
        }
    }

    /// An item as an object that has the columns as its keys.
    fn as_row(&self, item: &Json) -> Json {
        match self {
            Self::Object(_) => item.clone(),
            Self::Value(node) => Object::from_iter([(node.name.clone(), item.clone())]).into(),
        }
    }
}

/// A form cannot prefill these, and gives the same empty answer for each.
fn is_blank(value: &Json) -> bool {
    value.is_null() || value.as_str().is_some_and(crate::text::is_blank) || value.as_array().is_some_and(Vec::is_empty)
}
