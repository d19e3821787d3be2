// The JSON Schema of a definition in its standard spelling.
/** @import { Key } from "./source.js" */
import { mapValues, table } from "./source.js";

const types = Object.entries(table.types);
const typeNames = types.map(([name]) => name);
const FILLED = { type: "string", pattern: "\\S" };

/** @type {(name: string) => object} */
const reference = (name) => ({ $ref: `#/$defs/${name}` });

/** @param {Key} key */
function shapeOf({ holds, most }) {
  switch (holds) {
    case "name":
      return { ...FILLED, maxLength: most };
    case "text":
      return { type: "string", maxLength: most };
    case "flag":
      return { type: "boolean" };
    case "version":
      return { const: 1 };
    case "pointers":
      return { type: "array", items: { type: "string" }, readOnly: true };
    case "bound":
      return { type: ["string", "number"] };
    case "value":
      return { type: ["string", "number", "boolean", "array"], items: { type: "string" } };
    case "values":
      return {
        type: ["array", "string", "boolean"],
        minItems: 1,
        maxItems: most,
        items: { type: ["string", "boolean"] },
      };
    case "type": {
      const named = types.map(([name, { gloss }]) => (gloss ? `${name} (${gloss})` : name));
      return { type: "string", enum: typeNames, description: `${named.join(", ")}.` };
    }
    case "condition":
      return {
        anyOf: [
          objectOf("condition"),
          { type: "array", maxItems: table.limits.conditions, items: objectOf("condition") },
        ],
      };
    default:
      return { type: "array", minItems: 1, maxItems: most, items: reference(holds) };
  }
}

/**
 * @param {string} scope
 * @returns {object}
 */
function objectOf(scope) {
  const keys = table.keys[scope];
  const dependsOnType = (/** @type {string} */ name) => types.some(([, type]) => type.keys.includes(name));
  return {
    type: "object",
    required: Object.keys(keys).filter((name) => keys[name].needed && !(scope === "question" && dependsOnType(name))),
    properties: mapValues(keys, (key) => ({ description: key.about, ...shapeOf(key), ...key.schema })),
  };
}

const rulesByType = types.flatMap(([name, { keys, most }]) => {
  const required = keys.filter((key) => table.keys.question[key]?.needed);
  if (!required.length) return [];
  const properties = most && mapValues(most, (maxItems) => ({ type: "array", maxItems }));
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  return { if: { properties: { type: { const: name } } }, then: { required, properties } };
});

export const schema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  title: "Agent Question Forms definition, version 1",
  description:
    "The standard spelling. Readers also take near misses, and check what a schema cannot: unique ids, bounds, defaults and conditions.",
  ...objectOf("form"),
  $defs: {
    option: { anyOf: [FILLED, objectOf("option")] },
    row: { anyOf: [shapeOf(table.keys.row.id), objectOf("row")] },
    innerQuestion: {
      ...reference("question"),
      type: "object",
      properties: {
        type: {
          type: "string",
          not: { enum: typeNames.filter((name) => table.types[name].structure || table.types[name].alone) },
        },
      },
    },
    question: { ...objectOf("question"), allOf: rulesByType },
  },
};
