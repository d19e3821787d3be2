// The table as the page reads it, without the text that only the JSON Schema and Rust need.
import { aliasesOf, keysOf, mapValues, plainNameOf, table } from "./source.js";

const types = mapValues(table.types, (type) => ({ ...type, about: undefined, gloss: undefined, keys: keysOf(type) }));

const keys = mapValues(table.keys, (scope) =>
  mapValues(scope, (key, name) => ({
    holds: key.holds,
    most: key.most,
    harmless: key.harmless,
    plain: plainNameOf(name, key),
    aliases: aliasesOf(key).length ? Object.fromEntries(aliasesOf(key)) : undefined,
  })),
);

const unsupported = table.unsupported.map((group) => ({ ...group, names: group.names.split(" ") }));

/** @type {(name: string, type: string, value: unknown) => string} */
const constant = (name, type, value) => `/** @type {${type}} */\nexport const ${name} = ${JSON.stringify(value)};\n`;

export const javascriptTable = [
  "// Generated from content/format.json: make bundles",
  '/** @import { KeyRow, Scope, TypeRow, UnsupportedKeys } from "./model.js" */\n',
  `export const LIMITS = ${JSON.stringify(table.limits)};\n`,
  constant("TYPES", "Record<string, TypeRow>", types),
  constant("KEYS", "Record<Scope, Record<string, KeyRow>>", keys),
  constant("UNSUPPORTED", "UnsupportedKeys[]", unsupported),
].join("\n");
