// Inputs within the format's limits that are costly to read. Each is made at a scale from 1 to 10.
import { formOf } from "./forms.js";

const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));
const keysOf = (length, name, value) => Object.fromEntries(listOf(length, (at) => [name(at), value]));
const manyKeys = (length) => keysOf(length, (at) => `k${at}`, 1);
const json = JSON.stringify;
const plain = (pairs) => `#id=f&title=T&${pairs}&end`;
const elicitation = (schema) => json({ message: "M", requestedSchema: { type: "object", ...schema } });
const repeatOf = (inner) => ({
  type: "repeat",
  max: 100,
  questions: [{ id: "i", label: "I", type: "text", ...inner }],
});

/** Definitions and links that both the page and `aqf check` read. */
export const HEAVY_DEFINITIONS = {
  "unknown keys": (scale) => json({ ...formOf({}), ...manyKeys(8000 * scale) }),
  "unknown keys in showIf": (scale) => json(formOf({}, { showIf: { id: "q0", ...manyKeys(8000 * scale) } })),
  "one key in many spellings": (scale) =>
    json(
      formOf({
        description: "x".repeat(40_000 * scale),
        ...keysOf(1500 * scale, (at) => `hint${at.toString(2).replaceAll("0", "_").replaceAll("1", "-")}`, "y"),
      }),
    ),
  "wrong options": (scale) =>
    json(formOf(...listOf(20 * scale, () => ({ type: "radio", options: Array(100).fill({}) })))),
  "conditions on long options": (scale) => {
    const options = listOf(100, (at) => `${"x".repeat(900 * scale)}${at}`);
    return json(formOf({ type: "radio", options }, ...listOf(19 * scale, () => ({ showIf: { id: "q0", is: "no" } }))));
  },
  "empty values in a repeat's condition": (scale) =>
    json(formOf({}, repeatOf({ showIf: { id: "q0", is: Array(30_000 * scale).fill("") } }))),
  "a long default list": (scale) =>
    json(formOf({ type: "multiselect", options: listOf(100, String), default: Array(20_000 * scale).fill("x") })),
  "unknown pairs in a plain link": (scale) => plain(listOf(10_000 * scale, (at) => `k${at}=1`).join("&")),
  "options in a plain link": (scale) => plain(`radio=q&label=L${"&option=x".repeat(10_000 * scale)}`),
  "questions in a plain link": (scale) => plain(`text=q${"&text=q".repeat(14_000 * scale)}`),
  "ampersands in a plain link": (scale) => plain(`text=q&label=L&description=${"&Abcd".repeat(20_000 * scale)}`),
  "addresses in a plain link": (scale) => plain(`text=q&label=L&description=%2541${"://".repeat(30_000 * scale)}`),
  "lines that end in =": (scale) => plain(`text=q&label=L${"&is=\n".repeat(20_000 * scale)}`),
};

/** Foreign formats, which only `aqf` and the packages read. */
export const HEAVY_IMPORTS = {
  "a long name above many keys": (scale) =>
    elicitation({ properties: { ["a".repeat(40_000 * scale)]: { type: "string", ...manyKeys(4000 * scale) } } }),
  "a long name above many branches": (scale) =>
    elicitation({
      properties: { ["a".repeat(40_000 * scale)]: { oneOf: listOf(2000 * scale, (at) => ({ const: at, k: 1 })) } },
    }),
  "many required properties": (scale) =>
    elicitation({
      properties: keysOf(3000 * scale, (at) => `p${at}`, { type: "string" }),
      required: listOf(3000 * scale, (at) => `p${at}`),
    }),
  "many foreign questions": (scale) =>
    json(listOf(3000 * scale, (at) => ({ question: "Q", id: at % 2 ? `q${at}` : null }))),
  "many tables in one question": (scale) =>
    json([
      {
        id: "q",
        type: "text",
        question: "Q",
        media: Array(2000 * scale).fill({ table: { headers: ["h"], rows: [] } }),
      },
    ]),
  "many recommended options": (scale) =>
    json([
      { type: "multi", question: "Q", options: listOf(2500 * scale, (at) => ({ label: `o${at}`, recommended: true })) },
    ]),
};

const LARGEST = formOf({ ...repeatOf({}), questions: listOf(9, (at) => ({ id: `i${at}`, label: "I", type: "text" })) });
const answering = (form, answers) => ({ form: json(form), text: json({ formId: form.id, ...answers }) });

/** Each gives a form, and a text for `aqf read`. */
export const HEAVY_ANSWERS = {
  "unknown ids in short answers": (scale) => answering(LARGEST, { given: keysOf(40_000 * scale, (at) => `é${at}`, 1) }),
  "unknown ids in full answers": (scale) =>
    answering(LARGEST, { answers: listOf(30_000 * scale, (at) => ({ id: `é${at}` })) }),
  "unknown ids under notes and other": (scale) =>
    answering(LARGEST, { given: {}, notes: manyKeys(20_000 * scale), other: listOf(20_000 * scale, String) }),
  "a long list of values": (scale) =>
    answering(formOf({ type: "multiselect", options: listOf(100, (at) => `é${at}`) }), {
      given: { q0: Array(100_000 * scale).fill("e") },
    }),
  "a long number under many conditions": (scale) =>
    answering(formOf({ type: "number" }, repeatOf({ showIf: { id: "q0", is: listOf(100 * scale, String) } })), {
      given: { q0: "1".repeat(500_000 * scale), q1: "100" },
    }),
  "open braces": (scale) => ({ form: json(formOf({})), text: '{"a":'.repeat(100_000 * scale) }),
  "many copies of the answers": (scale) => ({
    form: json(formOf({})),
    text: json({ formId: formOf({}).id, given: {} }).repeat(20_000 * scale),
  }),
};
