// Derives the MCP tools' schemas from the format's JSON Schema, in the part of it that every client takes: no
// references, lists of types or constraints. A tool takes more than the standard spelling, and checks it when called.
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
  "questions/showIf/": ["id"],
  "questions/rows/": ["id", "label"],
  "questions/questions/": ["id", "type", "label", "required", "readonly", "sum", "mustSum", "unit", "options"],
  "questions/questions/options/": ["value", "label"],
};

/** Keys that only a repeat's questions take. */
const INNER_KEYS = ["sum", "mustSum"];

/** A model rarely has a reason to write this key, which `aqf link --prefill` fills in. */
const RARE_KEYS = ["prefillOther"];

/** Some clients reject an object without properties, so one whose keys are the author's ids gets a placeholder. */
const BY_ID = { type: "object", properties: { ID: { type: "string" } }, additionalProperties: true };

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
    return [key, plain(schema.properties[key], isDescribed && isExplainedHere, place.replace(/[^/]$/, "$&/") + key)];
  }
  /** @param {string} type */
  function shapeOf(type) {
    if (type === "array") return { type, items: plain(schema.items, isDescribed, `${place}/`) };
    if (type !== "object") return { type };
    if (!schema.properties) return BY_ID;
    const keys =
      outline ?? Object.keys(schema.properties).filter((key) => ![...INNER_KEYS, ...RARE_KEYS].includes(key));
    return { type, properties: Object.fromEntries(keys.map(property)) };
  }
  const shapes =
    schema.anyOf?.map((/** @type {Schema} */ branch) => plain(branch, isDescribed, place)) ??
    [schema.type ?? []].flat().map(shapeOf);
  if (!shapes.length) return undefined;
  const description = isDescribed ? schema.description : undefined;
  return { ...(shapes.length > 1 ? { anyOf: shapes } : shapes[0]), description };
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
