//! Makes one plain schema of what generators spread over `$ref`, `allOf`, and unions with null.

use serde_json::{Value as Json, json};

use super::Object;
use crate::text::quote;
use crate::{MAX_DEFINITION_BYTES, Problem, ProblemCode};

const DEEPEST: usize = 16;

/// Where these meet, the outer one is meant.
const OVERRIDABLE: [&str; 4] = ["title", "description", "default", "examples"];

/// In its results, `"nullable": true` stands for every way to allow null.
pub(super) struct Inliner<'a> {
    root: &'a Json,
    /// The references being followed, outermost first.
    trail: Vec<String>,
    /// References to references can multiply a small schema without end.
    bytes_copied: usize,
}

impl<'a> Inliner<'a> {
    pub fn new(root: &'a Json) -> Self {
        Self {
            root,
            trail: Vec::new(),
            bytes_copied: 0,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.bytes_copied > MAX_DEFINITION_BYTES
    }

    /// Leaves `properties` as they are. Every problem is reported at `pointer`.
    pub fn inline(&mut self, schema: &Json, pointer: &str) -> Result<Json, Problem> {
        let Some(mut schema) = schema.as_object().cloned() else {
            return Ok(schema.clone());
        };
        let mut parts = Vec::new();
        if let Some(reference) = schema.shift_remove("$ref") {
            parts.push(self.follow(&reference, pointer)?);
        }
        if let Some(Json::Array(types)) = schema.get("type") {
            let union = json!({ "anyOf": types.iter().map(|name| json!({ "type": name })).collect::<Vec<_>>() });
            parts.push(self.inline(&union, pointer)?);
            schema.shift_remove("type");
        }
        if let Some(items) = schema.get_mut("items") {
            *items = self.inline(items, pointer)?;
        }
        parts.extend(self.take_list(&mut schema, "allOf", pointer)?.unwrap_or_default());
        for key in ["anyOf", "oneOf"] {
            let Some(mut branches) = self.take_list(&mut schema, key, pointer)? else {
                continue;
            };
            if branches.iter().any(stands_for_nothing) {
                schema.insert("nullable".into(), true.into());
            }
            if is_decimal(&schema, &branches) {
                branches.retain(|branch| branch["type"] != "string");
                schema.insert("format".into(), "decimal".into());
            }
            drop_needless(&mut branches);
            match branches.as_slice() {
                // A lone constant is an option, and its title not the question's.
                [only] if only.get("const").is_none() => parts.append(&mut branches),
                _ => _ = schema.insert(key.into(), branches.into()),
            }
        }
        parts.retain(|part| !merge(&mut schema, part));
        if !parts.is_empty() {
            schema.insert("allOf".into(), parts.into());
        }
        Ok(schema.into())
    }

    fn take_list(&mut self, schema: &mut Object, key: &str, pointer: &str) -> Result<Option<Vec<Json>>, Problem> {
        let Some(Json::Array(list)) = schema.get(key) else {
            return Ok(None);
        };
        let inlined: Result<_, _> = list.iter().map(|item| self.inline(item, pointer)).collect();
        schema.shift_remove(key);
        inlined.map(Some)
    }

    fn follow(&mut self, reference: &Json, pointer: &str) -> Result<Json, Problem> {
        let problem = |code, cause: &str| Problem::new(code, pointer, format!("The $ref {} {cause}", quote(reference)));
        let path = reference
            .as_str()
            .and_then(|reference| reference.strip_prefix('#'))
            .ok_or_else(|| {
                problem(
                    ProblemCode::Unsupported,
                    "leads outside this schema. Put what it names under $defs.",
                )
            })?;
        let path = percent_encoding::percent_decode_str(path)
            .decode_utf8_lossy()
            .into_owned();
        let target = self
            .root
            .pointer(&path)
            .ok_or_else(|| problem(ProblemCode::Missing, "names nothing in this schema."))?;
        if self.trail.contains(&path) {
            return Err(problem(ProblemCode::Unsupported, "leads back to itself."));
        }
        if self.trail.len() == DEEPEST {
            return Err(problem(
                ProblemCode::TooDeep,
                &format!("is one of over {DEEPEST} in a row."),
            ));
        }
        self.bytes_copied += target.to_string().len();
        if self.is_spent() {
            return Err(problem(ProblemCode::TooLarge, "takes the schema over 1 MiB."));
        }
        let name = path.rsplit('/').next().unwrap_or_default().to_owned();
        self.trail.push(path);
        let inlined = self.inline(target, pointer);
        self.trail.pop();
        let mut inlined = inlined?;
        // Pydantic titles a definition with its class's name.
        if let Some(keys) = inlined.as_object_mut() {
            keys.retain(|key, value| key != "title" || *value != name);
        }
        Ok(inlined)
    }
}

/// zod writes `undefined` as the schema that nothing fits.
fn stands_for_nothing(branch: &Json) -> bool {
    branch["type"] == "null" || *branch == json!({ "not": {} })
}

/// Drops null, and a bare number type whose values another branch takes as well.
fn drop_needless(branches: &mut Vec<Json>) {
    let offers = |name: &str| {
        let is_open = |branch: &&Json| branch.get("const").is_none() && branch.get("enum").is_none();
        branches.iter().filter(is_open).any(|branch| branch["type"] == name)
    };
    let (has_text, has_number) = (offers("string"), offers("number"));
    branches.retain(|branch| {
        let is_bare = |name: &str| *branch == json!({ "type": name });
        let is_covered = (is_bare("integer") && (has_number || has_text)) || (is_bare("number") && has_text);
        !stands_for_nothing(branch) && !is_covered
    });
}

/// Pydantic's Decimal is a number that may also be spelled as text. Without limits it looks like `float | str`, unless
/// it is marked, as our Python package does.
fn is_decimal(schema: &Object, branches: &[Json]) -> bool {
    let is_bare_text = |branch: &Json| {
        let mut keys = branch.as_object().into_iter().flat_map(Object::keys);
        branch["type"] == "string" && keys.all(|key| key == "type" || key == "pattern")
    };
    let is_marked = schema.get("format").is_some_and(|format| format == "decimal");
    let meant: Vec<_> = branches.iter().filter(|branch| !stands_for_nothing(branch)).collect();
    matches!(meant[..], [number, text] if number["type"] == "number" && is_bare_text(text)
        && (is_marked || *number != json!({ "type": "number" })))
}

/// Whether it could be done: not if the two contradict each other.
fn merge(schema: &mut Object, part: &Json) -> bool {
    let agrees = |(key, value): (&String, &Json)| {
        OVERRIDABLE.contains(&key.as_str()) || schema.get(key).is_none_or(|own| own == value)
    };
    let Some(part) = part.as_object().filter(|part| part.iter().all(agrees)) else {
        return false;
    };
    for (key, value) in part {
        schema.entry(key).or_insert_with(|| value.clone());
    }
    true
}
