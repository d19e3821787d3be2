//! The MCP tools' descriptions. A form's schema comes from `aqf-form`'s, in the part of JSON Schema that every client takes.

use rmcp::model::Tool;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

/// A schema with no references, unions or constraints. Those are checked when the tool is called.
#[derive(Serialize)]
struct Plain {
    #[serde(rename = "type")]
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Box<Self>>,
    #[serde(skip_serializing_if = "Map::is_empty")]
    properties: Map<String, Json>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Types {
    One(String),
    Several(Vec<String>),
}

/// The keywords of `form.schema.json` that leave a trace in a [`Plain`] schema.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Full {
    #[serde(rename = "$ref")]
    reference: Option<String>,
    #[serde(rename = "type")]
    types: Option<Types>,
    description: Option<String>,
    items: Option<Json>,
    #[serde(default)]
    any_of: Vec<Json>,
    #[serde(default)]
    properties: Map<String, Json>,
}

pub fn list() -> serde_json::Result<Vec<Tool>> {
    let root: Json = serde_json::from_str(aqf_form::JSON_SCHEMA)?;
    let properties = flatten(&root, &root)?.map(|form| form.properties).unwrap_or_default();
    let mut tools: Json = serde_json::from_str(include_str!("mcp-tools.json"))?;
    // Only the first tool spells the form out. The others refer to it, which spares the model's context.
    tools[0]["inputSchema"]["properties"]["form"]["properties"] = properties.into();
    serde_json::from_value(tools)
}

/// Of several types the first is offered, and of several shapes the last. Nothing is left of a key without a type.
fn flatten(schema: &Json, root: &Json) -> serde_json::Result<Option<Plain>> {
    let full = Full::deserialize(schema)?;
    let first_type = full.types.and_then(|types| match types {
        Types::One(name) => Some(name),
        Types::Several(names) => names.into_iter().next(),
    });
    let Some(kind) = first_type else {
        let referred = full
            .reference
            .and_then(|reference| root.pointer(reference.strip_prefix('#')?));
        return referred
            .or(full.any_of.last())
            .map_or(Ok(None), |stand_in| flatten(stand_in, root));
    };
    let items = full
        .items
        .filter(|_| kind == "array")
        .map_or(Ok(None), |items| flatten(&items, root))?;
    let mut properties = Map::new();
    for (key, schema) in full.properties {
        if let Some(plain) = flatten(&schema, root)? {
            properties.insert(key, serde_json::to_value(plain)?);
        }
    }
    Ok(Some(Plain {
        kind,
        description: full.description,
        items: items.map(Box::new),
        properties,
    }))
}
