// Valid forms that pack into short links and are heavy to draw. Each is made for a scale of 1 to 10, where 10 is about the
// most that the format allows.
import { gzipSync } from "node:zlib";
import { formOf } from "./forms.js";

export const packedFragment = (form) => `z=${gzipSync(JSON.stringify(form)).toString("base64url")}&end`;

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** `unit`, repeated until it takes `bytes` in JSON. */
const filled = (unit, bytes) => unit.repeat(bytes / (Buffer.byteLength(JSON.stringify(unit)) - 2));
const described = (description, lang) => ({ ...formOf({}), description, lang });
const inRepeat = (...questions) =>
  formOf({ type: "repeat", min: 100, max: 100, questions: formOf(...questions).questions });
const picture = (content) => described(`\`\`\`picture\n<svg viewBox='0 0 9 9'>${content}</svg>\n\`\`\``);
const table = (bytes) => `a|b\n-|-\n${filled("1|2\n", bytes)}`;
const options = many(100, (index) => `${index}`);

/** A table whose columns are text and numbers in turn, unless `column` makes others. */
export function largeTable(entries, columns, column = (at) => (at % 2 ? { type: "number", sum: at === 1 } : {})) {
  const { questions } = formOf(...many(columns, column));
  const cellOf = ({ type, options }, number) => options?.[0] ?? (type === "number" ? `${number}.25` : `Item ${number}`);
  const prefill = many(entries, (at) => questions.map((question) => cellOf(question, at + 1)));
  return formOf({ type: "repeat", questions, prefill, fixed: true });
}

/** Shapes of rich text, each as a function of its size in bytes. */
const TEXTS = {
  backticks: (bytes) => `${filled("`", bytes)} \``,
  "one long word": (bytes) => filled("a", bytes),
  "line breaks": (bytes) => filled("a\n", bytes),
  "code spans": (bytes) => filled("`a` ", bytes),
  "lines of code": (bytes) => `\`\`\`diff\n${filled("+a\n", bytes)}`,
  "nested lists": (bytes) => filled("- - - - - - a\n", bytes),
  "table rows": table,
  "table columns": (bytes) => `${filled("a|", bytes / 2)}\n${filled("-|", bytes / 2)}`,
  links: (bytes) => filled("[a](http://a.b) ", bytes),
  swatches: (bytes) => filled("#123456 ", bytes),
  "invisible marks": (bytes) => `\`${filled("\u200b", bytes)}\``,
  pictures: (bytes) => filled("~~~picture\n<svg/>\n~~~\n", bytes),
};

/** Each level holds ten references to the one before. */
const levels = (count, level) => many(count, (index) => level(`a${index + 1}`, `#a${index}`)).join("");

export const HEAVY_FORMS = {
  "a review's paragraphs": (scale) => formOf({ type: "review", content: filled("a\n\n", scale * 100_000) }),
  "a review's nested lists": (scale) => formOf({ type: "review", content: filled("- - - - a\n", scale * 100_000) }),
  ...Object.fromEntries(
    Object.entries(TEXTS).flatMap(([name, text]) => [
      [name, (scale) => described(text(scale * 100_000))],
      // Small enough for the budget to let much of it through.
      [`${name}, in 200 questions`, (scale) => formOf(...many(200, () => ({ description: text(scale * 480) })))],
    ]),
  ),
  "numbers in Arabic": (scale) => described(filled("01234567x ", scale * 90_000), "ar"),
  "nested <use>": (scale) =>
    picture(
      `<defs><rect id='a0' width='5' height='5'/>${levels(scale, (id, to) => `<g id='${id}'>${`<use href='${to}'/>`.repeat(10)}</g>`)}</defs><use href='#a${scale}'/>`,
    ),
  "nested masks": (scale) =>
    picture(
      `${levels(scale, (id, to) => `<mask id='${id}'>${`<rect width='9' height='9' fill='#fff' mask='url(${to})'/>`.repeat(10)}</mask>`)}<rect width='9' height='9' mask='url(#a${scale})'/>`,
    ),
  "table in a repeat": (scale) => inRepeat({ description: table(scale * 4800) }),
  "tables in rows": (scale) =>
    formOf({ type: "grid", options: ["a", "b"], rows: many(200, (id) => ({ id, description: table(scale * 480) })) }),
  "tables in options": (scale) =>
    formOf({ type: "radio", options: options.map((value) => ({ value, description: table(scale * 960) })) }),
  "options in a repeat": (scale) => inRepeat(...many(Math.min(scale, 9), () => ({ type: "radio", options }))),
  "rankings in a repeat": (scale) => inRepeat(...many(Math.min(scale, 9), () => ({ type: "ranking", options }))),
  "a table of 20 columns": (scale) => largeTable(scale * 10, 20),
  "menus in a table": (scale) => largeTable(scale * 10, 9, () => ({ type: "select", options })),
  "a long prefill": (scale) => formOf({ type: "textarea", prefill: filled("a\n", scale * 100_000) }),
  "suggested text in a repeat": (scale) => inRepeat({ type: "textarea", default: filled("a\n", scale * 5400) }),
  "swatches in a label": (scale) => formOf({ type: "radio", options: [TEXTS.swatches(scale * 100_000)] }),
  "a long label in a menu": (scale) => formOf({ type: "select", options: [filled("a ", scale * 100_000)] }),
  "long labels in a grid": (scale) =>
    formOf({ type: "grid", options: many(10, (at) => at + TEXTS.swatches(scale * 96)), rows: many(200, String) }),
  "a long end of a scale": (scale) => formOf({ type: "scale", minLabel: filled("a ", scale * 100_000) }),
  "a long suggested line": (scale) => formOf({ type: "textarea", default: filled("a ", scale * 100_000) }),
  "a long placeholder": (scale) => formOf({ type: "textarea", placeholder: filled("a ", scale * 100_000) }),
  "a long suggestion": (scale) => formOf({ default: filled("a\n", scale * 100_000) }),
};
