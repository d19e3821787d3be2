// Derives the MCP tools' schemas from the format's JSON Schema, in the part of it that every client takes: no
// references, unions or constraints. A tool takes more than the standard spelling, and checks it when called.
import { readFileSync } from "node:fs";
import { schema as formSchema } from "./table/schema.js";

/** @typedef {Record<string, any>} Schema */

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const ROOT = /** @type {Schema} */ (formSchema);

/**
 * The keys that are spelled out for the objects at these places. A tool has 5,000 bytes, and the other keys repeat
 * what it says elsewhere. They are still accepted.
 * @type {Record<string, string[]>}
 */
const OUTLINES = {
  "questions/rows/": ["id", "label"],
  "questions/questions/": ["id", "type", "label", "required", "readonly", "sum", "mustSum", "unit", "options"],
  "questions/questions/options/": ["value", "label"],
};

/** Keys that only a repeat's questions take. */
const INNER_KEYS = ["sum", "mustSum"];

/** A model rarely has a reason to write this key, which `aqf link --prefill` fills in. */
const RARE_KEYS = ["prefillOther"];

/**
 * The one type of the keys that take several. A model that must give every key then writes "" or [] for one that it does
 * not need, where 0 or false would be a bound or a suggestion. The importer reads lists and booleans from text.
 * @type {Record<string, Schema>}
 */
const SINGLE_TYPES = {
  default: {
    type: "string",
    description: 'Your suggestion: a value, "true", or a JSON list for multiselect and ranking.',
  },
  prefill: {
    type: "string",
    description: 'What stands now, to be corrected. On a repeat, JSON text: [{"ID": "value"}].',
  },
  min: { type: "string" },
  max: { type: "string" },
  mustSum: { type: "string" },
  is: { type: "array", items: { type: "string" } },
  isNot: { type: "array", items: { type: "string" } },
};

/** @type {(schema: Schema) => Schema} */
function resolved({ $ref, ...own }) {
  if (!$ref) return own;
  const target = resolved(ROOT.$defs[$ref.replace("#/$defs/", "")]);
  return { ...target, ...own, properties: target.properties };
}

/**
 * @param {Schema} source
 * @param {boolean} isDescribed
 * @param {string} [place] the keys that lead to it. It ends in a slash for the items of a list.
 * @returns {Schema | undefined}
 */
function plain(source, isDescribed, place = "") {
  const schema = resolved(source);
  if (schema.readOnly) return undefined;
  const outline = OUTLINES[place];
  /** @param {string} key */
  function property(key) {
    const isExplainedHere = !outline || INNER_KEYS.includes(key);
    const source = { ...schema.properties[key], ...SINGLE_TYPES[key] };
    return [key, plain(source, isDescribed && isExplainedHere, place.replace(/[^/]$/, "$&/") + key)];
  }
  /** @param {string} type */
  function shapeOf(type) {
    if (type === "array") return { type, items: plain(schema.items, isDescribed, `${place}/`) };
    if (type !== "object") return { type };
    const keys =
      outline ?? Object.keys(schema.properties).filter((key) => ![...INNER_KEYS, ...RARE_KEYS].includes(key));
    return { type, properties: Object.fromEntries(keys.map(property)) };
  }
  // The last branch of each union is its fullest: an option as an object, and conditions as a list.
  const shape = schema.anyOf ? plain(schema.anyOf.at(-1), isDescribed, place) : schema.type && shapeOf(schema.type);
  return shape && { ...shape, description: isDescribed ? schema.description : undefined };
}

/** Only one tool explains the form, which spares the model's context. */
const FORMS = {
  described: plain(ROOT, true),
  bare: plain(ROOT, false),
  outline: { type: "object", properties: { title: { type: "string" } }, additionalProperties: true },
};

/** The tools, one a line. In their source, `$form` names one of the above. */
export function toolCatalogue() {
  /** @type {(key: string, value: any) => unknown} */
  function withForm(_, value) {
    if (!value?.$form) return value;
    return { ...FORMS[/** @type {keyof typeof FORMS} */ (value.$form)], description: value.description };
  }
  const lines = readJson("content/mcp-tools.json").map((/** @type {Schema} */ tool) => JSON.stringify(tool, withForm));
  return `[\n${lines.join(",\n")}\n]\n`;
}

/** The packages' tool, whose input is the form itself. */
export function packageTool() {
  const inputSchema = { ...FORMS.described, required: ["title", "questions"] };
  return `${JSON.stringify({ ...readJson("content/package-tool.json"), inputSchema })}\n`;
}
