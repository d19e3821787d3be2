// Derives the MCP tools' schemas from the format's JSON Schema, in the part of it that every client takes: no
// references, lists of types or constraints. A tool takes more than the standard spelling, and checks it when called.
import { readFileSync } from "node:fs";
import { schema as formSchema } from "./table/schema.js";

/** @typedef {Record<string, any>} Schema */

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const ROOT = /** @type {Schema} */ (formSchema);

/** Those of a question's keys that mean nothing inside a repeat. Leaving them out also ends the recursion. */
const OUTER_KEYS = ["rows", "multiple", "questions", "content", "fixed", "prefill", "prefillOther"];

/** @type {(schema: Schema) => Schema} */
function resolved({ $ref, ...own }) {
  if (!$ref) return own;
  const target = resolved(ROOT.$defs[$ref.replace("#/$defs/", "")]);
  if (!own.properties) return { ...target, ...own };
  const inner = Object.entries(target.properties).filter(([key]) => !OUTER_KEYS.includes(key));
  return { ...own, properties: Object.fromEntries(inner), isRetold: true };
}

/** @type {(source: Schema, isDescribed: boolean) => Schema | undefined} */
function plain(source, isDescribed) {
  const schema = resolved(source);
  if (schema.readOnly) return undefined;
  const describesInner = isDescribed && !schema.isRetold;
  /** @param {string} type */
  function shapeOf(type) {
    if (type === "array") return { type, items: plain(schema.items, describesInner) };
    if (type !== "object") return { type };
    if (!schema.properties) return { type, additionalProperties: true };
    const properties = Object.entries(schema.properties).map(([key, inner]) => [key, plain(inner, describesInner)]);
    return { type, properties: Object.fromEntries(properties) };
  }
  const shapes =
    schema.anyOf?.map((/** @type {Schema} */ branch) => plain(branch, describesInner)) ??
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
