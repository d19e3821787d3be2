// The table as Rust. toolkit/form/src/table.rs declares the types that it is written in.
import { aliasesOf, keysOf, plainNameOf, table } from "./source.js";

/** @param {string} name */
const pascalCase = (name) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
const constantCase = (name) => name.replace(/[A-Z]/g, "_$&").toUpperCase();

const string = JSON.stringify;

/** @type {(items?: string[]) => string} */
const strings = (items = []) => `&[${items.map((item) => string(item)).join(", ")}]`;

/** @type {(value: unknown) => string} */
const option = (value) => (value === undefined ? "None" : `Some(${string(value)})`);

/** @type {<T>(items: T[], line: (item: T) => string) => string} */
const lines = (items, line) => items.map((item) => `    ${line(item)}`).join("\n");

const types = Object.entries(table.types).map(([name, type]) => ({ ...type, name, variant: pascalCase(name) }));
const controls = types.filter(({ structure }) => !structure);
const faults = Object.entries(table.faults).map(([code, cause]) => ({ code, cause, variant: pascalCase(code) }));

/** @param {(typeof types)[number]} type */
function typeRow(type) {
  const most = Object.entries(type.most ?? {}).map(([key, limit]) => `(${string(key)}, ${limit})`);
  const fields = [
    `name: ${string(type.name)}`,
    `aliases: ${strings(type.aliases)}`,
    `shape: Shape::${pascalCase(type.value)}`,
    `keys: ${strings(keysOf(type))}`,
    `implies: ${strings(type.implies)}`,
    `most: &[${most.join(", ")}]`,
    `is_structure: ${!!type.structure}`,
    `is_alone: ${!!type.alone}`,
    `is_typed: ${!!type.typed}`,
    `is_multiline: ${!!type.multiline}`,
  ];
  return `TypeRow { ${fields.join(", ")} },`;
}

/** @param {[string, import("./source.js").Key]} entry */
function keyRow([name, key]) {
  const aliases = aliasesOf(key).map(([alias, on]) => `(${string(alias)}, ${strings(on)})`);
  const fields = [
    `name: ${string(name)}`,
    `holds: Holds::${pascalCase(key.holds)}`,
    `most: ${option(key.most)}`,
    `is_harmless: ${!!key.harmless}`,
    `plain: ${option(plainNameOf(name, key))}`,
    `aliases: &[${aliases.join(", ")}]`,
  ];
  return `KeyRow { ${fields.join(", ")} },`;
}

const limits = Object.entries(table.limits).map(
  ([name, limit]) => `pub(crate) const ${constantCase(name)}: usize = ${limit};`,
);

const keys = Object.entries(table.keys).map(
  ([scope, rows]) => `const ${constantCase(scope)}_KEYS: &[KeyRow] = &[\n${lines(Object.entries(rows), keyRow)}\n];`,
);

/** @param {(typeof table.unsupported)[number]} group */
const unsupportedRow = ({ names, usually, advice }) =>
  `UnsupportedKeys { names: ${strings(names.split(" "))}, usual_value: ${!!usually}, advice: ${string(advice)} },`;

export const rustTable = `// Generated from content/format.json: make bundles

pub(crate) mod limits {
${lines(limits, (line) => line)}
}

/// A question's \`type\`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeName {
${lines(types, ({ about, variant }) => `/// ${about}.\n    ${variant},`)}
}

impl TypeName {
    /// Every type, in the order of the table.
    pub const ALL: &[Self] = &[${types.map(({ variant }) => `Self::${variant}`).join(", ")}];
}

const TYPES: &[TypeRow] = &[
${lines(types, typeRow)}
];

/// How one answer is given: a type, with the keys that belong to that type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Control {
${lines(controls, ({ about, variant }) => `/// ${about}.\n    ${variant}(types::${variant}),`)}
}

impl Control {
    /// Its \`type\`.
    pub fn type_name(&self) -> TypeName {
        match self {
${lines(controls, ({ variant }) => `        Self::${variant}(_) => TypeName::${variant},`)}
        }
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
${lines(controls, ({ variant }) => `        Self::${variant}(rules) => rules,`)}
        }
    }

    /// Reads the keys of a type that takes one answer.
    pub(crate) fn read(name: TypeName, fields: &Fields) -> Option<Self> {
        match name {
${lines(types, ({ variant, structure }) => `        TypeName::${variant} => ${structure ? "None" : `Some(Self::${variant}(Rules::read(fields)))`},`)}
        }
    }
}

${keys.join("\n\n")}

const UNSUPPORTED: &[UnsupportedKeys] = &[
${lines(table.unsupported, unsupportedRow)}
];

/// Names the rule that a person's input breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCode {
${lines(faults, ({ cause, variant }) => `/// The answer ${cause}.\n    ${variant},`)}
}

/// For each fault, its code and the words that complete a sentence about the answer.
const FAULTS: &[(&str, &str)] = &[
${lines(faults, ({ code, cause }) => `(${string(code)}, ${string(cause)}),`)}
];
`;
